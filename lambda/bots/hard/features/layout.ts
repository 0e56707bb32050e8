import { MAX_DICE, MAX_SEATS, RULE_SETS } from '../../../rules/rule-sets';

// What the network is told: one row of numbers about the table and one about each face. The
// shipped weights depend on every position here, so any change calls for new training.

/** Turns the width of each feature into the place where it starts. */
function layOut<Name extends string>(
  widths: Record<Name, number>,
): Readonly<Record<Name | 'width', number>> {
  let width = 0;
  const starts = Object.entries<number>(widths).map(([name, cells]) => [
    name,
    (width += cells) - cells,
  ]);
  return { ...Object.fromEntries(starts), width } as Record<Name | 'width', number>;
}

/** The latest raises, whose size is told. */
export const RISES = 4;
/** The lowest bids on a face, whose outcome is foreseen. */
export const FORESEEN = 4;
/** The latest bids, whose face is told. */
export const RECENT_BIDS = 6;

/** One opponent's read. */
export const HABIT = layOut({
  evidence: 1,
  plainness: 1,
  surelyPlain: 1,
  backing: 1,
  bluffs: 1,
  jumps: 1,
  follows: 1,
  calledAt: 1,
  raisedAt: 1,
  frankOpenings: 1,
});

export const TABLE = layOut({
  always: 1,
  ruleSet: RULE_SETS.length,
  palifico: 1,
  mayCalza: 1,
  mayRegainDie: 1,
  ownDice: MAX_DICE,
  previousDice: MAX_DICE,
  nextDice: MAX_DICE,
  seats: MAX_SEATS - 1,
  dicePerSeat: 1,
  ownShareOfDice: 1,
  wildsHeld: 1,
  laps: 1,
  standingBoldness: 1,
  standingTruth: 1,
  standingHeld: 1,
  isFirstLap: 1,
  didOpen: 1,
  openingBoldness: 1,
  mustOpen: 1,
  rises: RISES,
  previousHabits: HABIT.width,
  nextHabits: HABIT.width,
  meanPlainness: 1,
  meanThreshold: 1,
});

/** The bids on one face by one party: this seat, the one before, the one after, or the rest. */
export const PARTY = layOut({
  times: 1,
  recency: 1,
  wasFirstWord: 1,
  broughtItUp: 1,
  jump: 1,
  boldness: 1,
  passedOver: 1,
});
const PARTIES = 4;

/** Of the lowest bid on a face, the dice that this seat lacks: anything beyond counts as these. */
export const SHORTFALL = { least: -1, most: 4 };

export const FACE = layOut({
  heldExactly: MAX_DICE + 1,
  held: 1,
  isWild: 1,
  rank: 1,
  isStanding: 1,
  isMostHeld: 1,
  canBid: 1,
  rise: 1,
  lowestBoldness: 1,
  secondBoldness: 1,
  shortfall: SHORTFALL.most - SHORTFALL.least + 1,
  exactlyOneUnder: 1,
  // These two start one die under the lowest bid.
  truthByOwnDice: 1 + FORESEEN,
  truthByBids: 1 + FORESEEN,
  calledIfTrue: FORESEEN,
  calledIfFalse: FORESEEN,
  lowestQuantity: 1,
  isSix: 1,
  parties: PARTIES * PARTY.width,
  recentBids: RECENT_BIDS,
});
