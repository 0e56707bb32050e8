import { CHARACTERS, type Character } from '../bots/cast';

/** People with real dice go by the colour of their cup, in seat order. */
export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];

export const NAMES = ['you', ...COLOURS, ...CHARACTERS] as const;
export type Name = (typeof NAMES)[number];

export const MODE_NAMES = ['own', 'real', 'lesson', 'tour', 'daily'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export function isCharacter(name: Name | undefined): name is Character {
  return CHARACTERS.some((character) => character === name);
}
