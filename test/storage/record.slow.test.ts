import { toResponse } from '../../lambda/alexa/response';
import { sceneOf } from '../../lambda/dialogue/scene';
import { language } from '../../lambda/languages/en';
import { decode, encode, UNSAVED } from '../../lambda/storage/record';
import { dialogueIn } from '../../tools/trials/dialogue';
import { career, largestRecord, worstCases } from '../../tools/trials/records';

const turn = dialogueIn(language, '1');

test('every state of several games is read back as it was written', () => {
  for (const state of career(3)) {
    const saved = { ...UNSAVED, state };
    expect(decode(encode(saved))).toEqual({ found: 'whole', saved });
  }
});

test('the default table stays under 7 KB, with all eight characters met', () => {
  const states = [...career(16)];
  expect(Object.keys(states.at(-1).player.career.against)).toHaveLength(8);
  expect(largestRecord(states)).toBeLessThan(7 * 1024);
});

test('the longest rounds in every mode at once stay under 12 KB', () => {
  expect(largestRecord(worstCases([...career(6)].at(-1)))).toBeLessThan(12_000);
});

function* paths(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) yield* paths(value[key], [...path, key]);
}

test('whatever one value is changed to, the record is either known to be damaged or can be played', () => {
  const state = [...career(1)].find(({ matches: [own] }) => own.justEnded && own.game.bids.length);
  const text = encode({ ...UNSAVED, state });
  const commands = [
    { do: 'launch' },
    { do: 'call', call: 'liar' },
    { do: 'takeBack' },
    ...['lastRound', 'lastHands', 'record', 'review'].map((topic) => ({ do: 'ask', topic })),
  ];
  const found = new Set();
  const unplayable = [];
  for (const path of paths(JSON.parse(text))) {
    for (const junk of [undefined, -1, 5, 1e9]) {
      const record = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], record)[path.at(-1)] = junk;
      const read = decode(JSON.stringify(record));
      found.add(read.found);
      // A damaged record is played from what was salvaged, which must do as well.
      const tried = read.found === 'whole' ? commands : commands.slice(0, 1);
      for (const command of tried) {
        try {
          const next = turn(read.saved.state, command);
          const { ssml } = toResponse(
            next.conversation.reply,
            sceneOf(next),
            language,
          ).outputSpeech;
          if (/undefined|NaN/.test(ssml)) throw new Error(ssml);
          if (decode(encode({ ...UNSAVED, state: next })).found !== 'whole')
            throw new Error('Spoilt');
        } catch (error) {
          unplayable.push(
            `${path.join('.')} = ${JSON.stringify(junk)}, ${command.topic ?? command.do}: ${error}`,
          );
        }
      }
    }
  }
  expect(unplayable).toEqual([]);
  expect([...found].sort()).toEqual(['damaged', 'newer', 'whole']);
});
