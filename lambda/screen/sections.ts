import { bid, column, die, each, row, text, units, type Component } from './components';
import { PALETTE } from './palette';

const { gold, ivory, mist, ink, faded, red, blue, felt } = PALETTE;

function either(condition: string, yes: string, no: string): string {
  return `\${${condition} ? '${yes}' : '${no}'}`;
}

function cups(): Component {
  const square = { width: units(72), height: units(72) };
  const cup = column(
    square,
    {
      type: 'VectorGraphic',
      source: 'cup',
      scale: 'best-fit',
      position: 'absolute',
      body: '${data.colour}',
      ...square,
    },
    text('${data.dice}', 40, { color: ink, paddingBottom: units(6) }),
  );
  const hue = either('data.lit', gold, ivory);
  return row(
    { ...each('board.cups'), alignItems: 'start' },
    column(
      { width: units(104), opacity: '${data.dice ? 1 : 0.4}' },
      cup,
      text('${data.name}', 24, { color: hue }),
      bid('data.bid', 30, { when: '${data.bid}', hue }),
    ),
  );
}

function standing(): Component {
  return row(
    {},
    text('${board.headline}', '${board.hand.length ? 52 : 68}', {
      when: '${!board.bid}',
      color: gold,
    }),
    text('${board.headline}', 30, { when: '${board.bid}', paddingRight: units(16) }),
    bid('board.bid', 72, { when: '${board.bid}', hue: gold }),
  );
}

function hand(): Component {
  return column(
    {},
    text('Your dice', 18, { when: '${roomy && board.hand.length}', color: mist, fontWeight: 400 }),
    row(each('board.hand'), die('${data}', 100)),
    text('${board.prompt}', 32, { when: '${board.prompt}' }),
  );
}

/** A few hands are drawn large, each under its name; more are drawn small, beside their names. */
function reveal(): Component {
  const few = 'board.reveal.cups.length < (roomy ? 5 : 3)';
  const gap = units(`(roomy || ${few} ? 12 : 4)`);
  const name = text('${data.name}', 22, { minWidth: units(88), textAlign: 'left' });
  const lifted = column(
    {
      direction: either(few, 'column', 'row'),
      alignItems: either(few, 'start', 'center'),
      paddingBottom: units(`(roomy && !(${few}) ? 12 : 0)`),
      bind: { name: 'side', value: `\${${few} ? 54 : 40}` },
    },
    name,
    text('${data.note}', 28, {
      when: '${data.note}',
      width: units('side*5'),
      color: gold,
      textAlign: 'left',
    }),
    row(
      { ...each('data.dice'), width: units('side*5'), justifyContent: 'start' },
      die('${data.face}', '${side}', { tint: either('data.counts', gold, faded) }),
    ),
  );
  return column(
    {},
    row(
      {},
      text('${board.reveal.bidder}', 24, { paddingRight: units(10) }),
      bid('board.reveal.bid', 34),
    ),
    text('${board.reveal.call}', 20, { color: mist }),
    column({ ...each('board.reveal.cups'), spacing: gap }, lifted),
    text('${board.reveal.verdict}', 20, { color: gold, spacing: gap, maxWidth: units(304) }),
  );
}

function buttons(): Component {
  const isBid = "data.action == 'bid'";
  const colour = `data.action == 'liar' ? '${red}' : ${isBid} ? '${felt}' : '${blue}'`;
  return row(each('board.buttons'), {
    type: 'TouchWrapper',
    when: '${index < most}',
    spacing: units(8),
    accessibilityLabel: '${data.label}',
    onPress: {
      type: 'SendEvent',
      arguments: ['${board.tableNumber}', '${data.action}', '${data.quantity}', '${data.face}'],
    },
    item: {
      type: 'Frame',
      backgroundColor: `\${${colour}}`,
      borderRadius: units(16),
      borderWidth: units(2),
      borderColor: '#ffffff55',
      style: 'button',
      inheritParentState: true,
      item: row(
        { height: units(64), minWidth: units(100) },
        bid('data', 34, { when: `\${${isBid}}` }),
        text('${data.label}', 28, {
          when: `\${!(${isBid})}`,
          paddingLeft: units(16),
          paddingRight: units(16),
        }),
      ),
    },
  });
}

/** The parts of the table, as layouts that each shape of screen arranges in its own way. */
export function sectionLayouts(): Component {
  return {
    Caption: { item: text('${board.caption}', 22, { color: mist, fontWeight: 400 }) },
    Cups: { item: cups() },
    Standing: { item: standing() },
    Hand: { item: hand() },
    Reveal: { item: reveal() },
    Buttons: { parameters: ['most'], item: buttons() },
  };
}
