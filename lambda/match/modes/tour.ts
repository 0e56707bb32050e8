import { layMatch } from '../match';
import { gameFor, type Mode } from './mode';
import { TOUR, type TourTable } from './tour-tables';

export function tourTable(stage: number): TourTable {
  const table = TOUR[stage - 1];
  if (!table) throw new RangeError('The tour has no such table');
  return table;
}

/** Twelve tables through the cast. Its stage is the table's number, from 1. */
export const tour: Mode = {
  lay(_, seed, stage) {
    const { opponents, rules, strength: level } = tourTable(stage);
    const names = ['you', ...opponents] as const;
    return layMatch({ mode: 'tour', stage, names, level, game: gameFor(names, rules, seed), seed });
  },
  settable: false,
  realCups: false,
  reads: true,
  hints: true,
  hasStage: (stage) => stage - 1 in TOUR,
};
