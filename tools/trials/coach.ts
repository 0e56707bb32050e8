import type { Level } from '../../lambda/bots/levels';
import { chanceTrue, held } from '../../lambda/bots/odds';
import { plainBids } from '../../lambda/bots/plain-play';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { afterSaying, nextPoints, NO_COACHING } from '../../lambda/player/coach';
import { costliestHabit, habitsAfter, NO_HABITS } from '../../lambda/player/habits';
import type { Habit, Habits } from '../../lambda/player/habits';
import { decisionsIn } from '../../lambda/player/moments';
import { pick, type Random } from '../../lambda/rules/random';
import { diceInPlay, standingBid, type Bid, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { sit, strangers } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { mean } from './figures';
import { benchStream, company, HARD_PLAYER } from './sitting';

const SEATS = 3;
export const GAMES_EACH = 3;
export const GAMES_TO_MEND = 4;
const NOTHING_ELSE = { best: null, worst: null, lost: { calling: 0, bidding: 0 } };

/** The bids that a scripted player draws from. With none, it takes the likeliest. */
type Bidding = (view: View, bids: readonly Bid[], random: Random) => readonly Bid[];

function byHolding(choose: (...counts: number[]) => number): Bidding {
  return (view, bids) => {
    const wanted = choose(...bids.map(({ face }) => held(view, face)));
    return bids.filter(({ face }) => held(view, face) === wanted);
  };
}

const likeliest: Bidding = () => [];
const mostHeld = byHolding(Math.max);
const leastHeld = byHolding(Math.min);
const anyHeld: Bidding = (view, bids) => bids.filter(({ face }) => held(view, face) > 0);
const lowestLacked: Bidding = (view, bids) =>
  bids
    .filter(({ face }) => held(view, face) === 0)
    .toSorted((one, other) => one.quantity - other.quantity)
    .slice(0, 1);
const mixed: Bidding = (view, bids, random) =>
  random() < 0.3 ? leastHeld(view, bids, random) : [];

/** Calls under a threshold that it draws afresh each turn, from `low` to `high`. */
function scripted(bidding: Bidding, low: number, high = low): Player {
  return (view, _reads, random) => {
    const standing = standingBid(view);
    const plain = plainBids(view);
    const doubts = standing && chanceTrue(view, standing) < low + (high - low) * random();
    if (doubts || plain.all.length === 0) return LIAR;
    const bids = bidding(view, plain.all, random);
    return bidMove(pick(bids.length > 0 ? bids : plain.likeliest, random));
  };
}

/** Calls when `caller` would, and otherwise moves as `bidder` does. */
function grafted(caller: Player, bidder: Player): Player {
  return (view, reads, random) =>
    caller(view, reads, random).move === 'liar' ? LIAR : bidder(view, reads, random);
}

/** Adds two dice to every bid that has room for them. */
function overbidding(player: Player): Player {
  return (view, reads, random) => {
    const move = player(view, reads, random);
    if (move.move !== 'bid') return move;
    return { ...move, quantity: Math.min(move.quantity + 2, diceInPlay(view)) };
  };
}

/** Has none of the habits: it bluffs now and then, and calls by the odds. */
export const REFORMED = scripted(mixed, 0.3, 0.4);
const CROW = botAt('normal', 'crow');

export const PLANTED: readonly (readonly [Habit, string, Player])[] = [
  ['neverBluffs', 'Likeliest bid, calls under 0.4', scripted(likeliest, 0.4)],
  ['neverBluffs', 'Most held face, 0.2 to 0.5', scripted(mostHeld, 0.2, 0.5)],
  ['neverBluffs', 'Any held face, 0.3', scripted(anyHeld, 0.3)],
  ['neverBluffs', 'Most held face, calls like Crow', grafted(CROW, scripted(mostHeld, 0))],
  ['alwaysBluffs', 'Least held face, calls like Crow', grafted(CROW, scripted(leastHeld, 0))],
  ['alwaysBluffs', 'Least held face, 0.35', scripted(leastHeld, 0.35)],
  ['alwaysBluffs', 'Lowest bid on a face it lacks, 0.5', scripted(lowestLacked, 0.5)],
  ['overbids', 'Most held face, but two too many', overbidding(scripted(mostHeld, 0.35))],
  ['callsTooSoon', 'Likeliest bid, 0.6', scripted(likeliest, 0.6)],
  ['callsTooSoon', 'Some bluffs, 0.5 to 0.9', scripted(mixed, 0.5, 0.9)],
  ['callsTooSoon', 'Most held face, 0.85', scripted(mostHeld, 0.85)],
  ['callsTooSoon', 'Crow, but calls under 0.7', grafted(scripted(likeliest, 0.7), CROW)],
  ['callsTooSoon', 'Some bluffs, calls any bid', scripted(mixed, 2)],
  ['callsTooLate', 'Any held face, 0.08', scripted(anyHeld, 0.08)],
  ['callsTooLate', 'Some bluffs, calls only when it must', scripted(mixed, 0)],
  ['callsTooLate', 'Some bluffs, 0.12', scripted(mixed, 0.12)],
  ['callsTooLate', 'Most held face, 0 to 0.15', scripted(mostHeld, 0, 0.15)],
  ['callsTooLate', 'Likeliest bid, 0.02', scripted(likeliest, 0.02)],
];

/** Some more games at the default table. */
function playOn(
  habits: Habits,
  player: Player,
  level: Level,
  games: number,
  random: Random,
): Habits {
  const reads = player === HARD_PLAYER ? strangers(SEATS) : [];
  return Array.from({ length: games }).reduce<Habits>((noted) => {
    const bots = company(SEATS - 1, random).map((one) => botAt(level, one));
    const { showdowns } = sit(DEFAULT_RULES, [player, ...bots], random, reads);
    return habitsAfter(
      noted,
      showdowns.flatMap((round) => decisionsIn(DEFAULT_RULES, round)),
    );
  }, habits);
}

/** The first habit that the coach finds in each of some new players. */
export function verdicts(player: Player, level: Level, pupils: number): (Habit | null)[] {
  const random = benchStream('coach', level);
  return Array.from(
    { length: pupils },
    () => costliestHabit(playOn(NO_HABITS, player, level, GAMES_EACH, random))?.habit ?? null,
  );
}

/** Of the pupils who are told of a habit and then play like `after`, the share who are credited. */
export function credited(habit: Habit, before: Player, after: Player, pupils: number): number {
  const random = benchStream('mending', habit);
  const outcomes = Array.from({ length: pupils }).flatMap(() => {
    let habits = playOn(NO_HABITS, before, 'normal', GAMES_EACH, random);
    const evidence = costliestHabit(habits);
    if (evidence?.habit !== habit) return [];
    const told = afterSaying(
      NO_COACHING,
      [{ point: 'habit', evidence, again: false }],
      habits.games,
    );
    for (let game = 0; game < GAMES_TO_MEND; game++) {
      habits = playOn(habits, after, 'normal', 1, random);
      if (nextPoints(told, habits, NOTHING_ELSE).some(({ point }) => point === 'mended')) return 1;
    }
    return 0;
  });
  return mean(outcomes);
}
