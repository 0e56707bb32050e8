import type { LevelChoice } from '../../../match/match';
import type { Name } from '../../../match/names';
import { FACES, type Face } from '../../../rules/dice';
import { onesAreWild, type Bid, type View } from '../../../rules/round';
import { MAX_DICE, type Rules, type RuleSet } from '../../../rules/rule-sets';
import type { Tally } from '../../saying/phrasebook/table';
import { NUMBERS } from '../numbers';
import { listIn } from '../../saying/lists';

export const TITLE = 'Lügenwürfel';
export const CALL_WORDS = { liar: 'Lüge', calza: 'Punktlandung' } as const;
export const LEVEL_WORDS: Readonly<Record<LevelChoice, string>> = {
  easy: 'leicht',
  normal: 'mittel',
  hard: 'schwer',
  mine: 'dein Niveau',
};

/** The animals go without an article, as in a fable, so only "du" changes with its case. */
const NAMES: Readonly<Record<Name, string>> = {
  you: 'du',
  fox: 'Fuchs',
  crow: 'Krähe',
  owl: 'Eule',
  badger: 'Dachs',
  rabbit: 'Hase',
  tiger: 'Tigerin',
  magpie: 'Elster',
  otter: 'Otter',
  red: 'Rot',
  blue: 'Blau',
  green: 'Grün',
  yellow: 'Gelb',
  purple: 'Lila',
  orange: 'Orange',
};

const RULE_SETS: Readonly<Record<RuleSet, string>> = {
  classic: 'klassisch, ohne Joker',
  wild: 'mit Einsen als Joker',
  dudo: 'Dudo, mit Assen als Joker',
};

export function numberWord(number: number): string {
  if (number >= 1000) {
    const thousands = number < 2000 ? '' : numberWord(Math.floor(number / 1000));
    return `${thousands}tausend${number % 1000 > 0 ? numberWord(number % 1000) : ''}`;
  }
  if (number >= 100) {
    const hundreds = number < 200 ? '' : NUMBERS[Math.floor(number / 100)];
    return `${hundreds}hundert${number % 100 > 0 ? NUMBERS[number % 100] : ''}`;
  }
  return NUMBERS[number] ?? String(number);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const list = listIn('de');

/** `one` has its article in the case that is needed, "einen Sieg", and so gives "keinen Sieg" too. */
export function counted(count: number, one: string, many: string): string {
  if (count > 1) return `${numberWord(count)} ${many}`;
  return count === 1 ? one : `k${one}`;
}

/** The article gives the case: "ein" Würfel liegt, du hast "einen", mit "einem". */
export function diceWords(count: number, article: 'ein' | 'einen' | 'einem' = 'einen'): string {
  return counted(count, `${article} Würfel`, article === 'einem' ? 'Würfeln' : 'Würfel');
}

/** Dice that count for a bid, as an object. Unlike "eine" or "eins", it suits every face. */
export function hitsWords(count: number): string {
  return counted(count, 'einen Treffer', 'Treffer');
}

export function timesWords(times: number): string {
  return `${times === 1 ? 'ein' : numberWord(times)}mal`;
}

function isAce(face: Face, set: RuleSet): boolean {
  return face === 1 && set === 'dudo';
}

export function facesWord(face: Face, set: RuleSet): string {
  return isAce(face, set) ? 'Asse' : `${capital(numberWord(face))}en`;
}

/** The same as subject and as object. No sentence may put it in the dative. */
export function bidWords({ quantity, face }: Bid, set: RuleSet): string {
  const one = isAce(face, set) ? 'ein Ass' : `eine ${capital(numberWord(face))}`;
  return counted(quantity, one, facesWord(face, set));
}

/** Ones that count as any face, as an object. */
export function wildsWords(quantity: number, set: RuleSet): string {
  return set === 'dudo'
    ? bidWords({ quantity, face: 1 }, set)
    : counted(quantity, 'einen Joker', 'Joker');
}

export function handWords(view: Pick<View, 'hand' | 'rules' | 'palificoRound'>): string {
  const { set } = view.rules;
  return list(
    FACES.flatMap((face) => {
      const quantity = view.hand.filter((die) => die === face).length;
      if (quantity === 0) return [];
      return face === 1 && onesAreWild(view)
        ? wildsWords(quantity, set)
        : bidWords({ quantity, face }, set);
    }),
  );
}

/** It follows "wir spielen", or stands alone. */
export function rulesWords(rules: Rules, level: LevelChoice | null): string {
  const house = [
    ...(rules.palifico && rules.set === 'dudo' ? ['Palifico'] : []),
    ...(rules.calza ? [CALL_WORDS.calza] : []),
  ];
  return [
    RULE_SETS[rules.set],
    house.length > 0 && `dazu ${list(house)}`,
    rules.dice !== MAX_DICE && `je ${diceWords(rules.dice, 'ein')}`,
    level && (level === 'mine' ? 'auf deinem Niveau' : `Stufe ${LEVEL_WORDS[level]}`),
  ]
    .filter(Boolean)
    .join(', ');
}

export function nameWord(name: Name): string {
  return NAMES[name];
}

export function dative(name: Name): string {
  return name === 'you' ? 'dir' : NAMES[name];
}

export function namesWords(names: readonly Name[]): string {
  return list(names.map(nameWord));
}

/** A name with its verb: "du hast", "Fuchs hat". */
export function does(name: Name, youDo: string, oneDoes: string): string {
  return `${NAMES[name]} ${name === 'you' ? youDo : oneDoes}`;
}

export function has(name: Name): string {
  return does(name, 'hast', 'hat');
}

export function is(name: Name): string {
  return does(name, 'bist', 'ist');
}

/** The forms of a verb for du, for one other, for "du und Fuchs", and for several others. */
const HAVE = {
  present: ['hast', 'hat', 'habt', 'haben'],
  past: ['hattest', 'hatte', 'hattet', 'hatten'],
} as const;

/** "Du hast drei Würfel; Fuchs und Eule je zwei Würfel": names grouped by number, largest first. */
export function tally(
  entries: Tally,
  things: (count: number) => string,
  tense: keyof typeof HAVE = 'present',
): string {
  const counts = [...new Set(entries.map(([, count]) => count))].sort((a, b) => b - a);
  const groups = counts.map((count, place) => {
    const names = entries.filter((entry) => entry[1] === count).map(([name]) => name);
    const several = names.length > 1;
    const verb = HAVE[tense][(several ? 2 : 0) + (names.includes('you') ? 0 : 1)];
    // After the first group the noun goes without saying: "zwei", or the "einen" of "einen Würfel".
    const amount = place === 0 ? things(count) : things(count).replace(/ .*/, '');
    return [
      namesWords(names),
      place === 0 && verb,
      several && 'je',
      amount.replace(/^ein$/, 'eins'),
    ]
      .filter(Boolean)
      .join(' ');
  });
  return groups.join('; ');
}

/** It follows "stimmt". */
export function chanceWords(chance: number): string {
  if (chance >= 1) return 'ganz sicher';
  if (chance <= 0) return 'auf keinen Fall';
  if (chance < 0.01) return 'zu weniger als einem Prozent';
  if (chance > 0.99) return 'zu über neunundneunzig Prozent';
  return `zu etwa ${counted(Math.round(chance * 100), 'einem Prozent', 'Prozent')}`;
}
