import * as v from 'valibot';
import type { Match } from '../../match/match';
import { isCharacter } from '../../match/names';
import type { Bid } from '../../rules/round';
import { bid, colour, count, face, flag, move, seat } from '../fields';
import { numbers, savedForm, type Rows } from '../questions/row';
import type { TableView } from '../scene';
import { leave } from '../settings/party';
import { matchInPlay } from '../state';
import { ask, note, notUnderstood, say, type Situation, type Step } from '../step';
import { DOUBTS, type MoveQuestion, type Reading } from './acts';
import { playMove, tryBid } from './attempt';
import { replaceMove } from './corrections';
import { takeCount } from './counting';
import { hearAtTable } from './hear';

function atTable<Asked>(
  answer: (situation: Situation, match: Match, question: Asked) => Step,
): (situation: Situation, question: Asked) => Step {
  return (situation, question) => {
    const match = matchInPlay(situation.state);
    return match ? answer(situation, match, question) : notUnderstood(situation.state);
  };
}

function nextReading({ state }: Situation, { otherwise }: Reading): Step {
  return otherwise ? ask(state, otherwise) : say(state, note('okay'));
}

/** A number is the people's total, until cups are being counted one by one. */
function mostToCount({ names, dice, call }: TableView): number {
  const { counts = [], next = null } = call ?? {};
  const uncounted = dice.filter(
    (_, seat) => !isCharacter(names[seat]) && !counts.some((cup) => cup.seat === seat),
  );
  if (counts.length === 0) return uncounted.reduce((total, count) => total + count, 0);
  return next === null ? Math.max(...uncounted) : (dice[next] ?? 0);
}

const otherwise = v.optional(savedForm<MoveQuestion>(() => MOVE_QUESTIONS));
const buttons = (): 'moves' => 'moves';
const playBid = atTable<{ readonly bid: Bid }>((situation, match, { bid }) =>
  tryBid(situation, match, bid),
);

export const MOVE_QUESTIONS: Rows<MoveQuestion> = {
  move: { kind: 'open', carries: {}, buttons },
  count: {
    kind: 'open',
    carries: {},
    buttons: ({ table }) => (table ? numbers(0, mostToCount(table)) : []),
  },
  raise: { kind: 'clarification', carries: {}, buttons },
  face: { kind: 'clarification', carries: { quantity: count, offers: v.array(bid) }, buttons },
  quantity: { kind: 'clarification', carries: { face }, buttons },
  lowestOnFace: { kind: 'clarification', carries: { bid }, yes: playBid, buttons },
  split: { kind: 'clarification', carries: { quantity: count, bid }, yes: playBid },
  confirmMove: {
    kind: 'clarification',
    carries: { move, doubt: v.picklist(DOUBTS) },
    yes: atTable((situation, match, { move }) => playMove(situation, match, move)),
  },
  replace: {
    kind: 'clarification',
    carries: { seat, bid, otherwise },
    yes: atTable((situation, match, { seat, bid }) => replaceMove(situation, match, seat, bid)),
    no: nextReading,
  },
  confirmCount: {
    kind: 'clarification',
    carries: { count, corrects: flag, otherwise },
    yes: atTable(({ state }, match, { count, corrects }) =>
      takeCount(state, match, count, corrects),
    ),
    no: nextReading,
    wantsANumber: true,
  },
  takeBack: {
    kind: 'confirmation',
    carries: {},
    yes: atTable((situation, match) => hearAtTable(situation, match, { do: 'takeBack' })),
  },
  leave: {
    kind: 'confirmation',
    carries: { name: colour },
    yes: (situation, { name }) => leave(situation, name, true),
  },
};
