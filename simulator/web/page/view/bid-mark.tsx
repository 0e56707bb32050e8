import type { VNode } from 'preact';
import { bidWords } from '../../../../lambda/languages/en/say/words';
import { onesAreWild, type Bid, type Round } from '../../../../lambda/rules/round';
import { Die } from './die';

interface BidMarkProps {
  readonly bid: Bid;
  readonly round: Pick<Round, 'rules' | 'palificoRound'>;
}

export function BidMark({ bid, round }: BidMarkProps): VNode {
  return (
    <span class="bid-mark" role="img" aria-label={bidWords(bid, round.rules.set)}>
      {bid.quantity}
      <small>×</small>
      <Die face={bid.face} wild={onesAreWild(round)} />
    </span>
  );
}
