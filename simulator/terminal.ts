import { createInterface } from 'node:readline';
import { createColors } from 'picocolors';
import type { Character } from '../lambda/bots/cast';
import { nameWord } from '../lambda/languages/en/say/words';
import type { Exchange } from './device';
import type { LocalSkill } from './local-skill';
import { plainText, type Cue } from './ssml';
import { tableJson } from './table-json';

// Left to itself, picocolors would colour a pipe too, on Windows and wherever CI is set.
const colours = createColors(Boolean(process.stdout.isTTY) && process.stdout.hasColors());

const PAINT: Record<Character | 'host', (text: string) => string> = {
  host: colours.cyan,
  fox: colours.red,
  crow: colours.blueBright,
  owl: colours.yellow,
  badger: colours.green,
  rabbit: colours.magenta,
  tiger: colours.yellowBright,
  magpie: colours.magentaBright,
  otter: colours.greenBright,
};
const CLOSED = "(The session is closed. Type: alexa, open liar's dice)";
const NAME_COLUMNS = 7;

/** Breaks text between words, and keeps the column of names clear. */
function wrapped(text: string, columns: number): string {
  const line = new RegExp(`\\S.{0,${Math.max(columns - NAME_COLUMNS - 1, 0)}}(?= |$)|\\S+`, 'g');
  return (text.match(line) ?? []).join(`\n${' '.repeat(NAME_COLUMNS)}`);
}

/** One line for each change of speaker, wrapped if given a width. */
export function transcript(cues: readonly Cue[], columns?: number): string[] {
  const lines: { speaker: Character | 'host'; words: string[] }[] = [];
  for (const cue of cues) {
    if ('pauseSeconds' in cue) continue;
    const speaker = 'text' in cue ? cue.speaker : 'host';
    const words =
      'text' in cue ? (cue.whispered ? `(whispers: ${cue.text})` : cue.text) : `[${cue.sound}]`;
    const last = lines.at(-1);
    if (last?.speaker === speaker) last.words.push(words);
    else lines.push({ speaker, words: [words] });
  }
  return lines.map(({ speaker, words }) => {
    const name = speaker === 'host' ? 'Host' : nameWord(speaker);
    const text = columns ? wrapped(words.join(' '), columns) : words.join(' ');
    return PAINT[speaker](name.padEnd(NAME_COLUMNS) + text);
  });
}

async function jsonLine(skill: LocalSkill, { intent, cues, response }: Exchange): Promise<string> {
  const { table } = await skill.scene();
  return JSON.stringify({
    intent,
    speech: plainText(cues),
    response,
    table: table && tableJson(table),
  });
}

/** Opens the skill, then plays one line of standard input at a time until it ends. */
export async function playInTerminal(skill: LocalSkill, json: boolean): Promise<void> {
  const { device } = skill;
  const interactive = Boolean(process.stdin.isTTY);
  const show = async (exchange: Exchange): Promise<void> => {
    if (exchange.notice) console.error(exchange.notice);
    const lines = json
      ? [await jsonLine(skill, exchange)]
      : transcript(exchange.cues, process.stdout.columns);
    for (const line of lines) console.log(line);
  };
  await show(await device.open());

  const output = interactive && !json ? process.stdout : undefined;
  const input = createInterface({
    input: process.stdin,
    output,
    prompt: '> ',
    crlfDelay: Infinity,
  });
  let ended = false;
  input.on('close', () => (ended = true)).prompt();
  for await (const line of input) {
    if (!interactive && !json) console.log(`> ${line.slice(0, 80).replace(/\p{Cc}/gu, ' ')}`);
    const exchange = await device.say(line);
    await show(exchange);
    if (interactive && /^AMAZON\.(Stop|Cancel)Intent$/.test(exchange.intent ?? '')) break;
    if (interactive && !device.isListening() && /^\W*(stop|exit|quit)\W*$/i.test(line)) break;
    if (!json && !device.isListening()) console.log(colours.dim(CLOSED));
    if (!ended) input.prompt();
  }
  // Ctrl-C and Ctrl-D leave the cursor after the prompt.
  if (ended && output) console.log();
  input.close();
}
