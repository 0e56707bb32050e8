import type { Alias } from '../../player/aliases';
import { DAY } from '../../match/week';
import type { State } from '../state';
import { ask, say, type Step } from '../step';
import { clubLine, type ClubAct, type Wish } from './acts';
import { unexpired, type Club, type Invitation, type Member } from './club';
import { circleOf, lastWinners, standingsOn } from './standings';

/** A club as one of its members finds it. */
export interface Visit {
  readonly club: Club;
  readonly you: Member;
  readonly now: number;
  readonly today: number;
}

const SHARED = clubLine('whatIsShared');

export function tellCode({ code, expires }: Invitation, now: number): ClubAct {
  return { act: 'club', news: 'code', code, days: Math.round((expires - now) / DAY) };
}

export function answerOutsider(state: State, wish: Wish): Step {
  switch (wish.to) {
    case 'start':
      return ask(state, 'startClub', SHARED);
    case 'join':
      return ask(state, { ask: 'joinClub', code: wish.code, leaves: false }, SHARED);
    case 'compare':
    case 'hearCode':
    case 'invite':
      return ask(state, 'startClub', clubLine('about'), SHARED, clubLine('howToJoin'));
    case 'leave':
    case 'remove':
      return say(state, clubLine('noClub'));
  }
}

function proposeRemoval(state: State, { club, you }: Visit, named?: Alias): Step {
  const [founder, ...others] = club.members;
  if (named === you.alias) return ask(state, { ask: 'leaveClub', last: others.length === 0 });
  if (founder?.id !== you.id) return say(state, clubLine('notFounder'));
  if (others.length === 0) return say(state, clubLine('nobodyElse'));
  const meant = others.find(({ alias }) => (named ? alias === named : others.length === 1));
  return meant
    ? ask(state, { ask: 'removeMember', alias: meant.alias, member: meant.id })
    : say(state, { act: 'club', news: 'removable', aliases: others.map(({ alias }) => alias) });
}

function tellWeek(state: State, { club, you, now, today }: Visit): ClubAct[] {
  const circle = circleOf(club, you.alias);
  const standings = standingsOn(today, circle, state, today);
  const last = lastWinners(circle, state, today, now);
  return [
    { act: 'club', news: 'week', standings, code: unexpired(club.invitation, now)?.code },
    ...(last?.winners.length ? [last] : []),
    ...(club.members.length === 1 ? [clubLine('nobodyElse'), clubLine('howToInvite')] : []),
  ];
}

export function answerMember(state: State, wish: Wish, visit: Visit): Step {
  const { club, now } = visit;
  const invitation = unexpired(club.invitation, now);
  const code = invitation ? [tellCode(invitation, now)] : [];
  const invite = (): Step =>
    invitation
      ? ask(state, { ask: 'newCode', replaces: true }, ...code)
      : ask(state, { ask: 'newCode', replaces: false }, clubLine('noInvitation'));
  switch (wish.to) {
    case 'compare':
      return say(state, ...tellWeek(state, visit));
    case 'hearCode':
      return invitation ? say(state, ...code) : invite();
    case 'invite':
      return invite();
    case 'start':
      return say(state, clubLine('oneClub'), ...code);
    case 'join':
      return wish.code === invitation?.code
        ? say(state, clubLine('alreadyIn'))
        : ask(state, { ask: 'joinClub', code: wish.code, leaves: true }, SHARED);
    case 'leave':
      return ask(state, { ask: 'leaveClub', last: club.members.length === 1 });
    case 'remove':
      return proposeRemoval(state, visit, wish.alias);
  }
}
