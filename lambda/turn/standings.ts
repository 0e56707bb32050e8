import type { Act } from '../dialogue/acts';
import { isShared } from '../dialogue/house/household';
import { mayBeNewMove } from '../dialogue/respond';
import { weekOf } from '../match/week';
import { unposted } from '../player/membership';
import type { Saved } from '../storage/store';
import { isOpening } from './bookmark';
import { dayOf } from './day';
import type { Outcome } from './outcome';
import type { Turn } from './services';
import { zoneOf } from './zone';

/** No move needs it, but for the one that ends a daily deal. */
export function clubs(): typeof import('./club') {
  return require('./club');
}

function isAboutScores({ act }: Act): boolean {
  return act === 'dailyResult' || act === 'dailyWeek';
}

/** Whether a score has yet to be posted, or a week's winner to be told. */
function isBehind(saved: Saved, { request, now }: Turn): boolean {
  const { club, daily } = saved.state.player;
  if (!club || !isOpening(request.bookmark) || mayBeNewMove(request.command)) return false;
  const lastWeek = weekOf(dayOf(now(), zoneOf(request, saved))) - 1;
  return club.week < lastWeek || unposted(club, daily?.scores).length > 0;
}

/** Once the game is safely saved, adds whatever the reply needs from a club or from housemates. */
export function withStandings(
  turn: Turn,
  before: Saved,
  saved: Saved,
  outcome: Outcome,
): Promise<Outcome> | Outcome {
  if (outcome.error || turn.request.command.do === 'repeat') return outcome;
  const { player, household, conversation } = saved.state;
  const { acts } = conversation.reply;
  const compares = (player.club || isShared(household)) && acts.some(isAboutScores);
  const needed = compares || acts.some(({ act }) => act === 'errand') || isBehind(saved, turn);
  return needed ? clubs().attend(turn, before, saved) : outcome;
}
