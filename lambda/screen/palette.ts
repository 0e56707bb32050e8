import type { Name } from '../match/names';

export const PALETTE = {
  room: '#0b1a17',
  felt: '#12503e',
  shade: '#0c382c',
  rail: '#7a4f2a',
  ivory: '#faf4e4',
  ink: '#15201d',
  mist: '#b5d3c6',
  faded: '#6f9488',
  gold: '#ffc94d',
  red: '#d13b30',
  blue: '#2b6cb8',
} as const;

/** Each is light enough to carry a dark numeral. */
export const CUP_COLOURS: Readonly<Record<Name, string>> = {
  you: PALETTE.ivory,
  red: '#ff6b5e',
  blue: '#62adff',
  green: '#5fd677',
  yellow: '#ffe55c',
  purple: '#c18cff',
  orange: '#ffa040',
  fox: '#e8925c',
  crow: '#9fb0d0',
  owl: '#d6b98a',
  badger: '#c4c8c6',
  rabbit: '#f0bcc8',
  tiger: '#e6ad45',
  magpie: '#8fd0dc',
  otter: '#bd9a80',
};
