import type { LanguageCode } from '../../../lambda/languages';
import type { Colour } from '../../../lambda/match/names';

/**
 * Ways to say each thing, model-written. The first is the plainest. A line with `{dice}` is the
 * number with its face, "two fives". Such a line, or one with the number as `{some}`, is passed over for
 * a count of none, and one with `{none}` for any other.
 */
export interface Ways {
  readonly bid: readonly string[];
  readonly namedBid: readonly string[];
  /** After words that were misheard or lost. */
  readonly bidAgain: readonly string[];
  readonly namedBidAgain: readonly string[];
  readonly newFace: readonly string[];
  readonly undo: readonly string[];
  readonly total: readonly string[];
  readonly totalAgain: readonly string[];
  readonly wrongCount: readonly string[];
  readonly myCup: readonly string[];
  /** In answer to "Blue, how many fives?" */
  readonly askedCup: readonly string[];
  /** A first count that sounds like a correction. */
  readonly sorryCup: readonly string[];
  readonly cupAgain: readonly string[];
  readonly namedCup: readonly string[];
  readonly namedCupAgain: readonly string[];
  /** Plainly a correction, as after a number was put down to the wrong colour. */
  readonly notMyCup: readonly string[];
  readonly diceEach: readonly string[];
  readonly talk: readonly string[];
}

export interface Tongue extends Ways {
  readonly locale: string;
  readonly none: string;
  /** One die, where that is not the number's own name. */
  readonly one: string;
  readonly colours: Readonly<Record<Colour, string>>;
}

export const TONGUES: Readonly<Record<LanguageCode, Tongue>> = {
  en: {
    locale: 'en-US',
    none: 'none',
    one: 'one',
    colours: {
      ...{ red: 'red', blue: 'blue', green: 'green' },
      ...{ yellow: 'yellow', purple: 'purple', orange: 'orange' },
    },
    bid: ['{dice}', 'I bid {dice}', "I'll say {dice}"],
    namedBid: ['{colour} bids {dice}', '{colour} says {dice}'],
    bidAgain: ['I said {dice}', 'no, I said {dice}', 'I meant {dice}', 'no, {dice}'],
    namedBidAgain: ['no, {colour} said {dice}'],
    newFace: ['no, I said {faces}'],
    undo: ['undo', "that's not what I said", 'take that back'],
    total: ['{number}', 'we have {number}', '{dice}', '{number} between us'],
    totalAgain: [
      'no, {number}',
      'no, it was {number}',
      'I said {number}',
      'the count was {number}',
      'no, there are {none}',
    ],
    wrongCount: ['wrong count', 'we miscounted'],
    myCup: ['I have {number}', "I've got {dice}", '{number} here'],
    askedCup: ['{number}', '{dice}'],
    sorryCup: ['sorry, {number} here', 'I had {number}', 'sorry, I have {number}'],
    cupAgain: [
      'no, {number}',
      'I said {number}',
      'no, I have {number}',
      "no, I've got {none}",
      'sorry, I have {number}',
    ],
    namedCup: ['{colour} has {number}', '{colour} has {dice}'],
    namedCupAgain: ['no, {colour} has {number}', '{colour} has {number}', '{colour} had {number}'],
    notMyCup: ['no, {colour} has {number}'],
    diceEach: ['{number} dice each'],
    talk: [
      'who left the oven on',
      'can somebody let the dog out',
      'this cake is lovely',
      'your sister rang earlier',
      'is there any more tea',
      'I bet she has three fives',
      'red always wins',
      'we have two dogs at home',
      'thank you',
    ],
  },
  de: {
    locale: 'de-DE',
    none: 'keine',
    one: 'eine',
    colours: {
      ...{ red: 'Rot', blue: 'Blau', green: 'Grün' },
      ...{ yellow: 'Gelb', purple: 'Lila', orange: 'Orange' },
    },
    bid: ['{dice}', 'ich biete {dice}', 'ich sage {dice}'],
    namedBid: ['{colour} bietet {dice}', '{colour} sagt {dice}'],
    bidAgain: ['ich sagte {dice}', 'nein, ich sagte {dice}', 'ich meinte {dice}', 'nein, {dice}'],
    namedBidAgain: ['nein, {colour} sagte {dice}'],
    newFace: ['nein, ich sagte {faces}'],
    undo: ['rückgängig', 'das habe ich nicht gesagt', 'nimm das zurück'],
    total: ['{number}', 'wir haben {number}', '{dice}', 'zusammen {number}'],
    totalAgain: [
      'nein, {number}',
      'nein, es waren {number}',
      'ich sagte {number}',
      'nein, es sind {none}',
      'nein, es gibt {none}',
    ],
    wrongCount: ['falsch gezählt', 'wir haben uns verzählt'],
    myCup: ['ich habe {number}', 'ich habe {dice}', 'bei mir {number}'],
    askedCup: ['{number}', '{dice}'],
    sorryCup: ['ich hatte {number}', 'sorry, ich habe {number}'],
    cupAgain: [
      'nein, {number}',
      'ich sagte {number}',
      'nein, ich habe {number}',
      'nein, ich habe gar {none}',
    ],
    namedCup: ['{colour} hat {number}', '{colour} hat {dice}'],
    namedCupAgain: [
      'nein, {colour} hat {number}',
      '{colour} hat {number}',
      '{colour} hatte {number}',
    ],
    notMyCup: ['nein, {colour} hat {number}'],
    diceEach: ['{number} Würfel pro Spieler'],
    talk: [
      'wer hat den Ofen angelassen',
      'lässt mal jemand den Hund raus',
      'der Kuchen ist lecker',
      'deine Schwester hat vorhin angerufen',
      'gibt es noch Tee',
      'ich wette, sie hat drei Fünfen',
      'Rot gewinnt immer',
      'wir haben zwei Hunde zu Hause',
      'danke',
    ],
  },
  es: {
    locale: 'es-ES',
    none: 'ninguno',
    one: 'uno',
    colours: {
      ...{ red: 'rojo', blue: 'azul', green: 'verde' },
      ...{ yellow: 'amarillo', purple: 'morado', orange: 'naranja' },
    },
    bid: ['{dice}', 'apuesto {dice}', 'digo {dice}'],
    namedBid: ['{colour} apuesta {dice}', '{colour} dice {dice}'],
    bidAgain: ['dije {dice}', 'no, he dicho {dice}', 'quería decir {dice}', 'no, {dice}'],
    namedBidAgain: ['no, {colour} dijo {dice}'],
    newFace: ['no, dije {faces}'],
    undo: ['deshacer', 'yo no dije eso', 'anula mi última jugada'],
    total: ['{number}', 'tenemos {number}', '{dice}', '{number} en total'],
    totalAgain: [
      'no, {number}',
      'no, eran {some}',
      'dije {number}',
      'no, hay {some}',
      'no, no hay {none}',
    ],
    wrongCount: ['contamos mal', 'la cuenta está mal'],
    myCup: ['yo tengo {number}', 'tengo {dice}', 'no tengo {none}', 'aquí {number}'],
    askedCup: ['{number}', '{dice}'],
    sorryCup: ['yo tenía {number}', 'perdón, tengo {number}'],
    cupAgain: [
      'no, {number}',
      'dije {number}',
      'no, tengo {some}',
      'no, no tengo {none}',
      'perdón, tengo {number}',
    ],
    namedCup: ['{colour} tiene {number}', 'el {colour} tiene {dice}'],
    namedCupAgain: [
      'no, {colour} tiene {number}',
      '{colour} tiene {number}',
      '{colour} tenía {number}',
    ],
    notMyCup: ['no, {colour} tiene {number}'],
    diceEach: ['{number} dados cada uno'],
    talk: [
      'quién ha dejado el horno encendido',
      'que alguien saque al perro',
      'esta tarta está buenísima',
      'antes llamó tu hermana',
      'queda más té',
      'seguro que ella tiene tres cincos',
      'rojo siempre gana',
      'tenemos dos perros en casa',
      'gracias',
    ],
  },
};
