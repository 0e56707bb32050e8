import type { Rows } from '../questions/row';
import type { ClubQuestion } from './acts';

export const CLUB_QUESTIONS: Rows<ClubQuestion> = {};
