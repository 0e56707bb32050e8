import type { Command } from '../dialogue/commands';
import { isFace } from '../rules/dice';

export const TOUCH_REQUEST = 'Alexa.Presentation.APL.UserEvent';

export interface Tap {
  readonly command: Command;
  /** The number of the table that the button was drawn for. */
  readonly heard: number | null;
}

/** A tap that cannot be read makes no move: the table is told and drawn again. */
const UNREADABLE: Tap = { command: { do: 'resume' }, heard: null };

function isWhole(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function commandOf(action: unknown, quantity: unknown, face: unknown): Command | null {
  switch (action) {
    case 'bid':
      return isWhole(quantity) && isWhole(face) && isFace(face)
        ? { do: 'bid', quantity, face }
        : null;
    case 'liar':
    case 'calza':
      return { do: 'call', call: action };
    case 'count':
      return isWhole(quantity) ? { do: 'number', number: quantity, phrasing: 'bare' } : null;
    case 'byCup':
    case 'start':
    case 'resume':
      return { do: action };
    case 'teach':
      return { do: 'teach', lesson: 'basics' };
    case 'tour':
      return { do: 'switch', to: action, ...(isWhole(quantity) && { table: quantity }) };
    case 'daily':
    case 'own':
      return { do: 'switch', to: action };
    default:
      return null;
  }
}

/** Reads a button's arguments: the table's number, the action, and a bid or a table of the tour. */
export function readTap(sent: unknown): Tap {
  // Some devices send a button's numbers back as strings.
  const [heard, action, quantity, face] = (Array.isArray(sent) ? sent : []).map((value: unknown) =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value,
  );
  const command = commandOf(action, quantity, face);
  return command && isWhole(heard) ? { command, heard } : UNREADABLE;
}
