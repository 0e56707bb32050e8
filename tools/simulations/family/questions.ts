import type { State } from '../../../lambda/dialogue/state';
import { sameBid } from '../../../lambda/rules/round';
import { after, tableIn, type Deed, type Truth } from './deeds';

/** The truthful answer, if the host has asked what was meant. */
export function answerTo(state: State, deed: Deed, truth: Truth): boolean | null {
  const q = state.conversation.reply.question;
  const m = tableIn(state);
  switch (q.ask) {
    case 'confirmMove':
      return q.move.move === 'bid'
        ? deed.does === 'bid' && sameBid(q.move, deed.bid) && !m.call
        : deed.does === 'call';
    case 'replace':
      return (
        (deed.does === 'replace' || (deed.does === 'bid' && !!m.call)) &&
        deed.seat === q.seat &&
        sameBid(q.bid, deed.bid)
      );
    case 'confirmCount':
      return (
        (deed.does === 'total' || deed.does === 'cup') &&
        after(truth, deed).total === q.count &&
        q.corrects === (truth.total !== null)
      );
    case 'takeBack':
      return ['takeBack', 'void', 'recount'].includes(deed.does);
    case 'face':
    case 'quantity':
    case 'split':
      return false;
    default:
      return null;
  }
}
