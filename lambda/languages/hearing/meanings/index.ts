import type { Command } from '../../../dialogue/commands';
import type { Meaning } from './meaning';
import { MOVES, PARTS_OF_MOVES } from './moves';
import { CLUB, GAMES, HOUSEHOLD, REPLIES } from './requests';
import { SETTINGS } from './settings';

/** All that templates can mean. Of two that fit the same words, the earlier wins. */
export const MEANINGS = {
  ...MOVES,
  ...GAMES,
  ...SETTINGS,
  ...CLUB,
  ...PARTS_OF_MOVES,
  ...HOUSEHOLD,
  ...REPLIES,
} satisfies Record<string, Meaning>;

export type MeaningName = keyof typeof MEANINGS;

export const ROOM_TALK = 'NO_MOVE';

/** The label that rows bear for a command, but for a bid's numbers: `ASK hand`, `DO wait`. */
export function labelOf(command: Command): string {
  if (command.do === 'bid' || command.do === 'relative') return 'BID';
  if (command.do === 'call') return command.call.toUpperCase();
  if (command.do === 'ask') return `ASK ${command.topic}`;
  return `${['define', 'legal', 'odds', 'hint'].includes(command.do) ? 'ASK' : 'DO'} ${command.do}`;
}
