import { CHARACTERS } from '../../../lambda/bots/cast';
import { lineId } from '../../../lambda/dialogue/banter/script';

export const acts = (_, { cast }) => [
  { act: 'remark', speaker: 'fox', line: lineId(cast.fox.lines[0].says[0]) },
  { act: 'tellShown', speaker: CHARACTERS },
  { act: 'reply', speaker: CHARACTERS, kind: ['slip', 'steady', 'luck'], given: 7 },
  { act: 'noReply', name: 'blue' },
  {
    act: 'spelledOut',
    bid: [
      { quantity: 1, face: 1 },
      { quantity: 4, face: 6 },
    ],
    claim: [true, false],
  },
  { act: 'nothingTo', verb: ['do', 'add'] },
];

export const questions = [];
