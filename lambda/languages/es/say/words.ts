import type { LevelChoice } from '../../../match/match';
import type { Name } from '../../../match/names';
import { FACES, type Face } from '../../../rules/dice';
import { onesAreWild, type Bid, type View } from '../../../rules/round';
import { MAX_DICE, type Rules, type RuleSet } from '../../../rules/rule-sets';
import type { Tally } from '../../saying/phrasebook/table';
import { listIn } from '../../saying/lists';

const BELOW_THIRTY =
  `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
  veinticinco veintiséis veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa'.split(' ');
const HUNDREDS = `ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos
  ochocientos novecientos`.split(/\s+/);

/** A number standing alone: "uno", "veintiuno". */
export function numberWord(number: number): string {
  if (number >= 1000) {
    const thousands = number < 2000 ? '' : `${numberWord(Math.floor(number / 1000))} `;
    return `${thousands}mil${number % 1000 > 0 ? ` ${numberWord(number % 1000)}` : ''}`;
  }
  if (number === 100) return 'cien';
  const hundreds = HUNDREDS[Math.floor(number / 100) - 1];
  if (hundreds) return number % 100 === 0 ? hundreds : `${hundreds} ${numberWord(number % 100)}`;
  const tens = TENS[Math.floor(number / 10) - 3];
  if (tens) return number % 10 === 0 ? tens : `${tens} y ${BELOW_THIRTY[number % 10]}`;
  return BELOW_THIRTY[number] ?? String(number);
}

/** How many dice, with the noun left out. */
export function howMany(count: number): string {
  return count === 0 ? 'ninguno' : numberWord(count);
}

/** With a masculine noun: "ningún dado", "un dado", "veintiún dados". */
export function counted(count: number, one: string, many = `${one}s`): string {
  const number = howMany(count)
    .replace(/\Buno$/, 'ún')
    .replace(/uno$/, 'un');
  return `${number} ${count > 1 ? many : one}`;
}

/** How many of something feminine, with the noun left out: "ninguna", "veintiuna". */
export function howManyFeminine(count: number): string {
  return howMany(count).replace(/uno$/, 'una');
}

/** With a feminine noun: "ninguna partida", "una partida", "veintiuna partidas". */
export function countedFeminine(count: number, one: string, many = `${one}s`): string {
  return `${howManyFeminine(count)} ${count > 1 ? many : one}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const list = listIn('es');

export function diceWords(count: number): string {
  return counted(count, 'dado');
}

export function timesWords(times: number): string {
  return countedFeminine(times, 'vez', 'veces');
}

function faceWord(face: Face, set: RuleSet): string {
  return face === 1 && set === 'dudo' ? 'as' : numberWord(face);
}

export function facesWord(face: Face, set: RuleSet): string {
  const word = faceWord(face, set);
  return word + (word.endsWith('s') ? 'es' : 's');
}

export function bidWords({ quantity, face }: Bid, set: RuleSet): string {
  return counted(quantity, faceWord(face, set), facesWord(face, set));
}

export const CALL_WORDS = { liar: 'dudo', calza: 'calzo' } as const;

export function handWords(view: Pick<View, 'hand' | 'rules' | 'palificoRound'>): string {
  return list(
    FACES.flatMap((face) => {
      const quantity = view.hand.filter((die) => die === face).length;
      const wild = face === 1 && onesAreWild(view) ? ' comodín' : '';
      return quantity ? bidWords({ quantity, face }, view.rules.set) + wild : [];
    }),
  );
}

const RULE_SETS: Record<RuleSet, string> = {
  classic: 'reglas clásicas, sin comodines',
  wild: 'reglas con unos comodín',
  dudo: 'reglas del Dudo, con ases comodín',
};

const LEVEL_WORDS = { easy: 'fácil', normal: 'medio', hard: 'difícil' };

export function levelWords(level: LevelChoice): string {
  return level === 'mine' ? 'con rivales a tu medida' : `en nivel ${LEVEL_WORDS[level]}`;
}

export function rulesWords(rules: Rules, level: LevelChoice | null): string {
  const house = [
    rules.palifico && rules.set === 'dudo' && 'palifico',
    rules.calza && 'calzo',
  ].filter((rule) => rule !== false);
  return [
    RULE_SETS[rules.set],
    house.length > 0 && `más ${list(house)}`,
    rules.dice !== MAX_DICE && `${diceWords(rules.dice)} por cabeza`,
    level && levelWords(level),
  ]
    .filter(Boolean)
    .join(', ');
}

const NAME_WORDS: Readonly<Record<Name, string>> = {
  you: 'tú',
  red: 'Rojo',
  blue: 'Azul',
  green: 'Verde',
  yellow: 'Amarillo',
  purple: 'Morado',
  orange: 'Naranja',
  fox: 'Zorro',
  crow: 'Cuervo',
  owl: 'Lechuza',
  badger: 'Tejón',
  rabbit: 'Liebre',
  tiger: 'Tigresa',
  magpie: 'Urraca',
  otter: 'Nutria',
};

export function nameWord(name: Name): string {
  return NAME_WORDS[name];
}

export function namesWords(names: readonly Name[]): string {
  return list(names.map(nameWord));
}

/** A verb with its subject, which for the player goes unsaid: "tienes", "Zorro tiene". */
export function does(name: Name, youDo: string, oneDoes: string): string {
  return name === 'you' ? youDo : `${nameWord(name)} ${oneDoes}`;
}

/** "te toca", "le toca a Zorro" */
export function turnOf(name: Name): string {
  return name === 'you' ? 'te toca' : `le toca a ${nameWord(name)}`;
}

/**
 * "Tú tienes dos cincos; Zorro y Cuervo, uno": names grouped by their number, largest first. `verb`
 * is in the third person, and takes -s for the player and -n for several.
 */
export function tally(
  entries: Tally,
  verb: 'tiene' | 'tenía' | 'lleva',
  firstWords: (count: number) => string,
  laterWords = howMany,
): string {
  const counts = [...new Set(entries.map(([, count]) => count))].sort((a, b) => b - a);
  const groups = counts.map((count, place) => {
    const names = entries.filter((entry) => entry[1] === count).map(([name]) => name);
    if (place > 0) return `${namesWords(names)}, ${laterWords(count)}`;
    if (names.length > 1) return `${namesWords(names)} ${verb}n ${firstWords(count)} por cabeza`;
    return `${namesWords(names)} ${verb}${names[0] === 'you' ? 's' : ''} ${firstWords(count)}`;
  });
  return groups.join('; ');
}

/** Completes "la probabilidad es". */
export function chanceWords(chance: number): string {
  if (chance >= 1) return 'del cien por ciento';
  if (chance <= 0) return 'nula';
  if (chance < 0.01) return 'menor del uno por ciento';
  if (chance > 0.99) return 'mayor del noventa y nueve por ciento';
  return `del ${numberWord(Math.round(chance * 100))} por ciento`;
}
