import { decide } from '../../lambda/bots/decide';
import { rowOf } from '../../lambda/dialogue/questions';
import { numberWord } from '../../lambda/languages/en/say/words';
import { lowestRaise } from '../../lambda/rules/bids';
import { stream } from '../../lambda/rules/random';
import { dailyJson } from '../../simulator/daily-json';
import { playToTheEnd, position, simpleMove, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const DAY = 24 * 60;
/** Where the tests' clock starts: a Thursday. */
const TODAY = 20_832;

async function atDaily(options = {}) {
  const player = newPlayer(options);
  await player.say("alexa tell liar's dice daily deal");
  return player;
}

async function playAfter(player, days) {
  player.minutesPass(days * DAY);
  await player.say("alexa tell liar's dice daily deal");
  return (await playToTheEnd(player)).at(-1);
}

/** Says some words, and stands by them if the host asks. */
async function insist(player, words) {
  const reply = await player.say(words);
  const { ask } = await player.question();
  return rowOf({ ask }).kind === 'confirmation' ? player.say('yes') : reply;
}

async function raise(player) {
  const { quantity, face } = lowestRaise(await player.table());
  return insist(player, `${quantity} ${face}s`);
}

const dailyOf = async (player) => (await player.scene()).daily;

test('the same moves give everyone the same game, whatever their past', async () => {
  const veteran = newPlayer({ seed: 'other' });
  await veteran.open();
  await veteran.say('dudo on hard with one bot');
  await playToTheEnd(veteran);
  await veteran.say('daily deal');
  const players = [veteran, await atDaily()];
  for (const player of players) await playToTheEnd(player);
  const [one, other] = await Promise.all(players.map((player) => player.scene()));
  expect([one.table, one.daily]).toEqual([other.table, other.daily]);
});

test("a seat's dice do not depend on how the game has gone", async () => {
  const hands = async (move) => {
    const player = await atDaily();
    const byRound = new Map();
    for (let table = await player.table(); table.winner === null; table = await player.table()) {
      await insist(player, move(table));
      for (const { round, hands } of (await player.table()).showdowns) byRound.set(round, hands);
    }
    return byRound;
  };
  const [calm, rash] = [
    await hands(simpleMove),
    await hands(({ bids }) => (bids.length ? 'liar' : 'one six')),
  ];
  expect(calm).not.toEqual(rash);
  for (const [round, cups] of calm) {
    for (const [seat, hand] of (rash.get(round) ?? []).entries()) {
      const [fewer, more] = [hand, cups[seat]].sort((a, b) => a.length - b.length);
      expect(more).toEqual(expect.arrayContaining(fewer));
    }
  }
});

test('it is played once a day, without hints, against par, for a streak', async () => {
  const player = await atDaily();
  expect(await player.say('hint')).toContain('no hints');
  expect((await playToTheEnd(player)).at(-1)).toMatch(/The hard bot set par at a win/);
  const finished = await player.table();
  expect(await player.say('daily deal')).toMatch(/^You've played today's deal/);
  expect(await player.table()).toEqual(finished);
  for (const [days, streak] of [
    [1, 2],
    [3, 1],
  ]) {
    player.minutesPass(days * DAY);
    const opening = await player.open();
    expect(opening).toMatch(/^Welcome back\..* Play today's daily deal\?$/);
    expect(opening).not.toContain('This is the daily deal');
    await player.say('yes');
    await playToTheEnd(player);
    expect(await player.scene()).toMatchObject({ daily: { streak }, career: { played: 0 } });
  }
});

test('a new game cannot deal it again, and a take-back is noted', async () => {
  const player = await atDaily();
  do await raise(player);
  while ((await insist(player, 'undo')).includes('That round is over'));
  await raise(player);
  expect(await player.say('new game')).toMatch(
    /only once\. Shall I deal you a game of your own\?$/,
  );
  await player.say('yes');
  expect((await player.table()).mode).toBe('own');
  await player.say('daily deal');
  expect((await playToTheEnd(player)).at(-1)).toContain('You used a take-back.');
});

test("one begun before the day turns can be finished, and today's played after it", async () => {
  const player = await atDaily();
  await player.say(simpleMove(await player.table()));
  const begun = await player.table();
  player.minutesPass(DAY);
  await player.say("alexa tell liar's dice daily deal");
  expect(await player.table()).toEqual(begun);
  await playToTheEnd(player);
  await player.say('daily deal');
  expect(await player.table()).toMatchObject({ mode: 'daily', winner: null });
});

test('the first launch of a day mentions it once, on the way back to the table', async () => {
  const player = newPlayer();
  expect(await player.sitAt(position('12446 23356', '1:3x4'))).not.toContain('daily');
  player.minutesPass(DAY);
  expect(await player.open()).toMatch(/daily deal is ready\..* Fox bid three fours\. Your bid/);
  expect(await player.open()).not.toContain('daily');
});

test("an earlier day's deal is called so, and leads on to today's", async () => {
  const player = await atDaily();
  await player.say(simpleMove(await player.table()));
  player.minutesPass(4 * DAY);
  expect(await player.open()).toContain('from an earlier day');
  expect(await player.say('daily deal')).toContain('from an earlier day');
  expect((await playToTheEnd(player)).at(-1)).toMatch(/Play today's daily deal\?$/);
});

test('a yes after the deal resumes the game that it interrupted', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 55555', '1:1x2'));
  await player.say('two fives');
  const own = await player.table();
  await player.say('daily deal');
  await playToTheEnd(player);
  expect(await player.say("what's my streak")).toContain("You've played today's deal");
  await player.say('yes');
  expect(await player.table()).toEqual(own);
});

test("the hard bot's moves earn full marks, and careless ones are shown where they went wrong", async () => {
  const [sound, careless] = [await atDaily(), await atDaily()];
  let told;
  for (let table = await sound.table(); table.winner === null; table = await sound.table()) {
    const move = decide({ level: 'hard', character: 'owl' }, table, [], stream('sound'));
    told = await insist(sound, move.move === 'bid' ? `${move.quantity} ${move.face}s` : 'liar');
  }
  expect(told).toMatch(/You scored one hundred out of a hundred\..* Every move was sound/);
  let result;
  for (let table = await careless.table(); table.winner === null; table = await careless.table())
    result = await (lowestRaise(table) ? raise(careless) : careless.say('liar'));
  const { score, par, moment } = await dailyOf(careless);
  expect([score < 100, par > 0, moment.cost > 0]).toEqual([true, true, true]);
  expect(result).toMatch(/where par went another way\..* you held .* better/i);
  expect(dailyJson(await dailyOf(careless), TODAY)).toEqual({ score, par });
  expect(dailyJson(await dailyOf(careless), TODAY + 1)).toBeNull();
});

test('the deal that is being played is not said to be waiting', async () => {
  const player = await atDaily();
  expect(await player.say('how has my week been')).not.toContain('waiting');
  expect(await player.say("what's my daily streak")).toMatch(/^This is today's deal, and your/);
});

test('resigning scores nothing, and uses up the day', async () => {
  const player = await atDaily();
  expect(await player.sayAll('I resign', 'yes')).toContain('You scored zero');
  expect(await player.say('why did i lose')).toMatch(/^You gave up .* No move of your own/);
  expect(await player.say('daily deal')).toContain("You've played today's deal");
});

test('the streak survives one missed day, and the host says when a second ends it', async () => {
  const player = newPlayer();
  await playAfter(player, 0);
  expect(await playAfter(player, 2)).toContain('your streak lives on: two days');
  player.minutesPass(2 * DAY);
  expect(await player.say("what's my streak")).toContain('Your streak of two days has ended.');
  expect(await playAfter(player, 0)).toContain('Your streak of two days has ended.');
  expect(await dailyOf(player)).toMatchObject({ streak: 1 });
});

test('"what\'s my streak" tells of the deal and of own games, as far as there are any', async () => {
  const player = newPlayer();
  await playAfter(player, 0);
  await playAfter(player, 1);
  expect(await player.say("what's my streak")).toMatch(
    /streak is two days\. There's a new one tomorrow\. Shall I deal/,
  );
  await player.sitAt(position('1 2', '1:2x6'));
  expect(await player.sayAll('liar', "what's my streak")).toMatch(
    /^You won your only game\. Your daily streak is two days\./,
  );
});

test("the week's total is told, and starts again on Monday", async () => {
  const player = newPlayer();
  const week = () => player.say("alexa ask liar's dice how has my week been");
  expect(await week()).toMatch(/^You have no daily score yet this week\. Today's deal is waiting/);
  expect(await playAfter(player, 2)).not.toContain('for the week');
  const sunday = await playAfter(player, 1);
  const { scores } = await dailyOf(player);
  const total = numberWord(scores[TODAY + 2] + scores[TODAY + 3]);
  expect(sunday).toContain(`That makes ${total} for the week.`);
  expect(await week()).toContain(`This week you've scored ${total} from two deals`);
  player.minutesPass(DAY);
  expect(await week()).toContain(`yet this week. Last week it was ${total} from two deals`);
});

test('a day that comes round again is not dealt again, and one that was missed is', async () => {
  const player = newPlayer();
  await playAfter(player, 0);
  const first = dailyJson(await dailyOf(player), TODAY);
  await playAfter(player, 2);
  player.minutesPass(-2 * DAY);
  expect(await player.say('daily deal')).toMatch(/^You've played today's deal\. You scored/);
  expect(dailyJson(await dailyOf(player), TODAY)).toEqual(first);
  await playAfter(player, 1);
  player.minutesPass(DAY);
  expect(await player.say('daily deal')).toContain("You've played today's deal");
  expect(await playAfter(player, 1)).toContain('Your daily streak is four days.');
});

test('a clock that was far ahead locks nothing', async () => {
  const player = newPlayer();
  await playAfter(player, 900);
  player.minutesPass(-900 * DAY);
  expect(await player.open()).toMatch(/Play today's daily deal\?$/);
  await player.say('yes');
  expect(await player.table()).toMatchObject({ mode: 'daily', stage: TODAY, winner: null });
});

describe('a deal that was never begun lapses with its day', () => {
  const openings = [
    "alexa open liar's dice",
    "alexa tell liar's dice liar",
    'two sixes',
    'I resign',
  ];

  test.each(openings)("%s offers today's", async (words) => {
    const player = await atDaily();
    player.minutesPass(DAY);
    expect(await player.say(words)).toMatch(/has lapsed.* Play today's daily deal\?$/);
    await player.say('yes');
    expect(await player.scene()).toMatchObject({ daily: null, table: { stage: TODAY + 1 } });
  });

  test('a move meant for it does not fall on the game underneath', async () => {
    const player = newPlayer();
    await player.sitAt(position('12446 23356', '1:3x4'));
    const own = await player.table();
    await player.say('daily deal');
    player.minutesPass(DAY);
    const reply = await player.say("alexa tell liar's dice liar");
    expect(reply).toMatch(/has lapsed.* daily deal is ready\..* Fox bid three fours\./);
    expect(await player.table()).toEqual(own);
  });
});
