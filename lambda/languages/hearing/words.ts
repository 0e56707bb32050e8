/** Nobody says more in one breath, so anything longer is a miss. */
export const LONGEST_UTTERANCE = 400;

/** How a language's words are brought to one spelling, in utterances and templates alike. */
export interface Spelling {
  /**
   * Any number of words, for one in lower case without accents. Numbers become digits, plural faces
   * `1s` to `6s`, and hesitations nothing.
   */
  readonly spell: (word: string) => string;
  /** Mends what runs over several spelt words of an utterance: "40 5" is "45", "o k" is "okay". */
  readonly join: (words: string) => string;
  /** Words that only an accent tells from another, each with the plain word that stands for it. */
  readonly accented?: Readonly<Record<string, string>>;
}

/** "4.5" and "-4" stay whole, so that they are no bid. A lone "?" is a number not made out. */
const WORD =
  /(?<!\S)\?(?= +\S)|(?<!\S)-\d+|\d+(?:\.\d+)+|[a-z\d]+(?:'[a-z]+)*|[$£€%]|[\u0370-\u1fff\u3040-\ud7ff]+/g;

export function withoutAccents(text: string): string {
  if (!/[^\0-~]/.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** These have no accent to take off. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
};

/** Text in lower case, without accents but for what they tell apart. */
export function plain(text: string, { accented }: Spelling): string {
  if (!accented) return withoutAccents(text);
  const marked = (word: string): string =>
    (Object.hasOwn(accented, word) && accented[word]) || word;
  return withoutAccents(text.normalize().replace(/[a-zà-ÿ]+/g, marked));
}

/** An utterance as the words that templates are matched against. */
export function wordsOf(utterance: string, spelling: Spelling): string[] {
  const { spell, join } = spelling;
  const written = plain(utterance.replace(/[‘’`´]/g, "'").toLowerCase(), spelling)
    .replace(/(\d) ?[x×] ?(?=\d)/g, '$1 x ')
    // Two numbers may be heard as a time of day, "4:05".
    .replace(/\b(\d\d?):(\d\d)\b/g, '$1$2')
    .replace(/[+&]/g, (sign) => ` ${spell(sign)} `);
  const spelt = (written.match(WORD) ?? []).map(spell).filter(Boolean);
  return join(spelt.join(' ')).split(' ').filter(Boolean);
}

/** The utterance's own words, with their accents and capitals, and "Mary-Jane" as one. */
export function writtenWords(utterance: string): string[] {
  return utterance.normalize().match(/[^\s.,;:!?¿¡"“”„«»()]+/g) ?? [];
}
