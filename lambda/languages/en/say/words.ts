import type { LevelChoice } from '../../../match/match';
import type { Name } from '../../../match/names';
import { FACES, type Face } from '../../../rules/dice';
import { onesAreWild, type Bid, type Move, type View } from '../../../rules/round';
import { MAX_DICE, type Rules, type RuleSet } from '../../../rules/rule-sets';
import type { Tally } from '../../saying/phrasebook/table';
import { listIn } from '../../saying/lists';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export function numberWord(number: number): string {
  if (number >= 1000) {
    const rest = number % 1000;
    const tail = rest === 0 ? '' : `${rest < 100 ? ' and' : ''} ${numberWord(rest)}`;
    return `${numberWord(Math.floor(number / 1000))} thousand${tail}`;
  }
  if (number >= 100) {
    const rest = number % 100 > 0 ? ` and ${numberWord(number % 100)}` : '';
    return `${UNITS[Math.floor(number / 100)]} hundred${rest}`;
  }
  const tens = TENS[Math.floor(number / 10) - 2];
  if (tens) return number % 10 === 0 ? tens : `${tens}-${UNITS[number % 10]}`;
  return UNITS[number] ?? String(number);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const list = listIn('en-GB');

/** "No games", "one game", "two games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count === 0 ? 'no' : numberWord(count)} ${count === 1 ? one : many}`;
}

export function diceWords(count: number): string {
  return counted(count, 'die', 'dice');
}

function faceWord(face: Face, set: RuleSet): string {
  return face === 1 && set === 'dudo' ? 'ace' : numberWord(face);
}

export function facesWord(face: Face, set: RuleSet): string {
  return face === 6 ? 'sixes' : `${faceWord(face, set)}s`;
}

export function bidWords({ quantity, face }: Bid, set: RuleSet): string {
  return counted(quantity, faceWord(face, set), facesWord(face, set));
}

export const CALL_WORDS = { liar: 'liar', calza: 'spot on' } as const;

export function moveWords(move: Move, set: RuleSet): string {
  return move.move === 'bid' ? bidWords(move, set) : CALL_WORDS[move.move];
}

/** Dice of one face as they are held: "a six", "an ace", "two wild ones". */
export function heldWords(count: number, face: Face, set: RuleSet, wild = false): string {
  const kind = wild ? 'wild ' : '';
  if (count !== 1) return counted(count, '', kind + facesWord(face, set));
  const noun = kind + faceWord(face, set);
  return `${noun === 'ace' ? 'an' : 'a'} ${noun}`;
}

export function handWords(view: Pick<View, 'hand' | 'rules' | 'palificoRound'>): string {
  return list(
    FACES.flatMap((face) => {
      const count = view.hand.filter((die) => die === face).length;
      return count ? heldWords(count, face, view.rules.set, face === 1 && onesAreWild(view)) : [];
    }),
  );
}

const RULE_SETS: Record<RuleSet, string> = {
  classic: 'classic rules, nothing wild',
  wild: 'wild ones',
  dudo: 'Dudo, with wild aces',
};

export function levelWords(level: LevelChoice): string {
  return level === 'mine' ? 'at your level' : `on ${level}`;
}

export function rulesWords(rules: Rules, level: LevelChoice | null): string {
  const house = [
    rules.palifico && rules.set === 'dudo' && 'palifico',
    rules.calza && 'spot on',
  ].filter((rule) => rule !== false);
  return [
    RULE_SETS[rules.set],
    house.length > 0 && `plus ${list(house)}`,
    rules.dice !== MAX_DICE && `${diceWords(rules.dice)} each`,
    level && levelWords(level),
  ]
    .filter(Boolean)
    .join(', ');
}

export function nameWord(name: Name): string {
  return name === 'you' ? name : capital(name);
}

export function namesWords(names: readonly Name[]): string {
  return list(names.map(nameWord));
}

export function whose(name: Name): string {
  return name === 'you' ? 'your' : `${nameWord(name)}'s`;
}

export function is(name: Name): string {
  return name === 'you' ? "you're" : `${nameWord(name)} is`;
}

export function timesWords(times: number): string {
  return ['never', 'once', 'twice'][times] ?? `${numberWord(times)} times`;
}

/** A name with its verb: "you have", "Fox has". */
export function does(name: Name, youDo: string, oneDoes: string): string {
  return `${nameWord(name)} ${name === 'you' ? youDo : oneDoes}`;
}

function has(names: readonly Name[]): string {
  return `${namesWords(names)} ${names.length > 1 || names[0] === 'you' ? 'have' : 'has'}`;
}

/** "You have two fives, Fox and Crow one each": names grouped by their number, largest first. */
export function tally(entries: Tally, firstWords: (count: number) => string, past = false): string {
  const counts = [...new Set(entries.map(([, count]) => count))].sort((a, b) => b - a);
  const groups = counts.map((count, place) => {
    const names = entries.filter((entry) => entry[1] === count).map(([name]) => name);
    const each = names.length > 1 ? ' each' : '';
    return place === 0
      ? `${past ? `${namesWords(names)} had` : has(names)} ${firstWords(count)}${each}`
      : `${namesWords(names)} ${numberWord(count)}${each}`;
  });
  return groups.join('; ');
}

export function chanceWords(chance: number): string {
  if (chance >= 1) return 'certain';
  if (chance <= 0) return 'impossible';
  if (chance < 0.01) return 'under one percent likely';
  if (chance > 0.99) return 'over ninety-nine percent likely';
  return `about ${numberWord(Math.round(chance * 100))} percent likely`;
}
