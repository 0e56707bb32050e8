import { lowestRaises } from '../../lambda/rules/bids';
import { rollCups } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import { positionFault } from '../../lambda/rules/position';
import { pick, stream } from '../../lambda/rules/random';
import { CALLS } from '../../lambda/rules/round';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { refuseCall } from '../../lambda/rules/showdown';

const RULES = { set: 'dudo', palifico: true, calza: false, dice: 3 };
const ROUND = { rules: RULES, round: 4, palificoRound: false, dice: [2, 1, 3], bids: [] };
const bid = (seat, quantity, face) => ({ seat, quantity, face });

test('every position of 500 random games passes, to the very end', () => {
  const random = stream('positions');
  const any = (...choices) => pick(choices, random);
  const faults = new Set();
  let palificoRounds = 0;
  for (let games = 0; games < 500; games++) {
    const house = { palifico: any(true, false), calza: any(true, false), dice: any(1, 2, 3, 5) };
    let game = newGame({ set: any(...RULE_SETS), ...house }, any(2, 3, 4, 6), any(0, 1));
    while (winnerOf(game) === null) {
      const cups = rollCups(game.dice, random);
      faults.add(positionFault(game, game.turn, cups));
      palificoRounds += game.palificoRound;
      const move = any(...lowestRaises(game), ...CALLS.filter((call) => !refuseCall(game, call)));
      game = typeof move === 'string' ? liftCups(game, move, cups).game : placeBid(game, move);
    }
    faults.add(positionFault(game, game.turn));
  }
  expect([...faults]).toEqual([null]);
  expect(palificoRounds).toBeGreaterThan(50);
});

test.each([
  [{ dice: [2] }, { fault: 'seats' }],
  [{ dice: Array(7).fill(1) }, { fault: 'seats' }],
  [{ rules: { ...RULES, dice: 6 } }, { fault: 'startingDice' }],
  [{ dice: [2, 4] }, { fault: 'dice', seat: 1 }],
  [{ dice: [2, -1] }, { fault: 'dice', seat: 1 }],
  [{ dice: [0, 1, 1] }, { fault: 'moverOut', seat: 0 }],
  [{ palificoRound: true, rules: { ...RULES, set: 'wild' } }, { fault: 'palificoOff' }],
  [{ palificoRound: true, dice: [2, 1, 0] }, { fault: 'palificoUnearned' }],
  [{ palificoRound: true, dice: [2, 2, 2] }, { fault: 'palificoUnearned' }],
  [{ bids: [bid(1, 1, 2)] }, { fault: 'bid', index: 0, reason: 'outOfTurn' }],
  [{ bids: [bid(1, 2, 3), bid(2, 2, 2)] }, { fault: 'bid', index: 1, reason: 'tooLow' }],
  [
    { dice: [2, 0], bids: [bid(0, 1, 2)] },
    { fault: 'bid', index: 0, reason: 'outOfTurn' },
  ],
])('%j cannot be', (changes, fault) => {
  expect(positionFault({ ...ROUND, ...changes }, 0)).toEqual(fault);
});

test('only the hands that are known are compared with the dice', () => {
  expect(positionFault(ROUND, 0, [null, [4]])).toBeNull();
  expect(positionFault(ROUND, 0, [null, [4], []])).toEqual({ fault: 'hand', seat: 2 });
});
