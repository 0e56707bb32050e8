import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { transcript } from '../../simulator/terminal';
import { useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

// The player's lines are the input. UPDATE_TRANSCRIPTS=1 rewrites the replies; read the diff.
test.each(readdirSync(__dirname).filter((file) => file.endsWith('.txt')))('%s', async (file) => {
  const path = join(__dirname, file);
  const expected = readFileSync(path, 'utf8').split(/\r?\n/);
  const { device } = newPlayer();
  const played = [];
  for (const line of expected.filter((text) => text.startsWith('>'))) {
    const { cues } = await device.say(line.slice(1));
    played.push(line, ...transcript(cues).map(stripVTControlCharacters));
  }
  if (process.env.UPDATE_TRANSCRIPTS) writeFileSync(path, `${played.join('\n')}\n`);
  else expect([...played, '']).toEqual(expected);
});

test.each([
  ['README.md', 'misheard.txt'],
  ['docs/playing.md', 'real-dice.txt'],
])('the play quoted in %s is from %s', (page, file) => {
  const unwrapped = (text) => text.replace(/\s+/g, ' ').trim();
  const [, quoted] = /```text([^`]+)```/.exec(readFileSync(page, 'utf8'));
  expect(unwrapped(readFileSync(join(__dirname, file), 'utf8'))).toContain(unwrapped(quoted));
});
