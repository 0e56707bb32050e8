import { chanceTrue } from '../bots/odds';
import { lowestOnFace, lowestRaise, lowestRaises } from '../rules/bids';
import type { Cups } from '../rules/cups';
import { newGame, placeBid } from '../rules/game';
import type { Bid, Move } from '../rules/round';
import { DEFAULT_RULES } from '../rules/rule-sets';
import type { Act, Coaching, Refusal } from './acts';
import { startOrResume } from './new-game';
import { beginPlay, endPlay, makeMove } from './play';
import type { State, Table } from './state';
import { note, prefaced, say, type Step } from './step';
import { isOver, layTable, moversView } from './table';
import { isLesson, type Lesson } from './vocabulary';

/** The player holds no threes and the tutor two, so the tutor's five threes is safe to call. */
const CUPS: Cups = [
  [2, 4, 4, 5, 5],
  [1, 3, 3, 4, 5],
];
const TUTORS_BLUFF: Bid = { quantity: 5, face: 3 };
const FIRST_BID: Bid = { quantity: 2, face: 4 };

export function startLesson(state: State, lesson: Lesson, seed: string): Step {
  const game =
    lesson === 'basics'
      ? newGame(DEFAULT_RULES, 2, 0)
      : placeBid(newGame({ ...DEFAULT_RULES, set: 'dudo' }, 2, 1), FIRST_BID);
  const table = { ...layTable(lesson, ['you', 'owl'], 'easy', game, seed), cups: CUPS };
  const knowsAces = state.experience.knowsAces || lesson === 'aces';
  const experience = { ...state.experience, welcomed: true, knowsAces };
  const next = { ...state, experience, lesson: table, setUp: null };
  return lesson === 'basics'
    ? say(next, note('basicsIntro'), { act: 'hand', aloud: true })
    : say(next, note('acesIntro'));
}

function stepOf({ kind, game: { bids } }: Table): Coaching {
  if (kind === 'aces') return bids.length === 1 ? 'toAces' : 'fromAces';
  return bids.length === 0 ? 'open' : bids.length === 2 ? 'raise' : 'call';
}

function suggestionFor(table: Table, step: Coaching): Bid | null {
  if (step === 'open') return FIRST_BID;
  if (step === 'toAces') return lowestOnFace(table.game, 1);
  if (step === 'fromAces') return lowestOnFace(table.game, 4);
  const view = moversView(table);
  const likeliestFirst = (one: Bid, other: Bid): number =>
    chanceTrue(view, other) - chanceTrue(view, one);
  return step === 'raise' ? (lowestRaises(view).sort(likeliestFirst)[0] ?? null) : null;
}

export function coachedMove(table: Table): Move {
  const bid = suggestionFor(table, stepOf(table));
  return bid ? { move: 'bid', ...bid } : { move: 'liar' };
}

/** What the host asks the learner to try next. */
export function coaching(table: Table): Act {
  const step = stepOf(table);
  return { act: 'coaching', step, suggestion: suggestionFor(table, step) };
}

/** Why a legal move would skip the point of the lesson, or null if it is welcome. */
export function steerLesson(table: Table, move: Move): Refusal | null {
  if (!isLesson(table)) return null;
  const step = stepOf(table);
  const face = move.move === 'bid' ? move.face : null;
  if (step === 'raise' && face === null && lowestRaise(table.game)) return 'raiseFirst';
  if (step === 'toAces' && face !== 1) return 'tryAces';
  return step === 'fromAces' && (face ?? 1) === 1 ? 'leaveAces' : null;
}

function tutorsBid(table: Table): Bid | null {
  const { game } = table;
  if (table.kind === 'aces') return lowestOnFace(game, 1);
  if (game.bids.length === 1) return lowestRaise(game);
  const lowest = lowestOnFace(game, TUTORS_BLUFF.face);
  return lowest && lowest.quantity < TUTORS_BLUFF.quantity ? TUTORS_BLUFF : lowest;
}

export function playLesson(state: State, table: Table, move: Move): Step {
  let play = makeMove(beginPlay(state, table), move);
  if (!isOver(play.table)) {
    const bid = tutorsBid(play.table);
    play = makeMove(play, bid ? { move: 'bid', ...bid } : { move: 'liar' });
  }
  const acesLeft = stepOf(table) === 'fromAces';
  if (
    table.kind === 'aces' &&
    (acesLeft || isOver(play.table) || !lowestOnFace(play.table.game, 4))
  ) {
    const bid = move.move === 'bid' ? { quantity: move.quantity, face: move.face } : null;
    return prefaced([{ act: 'acesDone', bid }], startOrResume(state, table.seed));
  }
  const step = endPlay(state, play);
  return isOver(play.table) ? { ...step, acts: [...step.acts, note('basicsDone')] } : step;
}
