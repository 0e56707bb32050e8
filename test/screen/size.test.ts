import { position, useDynamo } from '../support/players';
import { after, boardIn, seated, WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const LONGEST_SPEECH = 8000;
const ENVELOPE = 300;

test('the fullest screen, the longest card and the longest speech allowed fit in 24 KB', async () => {
  const player = newPlayer(WITH_SCREEN);
  const rules = { set: 'dudo', palifico: true, calza: true };
  await seated(player, position('12446 23356 11256 34466 22355 13456', '5:20x4', rules), 'liar');
  const exchange = await after(player, 'how do i play');
  const board = boardIn(exchange);
  expect([board.reveal.cups.length, board.buttons.length]).toEqual([6, 8]);
  expect(exchange.response.card).toBeDefined();

  const fullest = structuredClone(exchange.response);
  fullest.outputSpeech.ssml = 'x'.repeat(LONGEST_SPEECH);
  for (const cup of boardIn({ response: fullest }).cups) cup.bid = { quantity: 29, face: 6 };
  expect(Buffer.byteLength(JSON.stringify(fullest)) + ENVELOPE).toBeLessThan(24_000);
});
