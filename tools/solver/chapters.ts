import { brotliCompressSync, constants } from 'node:zlib';
import { bidsRemembered, CALL, codeOf, ENDGAME_DICE, headingOf } from '../../lambda/bots/hard/book';
import type { Page } from '../../lambda/bots/hard/book';
import { MAX_DICE, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import type { Plan } from './cfr';
import { duelOf, ladderOf, type Duel } from './duel';
import { averagePlay, type Side } from './side';

export interface Pairing {
  readonly set: RuleSet;
  readonly duel: Duel;
}

export function pairingOf(set: RuleSet, ownDice: number, otherDice: number): Pairing {
  return { set, duel: duelOf(ladderOf(set, ownDice + otherDice), ownDice, otherDice) };
}

export const COUNTS = Array.from({ length: MAX_DICE }, (_, index) => index + 1);

/** Every round that two seats can play, from each side. */
export const PAIRINGS: readonly Pairing[] = COUNTS.flatMap((own) =>
  COUNTS.flatMap((other) => RULE_SETS.map((set) => pairingOf(set, own, other))),
);

/** `iterations` is for the largest rounds. Smaller ones are cheaper and sharper, and get more. */
export function planFor({ own, other }: Duel, iterations: number): Plan {
  const dice = own.dice + other.dice;
  const memory = bidsRemembered(dice);
  if (dice <= ENDGAME_DICE) {
    const limits = { memory, safest: 1, boldest: 0, isSensible: false };
    return {
      iterations: 8 * iterations,
      unlikely: 0.003,
      tremble: 0.06,
      own: { ...limits, isSensible: true },
      adversary: limits,
    };
  }
  return {
    iterations: Math.round(iterations * Math.max(9 / dice, 1) ** 1.5),
    unlikely: 0.03,
    // These rounds spread their play over many lines, and most would otherwise go unwalked.
    tremble: 0.45,
    own: { memory, safest: dice <= 4 ? 0.82 : 0.7, boldest: 0.03, isSensible: true },
    adversary: {
      memory: memory + 2,
      safest: 1,
      // Wild jumps too, or the book would have no answer to them.
      boldest: 0,
      isSensible: false,
    },
  };
}

/** Weights are whole parts of this. */
const GRAIN = { endgame: 4000, other: 64 };

/** A solved side as a chapter of the book. A hand is left off the pages that it never reaches. */
export function chapterOf(side: Side): Buffer {
  const {
    duel: { ladder, own, other },
    spots,
  } = side;
  const grain = own.dice + other.dice <= ENDGAME_DICE ? GRAIN.endgame : GRAIN.other;
  const bidsMade = own.all.map(() => new Set<number>());
  const fromLowest = [...spots.values()].sort(
    (one, another) => (one.recalled.at(-1) ?? -1) - (another.recalled.at(-1) ?? -1),
  );
  const lines = fromLowest.map((spot) => {
    const ownBid = spot.recalled.at(-2);
    const page: Page = bidsMade.map((made, hand) => {
      if (ownBid !== undefined && !made.has(ownBid)) return [];
      return (averagePlay(side, spot, hand) ?? []).flatMap((chance, index) => {
        const [move, weight] = [spot.moves[index]!, Math.round(chance * grain)];
        if (weight === 0) return [];
        made.add(move);
        return [move === CALL ? CALL : codeOf(ladder.bids[move]!), weight];
      });
    });
    if (page.every((row) => row.length === 0)) return '';
    return headingOf(spot.recalled.map((rung) => ladder.bids[rung]!)) + JSON.stringify(page);
  });
  return brotliCompressSync(lines.join(''), { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
}
