import { FACE, TABLE } from '../../lambda/bots/hard/features/layout';
import { menuOf } from '../../lambda/bots/hard/menu';
import { featuresOf } from '../../lambda/bots/hard/policy';
import { FACES } from '../../lambda/rules/dice';
import { position } from './positions';

// The shipped networks learnt from exactly these numbers. Update the snapshot only after training.

const PLAIN = [20, 7.5, 14, 1, 0.5, 0.3, 0.38, 0.45, 6, 5.5];
const BLUFFER = [9, -4, -1.2, 4, 3, 2, 0.62, 0.2, 3, 1];

/** Each feature's cells, by its name. */
function named(layout, rows) {
  const starts = Object.entries(layout);
  return starts.slice(0, -1).map(([name, start], index) => {
    const cells = rows.map((row) =>
      [...row.slice(start, starts[index + 1][1])].map((cell) => +cell.toFixed(3)).join(' '),
    );
    return `${name}: ${cells.join(' | ')}`;
  });
}

test.each([
  ['an opening', position([1, 2, 4, 4, 6], [3]), []],
  ['a wild duel', position([1, 5], [4], ['1x3', '2x5', '3x3'], { set: 'wild' }), [[], PLAIN]],
  [
    'Dudo with aces and calza',
    position([1, 3, 3, 6], [5, 2, 4, 3], ['3x3', '4x2', '4x6', '2x1', '5x3', '6x3', '3x1'], {
      set: 'dudo',
      calza: true,
    }),
    [[], PLAIN, [], PLAIN, BLUFFER],
  ],
  [
    'palifico',
    {
      ...position([1, 4, 4], [2, 1], ['1x4'], { set: 'dudo', palifico: true }),
      palificoRound: true,
    },
    [[], BLUFFER, PLAIN],
  ],
])('the features of %s', (_name, view, reads) => {
  const { table, faces } = featuresOf(view, reads, menuOf(view));
  const rows = FACES.map((face) => faces.slice((face - 1) * FACE.width, face * FACE.width));
  expect([...named(TABLE, [table]), ...named(FACE, rows)].join('\n')).toMatchSnapshot();
});
