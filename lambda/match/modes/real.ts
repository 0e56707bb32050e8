import { layMatch } from '../match';
import { COLOURS } from '../names';
import { gameFor, type Mode } from './mode';

/** People round a table with their own cups, and bots in any seats that are left. */
export const real: Mode = {
  lay({ rules, level, party }, seed) {
    const names = [...COLOURS.slice(0, party.people), ...party.bots];
    return layMatch({ mode: 'real', names, level, game: gameFor(names, rules, seed), seed });
  },
  realCups: true,
  reads: false,
  countsFor: null,
};
