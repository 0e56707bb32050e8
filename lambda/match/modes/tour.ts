import { pointOnDial } from '../../bots/levels';
import { MAX_DICE } from '../../rules/rule-sets';
import { layMatch } from '../match';
import { gameFor, type Mode } from './mode';
import { TOUR, type TourTable } from './tour-tables';

export const LAPS = 2;
/** The tables of both laps, numbered straight through from 1. */
export const STAGES = LAPS * TOUR.length;

/** On the second lap the bots go this far up the dial, or give way to the hard bot from here. */
const SECOND_LAP = { step: 0.45, hardFrom: 0.8 };

export function tableAt(stage: number): number {
  return ((stage - 1) % TOUR.length) + 1;
}

export function lapAt(stage: number): number {
  return Math.ceil(stage / TOUR.length);
}

export function stageAt(lap: number, table: number): number {
  return (lap - 1) * TOUR.length + table;
}

/** The hard bot can get no stronger, so it is met with more dice, which leave less to luck. */
function stronger(table: TourTable): TourTable {
  const { strength, rules } = table;
  if (strength === 'hard') return { ...table, rules: { ...rules, dice: MAX_DICE } };
  const dial = pointOnDial(strength);
  const raised = dial >= SECOND_LAP.hardFrom ? 'hard' : Math.min(dial + SECOND_LAP.step, 1);
  return { ...table, strength: raised };
}

export function tourTable(stage: number): TourTable {
  const table = TOUR[tableAt(stage) - 1];
  if (!table || stage > STAGES) throw new RangeError('The tour has no such table');
  return lapAt(stage) === 1 ? table : stronger(table);
}

/** Twelve tables through the cast, and then the same again against stronger play. */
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
  hasStage: (stage) => stage >= 1 && stage <= STAGES,
};
