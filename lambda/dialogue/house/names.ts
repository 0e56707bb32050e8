export const LONGEST_NAME = 20;

/** Letters, with a hyphen or apostrophe between them. Nothing here means anything in markup. */
const NAME = /^\p{L}[\p{L}\p{M}]*(?:['-]\p{L}[\p{L}\p{M}]*)*$/u;

/** Spellings of one sound in English, German or Spanish, in the order that they are folded. */
const SAME_SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/[^\p{L}]/gu, ''],
  [/ß/g, 'ss'],
  [/^sea(?=n)/, 'shau'],
  [/^geo(?=ff)/, 'je'],
  [/^x(?=[aeiou])|g(?=[eiy])/g, 'j'],
  [/ph/g, 'f'],
  [/ch(?=[lr])|qu?|c(?![eiyh])/g, 'k'],
  [/s?ch|sh/g, 'S'],
  [/[cz]/g, 's'],
  [/x/g, 'ks'],
  [/(?<=.)h|(?<=i)gh|d(?=t)/g, ''],
  [/(?<=[aeiou])f(?=[aeiou])|v/g, 'b'],
  [/y/g, 'i'],
  [/(?<=(nn|ll|tt|ss))e$/g, ''],
  [/ee|[ae]i$|ie|ea(?=.)/g, 'i'],
  [/(?<=[aou])e/g, ''],
  [/oo|ou|(?<=a)w/g, 'u'],
  [/ai/g, 'ei'],
  [/(.)\1+/g, '$1'],
  // The last vowel of Alan and Allen, or Karen and Karin, is barely sounded.
  [/(?<=[aeiou].*[^aeiou])[aeiou](?=[nlr]$)/, 'e'],
];

export function isTooLong(name: string): boolean {
  return name.replace(/['-]/g, '').length > LONGEST_NAME;
}

export function isName(name: string): boolean {
  return !isTooLong(name) && NAME.test(name);
}

/** A name as it is kept, however it was typed or transcribed. */
export function tidied(heard: string): string {
  return heard
    .normalize('NFC')
    .replaceAll('’', "'")
    .toLowerCase()
    .replace(/(?<=^|-|^.')\p{L}/gu, (letter) => letter.toUpperCase());
}

function soundOf(name: string): string {
  const letters = name.toLowerCase().normalize('NFD');
  return SAME_SOUNDS.reduce((sound, [spelt, as]) => sound.replace(spelt, as), letters);
}

/** Speech recognition could write either for the other: Sara and Sarah, Jose and José. */
export function soundAlike(one: string, other: string): boolean {
  return soundOf(one) === soundOf(other);
}

/** Near enough to ask about: one sound apart, or long names that differ only in their vowels. */
export function soundClose(one: string, other: string): boolean {
  const [a, b] = [soundOf(one), soundOf(other)];
  const consonants = (sound: string): string => sound.replace(/[aeiou]/g, '');
  if (consonants(a).length >= 3 && consonants(a) === consonants(b)) return true;
  const shortenings = (sound: string): string[] => [
    sound,
    ...[...sound].map((_, at) => sound.slice(0, at) + sound.slice(at + 1)),
  ];
  return shortenings(a).some((short) => short.length >= 2 && shortenings(b).includes(short));
}
