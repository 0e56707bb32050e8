import { createHash } from 'node:crypto';
import { respond } from '../../lambda/dialogue/respond';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import { languageFor } from '../../lambda/languages';
import { atRest } from '../../lambda/match/events';
import { deal } from '../../lambda/match/play';
import { FACES } from '../../lambda/rules/dice';

const script = languageFor('en').cast;
const GAMES = 600;
const DEALS_A_GAME = 10;
/** Chi-squared at p = 0.999 and p = 0.001, by degrees of freedom: too even is suspect too. */
const BOUNDS = { 5: [0.21, 20.52], 35: [14.69, 66.62], 3: [0.024, 16.27] };

/** Each game is dealt for a new player, from a seed shaped like Lambda's, and then rerolled. */
const games = Array.from({ length: GAMES }, (_, game) => {
  const seed = createHash('md5').update(String(game)).digest('hex');
  const occasion = { now: 0, seed, script, dayOf: () => 0, heard: null, heardTheQuestion: true };
  const { matches, player } = respond(
    NEW_PLAYER,
    { do: 'newGame', changes: { bots: 3 } },
    occasion,
  );
  const tables = [...matches];
  const again = (match) => deal(atRest(match), player.reads).match;
  while (tables.length < DEALS_A_GAME) tables.push(again(tables.at(-1)));
  return tables.map(({ cups }) => cups);
});
const deals = games.flat();

function chiSquared(outcomes, chances) {
  const seen = chances.map(() => 0);
  for (const outcome of outcomes) seen[outcome]++;
  return chances.reduce((sum, chance, outcome) => {
    const expected = chance * outcomes.length;
    return sum + (seen[outcome] - expected) ** 2 / expected;
  }, 0);
}

function fits(outcomes, chances) {
  const [least, most] = BOUNDS[chances.length - 1];
  const statistic = chiSquared(outcomes, chances);
  return statistic > least && statistic < most;
}

const EVEN = FACES.map(() => 1 / 6);
const facesFit = (dice) =>
  fits(
    dice.map((die) => die - 1),
    EVEN,
  );

/** Hands are sorted, so a pair of hands is compared by their sums, which modulo six are even. */
function independent(pairs) {
  const residue = (hand) => hand.reduce((sum, die) => sum + die, 0) % 6;
  const outcomes = pairs.map(([one, other]) => residue(one) * 6 + residue(other));
  return fits(outcomes, Array(36).fill(1 / 36));
}

test.each([0, 1, 2, 3])('seat %i is dealt each face as often as any other', (seat) => {
  expect(facesFit(deals.flatMap((cups) => cups[seat]))).toBe(true);
});

test('the first deal of a game is as fair as the rest', () => {
  expect(facesFit(games.flatMap(([first]) => first.flat()))).toBe(true);
});

test('the sixes in a hand follow the binomial law', () => {
  const hands = deals.flat().filter(({ length }) => length === 5);
  const sixes = hands.map((hand) => Math.min(hand.filter((die) => die === 6).length, 3));
  expect(
    fits(
      sixes,
      [3125, 3125, 1250, 276].map((ways) => ways / 6 ** 5),
    ),
  ).toBe(true);
});

test("a hand says nothing of the next seat's, or of the next deal", () => {
  expect(independent(deals.map(([own, next]) => [own, next]))).toBe(true);
  const successive = games.flatMap((game) =>
    game.flatMap((cups, deal) => (deal % 2 ? [[game[deal - 1][0], cups[0]]] : [])),
  );
  expect(independent(successive)).toBe(true);
});

test('the test notices one die in a hundred turned to a six, and a copied hand', () => {
  expect(facesFit(deals.flat(2).map((die, index) => (index % 101 ? die : 6)))).toBe(false);
  expect(independent(deals.map(([own, next], deal) => [own, deal % 10 ? next : own]))).toBe(false);
});
