import type { Character } from '../bots/cast';

/** The words of one table of the tour. */
export interface Chapter {
  /** A short name for the map and for speech: "the Garden". */
  readonly place: string;
  /** Alexa sets the scene, and then the table's host speaks. Both are skipped on a retry. */
  readonly scene: string;
  readonly welcome: string;
  /** The host, when the player has won; then Alexa carries the story on. */
  readonly beaten: string;
  readonly onward: string;
  /** The host, when the player has lost. */
  readonly consoles: string;
  /** The host's advice, after two losses. */
  readonly tip: string;
  /** What winning here makes the player. */
  readonly title?: string;
  /** The story's end: the cast speak in this order, and Alexa has the last word. */
  readonly finale?: {
    readonly cast: Readonly<Record<Character, string>>;
    readonly lastWord: string;
  };
}
