import * as v from 'valibot';
import type { Match } from '../../match/match';
import type { Bid } from '../../rules/round';
import { bid, colour, count, face, flag, move, name, type Schema } from '../fields';
import { numbers, type Button, type Rows } from '../questions/row';
import type { Scene } from '../scene';
import { leave } from '../settings/party';
import { matchInPlay } from '../state';
import { notUnderstood, type Situation, type Step } from '../step';
import { DOUBTS, type MoveQuestion, type Reading } from './acts';
import { playMove, tryBid } from './attempt';
import { askInTurn, carryOut } from './readings';

function atTable<Asked>(
  answer: (situation: Situation, match: Match, question: Asked) => Step,
): (situation: Situation, question: Asked) => Step {
  return (situation, question) => {
    const match = matchInPlay(situation.state);
    return match ? answer(situation, match, question) : notUnderstood(situation.state);
  };
}

/** A number is the people's total, until cups are being counted one by one. */
function countButtons({ table }: Scene): Button[] {
  if (!table?.call) return [];
  const { most, mayGoByCup } = table.call;
  return [...numbers(0, most), ...(mayGoByCup ? (['byCup'] as const) : [])];
}

const late = flag;
const reading: Schema<Reading> = v.variant('means', [
  v.object({ means: v.picklist(['bid', 'replace']), name, bid }),
  v.object({ means: v.literal('takeBack'), name }),
  v.object({ means: v.literal('void'), name, bid, meant: v.optional(bid) }),
  v.object({ means: v.literal('total'), late, count }),
  v.object({
    means: v.literal('cups'),
    late,
    cups: v.array(v.object({ name, count })),
    not: v.optional(name),
  }),
  v.object({ means: v.literal('strike'), late, name }),
  v.object({ means: v.literal('recount'), late }),
]);
const buttons = (): 'moves' => 'moves';
const playBid = atTable<{ readonly bid: Bid }>((situation, match, { bid }) =>
  tryBid(situation, match, bid),
);

export const MOVE_QUESTIONS: Rows<MoveQuestion> = {
  move: { kind: 'open', carries: {}, buttons },
  count: { kind: 'open', carries: {}, buttons: countButtons },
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
  reading: {
    kind: 'clarification',
    carries: { reading, others: v.array(reading) },
    yes: atTable((situation, match, { reading }) => carryOut(situation, match, reading)),
    no: (situation, { others }) => askInTurn(situation, others),
  },
  whoLeaves: { kind: 'confirmation', carries: {}, buttons: () => ['cancel'] },
  leave: {
    kind: 'confirmation',
    carries: { name: colour },
    yes: (situation, { name }) => leave(situation, name, true),
  },
};
