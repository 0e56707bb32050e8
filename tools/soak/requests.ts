import type { Slot } from 'ask-sdk-model';
import type { TableView } from '../../lambda/dialogue/scene';
import { lowestRaise } from '../../lambda/rules/bids';
import { diceInPlay, standingBid, type Bid } from '../../lambda/rules/round';
import type { RequestBody } from '../../simulator/envelopes';

export const LAUNCH: RequestBody = { type: 'LaunchRequest' };

export function intent(name: string, slots?: Record<string, Slot>): RequestBody {
  const confirmationStatus = 'NONE';
  return {
    type: 'IntentRequest',
    dialogState: 'COMPLETED',
    intent: { name, confirmationStatus, slots },
  };
}

export function words(value: string): RequestBody {
  return intent('WordsIntent', { words: { name: 'words', confirmationStatus: 'NONE', value } });
}

export const YES = intent('AMAZON.YesIntent');

export function bidRequest({ quantity, face }: Bid): RequestBody {
  const id = String(face);
  const match = {
    authority: 'FACE',
    status: { code: 'ER_SUCCESS_MATCH' as const },
    values: [{ value: { id, name: id } }],
  };
  const resolutions = { resolutionsPerAuthority: [match] };
  return intent('BidIntent', {
    quantity: { name: 'quantity', confirmationStatus: 'NONE', value: String(quantity) },
    face: { name: 'face', confirmationStatus: 'NONE', value: id, resolutions },
  });
}

/** The lowest raise until the bid gets high, then liar; and a new game when there is none. */
export function plainMove(table: TableView | null): RequestBody {
  if (!table || table.winner !== null) return words("let's play");
  const raise = lowestRaise(table);
  const tooHigh = (standingBid(table)?.quantity ?? 0) > diceInPlay(table) / 4;
  return raise && !tooHigh ? bidRequest(raise) : intent('LiarIntent');
}
