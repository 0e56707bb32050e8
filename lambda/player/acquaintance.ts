import type { Character } from '../bots/cast';
import { wasHeard, type OpenMatch } from '../match/match';
import { isCharacter } from '../match/names';
import { countMatching } from '../rules/dice';
import { winnerOf } from '../rules/game';
import { onesAreWild, type PlacedBid } from '../rules/round';
import type { Showdown } from '../rules/showdown';

export const OUTCOMES = ['theyWon', 'youWon', 'neither'] as const;

/** How the last game with each character ended. One who is missing has not been met. */
export type Met = Readonly<Partial<Record<Character, (typeof OUTCOMES)[number]>>>;

export interface TellSeen {
  readonly heard: number;
  readonly bluffs: number;
}

/** Each character's tell, as often as the cups have shown the player what lay behind it. */
export type Tells = Readonly<Partial<Record<Character, TellSeen>>>;

export function metAfter(met: Met, { names, game }: OpenMatch): Met {
  const winner = winnerOf(game);
  const outcomes = names.flatMap((name, seat) =>
    seat === 0 ? [] : [[name, winner === seat ? 'theyWon' : winner === 0 ? 'youWon' : 'neither']],
  );
  return { ...met, ...Object.fromEntries(outcomes) };
}

export type BidOn = Pick<PlacedBid, 'seat' | 'face'>;

/** Whether the lifted cups show that the bidder held none of the face. A real cup shows nothing. */
export function wasBluff(table: OpenMatch, showdown: Showdown, { seat, face }: BidOn): boolean {
  const hand = showdown.hands[seat] ?? [];
  const wild = onesAreWild({ rules: table.game.rules, palificoRound: showdown.palificoRound });
  return hand.length > 0 && countMatching(hand, face, wild) === 0;
}

/** `told` are the round's bids that came with a tell. */
export function tellsAfter(
  tells: Tells,
  table: OpenMatch,
  showdown: Showdown,
  told: readonly BidOn[],
): Tells {
  return (wasHeard(table, showdown) ? told : []).reduce((seen, bid) => {
    const name = table.names[bid.seat];
    if (!isCharacter(name)) return seen;
    const { heard, bluffs } = seen[name] ?? { heard: 0, bluffs: 0 };
    const bluffed = Number(wasBluff(table, showdown, bid));
    return { ...seen, [name]: { heard: heard + 1, bluffs: bluffs + bluffed } };
  }, tells);
}

/** The ids of the cast's lines, run together and latest first: this game's, then the earlier. */
export type LinesHeard = readonly string[];

/** At four letters to an id, this is some thirty games of talk in under a kilobyte. */
const LETTERS_REMEMBERED = 4 * 250;

export function hasHeard(heard: LinesHeard, line: string): boolean {
  return heard.some((lines) => lines.includes(line));
}

export function withLineHeard([thisGame = '', ...earlier]: LinesHeard, line: string): LinesHeard {
  return [line + thisGame, ...earlier];
}

export function heardBeforeGame(heard: LinesHeard): LinesHeard {
  return ['', heard.join('').slice(0, LETTERS_REMEMBERED)];
}
