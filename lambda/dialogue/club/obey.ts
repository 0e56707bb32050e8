import type { ClubCommand, MoveCommand } from '../commands';
import { isShared } from '../house/household';
import { ask, notUnderstood, say, type Situation, type Step } from '../step';
import { clubLine, type Wish } from './acts';
import { CODE_LENGTH } from './club';
import { answerOutsider } from './wishes';

/** Only the turn can see a club or a housemate's scores, so whatever needs them is an errand. */
export function wishing({ state }: Situation, wish: Wish): Step {
  const needsOthers = state.player.club || (wish.to === 'compare' && isShared(state.household));
  return needsOthers
    ? say(state, { act: 'errand', errand: { wish } })
    : answerOutsider(state, wish);
}

function hearCode(situation: Situation, code: string): Step {
  return code.length === CODE_LENGTH
    ? wishing(situation, { to: 'join', code })
    : ask(situation.state, 'whichCode', clubLine('codeLength'));
}

/** The start of a code can sound like a bid, which must not be played. */
export function hearAsCode(situation: Situation, command: MoveCommand): Step {
  if (command.do === 'number') return hearCode(situation, String(command.number));
  return say(situation.state, clubLine('codeLength'), clubLine('howToJoin'));
}

export function obeyClub(situation: Situation, command: ClubCommand): Step {
  const { state, pending } = situation;
  switch (command.do) {
    case 'startClub':
      return wishing(situation, { to: 'start' });
    case 'leaveClub':
      return wishing(situation, { to: 'leave' });
    case 'invite':
      return wishing(situation, { to: 'invite' });
    case 'friends':
      return wishing(situation, { to: 'hearCode' });
    case 'removeMember':
      return wishing(situation, { to: 'remove', alias: command.alias });
    case 'joinClub':
      return command.digits ? hearCode(situation, command.digits) : ask(state, 'whichCode');
    case 'digits': {
      const isWanted = pending.ask === 'whichCode' || pending.ask === 'joinClub';
      return isWanted || command.digits.length === CODE_LENGTH
        ? hearCode(situation, command.digits)
        : notUnderstood(state);
    }
  }
}
