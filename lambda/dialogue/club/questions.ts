import * as v from 'valibot';
import { ALIASES } from '../../player/aliases';
import { flag } from '../fields';
import type { Rows } from '../questions/row';
import { ask, say, type Situation, type Step } from '../step';
import type { ClubQuestion, Deed } from './acts';

function agreed({ state }: Situation, deed: Deed): Step {
  return say(state, { act: 'errand', errand: { deed } });
}

export const CLUB_QUESTIONS: Rows<ClubQuestion> = {
  startClub: { kind: 'offer', carries: {}, yes: (asked) => agreed(asked, { to: 'start' }) },
  whichCode: { kind: 'choice', carries: {}, buttons: () => ['cancel'], wantsANumber: true },
  joinClub: {
    kind: 'confirmation',
    carries: { code: v.string(), leaves: flag },
    yes: (asked, { code }) => agreed(asked, { to: 'join', code }),
    no: ({ state }) => ask(state, 'whichCode'),
  },
  leaveClub: {
    kind: 'confirmation',
    carries: { last: flag },
    yes: (asked) => agreed(asked, { to: 'leave' }),
  },
  newCode: {
    kind: 'confirmation',
    carries: { replaces: flag },
    yes: (asked) => agreed(asked, { to: 'invite' }),
  },
  removeMember: {
    kind: 'confirmation',
    carries: { alias: v.picklist(ALIASES), member: v.string() },
    yes: (asked, { alias, member }) => agreed(asked, { to: 'remove', alias, member }),
  },
};
