import type { Character } from '../../bots/cast';
import type { Name } from '../../match/names';
import type { Bid, Move } from '../../rules/round';
import type { Chat } from '../commands';

/** One of the cast's lines, by its `lineId`. */
export type LineId = string;

/**
 * Asked about its bid, a character answers in one of two manners, of which `slip` leans to a bluff.
 * Asked again it gives a `brushOff`, and asked too soon it says that it has made `noBid`.
 */
export type ReplyKind = Chat | 'slip' | 'steady' | 'brushOff' | 'noBid';

/** What the cast says, what the host says of it, and what the host says of its own words. */
export type TalkAct =
  | { readonly act: 'remark'; readonly speaker: Character; readonly line: LineId }
  /** `given` counts the speaker's earlier replies, and so picks the words. */
  | {
      readonly act: 'reply';
      readonly speaker: Character;
      readonly kind: ReplyKind;
      readonly given: number;
    }
  | { readonly act: 'tellShown'; readonly speaker: Character }
  /** A person was asked about their bid. */
  | { readonly act: 'noReply'; readonly name: Name }
  /** What a bid claims, and what it needs of the other cups. `advised` is the move it speaks for. */
  | {
      readonly act: 'spelledOut';
      readonly bid: Bid;
      readonly claim: boolean;
      readonly advised?: Move;
    }
  | { readonly act: 'nothingTo'; readonly verb: 'do' | 'add' };
