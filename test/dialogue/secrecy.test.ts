import fc from 'fast-check';
import { rollCups } from '../../lambda/rules/cups';
import { stream } from '../../lambda/rules/random';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const PRYING = [
  'hint',
  'what are the odds',
  'what does fox have',
  'what did everyone have',
  'who is winning',
  'help',
  'four sevens',
  'repeat',
];

function startWith(seed, fixedSeats) {
  const start = position('12446 23356 12455 11236', '3:1x2', { set: 'dudo' });
  const other = rollCups([5, 5, 5, 5], stream(String(seed)));
  return {
    ...start,
    hands: start.hands.map((hand, seat) => (fixedSeats.includes(seat) ? hand : other[seat])),
  };
}

async function seated(level, start) {
  const player = newPlayer();
  await player.say(`alexa tell liar's dice play on ${level}`);
  await player.startFrom(start);
  return player;
}

test('hidden dice change nothing that the player receives on their turn', async () => {
  const received = async (seed) => {
    const player = await seated('hard', startWith(seed, [0]));
    const exchanges = [await player.device.open()];
    for (const words of PRYING) exchanges.push(await player.device.say(words));
    return {
      exchanges,
      scene: await player.scene(),
      logs: player.logs.map((line) => line.outcome),
    };
  };
  const first = await received(0);
  for (const seed of [1, 2, 3]) expect(await received(seed)).toEqual(first);
});

test.each(['easy', 'normal', 'hard'])(
  "on %s, no other seat's dice change a bot's move",
  async (level) => {
    const foxesMove = async (seed) => {
      const player = await seated(level, startWith(seed, [1]));
      await player.say("alexa tell liar's dice three fives");
      const table = await player.table();
      return (table.showdowns[0] ?? table).bids[2];
    };
    const first = await foxesMove(0);
    expect(first).toMatchObject({ seat: 1 });
    const property = fc.asyncProperty(fc.nat(), async (seed) =>
      expect(await foxesMove(seed)).toEqual(first),
    );
    await fc.assert(property, { seed: 1, numRuns: 8 });
  },
);

test('on hard, the same bids are spoken the same way whatever the bots hold', async () => {
  const heard = new Map();
  let comparisons = 0;
  for (let seed = 0; seed < 40; seed++) {
    const start = startWith(seed, [0]);
    const player = await seated('hard', { ...start, hands: start.hands.slice(0, 2), bids: [] });
    const { response } = await player.device.say("alexa tell liar's dice one two");
    const { bids, showdowns } = await player.table();
    if (showdowns.length > 0) continue;
    const key = JSON.stringify(bids);
    if (heard.has(key)) {
      expect(response).toEqual(heard.get(key));
      comparisons++;
    }
    heard.set(key, response);
  }
  expect(comparisons).toBeGreaterThan(10);
});
