import type { Board } from '../board';
import { PALETTE } from '../palette';
import { basicLayouts, column, FILL, row, scaled, units, type Component } from './components';
import { graphics } from './graphics';
import { map, mapGraphics } from './map';
import { buttons, caption, cups, daily, hand, reveal, rowWidth, standing } from './sections';
import { APL_VERSION } from './version';

/** How long a round screen shows the lifted cups before it turns to the new deal. */
export const REVEAL_MILLISECONDS = 7000;

/** A remote has no finger to show where it is, so what has the focus is lit. */
const BUTTON_STATES = [
  { opacity: 1, borderColor: '#fff5' },
  { when: '${state.focused}', borderColor: PALETTE.gold, backgroundColor: '#fff4' },
  { when: '${state.pressed}', opacity: 0.6 },
];

const SPREAD = { ...FILL, justifyContent: 'spaceAround' };

/** A section at a scale. A layout's own bindings are made too late to scale it, hence the wrapper. */
function at(scale: number | string, type: string, more: Component = {}): Component {
  return { type: 'Container', ...scaled(scale), item: { type, ...more } };
}

/** The first few buttons, drawn smaller where a language's words would make the row too long. */
function buttonRow(board: Board, most: number, room: number, scale = 1): Component {
  const fitting = Math.floor((100 * room) / rowWidth(board.buttons.slice(0, most))) / 100;
  return at(Math.min(scale, fitting), 'Buttons', { most });
}

function panel(backgroundColor: string, width: number, ...items: Component[]): Component {
  const frame = { type: 'Frame', height: '100%', width: units(width), spacing: units(8) };
  return { ...frame, borderRadius: units(28), backgroundColor, item: column(SPREAD, ...items) };
}

function wideFelt(board: Board): Component[] {
  if (board.club)
    return [
      at(
        board.club.rows.length > 14 ? 1 : board.club.rows.length > 4 ? '(roomy?1.3:1)' : 1.4,
        'Club',
      ),
    ];
  if (board.daily) return [at(board.reveal ? 1 : 1.15, 'Daily')];
  if (board.tour) return [at(board.reveal ? 1 : '(roomy?1.32:1)', 'Map')];
  if (board.reveal) {
    const seats = board.cups.length;
    return [
      caption(),
      at(`(roomy?${seats > 5 ? 0.9 : seats > 4 ? 1.06 : 1.25}:0.88)`, 'Cups'),
      at('(roomy?1:0.7)', 'Standing'),
      at('(roomy?1.04:0.84)', 'Hand'),
    ];
  }
  const direction = board.hand.length > 0 ? "${roomy?'column':'row'}" : 'column';
  return [
    caption(),
    at('(roomy?1.25:1.1)', 'Cups'),
    column(
      { direction, width: '100%', justifyContent: 'spaceAround' },
      at('(roomy?1:0.8)', 'Standing'),
      at('(roomy?1.1:1)', 'Hand'),
    ),
  ];
}

/** Drawn for 960 by 480. A squarer screen is `roomy`, and spends its height on larger dice. */
function wide(board: Board): Component {
  const bind = [
    { name: 'u', value: '${Math.min(viewport.width/960,viewport.height/480)}' },
    { name: 'roomy', value: '${viewport.height/u>590}' },
  ];
  const felt = panel(PALETTE.felt, board.reveal ? 612 : 936, ...wideFelt(board));
  return column(
    { ...FILL, justifyContent: 'center', bind },
    row(
      { height: `\${viewport.height-u*${board.buttons.length > 0 ? 100 : 24}}` },
      ...(board.reveal ? [panel(PALETTE.panel, 320, { type: 'Reveal' })] : []),
      { ...felt, borderWidth: units(6), borderColor: PALETTE.rail },
    ),
    { ...buttonRow(board, 8, 944), spacing: units(10) },
  );
}

function roundFelt(board: Board): Component[] {
  const moves = board.buttons.some(({ action }) => action === 'bid');
  const firstButtons = buttonRow(board, moves ? 3 : board.tour ? 1 : 2, 304, 0.8);
  if (board.club) return [at(0.8, 'Club'), firstButtons];
  if (board.daily) return [at(0.76, 'Daily'), firstButtons];
  if (board.tour) return [at(0.88, 'Map'), firstButtons];
  const seats = board.cups.length;
  return [
    // With a long name before it, the caption would run off the circle.
    caption(Math.min(16, Math.floor(620 / board.caption.length))),
    at(seats > 5 ? 0.62 : seats > 3 ? 0.72 : 0.84, 'Cups'),
    at(0.72, 'Standing'),
    at(0.76, 'Hand'),
    firstButtons,
  ];
}

/** Drawn for 480 across. There is no room beside the deal, so a showdown is a page before it. */
function round(board: Board): Component {
  const [top, bottom] = board.tour ? [36, 20] : [44, 56];
  const padding = { paddingTop: units(top), paddingBottom: units(bottom) };
  const felt = column({ ...SPREAD, ...padding }, ...roundFelt(board));
  const pager = (hands: number): Component => ({
    type: 'Pager',
    id: 'pages',
    ...FILL,
    navigation: 'normal',
    onMount: { type: 'AutoPage', componentId: 'pages', delay: REVEAL_MILLISECONDS },
    items: [column(SPREAD, at(hands > 4 ? 1.04 : 1.15, 'Reveal')), felt],
  });
  return {
    type: 'Frame',
    when: "${viewport.shape=='round'}",
    ...FILL,
    bind: { name: 'u', value: '${viewport.width/480}' },
    backgroundColor: PALETTE.shade,
    item: board.reveal ? pager(board.reveal.cups.length) : felt,
  };
}

/** The parts that each shape of screen arranges in its own way. */
function sections(board: Board): Record<string, Component> {
  const always = { Buttons: buttons(), ...(board.reveal && { Reveal: reveal() }) };
  if (board.club) return { ...always, Club: require('./club').club(board.club) };
  if (board.daily) return { ...always, Daily: daily() };
  if (board.tour) return { ...always, Map: map() };
  return { ...always, Cups: cups(), Standing: standing(), Hand: hand() };
}

/** Draws the data source `board`. To stay small, it holds only what this board needs. */
export function documentFor(board: Board): Component {
  const company = board.tour?.stops ?? board.cups;
  const layouts = Object.entries(sections(board)).map(([name, item]) => [
    name,
    { ...(name === 'Buttons' && { parameters: ['most'] }), item },
  ]);
  const bind = [
    { name: 'board', value: '${payload.board}' },
    { name: 'wild', value: '${board.wild}' },
  ];
  return {
    type: 'APL',
    version: APL_VERSION,
    theme: 'dark',
    background: PALETTE.room,
    graphics: {
      ...graphics(company.map(({ who }) => who)),
      ...(board.tour && mapGraphics(board.tour)),
    },
    styles: { button: { values: BUTTON_STATES } },
    layouts: { ...basicLayouts(), ...Object.fromEntries(layouts) },
    mainTemplate: {
      parameters: ['payload'],
      item: { type: 'Frame', ...FILL, bind, items: [round(board), wide(board)] },
    },
  };
}
