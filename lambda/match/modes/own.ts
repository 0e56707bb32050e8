import { layMatch } from '../match';
import { gameFor, type Mode } from './mode';

/** The player against the bots, as the settings have it. */
export const own: Mode = {
  lay({ rules, level, opponents }, seed) {
    const names = ['you', ...opponents] as const;
    return layMatch({ mode: 'own', names, level, game: gameFor(names, rules, seed), seed });
  },
  realCups: false,
  reads: true,
  countsFor: 'career',
};
