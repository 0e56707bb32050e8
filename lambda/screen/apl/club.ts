import type { ClubBoard } from '../club';
import { PALETTE } from '../palette';
import { column, each, either, row, text, units, type Component } from './components';

const { gold, ivory, mist } = PALETTE;

const ROWS_IN_A_COLUMN = 7;
const ROW = { width: 300, height: 34 };

/** How many units wide the table is. */
function clubWidth(rows: ClubBoard['rows']): number {
  return Math.max(1, Math.ceil(rows.length / ROWS_IN_A_COLUMN)) * ROW.width;
}

/** A `narrow` screen has room for one column: the leaders, and the player's own row. */
export function club({ rows }: ClubBoard): Component {
  const color = either('data.you', gold, ivory);
  const line = row(
    {
      when: `\${!narrow||index<${ROWS_IN_A_COLUMN - 1}||data.you||length==${ROWS_IN_A_COLUMN}}`,
      width: units(ROW.width),
      height: units(ROW.height),
    },
    text('data.rank', 17, { color: mist, width: units(34) }),
    text('data.name', '${data.you?17:20}', {
      color,
      grow: 1,
      shrink: 1,
      maxLines: 1,
      textAlign: 'left',
    }),
    text('data.today', 14, { color: mist }),
    text('data.points', 22, { color, width: units(56) }),
  );
  const table = {
    type: 'Container',
    ...each('board.club.rows'),
    wrap: 'wrap',
    alignSelf: 'center',
    width: `\${u*(narrow?${ROW.width}:${clubWidth(rows)})}`,
    height: units(Math.min(rows.length, ROWS_IN_A_COLUMN) * ROW.height + 2),
    item: line,
  };
  const hasTable = rows.length > 0;
  return column(
    { bind: { name: 'narrow', value: "${viewport.shape=='round'}" } },
    text('board.club.title', 24, { color: mist }),
    ...(hasTable ? [table] : []),
    text('board.club.code', hasTable ? 22 : 56, { when: '${board.club.code}', color: gold }),
    text('board.club.note', 18, {
      when: '${board.club.note}',
      maxWidth: units('(narrow?400:560)'),
    }),
  );
}
