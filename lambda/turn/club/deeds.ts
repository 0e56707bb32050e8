import { clubLine, type ClubAct, type Deed } from '../../dialogue/club/acts';
import { afterLeaving, MOST_MEMBERS } from '../../dialogue/club/club';
import { circleOf, standingsOn } from '../../dialogue/club/standings';
import { tellCode, type Visit } from '../../dialogue/club/wishes';
import type { State } from '../../dialogue/state';
import { say, type Step } from '../../dialogue/step';
import { hasPlayed } from '../../player/daily';
import { beside } from '../services';
import { dropCode, invite, tryCode } from './codes';
import { changeClub, type Outing } from './items';
import { enter, foundClub, leave, type Looked } from './members';

function joined({ club, you }: Visit): ClubAct {
  return { act: 'club', news: 'joined', alias: you.alias, members: club.members.length };
}

async function start(outing: Outing, before: State): Promise<Step> {
  const id = await foundClub(outing);
  const { state, visit } = await enter(outing, before, id);
  if (!visit) return say(state, clubLine('unreachable'));
  const invitation = await beside(invite(outing, id, visit.club));
  const code = invitation ? tellCode(invitation, outing.time) : clubLine('howToInvite');
  return say(state, joined(visit), code);
}

function firstLook(state: State, { club, you, today }: Visit): ClubAct {
  if (!hasPlayed(state.player.daily, today)) return clubLine('howToPlay');
  const standings = standingsOn(today, circleOf(club, you.alias), state, today);
  return { act: 'club', news: 'day', standings };
}

/** One club is left only once the other is known to have room. */
async function join(outing: Outing, before: State, code: string): Promise<Step> {
  const host = await tryCode(outing, code);
  if (typeof host === 'string') return say(before, clubLine(host));
  if (host.id === before.player.club?.club) return say(before, clubLine('alreadyIn'));
  if (host.club.members.length >= MOST_MEMBERS) return say(before, clubLine('full'));
  const { state, visit } = await enter(outing, await leave(outing, before), host.id);
  if (visit) return say(state, joined(visit), firstLook(state, visit));
  return say(state, clubLine('full'), ...(before.player.club ? [clubLine('noClub')] : []));
}

/** Does what a person has said yes to, if it is still theirs to do. */
export async function carryOut(outing: Outing, looked: Looked, deed: Deed): Promise<Step> {
  const { state, visit } = looked;
  if (deed.to === 'join') return join(outing, state, deed.code);
  if (deed.to === 'start') return visit ? say(state, clubLine('oneClub')) : start(outing, state);
  const id = state.player.club?.club;
  if (!visit || !id) return say(state, clubLine('noClub'));
  switch (deed.to) {
    case 'leave':
      return say(await leave(outing, state), clubLine('left'));
    case 'invite': {
      const invitation = await invite(outing, id, visit.club);
      return say(state, invitation ? tellCode(invitation, outing.time) : clubLine('noClub'));
    }
    case 'remove':
      if (visit.club.members[0] !== visit.you) return say(state, clubLine('notFounder'));
      // The invitation ends too, or its code would let them straight back in.
      await changeClub(outing, id, (club) => ({
        ...afterLeaving(club, deed.member),
        invitation: null,
      }));
      await beside(dropCode(outing, id, visit.club.invitation));
      return say(state, { act: 'club', news: 'removed', alias: deed.alias });
  }
}
