import { CHARACTERS } from '../../lambda/bots/cast';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const replies = languageFor('en').say.talk.replies();
/** Fox has bid on a face it holds, and Crow on one it does not. */
const TWO_BIDS = position('12446 23356 12456', '0:1x4 1:2x3 2:3x3');

async function seated(start = TWO_BIDS) {
  const player = newPlayer();
  await player.sitAt(start);
  return player;
}

/** Who answered some words, and with which kind of reply. */
async function replyTo(player, words) {
  const { cues } = await player.device.say(words);
  const { speaker, text } = cues.find(({ speaker }) => CHARACTERS.includes(speaker));
  const [kind] = Object.entries(replies[speaker]).find(([, lines]) => lines.includes(text));
  return `${speaker} ${kind}`;
}

/** A player to whom Crow has just given its telling answer. */
async function toldByCrow(start) {
  for (let seed = 0; seed < 20; seed++) {
    const player = newPlayer({ seed: String(seed) });
    await player.sitAt(start);
    if ((await replyTo(player, 'are you bluffing')) === 'crow slip') return player;
  }
  throw new Error('Crow never slips');
}

test.each([
  ['are you bluffing', 'crow'],
  ['what have you got crow', 'crow'],
  ["i don't trust you", 'crow'],
  ['fox are you bluffing', 'fox'],
])('"%s" is answered by %s once a round, at no cost', async (words, speaker) => {
  const player = await seated();
  const before = await player.table();
  expect(await replyTo(player, words)).toMatch(new RegExp(`^${speaker} (slip|steady)$`));
  await player.open();
  expect(await replyTo(player, words)).toBe(`${speaker} brushOff`);
  expect(await player.table()).toEqual(before);
});

test('a character answers afresh in the next round', async () => {
  const player = await seated();
  await player.sayAll('are you bluffing', 'liar');
  expect(await replyTo(player, 'are you bluffing')).toMatch(/slip|steady/);
});

test('someone who has no bid to answer for says so, or the host does', async () => {
  const player = await seated(position('12446 23356 -'));
  expect(await replyTo(player, 'fox are you bluffing')).toBe('fox noBid');
  expect(await player.say('are you bluffing')).toMatch(/^Nobody has bid yet/);
  expect(await player.say('crow are you bluffing')).toMatch(/^Crow is out/);
  expect(await player.say('tiger are you bluffing')).toMatch(/^Tiger isn't at this table/);
});

test('a telling answer is reported once the cups have shown what lay behind it', async () => {
  const player = await toldByCrow(TWO_BIDS);
  expect(await player.say("what's crow's tell")).toMatch(/^You haven't caught Crow's tell yet/);
  expect(await player.sayAll('liar', "what's crow's tell")).toMatch(
    /^When you asked, Crow has gone quiet once, and it was a bluff\./,
  );
});

describe('a call against the odds', () => {
  const verdictOn = (player) => player.sayAll('liar', 'was that a mistake');

  test('is no mistake after a telling answer', async () => {
    const start = position('33446 255 12456', '2:3x3');
    expect(await verdictOn(await seated(start))).toMatch(/^That was a mistake/);
    const player = await toldByCrow(start);
    expect(await verdictOn(player)).toMatch(/^After that tell/);
    expect(await player.say('my worst move')).toMatch(/^None of your own moves/);
  });

  test("still is, if the bid was likely without the bidder's dice", async () => {
    const player = await toldByCrow(position('12446 23356 12456', '2:1x3'));
    expect(await verdictOn(player)).toMatch(/^That was a mistake/);
  });
});

test('a position that replaces the game is a new round to ask about', async () => {
  const player = await toldByCrow(TWO_BIDS);
  await player.sitAt(TWO_BIDS);
  expect(await replyTo(player, 'are you bluffing')).toMatch(/slip|steady/);
});

test('words that could be a call are answered, and then asked about', async () => {
  const player = newPlayer({ locale: 'es-ES' });
  await player.sitAt(TWO_BIDS);
  const { cues } = await player.device.say('vas de farol');
  expect(cues[0].speaker).toBe('crow');
  expect(await player.question()).toMatchObject({ ask: 'confirmMove', move: { move: 'liar' } });
  await player.say('sí');
  expect((await player.table()).showdowns[0]).toMatchObject({ caller: 0, loser: 2 });
});

test.each([
  ["you're going down crow", 'crow taunt'],
  ['nice one fox', 'fox praise'],
  ['thanks for the chair fox', 'fox thanks'],
  ['hello tiger', 'tiger greeting'],
  ['thanks', 'crow thanks'],
])('"%s" gets the reply of %s, as often as it is said', async (words, reply) => {
  const player = await seated();
  const before = await player.table();
  for (let time = 0; time < 4; time++) expect(await replyTo(player, words)).toBe(reply);
  expect(await player.table()).toEqual(before);
});

test('"you got lucky" is answered by whoever took the round', async () => {
  const player = await seated(position('12446 23356 12456', '2:2x3'));
  expect(await player.say('liar')).toContain('Crow was right');
  expect(await replyTo(player, 'you got lucky')).toBe('crow luck');
});

test('"can you see my dice" is about secrecy, and reads out no hand', async () => {
  expect(await (await seated()).say('can you see my dice')).toMatch(/^I deal the dice, but/);
});

test.each(LANGUAGE_CODES)('in %s, no reply belongs to two characters or two manners', (code) => {
  const lines = Object.values(languageFor(code).say.talk.replies()).flatMap((own) => [
    ...own.slip,
    ...own.steady,
    ...own.brushOff,
  ]);
  expect(new Set(lines).size).toBe(lines.length);
});
