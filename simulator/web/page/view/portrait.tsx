import type { VNode } from 'preact';
import type { Name } from '../../../../lambda/match/names';
import { portraitOf } from '../../../../lambda/screen/drawings';
import { SEAT_COLOURS } from '../../../../lambda/screen/palette';

export function Portrait({ who }: { readonly who: Name }): VNode {
  const half = (): VNode[] => portraitOf(who).map(([fill, path]) => <path fill={fill} d={path} />);
  const background = SEAT_COLOURS[who];
  return (
    <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true" style={{ background }}>
      {half()}
      <g transform="matrix(-1 0 0 1 64 0)">{half()}</g>
    </svg>
  );
}
