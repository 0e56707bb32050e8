import type { Question } from '../../lambda/dialogue/acts';
import type { Scene } from '../../lambda/dialogue/scene';
import type { Cue } from '../ssml';

/** What the page sends. Buttons send words too, and no words at all is silence. */
export interface Said {
  readonly words: string;
  /** The `shown` of the update that was on the page at the time. */
  readonly shown: string;
}

/** What the page is sent. It is made from the player's view, so it holds no hidden die. */
export interface Update extends Pick<Scene, 'table' | 'settings'> {
  readonly question: Question;
  /** Stands for this table and this question. */
  readonly shown: string;
  readonly cues: readonly Cue[];
  readonly intent: string | null;
  /** Why the words were not played, if they were not. */
  readonly notice: string | null;
  readonly sessionOpen: boolean;
  readonly locale: string;
}
