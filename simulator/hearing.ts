/** What speech recognition does for any skill. It knows English, and nothing of the game. */

export interface Word {
  /** The form that is compared: numbers are digits. */
  readonly text: string;
  /** The form that a slot reports. */
  readonly said: string;
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const FILLERS = new Set(
  'um umm uh uhh er erm hmm hm mm ah oh ooh well okay ok so please right alright then now just hey alexa really thanks actually sorry yeah kindly again like honestly basically anyway mate man dude guys yaar'.split(
    ' ',
  ),
);

const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\b(do|did|does|is|are|was|have|has|could|ca)nt\b/g, "$1n't"],
  [/\b(what|who|that|there|he|she|let)s\b/g, "$1's"],
  [/\b(you|they)re\b/g, "$1're"],
  [/\bi(m|ve|ll)\b/g, "i'$1"],
  [/\b(can't|cannot)\b/g, 'can not'],
  [/\blet's\b/g, 'let us'],
  [/\bgonna\b/g, 'going to'],
  [/\bwanna\b/g, 'want to'],
  [/\bgotta\b/g, 'got to'],
  [/n't\b/g, ' not'],
  [/'ll\b/g, ' will'],
  [/'re\b/g, ' are'],
  [/'ve\b/g, ' have'],
  [/'m\b/g, ' am'],
  [/'d\b/g, ' would'],
  [/'s\b/g, ' is'],
];

export function isFiller({ text }: Word): boolean {
  return FILLERS.has(text);
}

function plural(digit: string): string {
  return digit === '6' ? 'sixes' : `${UNITS[Number(digit)]}s`;
}

function spellOut(written: string): string[] {
  const plain = written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/(?<![\d:.])(\d)'?e?s\b/g, (_, digit: string) => plural(digit))
    .replace(/(\d)'?s\b/g, '$1')
    .replace(/(\d)[x×](?=\d)/g, '$1 x ')
    .replace(/^-(?=\d)/, 'minus ')
    .replaceAll('&', ' and ');
  const spelt = CONTRACTIONS.reduce((words, [short, long]) => words.replace(short, long), plain);
  return spelt.match(/\d+(?:[:.]\d+)+|[\p{L}\d]+/gu) ?? [];
}

/** The model's thousands of phrases share a few hundred words. */
const spellings = new Map<string, string[]>();

function tokens(text: string): string[] {
  const written = text.trim().split(/\s+/);
  return written.flatMap((word, index) => {
    // A question mark on its own, before a word, stands for a number that was not made out.
    if (word === '?' && index < written.length - 1) return word;
    const spelling = spellings.get(word) ?? spellOut(word);
    spellings.set(word, spelling);
    return spelling;
  });
}

function valueOf(token: string | undefined): number {
  const tens = TENS.indexOf(token ?? '');
  return tens >= 0 ? (tens + 2) * 10 : UNITS.indexOf(token ?? '');
}

/** Splits text into words, reading "forty five" as the one number 45. */
export function hear(text: string): Word[] {
  const words: Word[] = [];
  const all = tokens(text);
  for (let index = 0; index < all.length; index++) {
    const start = index;
    const takeIf = (fits: (value: number) => boolean, skip = 0): number => {
      const value = valueOf(all[index + 1 + skip]);
      if (!fits(value)) return 0;
      index += 1 + skip;
      return value;
    };
    let value = all[index] === 'a' && all[index + 1] === 'hundred' ? 1 : valueOf(all[index]);
    if (value > 0 && all[index + 1] === 'hundred') {
      index++;
      value = value * 100 + takeIf((rest) => rest > 0, all[index + 1] === 'and' ? 1 : 0);
    }
    if (value % 100 >= 20 && value % 10 === 0) value += takeIf((unit) => unit > 0 && unit < 10);
    const said = all.slice(start, index + 1).join(' ');
    words.push({ text: value >= 0 ? String(value) : said, said });
  }
  return words;
}

export function phraseKey(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}
