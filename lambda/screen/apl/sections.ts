import type { Button } from '../buttons';
import { PALETTE } from '../palette';
import { bid, column, die, each, either, portrait, row, text, units } from './components';
import type { Component } from './components';

const { gold, ivory, mist, ink, faded, red, blue, felt, shade } = PALETTE;

export function caption(size = 22): Component {
  return text('board.caption', size, { color: mist, fontWeight: 400 });
}

export function cups(): Component {
  const hue = either('data.lit', gold, ivory);
  const badge = {
    type: 'Frame',
    when: '${data.dice}',
    position: 'absolute',
    top: units(50),
    right: units(2),
    width: units(32),
    borderRadius: units(8),
    backgroundColor: ivory,
    item: text('data.dice', 24, { color: ink, width: '100%' }),
  };
  return row(
    { ...each('board.cups'), alignItems: 'start' },
    column(
      { width: units(104) },
      portrait(84, 'data.lit', { opacity: '${data.dice?1:0.35}' }),
      badge,
      text('data.name', '${data.name.length>7?19:23}', { color: hue }),
      bid('data.bid', 28, { when: '${data.bid}', hue }),
      text('data.note', 18, { when: '${data.note}', color: mist }),
    ),
  );
}

export function standing(): Component {
  return row(
    {},
    text('board.headline', '${board.bid?30:50}', { color: either('board.bid', ivory, gold) }),
    bid('board.bid', 72, { when: '${board.bid}', hue: gold, spacing: units(16) }),
  );
}

export function hand(): Component {
  return column(
    {},
    row(each('board.hand'), die('data', 100)),
    text('board.prompt', 30, { when: '${board.prompt}', maxWidth: units(500) }),
  );
}

/** A few hands are drawn large, each under its name; more are drawn small, beside their names. */
export function reveal(): Component {
  const lifted = column(
    {
      direction: either('few', 'column', 'row'),
      paddingBottom: units('(roomy&&!few?12:0)'),
    },
    text('data.name', 20, { minWidth: units('(few?0:104)'), textAlign: 'left' }),
    text('data.note', 24, { when: '${data.note}', color: gold }),
    row(
      { ...each('data.dice'), minWidth: units('(few?0:side*5)') },
      die('data.face', '${side}', { tint: either('data.counts', gold, faded) }),
    ),
  );
  const bind = [
    { name: 'shown', value: '${board.reveal}' },
    { name: 'wild', value: '${shown.wild}' },
    { name: 'few', value: '${shown.cups.length<(roomy?5:3)}' },
    { name: 'side', value: '${few?54:38}' },
  ];
  return column(
    { bind },
    row({}, text('shown.bidder', 24), bid('shown.bid', 34, { spacing: units(10) })),
    text('shown.call', 20, { color: mist }),
    { type: 'Container', ...each('shown.cups'), spacing: units(6), item: lifted },
    text('shown.verdict', 20, { color: gold, spacing: units(6), maxWidth: units(300) }),
  );
}

/** Sends the table's number, an action, and a bid's quantity and face. */
export function touchable(sent: readonly string[], more: Component, frame: Component): Component {
  const sending = ['board.tableNumber', ...sent].map((value) => `\${${value}}`);
  return {
    type: 'TouchWrapper',
    onPress: { type: 'SendEvent', arguments: sending },
    ...more,
    item: {
      type: 'Frame',
      borderRadius: units(16),
      style: 'button',
      inheritParentState: true,
      ...frame,
    },
  };
}

/** About how many units a row of buttons takes. APL cannot shrink text to fit. */
export function rowWidth(shown: readonly Button[]): number {
  const letters = (button: Button): number => (button.action === 'bid' ? 0 : button.label.length);
  return shown.reduce((width, button) => width + Math.max(114, 40 + 13.5 * letters(button)), 0);
}

export function buttons(): Component {
  const face = {
    backgroundColor: `\${data.action=='liar'?'${red}':data.face?'${felt}':'${blue}'}`,
    borderWidth: units(4),
    item: row(
      { justifyContent: 'center', height: units(60), minWidth: units(96) },
      bid('data', 32, { when: '${data.face}' }),
      text('data.label', 24, { when: '${!data.face}', paddingLeft: 10, paddingRight: 10 }),
    ),
  };
  const placed = { when: '${index<most}', spacing: units(8), accessibilityLabel: '${data.label}' };
  return row(
    { ...each('board.buttons'), paddingRight: 2 },
    touchable(['data.action', 'data.quantity', 'data.face'], placed, face),
  );
}

export function daily(): Component {
  const square = {
    type: 'Frame',
    width: units(32),
    height: units(32),
    spacing: units(8),
    borderRadius: units('(data?8:16)'),
    borderWidth: units(2),
    borderColor: shade,
    backgroundColor: either('data', '#5fd677', red),
  };
  const weekday = column(
    { width: units(62) },
    text('data.name', 18, { color: mist }),
    text('data.score', 24, { color: either('data.current', gold, mist) }),
  );
  return column(
    {},
    text('board.daily.title', 22, { color: mist }),
    text('board.daily.headline', 46, { color: gold, maxWidth: units(560) }),
    row({ ...each('board.daily.rounds'), spacing: units(8) }, square),
    text('board.daily.details', 21, { spacing: units(12), maxWidth: units(560) }),
    row({ ...each('board.daily.week'), spacing: units(12) }, weekday),
    text('board.daily.weekTotal', 20, { color: mist }),
  );
}
