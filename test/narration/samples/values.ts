import { TOUR } from '../../../lambda/match/modes/tour-tables';

/** Every way to fill in some fields, each with one of its values. */
export function every(fields) {
  return Object.entries(fields).reduce(
    (all, [name, values]) =>
      all.flatMap((some) => [values].flat().map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
}

export const both = [true, false];
export const bid = [
  { quantity: 1, face: 1 },
  { quantity: 4, face: 6 },
];
export const move = [{ move: 'liar' }, { move: 'calza' }, { move: 'bid', ...bid[1] }];
export const table = TOUR.map((_, index) => index + 1);
