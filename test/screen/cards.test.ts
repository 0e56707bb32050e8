import { position, useDynamo } from '../support/players';
import { after, OPEN, seated } from './show';

const { newPlayer } = useDynamo();
const cardAt = async (start, ...lines) =>
  (await seated(newPlayer(), start, ...lines)).response.card;

test('the first deal sends the rules, and ordinary turns send no card', async () => {
  const player = newPlayer();
  const { card } = (await after(player, OPEN, 'yes')).response;
  expect(card).toMatchObject({ type: 'Simple', title: "How to play Liar's Dice" });
  expect((await after(player, 'bid the minimum')).response.card).toBeUndefined();
});

test.each(['how do i play', 'what rules are we playing'])(
  '"%s" sends the rules in force, and no others',
  async (words) => {
    const rules = { set: 'dudo', palifico: true, calza: true };
    const dudo = await cardAt(position('12 34 56', '', rules), words);
    const classic = await cardAt(position('12 34 56'), words);
    for (const term of [/halve/, /Palifico/, /Spot on/]) {
      expect(dudo.content).toMatch(term);
      expect(classic.content).not.toMatch(term);
    }
  },
);

test('the end of a game sends the result, and the next deal sends nothing', async () => {
  const player = newPlayer();
  const { card } = (await seated(player, position('166 2', '1:2x3'), 'liar')).response;
  expect(card.title).toBe("You win at Liar's Dice");
  expect(card.content).toMatch(/two threes\.\nYou: 1 6 6\nFox: 2\n.*\n\nYou have won 1 of 1\.$/);
  expect((await after(player, 'play again')).response.card).toBeUndefined();
});
