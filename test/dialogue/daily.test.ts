import { playToTheEnd, position, simpleMove, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const DAY = 24 * 60;

async function atDaily(options = {}) {
  const player = newPlayer(options);
  await player.say("alexa tell liar's dice daily deal");
  return player;
}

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
      await player.say(move(table));
      for (const { round, hands } of (await player.table()).showdowns) byRound.set(round, hands);
    }
    return byRound;
  };
  const [calm, rash] = [
    await hands(simpleMove),
    await hands(({ bids }) => (bids.length ? 'liar' : 'two sixes')),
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
  expect((await playToTheEnd(player)).at(-1)).toMatch(/the hard bot .* par/);
  const finished = await player.table();
  expect(await player.say('daily deal')).toMatch(/^You've played today's deal/);
  expect(await player.table()).toEqual(finished);
  for (const [days, streak] of [
    [1, 2],
    [2, 1],
  ]) {
    player.minutesPass(days * DAY);
    expect(await player.open()).toMatch(/Play today's daily deal\?$/);
    await player.say('yes');
    await playToTheEnd(player);
    expect(await player.scene()).toMatchObject({ daily: { streak }, career: { played: 0 } });
  }
});

test('a new game cannot deal it again, and a take-back is noted', async () => {
  const player = await atDaily();
  await player.sayAll('four sixes', 'yes', 'undo');
  expect(await player.say('new game')).toMatch(/only once\. Back to your own game\?$/);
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

test('"play again" after the deal resumes the game that it interrupted', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 55555', '1:1x2'));
  await player.say('two fives');
  const own = await player.table();
  await player.say('daily deal');
  await playToTheEnd(player);
  expect(await player.say("what's my streak")).toContain("You've played today's deal");
  await player.say('play again');
  expect(await player.table()).toEqual(own);
});
