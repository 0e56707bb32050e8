import { simpleMove } from '../support/players';
import { jsonLines, useCommand } from './processes';

const { folder, run, play } = useCommand();
const diceOf = (table) => table.seats.map(({ dice }) => dice);
const moveAt = (table) => simpleMove({ ...table, dice: diceOf(table) });

test.concurrent.each([
  ['classic', 'classic'],
  ['wild', 'wild ones'],
  ['dudo', 'dudo with palifico'],
])('whole games of %s run at two, four and six seats', async (set, words) => {
  const { say } = await play('--data', folder(), '--seed', '5');
  for (const seats of [2, 4, 6]) {
    let { table } = await say(`new game of ${words} with ${seats - 1} bots`);
    expect(table).toMatchObject({ rules: { set }, seats: { length: seats }, winner: null });
    while (table.winner === null) {
      const before = table;
      ({ table } = await say(moveAt(before)));
      expect(table).not.toEqual(before);
      if (table.winner !== null) break;
      const lost = (seat) => table.showdowns.filter(({ loser }) => loser === seat).length;
      expect(diceOf(table)).toEqual(diceOf(before).map((dice, seat) => dice - lost(seat)));
    }
    expect(diceOf(table).flatMap((dice, seat) => (dice ? seat : []))).toEqual([table.winner]);
    expect(table).toMatchObject({ turn: null, hand: [], bids: [] });
  }
});

test.concurrent(
  'the same seed and words give the same game, and another seed another',
  async () => {
    const gameFor = async (seed) =>
      (await run(['--json', '--data', folder(), '--seed', seed], 'yes\nliar\nhint\nliar\n')).stdout;
    const [first, again, other] = await Promise.all(['7', '7', '8'].map(gameFor));
    expect(again).toBe(first);
    expect(jsonLines(other)[1].table).not.toEqual(jsonLines(first)[1].table);
  },
);

test.concurrent('killed after every reply, a game goes just as it does unbroken', async () => {
  const data = folder();
  const unbroken = await play('--data', folder(), '--seed', '3');
  let table = null;
  let kills = 0;
  for (let words = 'new game with two bots and two dice'; words; kills++) {
    const { opening, say, kill } = await play('--data', data, '--seed', '3');
    expect(opening.table).toEqual(table);
    ({ table } = await say(words));
    await kill();
    expect(table).toEqual((await unbroken.say(words)).table);
    words = table.winner === null && moveAt(table);
  }
  expect(kills).toBeGreaterThan(2);
  expect((await play('--data', data)).opening.table).toEqual(table);
});
