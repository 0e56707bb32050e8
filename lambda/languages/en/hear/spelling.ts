export const UNITS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** Each spelling, with the words that are taken for it. */
const VARIANTS: Readonly<Record<string, string>> = {
  '1s': "ones one's",
  '2s': "twos two's twoes",
  '3s': "threes three's",
  '4s': "fours four's",
  '5s': "fives five's",
  '6s': "sixes six's sixs",
  '7s': 'sevens',
  '8s': 'eights',
  '9s': 'nines',
  aces: "ace's",
  and: '&',
  plus: '+',
  okay: 'ok okey k',
  yes: 'yeah yep yup yea yeh aye yah yess',
  no: 'nope nah naw noo nooo',
  oh: 'ooh ohh oooh',
  them: 'em',
  you: 'ya u',
  your: 'yer',
  because: 'cause cos coz cuz',
  please: 'pls plz',
  though: 'tho',
  thanks: 'thx thanx',
  'all right': 'alright alrighty',
  'good bye': 'goodbye',
  'good night': 'goodnight',
  'never mind': 'nevermind',
  'can not': "can't cant cannot",
  'will not': "won't wont",
  'is not': "ain't aint isnt",
  'are not': 'arent',
  'was not': 'wasnt',
  'do not': 'dont',
  'does not': 'doesnt',
  'did not': 'didnt',
  'have not': 'havent',
  'could not': 'couldnt',
  'would not': 'wouldnt',
  'should not': 'shouldnt',
  'shall not': "shan't",
  'let us': "let's lets",
  'let me': 'lemme',
  'give me': 'gimme',
  'going to': 'gonna',
  'want to': 'wanna',
  'got to': 'gotta hafta',
  'come on': "c'mon cmon",
  'do you': "d'you",
  'you all': "y'all yall",
  'i do not know': 'dunno',
  'i am going to': "imma i'ma i'mma",
  'i am': 'im',
  'i have': 'ive',
  'i will': 'ill',
  'you are': 'youre',
  'they are': 'theyre',
  'he is': 'hes',
  'she is': 'shes',
  'it is': 'its',
  'that is': 'thats',
  'there is': 'theres',
  'what is': 'whats',
  'where is': 'wheres',
  'who is': 'whos',
  'what did': "what'd",
  'how did': "how'd",
  'where did': "where'd",
  'liar is': "liar's",
};

/** "Crow's bid" becomes "crow is bid", which does no harm: the patterns are spelt the same way. */
const ENDINGS: Readonly<Record<string, string>> = {
  "n't": 'not',
  "'ll": 'will',
  "'re": 'are',
  "'ve": 'have',
  "'m": 'am',
  "'d": 'would',
  "'s": 'is',
};

const HESITATION = /^(u+h*m+|u+h+|e+r+m*|a+h+|h+m+|mm+)$/;

const SPELLINGS = new Map<string, string>();
UNITS.forEach((word, value) => SPELLINGS.set(word, String(value)));
TENS.forEach((word, index) => SPELLINGS.set(word, `${index + 2}0`));
for (const [spelling, variants] of Object.entries(VARIANTS)) {
  for (const variant of variants.split(' ')) SPELLINGS.set(variant, spelling);
}

export function spell(word: string): string {
  const [, digits] = /^(\d+)(?:'?s|es)$/.exec(word) ?? [];
  // "45s" is two numbers heard as one, which the dialogue offers to split.
  if (digits) return digits.length > 1 ? digits : `${digits}s`;
  if (HESITATION.test(word)) return '';
  const known = SPELLINGS.get(word);
  if (known !== undefined || !word.includes("'")) return known ?? word;
  return word.replace(/n't$|'(ll|re|ve|m|d|s)$/, (ending) => ` ${ENDINGS[ending]}`);
}

/** "Ten-four" may only mean yes, so it becomes one number, which the dialogue offers to split. */
export function join(words: string): string {
  return words
    .replace(/\bo okay\b/g, 'okay')
    .replace(/\b10 4\b/g, '104')
    .replace(/\b([2-9])0 ([1-9])\b/g, '$1$2')
    .replace(/\b(a|[1-9]) hundred(?: (?:and )?(\d\d?)\b)?/g, (_, hundreds: string, rest = '0') =>
      String((Number(hundreds) || 1) * 100 + Number(rest)),
    );
}
