import type { VNode } from 'preact';
import type { Face } from '../../../../lambda/rules/dice';
import { DIE_OUTLINE, pipsOf, STAR } from '../../../../lambda/screen/drawings';
import type { Mark } from '../../../../lambda/screen/reveal';

interface DieProps {
  readonly face: Face;
  readonly wild: boolean;
  /** At a showdown, whether it counts towards the bid. */
  readonly counts?: boolean;
}

/** Only a picture: whatever holds it says the same in words. */
export function Die({ face, wild, counts }: DieProps): VNode {
  return (
    <svg class="die" viewBox="4 4 92 96" aria-hidden="true" data-face={face} data-counts={counts}>
      <path class="die-edge" d={DIE_OUTLINE} transform="translate(0 4)" />
      <path class="die-top" d={DIE_OUTLINE} />
      {wild && face === 1 ? <path class="star" d={STAR} /> : <path d={pipsOf(face)} />}
    </svg>
  );
}

export function BidMark({ bid, wild }: { readonly bid: Mark; readonly wild: boolean }): VNode {
  return (
    <span class="bid-mark" role="img" aria-label={bid.label}>
      {bid.quantity}
      <small>×</small>
      <Die face={bid.face} wild={wild} />
    </span>
  );
}
