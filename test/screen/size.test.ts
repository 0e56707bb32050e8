import { position, useDynamo } from '../support/players';
import { after, boardIn, OPEN, seated, winTable, WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const LONGEST_SPEECH = 8000;
const ENVELOPE = 300;

const bytes = (response) => Buffer.byteLength(JSON.stringify(response)) + ENVELOPE;

test('the fullest table, the longest card and the longest speech allowed fit in 24 KB', async () => {
  const player = newPlayer(WITH_SCREEN);
  const rules = { set: 'dudo', palifico: true, calza: true };
  await seated(player, position('12446 23356 11256 34466 22355 13456', '5:20x4', rules), 'liar');
  const exchange = await after(player, 'how do i play');
  const board = boardIn(exchange);
  expect(board.reveal.cups).toHaveLength(6);
  expect(exchange.response.card).toBeDefined();

  const bid = { quantity: 27, face: 3, label: 'twenty-seven threes' };
  for (const cup of board.cups) cup.bid = bid;
  const calls = [
    { action: 'liar', label: 'Liar' },
    { action: 'calza', label: 'Spot on' },
  ];
  board.buttons = [...calls, ...Array(6).fill({ action: 'bid', ...bid })];
  exchange.response.outputSpeech.ssml = 'x'.repeat(LONGEST_SPEECH);
  expect(bytes(exchange.response)).toBeLessThan(24_000);
});

// The map has all eight portraits, but never comes with a long speech.
test('the map, with a showdown and the story, leaves 4 KB for a fuller table', async () => {
  const player = newPlayer(WITH_SCREEN);
  await after(player, OPEN);
  const exchange = await winTable(player);
  expect(boardIn(exchange)).toMatchObject({ tour: {}, reveal: {} });
  expect(bytes(exchange.response)).toBeLessThan(20_000);
});
