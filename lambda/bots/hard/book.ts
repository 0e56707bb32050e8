import { brotliDecompressSync } from 'node:zlib';
import { FACES, type Hand } from '../../rules/dice';
import { diceInPlay, seatsInPlay, type Bid, type Move, type View } from '../../rules/round';
import type { RuleSet } from '../../rules/rule-sets';
import { readDataFile } from '../data-file';
import { rollsOf } from '../rolls';
import { bidMove, LIAR } from '../sensible';
import type { Mix } from '../weighing';

/**
 * Solved play for two seats, in a chapter for each rule set and pair of dice counts. A chapter is
 * text, packed with Brotli. Each line has a `headingOf` the bids remembered, then a JSON `Page`.
 */
export type Book = (name: string) => Chapter;
type Chapter = (heading: string) => Page | undefined;

/** By hand, in the order of `rollsOf`: codes of moves, each followed by its weight. */
export type Page = readonly (readonly number[])[];

/** The code of calling liar. */
export const CALL = -1;

/** With this many dice or fewer between the seats, the book is all but exact. */
export const ENDGAME_DICE = 3;

export function chapterName(set: RuleSet, ownDice: number, otherDice: number): string {
  return `${set}-${ownDice}v${otherDice}.br`;
}

/** Beyond the endgames the book remembers only its own last bid and the standing one. */
export function bidsRemembered(dice: number): number {
  return dice <= ENDGAME_DICE ? Infinity : 2;
}

export function codeOf({ quantity, face }: Bid): number {
  return (quantity - 1) * FACES.length + face - 1;
}

function moveOf(code: number): Move {
  if (code === CALL) return LIAR;
  const face = FACES[code % FACES.length]!;
  return bidMove({ quantity: Math.floor(code / FACES.length) + 1, face });
}

export function headingOf(bids: readonly Bid[]): string {
  return `\n${bids.map(codeOf).join(' ')}:`;
}

function memoised<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

/** Unpacks a chapter, and parses a page of it, only when a move first needs them. */
export function openBook(read: (name: string) => Buffer): Book {
  return memoised((name) => {
    const text = `${brotliDecompressSync(read(name)).toString('latin1')}\n`;
    return memoised((heading) => {
      const at = text.indexOf(heading);
      if (at < 0) return undefined;
      return JSON.parse(text.slice(at + heading.length, text.indexOf('\n', at + 1))) as Page;
    });
  });
}

export const SHIPPED_BOOK = openBook((name) => readDataFile(`book/${name}`));

/** The same for any order of the same dice, and for no other hand. */
function signatureOf(hand: Hand): number {
  return hand.reduce((sum, die) => sum + (1 << (3 * die)), 0);
}

const placesOfHands = memoised(
  (dice: number) => new Map(rollsOf(dice).map(({ hand }, place) => [signatureOf(hand), place])),
);

/** Solved play, or null at a larger table. */
export function bookMix(book: Book, view: View): Mix | null {
  if (seatsInPlay(view).length > 2 || view.palificoRound) return null;
  const { rules, hand, bids } = view;
  const dice = diceInPlay(view);
  const chapter = book(chapterName(rules.set, hand.length, dice - hand.length));
  const place = placesOfHands(hand.length).get(signatureOf(hand))!;
  // On a line that the book never takes, the standing bid is answered as if it had opened.
  const row = [bidsRemembered(dice), 1]
    .map((remembered) => chapter(headingOf(bids.slice(-remembered)))?.[place])
    .find((found) => found?.length);
  if (!row) return null;
  return {
    moves: row.filter((_, at) => at % 2 === 0).map(moveOf),
    weights: row.filter((_, at) => at % 2 === 1),
  };
}
