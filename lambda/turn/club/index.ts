import { isDeepStrictEqual } from 'node:util';
import type { Act, Reply } from '../../dialogue/acts';
import { clubLine, type ClubAct, type Errand } from '../../dialogue/club/acts';
import { circleOf, lastWinners, standingsOn } from '../../dialogue/club/standings';
import { answerMember, answerOutsider, type Visit } from '../../dialogue/club/wishes';
import { isShared } from '../../dialogue/house/household';
import { withConversation, withPlayer, type State } from '../../dialogue/state';
import { prefaced, say, type Step } from '../../dialogue/step';
import { weekOf } from '../../match/week';
import { unposted } from '../../player/membership';
import { StoreError, type Saved } from '../../storage/store';
import { isOpening } from '../bookmark';
import { dayOf } from '../day';
import { spoken, type Outcome } from '../outcome';
import { beside, type Turn } from '../services';
import { zoneOf } from '../zone';
import { carryOut } from './deeds';
import { houseCircle } from './housemates';
import { saveAgain, type Outing } from './items';
import { look, type Looked } from './members';

export { forgetGuesses } from './codes';
export { withdraw } from './members';

function withReply(state: State, changes: Partial<Reply>): State {
  return withConversation(state, { reply: { ...state.conversation.reply, ...changes } });
}

async function atHome(outing: Outing, state: State, news: 'day' | 'week'): Promise<ClubAct[]> {
  if (!isShared(state.household)) return [];
  const circle = await beside(houseCircle(outing, state));
  if (!circle) return [clubLine('houseUnreachable')];
  const day = news === 'day' ? (state.player.daily?.day ?? outing.today) : outing.today;
  return [{ act: 'club', news, standings: standingsOn(day, circle, state, outing.today) }];
}

async function run(outing: Outing, looked: Looked, errand: Errand): Promise<Step> {
  const { state, visit } = looked;
  if ('deed' in errand) return carryOut(outing, looked, errand.deed);
  if (visit) return answerMember(state, errand.wish, visit);
  const house = errand.wish.to === 'compare' ? await atHome(outing, state, 'week') : [];
  if (house.length > 0) return say(state, ...house, clubLine('noClub'));
  const lapsed = outing.saved.state.player.club && !['leave', 'remove'].includes(errand.wish.to);
  return prefaced(lapsed ? [clubLine('lapsed')] : [], answerOutsider(state, errand.wish));
}

/** What the club makes of the latest daily deal. */
function inClub(outing: Outing, looked: Looked | null): ClubAct[] {
  const { state } = outing.saved;
  const { club, daily } = state.player;
  if (!club || !daily) return [];
  if (!looked) {
    return [clubLine(unposted(club, daily.scores).length > 0 ? 'postedLater' : 'unreachable')];
  }
  if (!looked.visit) return [clubLine('lapsed')];
  const { you, today } = looked.visit;
  const points = you.points[daily.day];
  if (points === undefined) return [];
  const standings = standingsOn(daily.day, circleOf(looked.visit.club, you.alias), state, today);
  const day: ClubAct = { act: 'club', news: 'day', standings };
  return points === daily.score ? [day] : [{ act: 'club', news: 'firstStands', points }, day];
}

/** Tells who won last week: once for certain, and until then once a day. */
function withWinners(state: State, visit: Visit, isFirstToday: boolean): State {
  const { club } = state.player;
  const { acts, question } = state.conversation.reply;
  const week = weekOf(visit.today) - 1;
  if (!club || club.week >= week || question.ask === 'nothing') return state;
  const news = lastWinners(circleOf(visit.club, visit.you.alias), state, visit.today, visit.now);
  if (!news) return state;
  const told = news.final ? withPlayer(state, { club: { ...club, week } }) : state;
  const isSaid = acts.some((act) => act.act === 'club' && act.news === 'winners');
  if (isSaid || news.winners.length === 0 || !(news.final || isFirstToday)) return told;
  const welcomed = acts[0]?.act === 'note' && acts[0].note === 'welcomeBack';
  return withReply(told, { acts: acts.toSpliced(Number(welcomed), 0, news) });
}

/**
 * Runs the reply's errand, adds the standings to its scores, and saves it again. The game is
 * already saved, so whatever fails here costs only these words.
 */
export async function attend(turn: Turn, before: Saved, saved: Saved): Promise<Outcome> {
  const dayAt = (time: number): number => dayOf(time, zoneOf(turn.request, saved));
  const time = turn.now();
  const outing: Outing = { ...turn, saved, time, today: dayAt(time) };
  let error: unknown;
  const tried = <Result>(work: Promise<Result>): Promise<Result | null> =>
    work.catch((failure: unknown) => {
      if (!(failure instanceof StoreError)) throw failure;
      error ??= failure;
      return null;
    });

  const { reply } = saved.state.conversation;
  const looked = await tried(look(outing, saved.state));
  const errand = reply.acts.find((act) => act.act === 'errand')?.errand;
  const step = errand && looked && (await tried(run(outing, looked, errand)));
  const filledIn = async (act: Act): Promise<readonly Act[]> => {
    if (act.act === 'errand') return (step?.beats as Act[] | undefined) ?? [act];
    if (act.act === 'dailyWeek') return [act, ...(await atHome(outing, saved.state, 'week'))];
    if (act.act !== 'dailyResult') return [act];
    return [act, ...(await atHome(outing, saved.state, 'day')), ...inClub(outing, looked)];
  };
  const acts = (await Promise.all(reply.acts.map(filledIn))).flat();
  const question = step?.question ?? reply.question;
  let state = withReply((step ?? looked ?? saved).state, { acts, question });
  const staysIn = looked?.visit && state.player.club?.club === saved.state.player.club?.club;
  if (staysIn && isOpening(turn.request.bookmark)) {
    const isFirstToday = dayAt(before.state.conversation.heardAt) !== outing.today;
    state = withWinners(state, looked.visit, isFirstToday);
  }
  // An errand that failed may have named a new club in the record, which must not be forgotten.
  const isSettled = !errand || step;
  if (isSettled && !isDeepStrictEqual(state, saved.state)) await tried(saveAgain(outing, state));
  return { ...spoken({ ...saved, state }), error };
}
