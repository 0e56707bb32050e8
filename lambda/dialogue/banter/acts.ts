import type { Character } from '../../bots/cast';

/** One of the cast's lines, by its `lineId`. */
export type LineId = string;

/** What the cast says, and what the host says of it. */
export type TalkAct =
  | { readonly act: 'remark'; readonly speaker: Character; readonly line: LineId }
  | { readonly act: 'tellShown'; readonly speaker: Character };
