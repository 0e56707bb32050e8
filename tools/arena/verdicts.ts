import { isMistake, judge } from '../../lambda/bots/advice';
import { chanceTrue } from '../../lambda/bots/odds';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { legalBids } from '../../lambda/rules/bids';
import { pick, type Random } from '../../lambda/rules/random';
import { standingBid, type Move, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES, RULE_SETS } from '../../lambda/rules/rule-sets';
import { firstSeatWins } from './match';
import { botAt, castMember, type Player } from './player';
import { thresholdBot } from './threshold-bot';

interface Tally {
  moves: number;
  faulted: number;
}

/**
 * By the seat's own dice: a call of a near certainty when a likely raise is open, a leap to a bid
 * with next to no hope, or a raise over such a bid.
 */
function blundersAt(view: View, random: Random): Move[] {
  const standing = standingBid(view);
  const odds = standing ? chanceTrue(view, standing) : 1;
  const bids = legalBids(view);
  const hasWayOut = bids.some((bid) => chanceTrue(view, bid) > 0.5);
  const hopeless = bids.filter((bid) => chanceTrue(view, bid) < 0.05).slice(0, 6);
  return [
    ...(standing && odds > 0.85 && hasWayOut ? [LIAR] : []),
    ...(hopeless.length > 0 && (hasWayOut || odds < 0.05) ? [bidMove(pick(hopeless, random))] : []),
  ];
}

/** Reviews the hard bot's moves in whole games, and the blunders it could have made instead. */
export function tallyVerdicts(games: number, random: Random): { own: Tally; planted: Tally } {
  const [own, planted] = [
    { moves: 0, faulted: 0 },
    { moves: 0, faulted: 0 },
  ];
  const note = (tally: Tally, view: View, move: Move): void => {
    tally.moves++;
    tally.faulted += Number(isMistake(judge(view, move)));
  };
  const hard = botAt('hard', 'owl');
  const reviewed: Player = (view, reads) => {
    const move = hard(view, reads, random);
    note(own, view, move);
    for (const blunder of blundersAt(view, random)) note(planted, view, blunder);
    return move;
  };
  for (let game = 0; game < games; game++) {
    const opponents = Array.from({ length: pick([1, 1, 2, 3, 5], random) }, () =>
      pick(
        [hard, castMember('easy', random), castMember('normal', random), thresholdBot(0.4)],
        random,
      ),
    );
    const rules = { ...DEFAULT_RULES, set: pick(RULE_SETS, random), calza: random() < 0.3 };
    firstSeatWins(rules, [reviewed, ...opponents], random);
  }
  return { own, planted };
}
