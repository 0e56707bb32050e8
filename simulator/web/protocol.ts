import type { Character } from '../../lambda/bots/cast';
import type { Question } from '../../lambda/dialogue/questions';
import type { Scene } from '../../lambda/dialogue/scene';
import type { Labels } from '../../lambda/languages/labels';
import type { Face } from '../../lambda/rules/dice';
import type { Bid } from '../../lambda/rules/round';
import type { Board } from '../../lambda/screen/board';
import type { Reveal } from '../../lambda/screen/reveal';
import type { Cue } from '../ssml';

/** What the page sends. Buttons send words too, and no words at all is silence. */
export interface Said {
  readonly words: string;
  /** The `shown` of the update that was on the page. With it, a retry is never played twice. */
  readonly shown: string;
  /** What has been said since that update and got no reply, oldest first. */
  readonly unanswered?: readonly string[];
}

/** A button, and the words that it says. */
export interface Choice {
  readonly label: string;
  readonly words: string;
  readonly look?: 'main' | 'call' | 'quiet';
  readonly disabled?: boolean;
  /** It leads to the game that is in play. */
  readonly current?: boolean;
}

export interface Picker {
  /** Each face with its legal bids, lowest first. */
  readonly faces: readonly {
    readonly face: Face;
    readonly label: string;
    readonly bids: readonly (Choice & Bid)[];
  }[];
  /** The bid to offer first: a lesson's, or else the lowest. */
  readonly first: Bid | null;
  readonly calls: readonly Choice[];
}

export interface Choices {
  /** To the host's question, unless it asks for a move. */
  readonly answers: readonly Choice[];
  readonly picker: Picker | null;
  /** What is often wanted just now, the likeliest first. */
  readonly asides: readonly Choice[];
  readonly menu: readonly { readonly heading: string; readonly choices: readonly Choice[] }[];
}

/** What the page is sent. It is made from the player's view, so it holds no hidden die. */
export interface Update extends Pick<Scene, 'table' | 'settings'> {
  readonly question: Question;
  /** Stands for this table and this question. */
  readonly moment: string;
  /** The page's session, to be sent back unread. */
  readonly shown: string;
  readonly cues: readonly Cue[];
  readonly intent: string | null;
  /** Why the words were not played, if they were not. */
  readonly notice: string | null;
  readonly sessionOpen: boolean;
  readonly locale: string;
  readonly board: Board;
  /** Beyond the board, which an Echo Show has no room for: every showdown, and the rules. */
  readonly reveals: readonly Reveal[];
  readonly rules: string;
  /** Either may be empty. */
  readonly playing: Readonly<Record<'person' | 'game', string>>;
  /** The hand in words, for a screen reader. */
  readonly hand: string;
  readonly choices: Choices;
  /** The question with all that it needs, for someone who heard nothing before it. */
  readonly reprompt: readonly Cue[];
  /** The player has just left, so nobody should go on listening. */
  readonly farewell: boolean;
}

/** What never changes. It comes with the page, so that a game that never answers can be reported. */
export interface Setup {
  readonly locale: string;
  readonly title: string;
  readonly labels: Labels['page'];
  readonly speakers: Readonly<Record<Character | 'host' | 'you', string>>;
  /** The locale of each character's voice. */
  readonly accents: Readonly<Record<Character, string>>;
  /** A number of dice in words, from none upward. */
  readonly dice: readonly string[];
  readonly imBack: Choice;
  readonly tour: {
    readonly tables: readonly Choice[];
    readonly states: Labels['tour']['states'];
  };
}
