import { afterLeaving, memberOf, pointsOn, tidied } from '../../dialogue/club/club';
import { unexpired, withMember, withoutMember, type Club } from '../../dialogue/club/club';
import type { Visit } from '../../dialogue/club/wishes';
import { withPlayer, type State } from '../../dialogue/state';
import { DAY, DAYS_IN_A_WEEK, mondayOf, weekOf } from '../../match/week';
import { daysIn, unposted, type Membership } from '../../player/membership';
import type { Player } from '../../player/player';
import { stream } from '../../rules/random';
import { StoreError } from '../../storage/store';
import { beside, type Reach } from '../services';
import { dropCode } from './codes';
import { changeClub, readClub, saveAgain, untilUnopposed, write, type Outing } from './items';

/** A person after a look at their club, and what they found if they are still in one. */
export interface Looked {
  readonly state: State;
  readonly visit: Visit | null;
}

/** Sixty-four bits that follow from the labels, and are too few to lead back to them. */
function idFrom(seed: string, ...labels: readonly (string | number)[]): string {
  const random = stream(seed, ...labels);
  return [random(), random()].map((half) => (half * 2 ** 32).toString(36)).join('-');
}

function visitTo(club: Club | null, member: string, { time, today }: Outing): Visit | null {
  const you = club && memberOf(club, member);
  return you ? { club, you, now: time, today } : null;
}

/**
 * Takes a person out of their club, and deletes it if it is then empty. It writes even if they
 * are not in it, which turns away any entry of theirs that is still on its way.
 */
export async function withdraw(reach: Reach, player: Player, forGood = false): Promise<void> {
  if (!player.club) return;
  const { club: id, member } = player.club;
  const left = await changeClub(reach, id, (club) =>
    forGood ? withoutMember(club, member) : afterLeaving(club, member, player.daily?.scores),
  );
  if (!left || left.members.length > 0) return;
  await untilUnopposed(async () => {
    const item = await readClub(reach, id);
    if (item.kept?.members.length !== 0) return;
    await dropCode(reach, id, item.kept.invitation);
    await write(reach, item, null);
  });
}

export async function leave(outing: Outing, state: State): Promise<State> {
  await withdraw(outing, state.player);
  return withPlayer(state, { club: null });
}

/** A club begins empty, so that a write which arrives late can leave no member behind. */
export async function foundClub(outing: Outing): Promise<string> {
  const { request, newSeed, time } = outing;
  const id = idFrom(newSeed(), 'club', request.account, request.id);
  await untilUnopposed(async () => {
    const item = await readClub(outing, id);
    const empty: Club = { members: [], invitation: null, departed: [], expires: time + DAY };
    if (item.found === 'nothing') await write(outing, item, empty);
  });
  return id;
}

/**
 * Joins a club, with this week's scores. Each try reads the club, writes the person's record and
 * then the club, so an erasure at any moment either finds the entry or prevents it.
 */
export function enter(outing: Outing, before: State, id: string): Promise<Looked> {
  const { request, time, today } = outing;
  const scores = before.player.daily?.scores;
  // It outlasts an erasure, so that the club can tell someone who has come back.
  const member = idFrom(request.account, 'member', before.household.inPlay, id);
  const membership: Membership = {
    club: id,
    member,
    posted: daysIn(scores),
    since: mondayOf(weekOf(today)),
    week: weekOf(today) - 1,
  };
  const state = withPlayer(before, { club: membership });
  const thisWeek = membership.posted.filter((day) => weekOf(day) === weekOf(today));
  return untilUnopposed(async () => {
    const item = await readClub(outing, id);
    const club =
      item.kept && withMember(tidied(item.kept, time), member, pointsOn(thisWeek, scores), time);
    if (!club) return { state: before, visit: null };
    await saveAgain(outing, state);
    await write(outing, item, club);
    return { state, visit: visitTo(club, member, outing) };
  });
}

/** The club as it stands once it has the person's scores. It keeps two weeks of them. */
async function post(
  outing: Outing,
  membership: Membership,
  { daily }: Player,
): Promise<Club | null> {
  const { store, deadline, time: now, today } = outing;
  const { club, member, posted, since } = membership;
  const owed = unposted(membership, daily?.scores);
  if (owed.length === 0) {
    const { found, kept } = await readClub(outing, club);
    if (found === 'damaged') throw new StoreError('refused', undefined);
    return unexpired(kept, now);
  }
  const isRecent = (day: number): boolean => Math.abs(today - day) < 2 * DAYS_IN_A_WEEK;
  const points = pointsOn(
    owed.filter((day) => isRecent(day) && day >= since),
    daily?.scores,
  );
  const forget = posted.filter((day) => !isRecent(day));
  return deadline('club', (signal) =>
    store.clubs().post({ club, member, points, forget, now }, signal),
  );
}

/** Posts whatever is owed. Someone who is no longer in their club has it taken off their record. */
export async function look(outing: Outing, state: State): Promise<Looked> {
  const { player } = state;
  if (!player.club) return { state, visit: null };
  const visit = visitTo(await post(outing, player.club, player), player.club.member, outing);
  if (!visit) return { state: await leave(outing, state), visit };
  if (tidied(visit.club, outing.time) !== visit.club) {
    await beside(changeClub(outing, player.club.club, (club) => tidied(club, outing.time)));
  }
  const posted = daysIn(player.daily?.scores);
  return { state: withPlayer(state, { club: { ...player.club, posted } }), visit };
}
