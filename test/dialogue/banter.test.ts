import { CAST } from '../../lambda/languages/en/say/cast';
import { countWords, percentile } from '../../tools/bench/words';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const personas = Object.values(CAST);
const LINES = personas.flatMap(({ bid, call, caught, win, out }) =>
  [bid, call, caught, win, out].flat(),
);

async function gameWith(...settings) {
  const player = newPlayer();
  await player.open();
  await player.sayAll(...settings);
  const speech = (await playToTheEnd(player)).join(' ');
  const times = (line) => speech.split(`. ${line} `).length - 1;
  return { lines: LINES.map(times), tells: personas.map(({ tell }) => times(tell)) };
}

test('no line is heard twice in a game', async () => {
  const { lines } = await gameWith('be chatty', 'five bots');
  expect(lines.filter(Boolean).length).toBeGreaterThan(5);
  expect(Math.max(...lines)).toBe(1);
});

test('brief drops the banter but keeps the tells, and hard has no tells', async () => {
  const brief = await gameWith('be brief', 'five easy bots');
  expect(Math.max(...brief.lines)).toBe(0);
  expect(Math.max(...brief.tells)).toBeGreaterThan(0);
  expect(Math.max(...(await gameWith('two hard bots')).tells)).toBe(0);
});

test('the style of speech changes no roll and no move', async () => {
  const finalTable = async (style) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll(style, 'yes');
    await playToTheEnd(player);
    return player.table();
  };
  expect(await finalTable('be chatty')).toEqual(await finalTable('be brief'));
});

test('turns at the default table keep within their word limits', async () => {
  const { bidding, showdown } = await countWords(newPlayer(), 'normal chat', 5);
  expect(percentile(bidding, 50)).toBeLessThanOrEqual(20);
  expect(percentile(bidding, 90)).toBeLessThanOrEqual(30);
  expect(percentile(showdown, 50)).toBeLessThanOrEqual(55);
  expect(percentile(showdown, 90)).toBeLessThanOrEqual(80);
});
