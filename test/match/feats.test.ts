import { achieved } from '../../lambda/match/modes/feats';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { showdownOf } from '../bots/showdowns';

const rules = { ...DEFAULT_RULES, set: 'dudo', calza: true } as const;
const round = (moves, hands = ['224', '135', '6']) => showdownOf(hands, moves, { rules });
const palifico = (moves) => showdownOf(['224', '135', '6'], moves, { rules, palificoRound: true });

test.each([
  [
    'catchTwo',
    [round('2:4x6 liar'), round('2:4x5 liar')],
    [round('2:4x6 liar'), round('2:2x6 liar')],
  ],
  ['exactBid', [round('0:3x2 liar')], [round('0:2x2 liar'), round('1:3x2 liar')]],
  ['bluffThrough', [round('0:1x5 4x5 liar')], [round('0:1x5 liar'), round('0:1x2 4x5 liar')]],
  ['savedByOnes', [round('0:3x2 liar')], [round('0:2x2 liar'), round('0:4x2 liar')]],
  ['unscathed', [round('0:3x2 liar')], [round('0:3x2 liar'), round('0:4x2 liar')]],
  ['aceBid', [round('2:2x6 1x1 liar')], [round('2:2x6 2x1 liar'), round('0:2x2 1x1 liar')]],
  ['knockout', [round('2:4x6 liar')], [round('1:4x6 liar'), round('1:3x6 liar', ['2', '13'])]],
  ['winPalifico', [palifico('2:2x6 liar')], [palifico('1:2x6 liar'), round('2:4x6 liar')]],
  ['spotOn', [round('2:2x6 calza')], [round('2:1x6 calza'), round('1:2x6 calza')]],
  ['lastDie', [round('1:2x6 liar', ['2', '3'])], [round('1:2x6 liar', ['22', '3'])]],
])('%s is told from a near miss', (feat, done, missed) => {
  expect(achieved(feat, rules, done)).toBe(true);
  expect(achieved(feat, rules, missed)).toBe(false);
});
