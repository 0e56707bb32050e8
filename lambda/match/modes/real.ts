import { layMatch } from '../match';
import { onTerms, type Mode } from './mode';

/** People round a table with their own cups, and bots in any seats that are left. */
export const real: Mode = {
  lay({ party }, seed, stage, rating) {
    const names = [...party.people, ...party.bots];
    return layMatch({ mode: 'real', stage, ...onTerms(party, names, seed, rating) });
  },
  settable: true,
  realCups: true,
  reads: false,
  hints: false,
};
