import { layMatch } from '../match';
import { gameFor, type Mode } from './mode';

/** People round a table with their own cups, and bots in any seats that are left. */
export const real: Mode = {
  lay({ party: { people, bots, rules, level } }, seed, stage) {
    const names = [...people, ...bots];
    return layMatch({ mode: 'real', stage, names, level, game: gameFor(names, rules, seed), seed });
  },
  settable: true,
  realCups: true,
  reads: false,
  hints: false,
};
