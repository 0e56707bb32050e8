import type { Character } from '../../bots/cast';

/** The moments at which a character may speak. Most have another party: see `Fact`. */
export type Cue =
  /** A game begins, or the player comes back to one. */
  | 'greet'
  /** Leads into the speaker's bid, which is said next. The other party bid last. */
  | 'bid'
  /** Leads into the speaker's "Liar!". The other party is the bidder. */
  | 'call'
  /** The speaker's bid was false, and the other party called it. */
  | 'caught'
  /** The speaker doubted the other party's true bid, and lost a die. */
  | 'misjudged'
  /** The speaker called the other party's false bid. */
  | 'caughtThem'
  /** The other party doubted the speaker's true bid, and lost a die. */
  | 'upheld'
  /** The other party lost a die to someone else. */
  | 'watched'
  /** The speaker has lost their last die to the other party. */
  | 'out'
  /** The speaker has won the game. */
  | 'won'
  /** The player has won the game. */
  | 'beaten';

/** What a line may rest on. The whole table has seen all of it. */
export type Fact =
  /** Who the other party is. Neither is true of a person with real dice. */
  | 'you'
  | Character
  /** The player has never finished a game with the speaker. */
  | 'firstMeeting'
  /** The player has been away for two days or more; for three weeks or more. */
  | 'daysAway'
  | 'weeksAway'
  /** The player has won the last two games or more; has lost the last three or more. */
  | 'winStreak'
  | 'losingStreak'
  /** The player's first win ever. */
  | 'firstWin'
  /** In the last game with the speaker, the speaker won; the player won. */
  | 'wonLastTime'
  | 'lostLastTime'
  /** The speaker has one die; the other party has one die; only two seats are left. */
  | 'lastDie'
  | 'theirLastDie'
  | 'duel'
  /** The count was exactly the bid; was one short; was three or more from it. */
  | 'exact'
  | 'oneShort'
  | 'farOff'
  /** The doubted bidder held none of the face. If the bid was true, the bluff got through. */
  | 'bluff'
  /** The player's habit, from the cups that have been lifted. */
  | 'neverBluffs'
  | 'alwaysBluffs'
  | 'callsTooSoon'
  | 'callsTooLate'
  | 'overbids';

/** Things to say on a cue, when every fact is true. The group with the most facts is preferred. */
export interface Lines {
  readonly on: Cue;
  readonly when?: readonly Fact[];
  readonly says: readonly string[];
}

export interface Role {
  /** How the host describes the character, as a whole sentence. */
  readonly about: string;
  /** A pet phrase that leads into a bid, and usually means a bluff. */
  readonly tell: string;
  readonly lines: readonly Lines[];
}

/** A language's cast. The dialogue chooses among the lines, and never reads them. */
export type Script = Readonly<Record<Character, Role>>;

/** A short name for a line, by which a record remembers it without holding any language. */
export function lineId(words: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < words.length; index++) {
    hash = Math.imul(hash ^ words.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36).slice(-4);
}

/** The words of a line, unless the language or its script has changed since it was chosen. */
export function lineWords({ tell, lines }: Role, id: string): string | undefined {
  return [tell, ...lines.flatMap(({ says }) => says)].find((words) => lineId(words) === id);
}
