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

/** Whether the lifted cups show that the bidder held none of the face. A real cup shows nothing. */
export function wasBluff(table: OpenMatch, showdown: Showdown, { seat, face }: PlacedBid): boolean {
  const hand = showdown.hands[seat] ?? [];
  const wild = onesAreWild({ rules: table.game.rules, palificoRound: showdown.palificoRound });
  return hand.length > 0 && countMatching(hand, face, wild) === 0;
}

/** `slips` are the places in the round's bids that came with a tell. */
export function tellsAfter(
  tells: Tells,
  table: OpenMatch,
  showdown: Showdown,
  slips: readonly number[],
): Tells {
  const bids = wasHeard(table, showdown)
    ? showdown.bids.filter((_, place) => slips.includes(place))
    : [];
  return bids.reduce((seen, bid) => {
    const name = table.names[bid.seat];
    if (!isCharacter(name)) return seen;
    const { heard, bluffs } = seen[name] ?? { heard: 0, bluffs: 0 };
    const bluffed = Number(wasBluff(table, showdown, bid));
    return { ...seen, [name]: { heard: heard + 1, bluffs: bluffs + bluffed } };
  }, tells);
}
