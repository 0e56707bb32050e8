import type { CoachAct } from '../../dialogue/coach/acts';
import type { JudgedMove } from '../../player/review';
import { countMatching } from '../../rules/dice';
import { onesAreWild, standingBid, type Move } from '../../rules/round';
import {
  bidWords,
  seated,
  type ActWords,
  type AtTable,
  type Narrator,
  type TopicWords,
} from './narrator';
import type { Speech } from './speech';

function hint(at: AtTable, move: Move, chance: number): string {
  const { say, table } = at;
  if (move.move !== 'bid') return say.advice.hintCall(move.move, chance);
  const held = countMatching(table.hand, move.face, onesAreWild(table));
  // The odds from one's own dice ignore the bidding, so a low figure would not explain the move.
  const kind = held === 0 ? 'bluff' : chance < 0.5 && standingBid(table) ? 'stretch' : 'sound';
  return say.advice.hintBid(bidWords(at, move), kind, held, chance);
}

/** The costliest habit comes first. Without one, the last game's worst move, or where it was lost. */
function review({ say, scene: { review: last, habit } }: Narrator): Speech {
  const { coach } = say;
  if (habit) return [coach.habit(habit)];
  if (!last) return [coach.noGameYet];
  const words = (move: Move, { set }: JudgedMove): string =>
    move.move === 'bid' ? say.bid(move, set) : say.calls[move.move];
  const made = (judged: JudgedMove): string => {
    const { move, over, set, round } = judged;
    return coach.move(words(move, judged), move.move !== 'bid', over && say.bid(over, set), round);
  };
  const { best, worst, lost } = last;
  const lesson = worst?.better
    ? coach.mistake(made(worst), words(worst.better, worst))
    : coach.losses(lost);
  return [...(best ? [coach.best(made(best))] : []), lesson];
}

export const COACH_ACTS: ActWords<CoachAct> = {
  odds: (narrator, { bid, chance }) => narrator.say.advice.odds(bidWords(narrator, bid), chance),
  hint: seated((at, { move, chance }) => hint(at, move, chance)),
};

export const COACH_TOPICS: TopicWords<
  'review' | 'rating' | 'progress' | 'lastMove' | 'whyLost' | 'worstMove'
> = {
  review,
  rating: () => [],
  progress: () => [],
  lastMove: () => [],
  whyLost: () => [],
  worstMove: () => [],
};
