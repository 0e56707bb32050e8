import type { OpenMatch } from '../../match/match';
import type { Player, Scorer } from '../../player/player';
import type { Act } from '../acts';
import type { Question } from '../questions/question';
import type { Situation } from '../step';
import type { Topic } from '../topics';

/** The conversation around one mode's games, and what they count for. */
export interface Host extends Scorer {
  /** Which of its games comes next. */
  readonly stage?: (situation: Situation) => number;
  /** Why a game cannot be dealt, if it cannot. Nothing then changes. */
  readonly bars?: (player: Player, stage: number) => Act | null;
  /**
   * For games that are each dealt once, and lapse if they are never begun: what to say in place of
   * one that has been played.
   */
  readonly recalls?: (player: Player, stage: number) => Act | null;
  /** Dropping a game that is going badly counts as losing it. */
  readonly forfeits?: boolean;
  /** Its games make the record of wins that the host, the cast and the screens quote. */
  readonly scored?: boolean;
  /** The words before the first deal. */
  readonly opens: (player: Player, match: OpenMatch, seating: Act) => Act[];
  /** Those words say which game it is. */
  readonly namesItself?: boolean;
  /** The words after the result, given the player as they were and now are. */
  readonly closes?: (before: Player, after: Player, match: OpenMatch) => Act[];
  /** Its story takes the place of the cast's greeting and last word. */
  readonly hasStory?: boolean;
  /** What to offer once a game is over, given the turn if it has only just ended. */
  readonly offers: (player: Player, match: OpenMatch, justEnded?: Situation) => Question;
  /** Questions that stand for others once its game is over. */
  readonly afterwards?: Readonly<Partial<Record<Topic, readonly Topic[]>>>;
}
