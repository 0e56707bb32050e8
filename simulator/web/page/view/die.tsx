import type { VNode } from 'preact';
import type { Face } from '../../../../lambda/rules/dice';

/** Places on a three-by-three grid, row by row. */
const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

interface DieProps {
  readonly face: Face;
  readonly wild?: boolean;
  /** At a showdown, whether it counts towards the bid. */
  readonly counts?: boolean;
}

/** Only a picture: whatever holds it says the same in words. */
export function Die({ face, wild = false, counts }: DieProps): VNode {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true" data-face={face} data-counts={counts}>
      <rect class="die-edge" y="2" width="40" height="38" rx="9" />
      <rect class="die-top" width="40" height="37" rx="9" />
      {wild && face === 1 ? (
        <path
          class="star"
          d="M20 7l3.4 7.6 8.2.8-6.2 5.5 1.8 8.1-7.2-4.2-7.2 4.2 1.8-8.1-6.2-5.5 8.2-.8z"
        />
      ) : (
        PIPS[face].map((at) => (
          <circle cx={10.5 + (at % 3) * 9.5} cy={9.5 + Math.floor(at / 3) * 9} r="3.6" />
        ))
      )}
    </svg>
  );
}
