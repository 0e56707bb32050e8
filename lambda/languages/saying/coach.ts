import { groundsFor } from '../../bots/reasons';
import type { CoachAct } from '../../dialogue/coach/acts';
import type { Point } from '../../player/coach';
import { standingBid, type Move } from '../../rules/round';
import { betterMove, oddsFor, storyOf, tellMoment } from './moments';
import { bidWords, moveWords, nameAt, seated } from './narrator';
import type { ActWords, AtTable, Narrator } from './narrator';
import type { Speech } from './speech';

function hint(at: AtTable, move: Move): string {
  const { say, table } = at;
  const over = standingBid(table);
  const standing = over
    ? { bidder: say.name(nameAt(at, over.seat)), bid: bidWords(at, over) }
    : { bidder: '', bid: '' };
  return say
    .coach()
    .hint(moveWords(at, move), move.move !== 'bid', groundsFor(table, move), standing);
}

function pointWords(narrator: Narrator, point: Point, lastGame: boolean): Speech | string {
  const coach = narrator.say.coach();
  switch (point.point) {
    case 'habit':
      return coach.habit(point.evidence, point.again);
    case 'mended':
      return coach.mended(point.evidence);
    case 'worst':
    case 'best':
      return tellMoment(narrator, point.moment, point.point, lastGame);
    case 'allHints':
    case 'noMistake':
      return coach[point.point];
    case 'maxim':
      return coach.maxims[point.maxim];
  }
}

export const COACH_ACTS: ActWords<CoachAct> = {
  odds: (narrator, { bid, chance }) => narrator.say.advice.odds(bidWords(narrator, bid), chance),
  hint: seated((at, { move }) => hint(at, move)),
  coachSays: ({ say }, { line }) => say.coach()[line],
  point: (narrator, { point, lastGame }) => pointWords(narrator, point, lastGame),
  verdict: (narrator, { verdict, moment, inPlay }) => [
    narrator.say
      .coach()
      .verdicts[verdict](storyOf(narrator, moment, verdict === 'mistake' && !inPlay)),
    ...(verdict === 'hinted' ? [] : betterMove(narrator, moment)),
    ...(verdict === 'sound' ? oddsFor(narrator, moment) : []),
  ],
  outcome: ({ say }, { outcome }) => say.coach().outcomes[outcome],
  diceLost: ({ say }, { lost }) => say.coach().diceLost(lost),
  fatalMove: (narrator, { moment }) => tellMoment(narrator, { ...moment, better: null }, 'fatal'),
  ratingNews: ({ say }, { news, points }) => say.rating[news](points),
};
