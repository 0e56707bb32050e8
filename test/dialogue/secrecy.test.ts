import fc from 'fast-check';
import { rollCups } from '../../lambda/rules/cups';
import { stream } from '../../lambda/rules/random';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const PRYING = [
  'hint',
  'why',
  'what does that mean',
  'are you bluffing',
  'are you bluffing',
  'fox are you bluffing',
  "what's owl's tell",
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

test("a casual bot's answer rests on whether it is bluffing, and on no other die", async () => {
  const received = async (foxesHand, seed) => {
    const start = position(`12446 ${foxesHand}`, '1:2x3');
    const player = newPlayer({ seed });
    await player.sitAt(start);
    const [first, again] = [
      await player.device.say('are you bluffing'),
      await player.device.say('are you bluffing'),
    ];
    const after = [again, await player.device.say("what's fox's tell"), await player.scene()];
    return { first, after, logs: player.logs.map((line) => line.outcome) };
  };
  let told = 0;
  for (const seed of ['1', '2', '3', '4']) {
    const [honest, bluffing] = [await received('23356', seed), await received('12456', seed)];
    expect(await received('11136', seed)).toEqual(honest);
    expect(await received('66666', seed)).toEqual(bluffing);
    expect({ ...bluffing, first: null }).toEqual({ ...honest, first: null });
    told += Number(JSON.stringify(bluffing.first) !== JSON.stringify(honest.first));
  }
  expect(told).toBeGreaterThan(0);
});
