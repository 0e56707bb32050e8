import * as v from 'valibot';
import { withoutScores, withoutTally } from '../../player/player';
import { count, flag, mode } from '../fields';
import { startLesson } from '../lessons';
import { resign, startOrResume, switchTo } from '../new-game';
import { NEW_PLAYER, withPlayer } from '../state';
import { ask, note, say } from '../step';
import type { GameQuestion } from './question';
import type { Row, Rows } from './row';

export const dropped = v.object({ mode, stage: count, loses: flag });

const PLAY: Row<object> = {
  kind: 'offer',
  carries: {},
  yes: (situation) => startOrResume(situation),
};

export const GAME_QUESTIONS: Rows<GameQuestion> = {
  nothing: { kind: 'open', carries: {}, buttons: () => [] },
  whatNow: { kind: 'open', carries: {}, buttons: () => ['resume'] },
  // The turn answers this one, as there is no record for the dialogue to work on.
  startAfresh: { kind: 'confirmation', carries: {}, yes: ({ state }) => say(state) },
  playedBefore: { ...PLAY, no: (situation) => startLesson(situation, 'basics') },
  deal: PLAY,
  playAgain: PLAY,
  ownGame: { ...PLAY, yes: (situation) => startOrResume(situation, 'own', Infinity) },
  daily: { ...PLAY, yes: (situation) => switchTo(situation, 'daily') },
  lesson: { ...PLAY, yes: (situation) => startLesson(situation, 'basics') },
  tourTable: {
    kind: 'offer',
    carries: { table: count },
    yes: (situation, { table }) => switchTo(situation, 'tour', table),
  },
  resign: {
    kind: 'confirmation',
    carries: { drops: dropped },
    yes: ({ state }, { drops }) => resign(state, drops.mode),
  },
  erase: {
    kind: 'confirmation',
    carries: {},
    yes: () => ({ ...ask(NEW_PLAYER, 'nothing', note('erased')), erases: true }),
  },
  forget: {
    kind: 'confirmation',
    carries: {},
    yes: ({ state }) =>
      say(withPlayer(state, withoutScores(state.player)), note('scoresForgotten')),
  },
  clearTally: {
    kind: 'confirmation',
    carries: {},
    yes: ({ state }) =>
      say(withPlayer(state, withoutTally(state.player)), { act: 'answer', topic: 'tally' }),
  },
};
