import { judge } from '../bots/advice';
import { LEVELS, type Level } from '../bots/levels';
import { isCharacter } from '../match/names';
import type { Career, Review, Score } from '../player/career';
import { winnerOf } from '../rules/game';
import { standingBid, type Move } from '../rules/round';
import type { Act } from './acts';
import { NEW_PLAYER, type State, type Table } from './state';
import { isOver, moversView } from './table';

const RUN_FOR_ANOTHER_LEVEL = 3;

function settledReview({ review: { best, worst, latest } }: Table): Review {
  if (!latest) return { best, worst };
  return {
    best: !latest.better && (!best || latest.merit > best.merit) ? latest : best,
    worst: latest.better && (!worst || latest.cost > worst.cost) ? latest : worst,
  };
}

function wasHinted(move: Move, lastHeard: readonly Act[]): boolean {
  const key = (made: Move): string =>
    made.move === 'bid' ? `${made.quantity}x${made.face}` : made.move;
  return lastHeard.some((act) => act.act === 'hint' && key(act.move) === key(move));
}

/** Judges the move that the player is about to make, unless the host has just suggested it. */
export function withJudgement(table: Table, move: Move, lastHeard: readonly Act[]): Table {
  if (wasHinted(move, lastHeard))
    return { ...table, review: { ...settledReview(table), latest: null } };
  const { merit, cost, better } = judge(moversView(table), move);
  const standing = standingBid(table.game);
  const latest = {
    set: table.game.rules.set,
    round: table.game.round,
    over: standing && { quantity: standing.quantity, face: standing.face },
    move,
    better,
    merit: Number(merit.toFixed(2)),
    cost: Number(cost.toFixed(2)),
  };
  return { ...table, review: { ...settledReview(table), latest } };
}

/**
 * The career, with the finished game that is still on the table. That game is saved into it only
 * when the next is dealt, because until then a take-back can void its last round.
 */
export function careerOf({ career, own }: State): Career {
  if (!own || own.scored || !isOver(own)) return career;
  const won = winnerOf(own.game) === 0;
  const add = (score: Score = { played: 0, won: 0 }): Score => ({
    played: score.played + 1,
    won: score.won + Number(won),
  });
  const streak = won ? Math.max(career.streak, 0) + 1 : Math.min(career.streak, 0) - 1;
  const met = own.names.filter(isCharacter).map((name) => [name, add(career.against[name])]);
  return {
    ...add(career),
    streak,
    bestStreak: Math.max(career.bestStreak, streak),
    against: { ...career.against, ...Object.fromEntries(met) },
    review: settledReview(own),
  };
}

export function withoutScores(state: State): State {
  const own = state.own && { ...state.own, scored: isOver(state.own) };
  return { ...state, career: NEW_PLAYER.career, own };
}

export function neighbouringLevel(level: Level, direction: number): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + Math.sign(direction)];
}

/** The level to offer after a run of wins or losses. */
export function levelToOffer(state: State): Level | undefined {
  const { streak } = careerOf(state);
  if (streak === 0 || streak % RUN_FOR_ANOTHER_LEVEL !== 0) return undefined;
  return neighbouringLevel(state.settings.level, streak);
}
