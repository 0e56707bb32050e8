import { FACES, type Hand } from '../../rules/dice';
import { diceInPlay, seatsInPlay, type Bid, type Move, type View } from '../../rules/round';
import type { RuleSet } from '../../rules/rule-sets';
import { bidMove, LIAR } from '../sensible';
import type { Mix } from '../weighing';

/** The last two seats are solved when they have this many dice or fewer between them. */
export const MAX_ENDGAME_DICE = 3;

/**
 * Solved play by `chapterName`. A chapter is one string of sorted entries, so it is searched
 * without being parsed. An entry is `;`, the hand, a letter for each bid so far, `=`, and a letter
 * and a two-character weight for each move. A position that is always called has no entry.
 */
export type EndgameBook = Readonly<Record<string, string>>;

const RADIX = 36;
const LIAR_CODE = '!';
const MOVE_LENGTH = 3;
export const FULL_WEIGHT = RADIX * RADIX - 1;
const ALWAYS_CALL: Mix = { moves: [LIAR], weights: [FULL_WEIGHT] };

export function chapterName(set: RuleSet, ownDice: number, otherDice: number): string {
  return `${set} ${ownDice}v${otherDice}`;
}

function codeOf({ quantity, face }: Bid): string {
  return (10 + (quantity - 1) * FACES.length + face - 1).toString(RADIX);
}

function moveOf(code: string): Move {
  if (code === LIAR_CODE) return LIAR;
  const rung = parseInt(code, RADIX) - 10;
  const face = FACES[rung % FACES.length]!;
  return bidMove({ quantity: Math.floor(rung / FACES.length) + 1, face });
}

function mixOf(text: string): Mix {
  const codes = text.match(/.../g) ?? [];
  return {
    moves: codes.map((code) => moveOf(code[0]!)),
    weights: codes.map((code) => parseInt(code.slice(1), RADIX)),
  };
}

function headingOf(hand: Hand, bids: readonly Bid[]): string {
  return `;${hand.toSorted().join('')}${bids.map(codeOf).join('')}=`;
}

/** Weights are whole numbers up to `FULL_WEIGHT`. */
export function entryFor(hand: Hand, bids: readonly Bid[], { moves, weights }: Mix): string {
  if (moves.every(({ move }) => move === 'liar')) return '';
  const codes = moves.map((move, index) => {
    const weight = weights[index]!.toString(RADIX).padStart(MOVE_LENGTH - 1, '0');
    return (move.move === 'bid' ? codeOf(move) : LIAR_CODE) + weight;
  });
  return headingOf(hand, bids) + codes.join('');
}

/** A chapter with more entries in it. */
export function withEntries(chapter: string, entries: string): string {
  return (chapter + entries).split(/(?=;)/).sort().join('');
}

function lookUp(chapter: string, hand: Hand, bids: readonly Bid[]): Mix {
  const heading = headingOf(hand, bids);
  let low = 0;
  let high = chapter.length;
  while (low < high) {
    const start = chapter.lastIndexOf(';', (low + high) >> 1);
    const next = chapter.indexOf(';', start + 1);
    const entry = chapter.slice(start, next < 0 ? undefined : next);
    if (entry.startsWith(heading)) return mixOf(entry.slice(heading.length));
    if (entry < heading) low = start + entry.length;
    else high = start;
  }
  return ALWAYS_CALL;
}

export function isEndgame(view: View): boolean {
  return (
    diceInPlay(view) <= MAX_ENDGAME_DICE && seatsInPlay(view).length === 2 && !view.palificoRound
  );
}

/** The solved play in an endgame, or null if this seat has made a bid the book never makes. */
export function bookMix(book: EndgameBook, view: View): Mix | null {
  const { rules, hand, bids, seat } = view;
  const chapter = book[chapterName(rules.set, hand.length, diceInPlay(view) - hand.length)];
  if (chapter === undefined) return null;
  const isByTheBook = (bid: Bid, turn: number): boolean =>
    lookUp(chapter, hand, bids.slice(0, turn)).moves.some(
      (move) => move.move === 'bid' && codeOf(move) === codeOf(bid),
    );
  const hasStrayed = bids.some((bid, turn) => bid.seat === seat && !isByTheBook(bid, turn));
  return hasStrayed ? null : lookUp(chapter, hand, bids);
}
