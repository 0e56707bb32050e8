import { CHARACTERS } from '../bots/cast';
import type { Cups } from '../rules/cups';
import type { Round } from '../rules/round';
import { careerOf } from './career';
import type { State } from './state';
import { layTable } from './table';

/** Round one of a game with the player to move, every hand given. */
export interface Position extends Pick<Round, 'rules' | 'palificoRound' | 'bids'> {
  readonly hands: Cups;
}

/** Replaces the player's own game with a position that is known to be possible. */
export function setPosition(state: State, position: Position, seed: string, now: number): State {
  const { rules, palificoRound, bids, hands } = position;
  const opponents = [...new Set([...state.settings.opponents, ...CHARACTERS])].slice(
    0,
    hands.length - 1,
  );
  const dice = hands.map(({ length }) => length);
  const hadPalifico = dice.flatMap((count, seat) => (count === 1 ? [seat] : []));
  const game = { rules, round: 1, palificoRound, dice, bids, turn: 0, hadPalifico };
  const table = layTable('own', ['you', ...opponents], state.settings.level, game, seed);
  return {
    ...state,
    settings: { ...state.settings, rules, opponents },
    experience: { ...state.experience, welcomed: true },
    career: careerOf(state),
    own: { ...table, cups: hands.map((hand) => hand.toSorted()), begun: true },
    lesson: null,
    active: 'own',
    setUp: null,
    tableNumber: state.tableNumber + 1,
    heardAt: now,
    reply: { acts: [], question: { ask: 'nothing' } },
  };
}
