import type { OpenMatch } from '../../match/match';
import type { Player } from '../../player/player';
import type { Act } from '../acts';
import type { Question } from '../questions';
import type { Situation } from '../step';

/** The conversation around one mode's games. */
export interface Host {
  /** Which of its games comes next. */
  readonly stage?: (situation: Situation) => number;
  /** What to say instead, if that game cannot be dealt. */
  readonly bars?: (player: Player, stage: number) => Act | null;
  /** Whether a game that was dealt and never begun gives way to the next. */
  readonly lapses?: boolean;
  /** The words before the first deal. */
  readonly opens: (player: Player, match: OpenMatch, seating: Act) => Act[];
  /** The words after the result, given the player as they were and now are. */
  readonly closes?: (before: Player, after: Player, match: OpenMatch) => Act[];
  /** Its story takes the place of the cast's greeting and last word. */
  readonly hasStory?: boolean;
  /** What to offer once a game is over, given the turn if it has only just ended. */
  readonly offers: (player: Player, match: OpenMatch, justEnded?: Situation) => Question;
}
