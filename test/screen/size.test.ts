import { position, useDynamo } from '../support/players';
import { after, boardIn, OPEN, seated, winTable, WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const LONGEST_SPEECH = 8000;
const ENVELOPE = 300;

function bytesWithLongestSpeech(response) {
  const outputSpeech = { type: 'SSML', ssml: 'x'.repeat(LONGEST_SPEECH) };
  return Buffer.byteLength(JSON.stringify({ ...response, outputSpeech })) + ENVELOPE;
}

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
  board.buttons = Array(8).fill({ action: 'bid', ...bid });
  expect(bytesWithLongestSpeech(exchange.response)).toBeLessThan(24_000);
});

test('so do the map, the showdown beside it and the result card', async () => {
  const player = newPlayer(WITH_SCREEN);
  await after(player, OPEN);
  const exchange = await winTable(player);
  expect(boardIn(exchange)).toMatchObject({ tour: {}, reveal: {} });
  expect(bytesWithLongestSpeech(exchange.response)).toBeLessThan(24_000);
});
