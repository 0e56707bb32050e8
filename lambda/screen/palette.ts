import type { Name } from '../match/names';

export const PALETTE = {
  room: '#1a1411',
  panel: '#2a211c',
  felt: '#12503e',
  shade: '#0c382c',
  rail: '#7a4f2a',
  ivory: '#faf4e4',
  ink: '#15201d',
  mist: '#cfe6d8',
  faded: '#8a8177',
  gold: '#ffc94d',
  red: '#d13b30',
  blue: '#2b6cb8',
} as const;

/** The disc behind each portrait. */
export const SEAT_COLOURS: Readonly<Record<Name, string>> = {
  you: PALETTE.gold,
  red: '#dc4437',
  blue: '#3a7fe0',
  green: '#45b250',
  yellow: '#e8c114',
  purple: '#9a58d0',
  orange: '#f08524',
  fox: '#ffc79a',
  crow: '#a9bdf0',
  owl: '#ecdc9c',
  badger: '#b4d6a0',
  rabbit: '#d9a5cf',
  tiger: '#8fd6c2',
  magpie: '#c9b8f5',
  otter: '#9ed6ee',
};
