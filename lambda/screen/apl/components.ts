import { PALETTE } from '../palette';

/** A piece of an APL document. Strings in it may hold `${expressions}`, which the device works out. */
export type Component = Readonly<Record<string, unknown>>;

export const FILL = { width: '100%', height: '100%' };

/** Lengths are in `u`, which each viewport binds, so that one drawing serves every size. */
export function units(length: number | string): string {
  return `\${u*${length}}`;
}

export function either(condition: string, yes: string, no: string): string {
  return `\${${condition}?'${yes}':'${no}'}`;
}

/** Properties that draw a component and all its children larger or smaller. */
export function scaled(factor: number | string): Component {
  return { bind: { name: 'u', value: units(factor) } };
}

export function column(more: Component, ...items: Component[]): Component {
  return { type: 'Container', alignItems: 'center', ...more, items };
}

export function row(more: Component, ...items: Component[]): Component {
  return column({ direction: 'row', ...more }, ...items);
}

/** Properties that repeat a child for each of a list. Given an empty list, APL would draw it once. */
export function each(list: string): Component {
  return { when: `\${${list}.length}`, data: `\${${list}}` };
}

export function text(words: string, size: number | string, more: Component = {}): Component {
  return { type: 'Words', text: `\${${words}}`, size, ...more };
}

export function die(face: string, size: number | string, more: Component = {}): Component {
  return { type: 'Die', pips: `\${${face}}`, size, ...more };
}

export function bid(of: string, size: number, more: Component = {}): Component {
  return { type: 'Bid', made: `\${${of}}`, tall: size, ...more };
}

/** The portrait of `data.who`, ringed in gold when `lit` holds. */
export function portrait(size: number, lit: string, more: Component = {}): Component {
  const half = { type: 'Art', source: '${data.who}', size: size - 8, position: 'absolute' };
  return {
    type: 'Frame',
    width: units(size),
    height: units(size),
    borderRadius: units(size),
    borderWidth: units(4),
    borderColor: either(lit, PALETTE.gold, PALETTE.shade),
    ...more,
    item: { type: 'Container', ...FILL, items: [half, { ...half, transform: [{ scaleX: -1 }] }] },
  };
}

/** The layouts that the functions above refer to. They keep the document small. */
export function basicLayouts(): Component {
  const side = units('size');
  const square = { type: 'VectorGraphic', scale: 'best-fit', width: side, height: side };
  return {
    Words: {
      parameters: ['size'],
      item: {
        type: 'Text',
        fontSize: side,
        fontWeight: 700,
        color: PALETTE.ivory,
        textAlign: 'center',
      },
    },
    Art: { parameters: ['size'], item: square },
    Die: {
      parameters: ['pips', 'size', { name: 'tint', default: PALETTE.ivory }],
      item: {
        type: 'Art',
        size: '${size}',
        source: 'die',
        face: '${wild&&pips==1?0:pips}',
        body: '${tint}',
        accessibilityLabel: '${pips}',
      },
    },
    Bid: {
      parameters: ['made', 'tall', { name: 'hue', default: PALETTE.ivory }],
      item: row(
        {},
        text('made.quantity', '${tall}', { color: '${hue}' }),
        { type: 'Words', text: '×', size: '${tall*0.6}', color: '${hue}' },
        die('made.face', '${tall}', { tint: '${hue}' }),
      ),
    },
  };
}
