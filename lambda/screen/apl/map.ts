import { STAR } from '../drawings';
import { PALETTE } from '../palette';
import type { TourMap } from '../tour-map';
import { column, each, either, portrait, text, units, type Component } from './components';
import { graphic, path } from './graphics';
import { touchable } from './sections';

const { gold, ivory, mist, shade } = PALETTE;
const FACE = 68;

export function mapGraphics({ road, travelled }: TourMap): Component {
  const line = (pathData: string, stroke: string): Component => ({
    ...path(pathData, '#0000'),
    stroke,
    strokeWidth: 1.4,
  });
  return {
    road: graphic(100, [line(road, '#0006'), line(travelled, gold)]),
    star: graphic(100, [{ ...path(STAR, gold), stroke: shade, strokeWidth: 6 }]),
  };
}

/** Tapping a table that is open goes to it. A round screen has no room to name the places. */
export function map(): Component {
  const bind = [
    { name: 'named', value: "${viewport.shape!='round'}" },
    { name: 'across', value: '${named?(roomy||board.reveal?6:8.6):4.4}' },
    { name: 'down', value: '${named?(roomy&&board.reveal?4:3.2):3}' },
  ];
  const size = { width: units('across*100'), height: units('down*100') };
  const [next, locked] = ["data.state=='next'", "data.state=='locked'"];
  const faded = { opacity: `\${${locked}?0.4:1}` };
  const disc = { type: 'Frame', backgroundColor: shade, borderRadius: units(FACE) };
  const star = { type: 'Art', source: 'star', size: 44, position: 'absolute', top: units(-8) };
  const stop = column(
    {},
    { ...disc, item: portrait(FACE, next, faded) },
    { ...star, when: "${data.state=='feat'}", left: units('(across*11+6)') },
    text('named?data.place:data.table', '${named?15:19}', {
      color: either(next, gold, ivory),
      maxLines: 2,
      lineHeight: 1.05,
    }),
  );
  const placed = {
    position: 'absolute',
    left: units('(data.x-11)*across'),
    top: units(`(data.y*down-${FACE / 2})`),
    width: units('across*22'),
    disabled: `\${${locked}}`,
    accessibilityLabel: '${data.place}',
  };
  const heading = "(named?board.tour.title+' · ':'')+board.tour.progress";
  return column({ bind }, text(heading, '${named?22:17}', { color: mist }), {
    type: 'Container',
    ...size,
    spacing: units(6),
    ...each('board.tour.stops'),
    firstItem: { type: 'VectorGraphic', source: 'road', scale: 'fill', ...size },
    item: touchable(["'tour'", 'data.table'], placed, { item: stop }),
  });
}
