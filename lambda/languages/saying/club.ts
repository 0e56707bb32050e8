import type { ClubAct, ClubQuestion } from '../../dialogue/club/acts';
import type { ActWords, QuestionWords, TopicWords } from './narrator';

export const CLUB_ACTS: ActWords<ClubAct> = {};

export const CLUB_ASKED: QuestionWords<ClubQuestion> = {};

export const CLUB_TOPICS: TopicWords<'club' | 'clubCode'> = { club: () => [], clubCode: () => [] };
