import { chanceTrue } from '../../bots/odds';
import { reasonAgainst } from '../../bots/reasons';
import { viewIn, type Moment } from '../../player/moments';
import type { Move } from '../../rules/round';
import { when, type Narrator } from './narrator';
import type { MomentTalk } from './phrasebook/coach';
import type { Speech } from './speech';

function moveIn({ say }: Narrator, { set }: Moment, move: Move): string {
  return move.move === 'bid' ? say.bid(move, set) : say.calls[move.move];
}

/** A hand that is still in play is left out, as it is only ever whispered. */
export function storyOf(narrator: Narrator, moment: Moment, withHand = true): string {
  const { say } = narrator;
  const { move, over, set, seen } = moment;
  const view = withHand ? viewIn(moment) : null;
  return say.moments.story(
    {
      move: moveIn(narrator, moment, move),
      isCall: move.move !== 'bid',
      over: over && say.bid(over, set),
    },
    view && seen ? { hand: say.hand(view), dice: seen.dice } : null,
  );
}

export function betterMove(narrator: Narrator, moment: Moment): Speech {
  const { move, better } = moment;
  if (!better) return [];
  const view = viewIn(moment);
  const reason = view && reasonAgainst(view, move, better);
  return [narrator.say.moments.better(moveIn(narrator, moment, better), reason)];
}

/** The odds behind a good move, where they speak for it. */
export function oddsFor({ say }: Narrator, moment: Moment): Speech {
  const { move, over, set, better } = moment;
  const view = viewIn(moment);
  const bid = move.move === 'bid' ? move : move.move === 'liar' && over;
  if (better || !view || !bid) return [];
  const chance = chanceTrue(view, bid);
  const speaksForIt = move.move === 'bid' ? chance >= 0.5 : chance < 0.5;
  return when(speaksForIt, say.moments.odds(say.bid(bid, set), chance));
}

/** The round, the hand, the bid and the move; then any better move, and why. */
export function tellMoment(
  narrator: Narrator,
  moment: Moment,
  frame: keyof MomentTalk['frames'] = 'plain',
  lastGame = false,
): Speech {
  const { frames, round } = narrator.say.moments;
  return [
    frames[frame](round(moment.round, lastGame), storyOf(narrator, moment)),
    ...(frame === 'best' ? oddsFor : betterMove)(narrator, moment),
  ];
}
