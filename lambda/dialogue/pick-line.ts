import type { SpeechStyle } from '../player/settings';
import { stream } from '../rules/random';
import type { Seat } from '../rules/round';
import type { Act } from './acts';
import type { Table } from './state';
import { isPerson } from './table';
import { isLesson, LINE_COUNTS, type Line, type Moment } from './vocabulary';

/** The chance of a line at each moment, and how many lines one reply may hold. */
const TALK: Record<SpeechStyle, Record<Moment | 'perReply', number>> = {
  brief: { bid: 0, call: 0, caught: 0, win: 0, out: 0, perReply: 0 },
  normal: { bid: 0.15, call: 0.3, caught: 0.35, win: 1, out: 1, perReply: 1 },
  chatty: { bid: 0.4, call: 0.7, caught: 0.8, win: 1, out: 1, perReply: 3 },
};

/** Picks a line that this game has not heard, or none. It looks at no dice. */
export function pickLine(
  { table, acts, style }: { table: Table; acts: readonly Act[]; style: SpeechStyle },
  seat: Seat,
  moment: Moment,
): { readonly table: Table; readonly line?: Line } {
  const spoken = table.linesSpoken[moment];
  const used = spoken[seat] ?? 0;
  const lines = acts.filter((act) => 'line' in act && act.line).length;
  const isFarewell = moment === 'win' || moment === 'out';
  const chance = stream(table.seed, 'wording', moment, table.deals, table.game.bids.length)();
  if (
    isPerson(table, seat) ||
    isLesson(table) ||
    used >= LINE_COUNTS[moment] ||
    chance >= TALK[style][moment] ||
    (lines >= TALK[style].perReply && !isFarewell)
  ) {
    return { table };
  }
  const first = Math.floor(stream(table.seed, 'wording', moment, seat)() * LINE_COUNTS[moment]);
  return {
    table: {
      ...table,
      linesSpoken: { ...table.linesSpoken, [moment]: spoken.with(seat, used + 1) },
    },
    line: [moment, (first + used) % LINE_COUNTS[moment]],
  };
}
