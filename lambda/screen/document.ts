import { basicLayouts, column, row, scaled, units, type Component } from './components';
import { graphics } from './graphics';
import { PALETTE } from './palette';
import { sectionLayouts } from './sections';

/** How long a round screen shows the lifted cups before it turns to the new deal. */
export const REVEAL_MILLISECONDS = 7000;

const BOARD = { name: 'board', value: '${payload.board}' };
const FILL = { width: '100%', height: '100%' };

/** A section at a scale. A layout's own bindings are made too late to scale it, hence the wrapper. */
function section(type: string, scale: number | string, more: Component = {}): Component {
  return column(scaled(scale), { type, ...more });
}

function panel(backgroundColor: string, more: Component, item: Component): Component {
  return { type: 'Frame', height: '100%', backgroundColor, borderRadius: units(28), ...more, item };
}

/** Drawn for 960 by 480. A squarer screen is `roomy`, and spends its height on larger dice. */
function wide(): Component {
  const cramped = '(board.reveal && !roomy)';
  const crowded = '(board.reveal && board.cups.length > 3)';
  const table = column(
    { ...FILL, justifyContent: 'spaceAround', paddingTop: units(4), paddingBottom: units(12) },
    { type: 'Caption' },
    section('Cups', `(${cramped} ? 0.85 : ${crowded} ? 0.94 : 1.15)`),
    column(
      {
        direction: "${board.reveal || roomy || !board.hand.length ? 'column' : 'row'}",
        width: '100%',
        justifyContent: 'spaceAround',
      },
      section('Standing', `(${cramped} ? 0.8 : roomy ? 1 : 0.88)`),
      section('Hand', `(${cramped} ? 0.95 : roomy && !board.reveal ? 1.2 : 1.04)`),
    ),
  );
  const rim = { borderWidth: units(5), borderColor: PALETTE.rail };
  return column(
    {
      ...FILL,
      bind: [
        BOARD,
        { name: 'u', value: '${Math.min(viewport.width / 960, viewport.height / 480)}' },
        { name: 'roomy', value: '${viewport.height / u > 590}' },
      ],
    },
    row(
      { height: '${viewport.height - u * (board.buttons.length ? 100 : 24)}' },
      panel(
        PALETTE.shade,
        { when: '${board.reveal}', width: units(316) },
        column(FILL, { type: 'Reveal' }),
      ),
      panel(
        PALETTE.felt,
        { ...rim, width: units('(board.reveal ? 612 : 936)'), spacing: units(8) },
        table,
      ),
    ),
    { type: 'Buttons', most: 8, spacing: units(10) },
  );
}

/** Drawn for 480 across. There is no room beside the deal, so a showdown is a page before it. */
function round(): Component {
  const table = column(
    { ...FILL, justifyContent: 'spaceBetween', paddingTop: units(44), paddingBottom: units(62) },
    section('Caption', 0.8),
    section('Cups', '(board.cups.length > 5 ? 0.6 : board.cups.length > 3 ? 0.7 : 0.8)'),
    section('Standing', 0.75),
    section('Hand', 0.8),
    section('Buttons', 0.85, { most: 3 }),
  );
  return {
    type: 'Frame',
    when: "${viewport.shape == 'round'}",
    ...FILL,
    bind: [BOARD, { name: 'u', value: '${viewport.width / 480}' }, { name: 'roomy', value: false }],
    backgroundColor: PALETTE.shade,
    item: {
      type: 'Pager',
      id: 'pages',
      ...FILL,
      navigation: 'normal',
      onMount: {
        type: 'AutoPage',
        when: '${board.reveal}',
        componentId: 'pages',
        delay: REVEAL_MILLISECONDS,
      },
      items: [
        column(
          { when: '${board.reveal}', ...FILL },
          section('Reveal', '(board.reveal.cups.length > 4 ? 1.05 : 1.15)'),
        ),
        table,
      ],
    },
  };
}

/** The one APL document. It is the same in every reply, and draws the data source `board`. */
export function screenDocument(): Component {
  return {
    type: 'APL',
    version: '1.4',
    theme: 'dark',
    background: PALETTE.room,
    graphics: graphics(),
    styles: { button: { values: [{ opacity: 1 }, { when: '${state.pressed}', opacity: 0.6 }] } },
    layouts: { ...basicLayouts(), ...sectionLayouts() },
    mainTemplate: { parameters: ['payload'], items: [round(), wide()] },
  };
}
