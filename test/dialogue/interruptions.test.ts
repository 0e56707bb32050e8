import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const START = position('12446 2335 12455', '2:3x4', { set: 'dudo', calza: true });
const SHORT =
  'Fourteen dice. You have a wild ace, a two, two fours and a six. Crow bid three fours. Your bid, liar, or spot on?';

async function seated() {
  const player = newPlayer();
  await player.sitAt(START);
  return player;
}

test('the recap grows with the absence', async () => {
  const player = await seated();
  player.minutesPass(1);
  expect(await player.open()).toBe(SHORT);
  player.minutesPass(30);
  expect(await player.open()).toMatch(
    /^Welcome back\. Fourteen dice\. You and Crow have five dice each; Fox four\./,
  );
  player.minutesPass(24 * 60);
  expect(await player.open()).toContain(
    "You're up against Fox and Crow. Dudo, with wild aces, plus spot on, on easy.",
  );
});

test('a returning player hears the showdown that they may have missed', async () => {
  const player = await seated();
  await player.sayAll('liar', '', '');
  expect(player.device.isListening()).toBe(false);
  expect(await player.open()).toMatch(/^Last round, you lost a die\. Thirteen dice\./);
});

test.each([
  ['hang on', 1],
  ['give me a minute', 2],
  ['give me two minutes', 4],
])('"%s" plays %i clips of music, then the recap', async (words, clips) => {
  const player = await seated();
  const { cues } = await player.device.say(words);
  expect(cues.filter(({ sound }) => sound === 'music')).toHaveLength(clips);
  expect(cues[0].text).toContain("Alexa, I'm back");
  expect(cues.at(-1).text).toContain('Crow bid three fours');
  expect(await player.say("Alexa, I'm back")).toBe(SHORT);
});

test('with sounds off, a wait is one silence, and a longer one frees Alexa', async () => {
  const player = await seated();
  await player.say('sounds off');
  const { cues } = await player.device.say('hang on');
  expect(cues.filter((cue) => !cue.text)).toEqual([{ pauseSeconds: 10 }]);
  expect(await player.say('give me a minute')).toContain("Alexa, open Liar's Dice");
});

test.each(['give me ten minutes', 'pause', 'set a timer for five minutes'])(
  '"%s" says how to come back, and frees Alexa',
  async (words) => {
    const player = await seated();
    expect(await player.say(words)).toContain("Alexa, open Liar's Dice");
    expect(player.device.isListening()).toBe(false);
    expect(await player.open()).toBe(SHORT);
  },
);

test('the reprompt stands alone', async () => {
  const player = await seated();
  expect(await player.say('')).toBe(
    `No rush, your game is saved. ${SHORT.replace('Fourteen dice. ', '')}`,
  );
});

test('a move from a closed session is played without a welcome', async () => {
  const player = await seated();
  await player.say('stop');
  player.minutesPass(59);
  expect(await player.say("alexa, tell liar's dice four fives")).toMatch(/^Four fives\. Fox says/);
});

test.each(['four fives', 'liar', 'one more'])(
  'on a table over an hour old, "%s" is recapped and confirmed',
  async (move) => {
    const player = await seated();
    const before = await player.table();
    await player.say('stop');
    player.minutesPass(61);
    expect(await player.say(`alexa, tell liar's dice ${move}`)).toMatch(
      /You have a wild ace.* Crow bid three fours\. Do you still want to say .*\?$/,
    );
    expect(await player.table()).toEqual(before);
    await player.say('yes');
    expect(await player.table()).not.toEqual(before);
  },
);

test.each(['whose turn is it', 'what are my dice', 'help', 'pass the salt'])(
  'after days away, "%s" does not make the table fresh',
  async (words) => {
    const player = await seated();
    await player.say('stop');
    player.minutesPass(3 * 24 * 60);
    await player.sayAll(`alexa, tell liar's dice ${words}`, '', '');
    expect(await player.say("alexa, tell liar's dice four fives")).toMatch(/Do you still want/);
  },
);

test('half a bid on an old table hears the standing bid before it is finished', async () => {
  const player = await seated();
  player.minutesPass(61);
  expect(await player.say("alexa, tell liar's dice four")).toMatch(
    /Crow bid three fours\. Four of which face\?$/,
  );
});

test('a device that has fallen behind can simply ask where things stand', async () => {
  const player = await seated();
  await player.anotherDevice().say("alexa, tell liar's dice liar");
  expect(await player.say('where were we')).toMatch(/^Last round, you lost a die\./);
  expect(await player.say('two twos')).toMatch(/^Two twos\./);
});

test('a move with no game offers one', async () => {
  const player = newPlayer();
  expect(await player.say("alexa, tell liar's dice four fives")).toMatch(/^No game is running/);
  await player.say('yes');
  expect((await player.table()).names).toEqual(['you', 'fox', 'crow']);
});
