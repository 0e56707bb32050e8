import type { ClubAct, ClubQuestion } from '../../dialogue/club/acts';
import type { ActWords, QuestionWords } from './narrator';

/** Loaded on demand, as no move needs it. */
function standings(): typeof import('./standings') {
  return require('./standings');
}

export const CLUB_ACTS: ActWords<ClubAct> = {
  club: (narrator, news) => standings().tellNews(narrator, news),
  errand: ({ say }) => say.club().lines.unreachable,
};

export const CLUB_ASKED: QuestionWords<ClubQuestion> = {
  startClub: ({ say }) => say.club().questions.start,
  whichCode: ({ say }) => say.club().questions.whichCode,
  joinClub: ({ say }, { code, leaves }) => [
    say.club().heard,
    ...standings().inPairs(say.club(), code),
    say.club().questions.join(leaves),
  ],
  leaveClub: ({ say }, { last }) => say.club().questions.leave(last),
  newCode: ({ say }, { replaces }) => say.club().questions.newCode(replaces),
  removeMember: ({ say }, { alias }) => say.club().questions.remove(say.club().aliases[alias]),
};
