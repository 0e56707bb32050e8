import type { HouseAct, HouseQuestion } from '../../dialogue/house/acts';
import type { ActWords, QuestionWords, TopicWords } from './narrator';

export const HOUSE_ACTS: ActWords<HouseAct> = {};

export const HOUSE_ASKED: QuestionWords<HouseQuestion> = {};

export const HOUSE_TOPICS: TopicWords<'household'> = { household: () => [] };
