import { isDeepStrictEqual as same } from 'node:util';
import type { Reading } from '../../../lambda/dialogue/moves/acts';
import type { State } from '../../../lambda/dialogue/state';
import type { Name } from '../../../lambda/match/names';
import type { Deed, Truth } from './deeds';

/** The deed that the host is asking about. Null if it is none that a family has. */
function deedOf(reading: Reading, { match, call, total }: Truth): Deed | null {
  const seatOf = (name: Name): number => match.names.indexOf(name);
  if ('late' in reading && reading.late !== (total !== null)) return null;
  switch (reading.means) {
    case 'bid':
    case 'replace': {
      const seat = seatOf(reading.name);
      return {
        does: call && seat === match.game.turn ? 'bid' : reading.means,
        seat,
        bid: reading.bid,
      };
    }
    case 'takeBack':
    case 'strike':
      return { does: reading.means, seat: seatOf(reading.name) };
    case 'total':
      return { does: 'total', count: reading.count };
    case 'cups': {
      const [cup, another] = reading.cups;
      const not = reading.not && { not: seatOf(reading.not) };
      return cup && !another
        ? { does: 'cup', seat: seatOf(cup.name), count: cup.count, ...not }
        : null;
    }
    case 'void':
    case 'recount':
      return { does: reading.means };
  }
}

/** The truthful answer, if the host has asked what was meant. */
export function answerTo({ conversation }: State, deed: Deed, truth: Truth): boolean | null {
  const { question } = conversation.reply;
  if (question.ask === 'reading') return same(deedOf(question.reading, truth), deed);
  if (question.ask !== 'confirmMove') return null;
  const { move, ...bid } = question.move;
  return deed.does === 'call' ? move === deed.call : deed.does === 'bid' && same(deed.bid, bid);
}
