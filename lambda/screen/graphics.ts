import type { Component } from './components';
import { PALETTE } from './palette';

/** Both shapes are drawn in a square 100 units wide. */
export const DIE_OUTLINE =
  'M22 4H78A18 18 0 0 1 96 22V78A18 18 0 0 1 78 96H22A18 18 0 0 1 4 78V22A18 18 0 0 1 22 4Z';
export const CUP_BODY = 'M30 6H70Q78 6 79 14L88 82H12L21 14Q22 6 30 6Z';
export const CUP_RIM = 'M10 85H90A5 5 0 0 1 90 95H10A5 5 0 0 1 10 85Z';

export function pipPath(x: number, y: number): string {
  return `M${x - 9} ${y}a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z`;
}

function path(pathData: string, fill: string): Component {
  return { type: 'path', pathData, fill };
}

function graphic(parameters: readonly unknown[], ...items: Component[]): Component {
  return { type: 'AVG', version: '1.0', width: 100, height: 100, parameters, items };
}

function pips(shown: string, pathData: string): Component {
  return path(pathData, `\${${shown} ? '${PALETTE.ink}' : 'transparent'}`);
}

/** Vector drawings, so that the screen needs no image from anywhere. */
export function graphics(): Component {
  const body = { name: 'body', type: 'color', default: PALETTE.ivory };
  return {
    die: graphic(
      [{ name: 'face', type: 'number', default: 1 }, body],
      path(DIE_OUTLINE, '${body}'),
      pips('face % 2 == 1', pipPath(50, 50)),
      pips('face > 1', pipPath(73, 27) + pipPath(27, 73)),
      pips('face > 3', pipPath(27, 27) + pipPath(73, 73)),
      pips('face == 6', pipPath(27, 50) + pipPath(73, 50)),
    ),
    cup: graphic([body], path(CUP_BODY + CUP_RIM, '${body}')),
  };
}
