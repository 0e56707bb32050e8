import { CHARACTERS } from '../../../lambda/bots/cast';
import { lineId } from '../../../lambda/dialogue/banter/script';

export const acts = (_, { cast }) => [
  { act: 'remark', speaker: 'fox', line: lineId(cast.fox.lines[0].says[0]) },
  { act: 'tellShown', speaker: CHARACTERS },
];

export const questions = [];
