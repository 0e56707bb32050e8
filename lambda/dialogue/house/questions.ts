import type { Rows } from '../questions/row';
import type { HouseQuestion } from './acts';

export const HOUSE_QUESTIONS: Rows<HouseQuestion> = {};
