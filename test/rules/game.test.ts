import fc from 'fast-check';
import { legalBids, lowestRaises } from '../../lambda/rules/bids';
import { rollCups, viewOf } from '../../lambda/rules/cups';
import { FACES } from '../../lambda/rules/dice';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import { pick, stream } from '../../lambda/rules/random';
import { CALLS, diceInPlay } from '../../lambda/rules/round';
import { DEFAULT_RULES, RULE_SETS } from '../../lambda/rules/rule-sets';
import { refuseCall } from '../../lambda/rules/showdown';
import { position } from '../support/players';

/** Seat 0 makes a call in a position. */
function call(kind, hands, bidding, rules = {}, more = {}) {
  const start = position(hands, bidding, rules);
  const dice = start.hands.map(({ length }) => length);
  const game = { ...newGame(start.rules, dice.length, 0), dice, bids: start.bids, ...more };
  return liftCups(game, kind, start.hands);
}

test('the worked round: three fives, so the last bidder drops a die and opens', () => {
  const { game, showdown } = call('liar', '12446 12345 22356 13566', '1:3x4 2:3x5 3:4x5');
  expect(showdown).toMatchObject({ count: 3, loser: 3 });
  expect(game).toMatchObject({ dice: [5, 5, 5, 4], turn: 3, round: 2, bids: [] });
});

test.each([
  ['classic', '1:3x4', 2],
  ['wild', '1:3x4', 4],
  ['wild', '1:3x1', 2],
  ['dudo', '1:3x4', 4],
])('%s counts %s as %i', (set, bidding, count) => {
  expect(call('liar', '12446 12335', bidding, { set }).showdown.count).toBe(count);
});

test('when the loser is out, the next seat with dice opens', () => {
  expect(call('liar', '12 3 - 45', '1:3x6 3:4x6').game.turn).toBe(3);
  expect(call('liar', '1 33 45', '2:1x3').game).toMatchObject({ dice: [0, 2, 2], turn: 1 });
});

describe('calza', () => {
  const calza = { calza: true };
  test('right: the caller regains a die, up to the starting number, and opens', () => {
    expect(call('calza', '144 233 566', '2:2x4', calza).game).toMatchObject({
      dice: [4, 3, 3],
      turn: 0,
    });
    expect(call('calza', '144 233 566', '2:2x4', { ...calza, dice: 3 }).game.dice).toEqual([
      3, 3, 3,
    ]);
  });

  test('wrong: the caller loses a die, even if the bid was false', () => {
    expect(call('calza', '144 233 566', '2:3x4', calza).game).toMatchObject({
      dice: [2, 3, 3],
      turn: 0,
    });
  });

  test('is refused when off, in palifico, with two seats left and with no bid', () => {
    const round = { ...position('1 2 3', '2:1x2', calza), round: 1, dice: [1, 1, 1] };
    expect(refuseCall(round, 'calza')).toBeNull();
    expect(refuseCall({ ...round, rules: DEFAULT_RULES }, 'calza')).toBe('calzaOff');
    expect(refuseCall({ ...round, palificoRound: true }, 'calza')).toBe('calzaInPalifico');
    expect(refuseCall({ ...round, dice: [1, 0, 1] }, 'calza')).toBe('calzaTwoSeats');
    expect(refuseCall({ ...round, bids: [] }, 'calza')).toBe('noBid');
  });
});

describe('palifico', () => {
  const rules = { set: 'dudo', palifico: true };
  test('follows the first drop to one die, and ones are then not wild', () => {
    expect(call('liar', '22 33 44', '2:1x3', rules).game).toMatchObject({
      palificoRound: true,
      turn: 0,
    });
    expect(call('liar', '1 13 44', '2:2x3', rules, { palificoRound: true }).showdown.count).toBe(1);
  });

  test('comes once a seat, needs three seats, and needs Dudo', () => {
    expect(call('liar', '22 33 44', '2:1x3', rules, { hadPalifico: [0] }).game.palificoRound).toBe(
      false,
    );
    expect(call('liar', '22 33 -', '1:1x3', rules).game.palificoRound).toBe(false);
    expect(call('liar', '22 33 44', '2:1x3', { ...rules, set: 'wild' }).game.palificoRound).toBe(
      false,
    );
  });
});

test("two seats with one die each have OpenSpiel's published numbers of states", () => {
  // The moves open to a seat do not depend on the dice, so each bidding is walked once.
  const views = new Set();
  let [decisions, ends] = [0, 0];
  const deals = FACES.flatMap((first) => FACES.map((second) => [[first], [second]]));
  const walk = (game) => {
    for (const cups of deals) {
      const { seat, hand, bids } = viewOf(game, cups, game.turn);
      views.add(`${seat} ${hand} ${bids.map(({ quantity, face }) => `${quantity}${face}`)}`);
      decisions++;
      if (!refuseCall(game, 'liar')) ends++;
    }
    for (const bid of legalBids(game)) walk(placeBid(game, bid));
  };
  walk(newGame({ ...DEFAULT_RULES, dice: 1 }, 2, 0));
  expect([views.size, decisions, ends]).toEqual([24_576, 147_456, 147_420]);
});

test('under random play a move always exists, a showdown moves one die, and games end', () => {
  const anyRules = fc.record({
    set: fc.constantFrom(...RULE_SETS),
    palifico: fc.boolean(),
    calza: fc.boolean(),
    dice: fc.integer({ min: 1, max: 5 }),
  });
  const property = fc.property(
    anyRules,
    fc.integer({ min: 2, max: 6 }),
    fc.nat(),
    (rules, seats, seed) => {
      const random = stream(String(seed));
      let game = newGame(rules, seats, seed % seats);
      for (let moves = 0; winnerOf(game) === null; moves++) {
        const open = [...lowestRaises(game), ...CALLS.filter((kind) => !refuseCall(game, kind))];
        if (open.length === 0 || moves > 5000 || !game.dice[game.turn]) return false;
        const move = pick(open, random);
        if (typeof move !== 'string') {
          game = placeBid(game, move);
          continue;
        }
        const { game: next, showdown } = liftCups(game, move, rollCups(game.dice, random));
        const regained = game.dice[game.turn] < rules.dice ? 1 : 0;
        if (diceInPlay(next) - diceInPlay(game) !== (showdown.loser === null ? regained : -1))
          return false;
        game = next;
      }
      return game.turn === winnerOf(game);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
