import type { Name } from '../../match/names';
import { DIE_OUTLINE, PIPS, portraitOf, STAR } from '../drawings';
import { PALETTE, SEAT_COLOURS } from '../palette';
import { either, type Component } from './components';

export function path(pathData: string, fill: string): Component {
  return { type: 'path', pathData, fill };
}

export function graphic(side: number, items: Component[], more: Component = {}): Component {
  return { type: 'AVG', version: '1.0', width: side, height: side, ...more, items };
}

/** Face 0 is a wild one. */
function die(): Component {
  const mark = (shown: string, pathData: string, colour: string = PALETTE.ink): Component =>
    path(pathData, either(shown, colour, '#0000'));
  const parameters = [
    { name: 'face', type: 'number', default: 1 },
    { name: 'body', type: 'color', default: PALETTE.ivory },
  ];
  const marks = [
    mark('face==0', STAR, PALETTE.red),
    mark('face%2', PIPS.centre),
    mark('face>1', PIPS.rising),
    mark('face>3', PIPS.falling),
    mark('face>5', PIPS.level),
  ];
  return graphic(100, [path(DIE_OUTLINE, '${body}'), ...marks], { parameters });
}

function halfPortrait(name: Name): Component {
  const shapes = portraitOf(name).map(([fill, pathData]) => path(pathData, fill));
  return graphic(64, [path('M32.5 0a32 32 0 0 0 0 64z', SEAT_COLOURS[name]), ...shapes]);
}

/** Vector drawings, so that the screen needs no image from anywhere. */
export function graphics(company: readonly Name[]): Component {
  return { die: die(), ...Object.fromEntries(company.map((name) => [name, halfPortrait(name)])) };
}
