import type { Level } from '../../lambda/bots/levels';
import { chanceTrue, held } from '../../lambda/bots/odds';
import { plainBids } from '../../lambda/bots/plain-play';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { costliestHabit, NO_HABITS, noteRound, type Habit } from '../../lambda/player/habits';
import { pick, type Random } from '../../lambda/rules/random';
import { standingBid, type Bid, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { sit, strangers } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { printTable } from './figures';
import { benchStream, company, HARD_PLAYER, percent } from './sitting';

const PUPILS = 200;
const GAMES_EACH = 3;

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

const CROW = botAt('normal', 'crow');

export const PLANTED: readonly (readonly [Habit, string, Player])[] = [
  ['neverBluffs', 'Likeliest bid, calls under 0.4', scripted(likeliest, 0.4)],
  ['neverBluffs', 'Most held face, 0.2 to 0.5', scripted(mostHeld, 0.2, 0.5)],
  ['neverBluffs', 'Any held face, 0.3', scripted(anyHeld, 0.3)],
  ['neverBluffs', 'Most held face, calls like Crow', grafted(CROW, scripted(mostHeld, 0))],
  ['alwaysBluffs', 'Least held face, calls like Crow', grafted(CROW, scripted(leastHeld, 0))],
  ['alwaysBluffs', 'Least held face, 0.35', scripted(leastHeld, 0.35)],
  ['alwaysBluffs', 'Lowest bid on a face it lacks, 0.5', scripted(lowestLacked, 0.5)],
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

/** What the coach tells each of some new players after three games at four seats. */
export function verdicts(player: Player, level: Level, pupils: number): (Habit | null)[] {
  const random = benchStream('coach', level);
  const reads = player === HARD_PLAYER ? strangers(4) : [];
  return Array.from({ length: pupils }, () => {
    const players = [player, ...company(3, random).map((one) => botAt(level, one))];
    const habits = Array.from({ length: GAMES_EACH }, () =>
      sit(DEFAULT_RULES, players, random, reads),
    )
      .flatMap(({ showdowns }) => showdowns)
      .reduce((noted, showdown) => noteRound(noted, DEFAULT_RULES, showdown, []), NO_HABITS);
    return costliestHabit(habits)?.habit ?? null;
  });
}

export function benchCoach(): void {
  printTable(
    `The coach is right after ${GAMES_EACH} games, of ${PUPILS} players`,
    ['Habit', 'Player', 'Easy', 'Normal'],
    [...PLANTED, [null, 'The hard bot', HARD_PLAYER] as const].map(([habit, name, player]) => [
      habit ?? 'none',
      name,
      ...(['easy', 'normal'] as const).map((level) =>
        percent(verdicts(player, level, PUPILS).filter((said) => said === habit).length / PUPILS),
      ),
    ]),
  );
}
