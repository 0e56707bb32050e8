import { chanceTrue } from '../../bots/odds';
import { lowestOnFace, lowestRaise, lowestRaises } from '../../rules/bids';
import type { Cups } from '../../rules/cups';
import { newGame, placeBid } from '../../rules/game';
import type { Bid, Move } from '../../rules/round';
import { DEFAULT_RULES } from '../../rules/rule-sets';
import { layMatch, moversView, type Match } from '../match';
import type { LessonStep, Mode, Steer } from './mode';

export const LESSONS = ['basics', 'aces'] as const;
export type Lesson = (typeof LESSONS)[number];

/** The player holds no threes and the tutor two, so the tutor's five threes is safe to call. */
const CUPS: Cups = [
  [2, 4, 4, 5, 5],
  [1, 3, 3, 4, 5],
];
const TUTORS_BLUFF: Bid = { quantity: 5, face: 3 };
const FIRST_BID: Bid = { quantity: 2, face: 4 };

/** A higher bid would leave no room for the steps that follow. */
const HIGHEST: Partial<Record<LessonStep, number>> = { open: 5, raise: 8, toAces: 3 };

function bidOrCall(bid: Bid | null | undefined): Move {
  return bid ? { move: 'bid', quantity: bid.quantity, face: bid.face } : { move: 'liar' };
}

function step({ game: { rules, bids } }: Match): LessonStep {
  if (rules.set === 'dudo') return bids.length === 1 ? 'toAces' : 'fromAces';
  return bids.length === 0 ? 'open' : bids.length === 2 ? 'raise' : 'call';
}

function suggests(match: Match): Move {
  const view = moversView(match);
  const likeliestFirst = (one: Bid, other: Bid): number =>
    chanceTrue(view, other) - chanceTrue(view, one);
  const bids = {
    open: FIRST_BID,
    raise: lowestRaises(view).sort(likeliestFirst)[0],
    call: null,
    toAces: lowestOnFace(view, 1),
    fromAces: lowestOnFace(view, 4),
  };
  return bidOrCall(bids[step(match)]);
}

function steers(match: Match, move: Move): Steer | null {
  const now = step(match);
  if (now === 'call') return move.move === 'bid' ? 'callNow' : null;
  const face = move.move === 'bid' ? move.face : null;
  if (now === 'toAces' && face !== 1) return 'tryAces';
  if (now === 'fromAces' && (face ?? 1) === 1) return 'leaveAces';
  if (move.move !== 'bid') return 'raiseFirst';
  return move.quantity > (HIGHEST[now] ?? Infinity) ? 'stayLow' : null;
}

function replies({ game }: Match): Move {
  if (game.rules.set === 'dudo') return bidOrCall(lowestOnFace(game, 1));
  if (game.bids.length === 1) return bidOrCall(lowestRaise(game));
  const lowest = lowestOnFace(game, TUTORS_BLUFF.face);
  return bidOrCall(lowest && lowest.quantity < TUTORS_BLUFF.quantity ? TUTORS_BLUFF : lowest);
}

/** A guided round against Owl. Its stage is the lesson's place in `LESSONS`. */
export const lesson: Mode = {
  lay(_, seed, stage) {
    const game =
      LESSONS[stage] === 'aces'
        ? placeBid(newGame({ ...DEFAULT_RULES, set: 'dudo' }, 2, 1), FIRST_BID)
        : newGame(DEFAULT_RULES, 2, 0);
    const names = ['you', 'owl'] as const;
    return { ...layMatch({ mode: 'lesson', stage, names, level: 'easy', game, seed }), cups: CUPS };
  },
  settable: false,
  realCups: false,
  reads: false,
  hints: true,
  tutor: { step, suggests, steers, replies },
};
