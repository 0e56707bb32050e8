export type Style = 'timid' | 'reckless' | 'counter' | 'bluffer';

/** The first three make the default table. Names, voices and lines are in each language. */
export const CHARACTERS = [
  'fox',
  'crow',
  'owl',
  'badger',
  'rabbit',
  'tiger',
  'magpie',
  'otter',
] as const;
export type Character = (typeof CHARACTERS)[number];

export const STYLES: Readonly<Record<Character, Style>> = {
  fox: 'bluffer',
  crow: 'reckless',
  owl: 'counter',
  badger: 'counter',
  rabbit: 'timid',
  tiger: 'reckless',
  magpie: 'bluffer',
  otter: 'timid',
};
