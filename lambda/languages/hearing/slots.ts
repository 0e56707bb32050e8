import type { Character } from '../../bots/cast';
import type { BidCommand, Changes, DeliveryChange } from '../../dialogue/commands';
import type { Term } from '../../dialogue/topics';
import type { Colour } from '../../match/names';
import type { Alias } from '../../player/aliases';
import type { Face } from '../../rules/dice';
import type { RuleSet } from '../../rules/rule-sets';
import type { Pattern } from './patterns';

type Words<Value extends PropertyKey> = Readonly<Record<Value, Pattern>>;

/** What can be turned on and off. */
export type Feature = 'palifico' | 'calza' | 'wilds' | 'sounds' | 'whisper' | 'banter';

/** The words for each value of each slot. */
export interface Lexicon {
  /** Ways to say a number that are not its name: "a couple of". */
  readonly numbers: Partial<Words<number>>;
  /** A closed list, like `misheardFaces`: fuzzy matching would turn flour into four. */
  readonly misheardNumbers: Partial<Words<number>>;
  /** The "a" of "a six". */
  readonly one: Pattern;
  readonly none: Pattern;
  /** None, in words that cannot stand alone: the "no" of "no fives", "don't have any". */
  readonly no: Pattern;
  /** Words that stand for digits in a code: "oh" for 0, "double four" for 44. */
  readonly digits: Words<string>;
  readonly faces: Words<Face>;
  readonly oneFace: Words<Face>;
  readonly misheardFaces: Words<Face>;
  /** Faces that no die has, but that sound like one: "eights" for aces. */
  readonly nearFaces: Partial<Words<Face>>;
  /** Aces by what they do, in the plural and the singular. */
  readonly wilds: Pattern;
  readonly oneWild: Pattern;
  /** With its own subject and verb, "I bid", what follows is surely meant as a move. */
  readonly declaring: Pattern;
  readonly corrections: Words<NonNullable<BidCommand['corrects']>>;
  /** "Sorry, none here" may be the next cup, where "no, none here" surely corrects one. */
  readonly apology: Pattern;
  /** After a bid, the one that it replaces: "not four fives". */
  readonly instead: Pattern;
  readonly characters: Words<Character>;
  readonly colours: Words<Colour>;
  /** The speaker, as the owner of a cup. */
  readonly me: Pattern;
  /** Before a name, to deny being that person. */
  readonly notMe?: Pattern;
  readonly aliases: Words<Alias>;
  /** Words that would fit where a person's name does: "call me later". */
  readonly notNames: Pattern;
  readonly levels: Words<NonNullable<Changes['level']>>;
  readonly ruleSets: Words<RuleSet>;
  readonly features: Words<Feature>;
  readonly styles: Words<NonNullable<DeliveryChange['style']>>;
  readonly paces: Words<NonNullable<DeliveryChange['pace']>>;
  /** Of several in one question, the longest is the one that is asked about. */
  readonly terms: Words<Exclude<Term, 'game' | 'counting' | 'secrets'>>;
  /** By their length in seconds. */
  readonly units: Words<1 | 60 | 3600>;
  readonly ordinals: Partial<Words<number>>;
}

/** All that slots can capture. */
export interface Captures {
  readonly number: number;
  readonly digits: string;
  readonly face: Face;
  readonly nearFace: Face;
  readonly saidWilds: true;
  readonly misheard: true;
  readonly declared: true;
  readonly apologised: true;
  readonly denied: true;
  readonly corrects: NonNullable<BidCommand['corrects']>;
  readonly character: Character;
  readonly colour: Colour;
  /** Whom the speaker names as moving. */
  readonly by: Colour;
  readonly owner: Colour | 'me';
  readonly alias: Alias;
  /** One free word, as it was written. */
  readonly name: string;
  readonly level: NonNullable<Changes['level']>;
  readonly set: RuleSet;
  readonly feature: Feature;
  readonly style: NonNullable<DeliveryChange['style']>;
  readonly pace: NonNullable<DeliveryChange['pace']>;
  readonly term: Term;
  readonly unit: number;
}

export type Captured = Partial<Captures>;

/** Each way to fill a slot, with what it then captures. */
export type Slot = readonly (readonly [Pattern, Captured])[];

function slot<Field extends keyof Captures>(
  field: Field,
  words: Partial<Words<Captures[Field] & PropertyKey>>,
): Slot {
  return Object.entries(words as Words<string>).map(([key, pattern]) => {
    const isNumber = field !== 'digits' && /^\d/.test(key);
    return [pattern, { [field]: isNumber ? Number(key) : key }];
  });
}

/** `{number}` and `{digits}` also take any number in figures, and `{name}` takes any one word. */
export function slotsOf(lexicon: Lexicon): Readonly<Record<string, Slot>> {
  const wild = { face: 1, saidWilds: true } as const;
  return {
    number: slot('number', lexicon.numbers),
    misheardNumber: slot('number', lexicon.misheardNumbers).map(([words, captured]) => [
      words,
      { ...captured, misheard: true },
    ]),
    ordinal: slot('number', lexicon.ordinals),
    one: [[lexicon.one, { number: 1 }]],
    none: [[lexicon.none, { number: 0 }]],
    no: [[lexicon.no, { number: 0 }]],
    digits: slot('digits', lexicon.digits),
    faces: [...slot('face', lexicon.faces), [lexicon.wilds, wild]],
    oneFace: [...slot('face', lexicon.oneFace), [lexicon.oneWild, wild]],
    misheardFaces: slot('face', lexicon.misheardFaces),
    nearFaces: slot('nearFace', lexicon.nearFaces),
    declaring: [[lexicon.declaring, { declared: true }]],
    correction: [
      [lexicon.apology, { corrects: 'maybe', apologised: true }],
      ...slot('corrects', lexicon.corrections),
    ],
    instead: [[lexicon.instead, { corrects: 'maybe' }]],
    character: slot('character', lexicon.characters),
    colour: slot('colour', lexicon.colours),
    mover: slot('by', lexicon.colours),
    owner: slot('owner', { ...lexicon.colours, me: lexicon.me }),
    notMe: lexicon.notMe ? [[lexicon.notMe, { denied: true }]] : [],
    alias: slot('alias', lexicon.aliases),
    name: [],
    level: slot('level', lexicon.levels),
    ruleSet: slot('set', lexicon.ruleSets),
    feature: slot('feature', lexicon.features),
    style: slot('style', lexicon.styles),
    pace: slot('pace', lexicon.paces),
    term: slot('term', lexicon.terms),
    unit: slot('unit', lexicon.units),
  };
}
