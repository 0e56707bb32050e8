import { onesAreWild, standingBid } from '../../../rules/round';
import { RULE_SETS } from '../../../rules/rule-sets';
import { refuseCall } from '../../../rules/showdown';
import { chanceTrue, held } from '../../odds';
import type { Habits } from '../../reads';
import { HABIT, RISES, TABLE } from './layout';
import { boldness, height, thresholdOf, USUAL_THRESHOLD, type Scene } from './scene';

function writeHabits(habits: Habits, row: Float32Array, at: number): void {
  const evidence = habits.bids + 3;
  row[at + HABIT.evidence] = habits.bids / (evidence + 3);
  row[at + HABIT.plainness] = habits.plainness / 6;
  row[at + HABIT.surelyPlain] = 2 / (1 + Math.exp(-habits.plainness)) - 1;
  row[at + HABIT.backing] = (2 * (habits.backing - 0.5 * habits.bids)) / evidence;
  row[at + HABIT.bluffs] = (3 * (habits.bluffs - 0.2 * habits.bids)) / evidence;
  row[at + HABIT.jumps] = (2 * habits.jumps) / evidence;
  row[at + HABIT.follows] = (3 * habits.follows) / evidence;
  row[at + HABIT.calledAt] = 2 * habits.calledAt;
  row[at + HABIT.raisedAt] = 2 * Math.max(0.6 - habits.raisedAt, 0);
  row[at + HABIT.frankOpenings] =
    (2 * (habits.frankOpenings - 0.6 * habits.openings)) / (habits.openings + 2);
}

export function writeTable(scene: Scene, row: Float32Array, at: number): void {
  const { view, total, seats, previous, next, habits } = scene;
  const { rules, dice, hand, bids } = view;
  const standing = standingBid(view);
  row[at + TABLE.always] = 1;
  row[at + TABLE.ruleSet + RULE_SETS.indexOf(rules.set)] = 1;
  row[at + TABLE.palifico] = Number(view.palificoRound);
  row[at + TABLE.mayCalza] = Number(!refuseCall(view, 'calza'));
  row[at + TABLE.mayRegainDie] = row[at + TABLE.mayCalza]! * Number(hand.length < rules.dice);
  row[at + TABLE.ownDice + hand.length - 1] = 1;
  row[at + TABLE.previousDice + dice[previous]! - 1] = 1;
  row[at + TABLE.nextDice + dice[next]! - 1] = 1;
  row[at + TABLE.seats + seats - 2] = 1;
  row[at + TABLE.dicePerSeat] = total / (3 * seats);
  row[at + TABLE.ownShareOfDice] = hand.length / total;
  row[at + TABLE.wildsHeld] = onesAreWild(view) ? held(view, 1) / 2 : 0;
  row[at + TABLE.laps] = Math.min(bids.length / seats, 4) / 2;
  if (standing) {
    row[at + TABLE.standingBoldness] = boldness(view, total, standing.quantity, standing.face);
    row[at + TABLE.standingTruth] = 2 * chanceTrue(view, standing) - 1;
    row[at + TABLE.standingHeld] = held(view, standing.face) / 2;
    row[at + TABLE.isFirstLap] = Number(bids.length < seats);
    row[at + TABLE.didOpen] = Number(bids[0]!.seat === view.seat);
    row[at + TABLE.openingBoldness] = boldness(view, total, bids[0]!.quantity, bids[0]!.face);
  } else row[at + TABLE.mustOpen] = 1;
  for (let back = 0; back < RISES && back < bids.length - 1; back++) {
    const [bid, before] = [bids[bids.length - 1 - back]!, bids[bids.length - 2 - back]!];
    const rise = height(view, bid.quantity, bid.face) - height(view, before.quantity, before.face);
    row[at + TABLE.rises + back] = Math.min(rise, 3);
  }
  writeHabits(habits[previous]!, row, at + TABLE.previousHabits);
  writeHabits(habits[next]!, row, at + TABLE.nextHabits);
  dice.forEach((count, seat) => {
    if (count === 0 || seat === view.seat) return;
    row[at + TABLE.meanPlainness]! += habits[seat]!.plainness / (6 * (seats - 1));
    row[at + TABLE.meanThreshold]! +=
      (3 * (thresholdOf(habits[seat]!) - USUAL_THRESHOLD)) / (seats - 1);
  });
}
