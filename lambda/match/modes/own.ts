import { CHARACTERS, type Character } from '../../bots/cast';
import { layMatch } from '../match';
import { onTerms, type Mode, type Settings } from './mode';

/** After this many games, the next characters in the cast take the seats. */
const VISIT = 3;

export function companyOf({ opponents, chosen }: Settings, gamesPlayed: number): Character[] {
  const seated = chosen ? 0 : Math.floor(gamesPlayed / VISIT) * opponents.length;
  // One is skipped each time round the cast, so that the same ones do not always come together.
  const shift = seated + Math.floor(seated / CHARACTERS.length);
  return opponents.map(
    (name) => CHARACTERS[(CHARACTERS.indexOf(name) + shift) % CHARACTERS.length] ?? name,
  );
}

/** The player against the bots, as the settings have it. Its stage is the games played before. */
export const own: Mode = {
  lay(settings, seed, stage, rating) {
    const names = ['you', ...companyOf(settings, stage)] as const;
    return layMatch({ mode: 'own', stage, ...onTerms(settings, names, seed, rating) });
  },
  settable: true,
  realCups: false,
  reads: true,
  hints: true,
};
