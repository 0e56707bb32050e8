import { moversView, type Match } from '../../lambda/match/match';
import { parsGame, replay } from '../../lambda/match/par';
import { decisionsIn, momentsOf } from '../../lambda/player/moments';
import { FULL_MARKS, scoreOf } from '../../lambda/player/scores';
import { pick, stream, type Random } from '../../lambda/rules/random';
import type { Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';
import { mean } from '../trials/figures';
import { HARD_PLAYER } from '../trials/sitting';

const DECISIONS = { fewest: 7, ideal: 8, most: 10 };
/** What each decision too many or too few takes from a deal's appeal. */
const LENGTH_PENALTY = 0.05;
/** How much a blind player's score counts against a deal, beside their winning it. */
const MARKS_WEIGHT = 2;
/** Trials for each deal that is left, in the first heat. They double as the field halves. */
const FIRST_TRIALS = 2;

/** Several ways not to look at one's dice, so that a deal is not chosen against only one. */
const careless: Player = (view, reads, random) => {
  const bot = thresholdBot(pick([0.25, 0.4, 0.55], random), { whim: pick([0.1, 1], random) });
  return bot({ ...view, hand: [] }, reads, random);
};

export function playedBy(player: Player, deal: Match, random: Random): Match {
  return replay(deal, (match) => player(moversView(match), [], random));
}

export function isWon({ game }: Match): boolean {
  return game.dice[0] !== 0;
}

export function decisionsMade({ game, rounds }: Match): number {
  return rounds.flatMap((showdown) => decisionsIn(game.rules, showdown)).length;
}

export function isEligible(deal: Match): boolean {
  const par = parsGame(deal);
  const decisions = decisionsMade(par);
  return isWon(par) && decisions >= DECISIONS.fewest && decisions <= DECISIONS.most;
}

/** One good game and one blind one. The first should be won, and the second lost and marked down. */
function trial(deal: Match, random: Random): number {
  const good = playedBy(HARD_PLAYER, deal, random);
  const blind = playedBy(careless, deal, random);
  const offLength = Math.abs(decisionsMade(good) - DECISIONS.ideal);
  const marks = scoreOf(blind, momentsOf(blind)) / FULL_MARKS;
  return (
    Number(isWon(good)) - Number(isWon(blind)) - MARKS_WEIGHT * marks - LENGTH_PENALTY * offLength
  );
}

/** The deal on which skill shows most, by successive halving: each heat drops the worse half. */
export function bestOf<Entry extends { readonly deal: Match }>(entries: readonly Entry[]): Entry {
  let field = entries.map((entry) => ({ entry, results: [] as number[] }));
  for (let trials = FIRST_TRIALS; field.length > 1; trials *= 2) {
    for (const { entry, results } of field) {
      const random = stream(entry.deal.seed, 'trials', trials);
      results.push(...Array.from({ length: trials }, () => trial(entry.deal, random)));
    }
    field = field
      .toSorted((one, other) => mean(other.results) - mean(one.results))
      .slice(0, Math.ceil(field.length / 2));
  }
  return field[0]!.entry;
}
