import type { VNode } from 'preact';
import type { Stop, TourMap } from '../../../../lambda/screen/tour-map';
import { setup } from '../setup';
import { onSingleClick, type Speaks } from './buttons';
import { Portrait } from './portrait';

function StopButton({ table, who, place, state, x, y, say }: Stop & Speaks): VNode {
  const { label, words = '' } = setup.tour.tables[table - 1] ?? {};
  return (
    <button
      class="stop"
      style={{ left: `${x}%`, top: `${y}%` }}
      data-state={state}
      disabled={state === 'locked'}
      aria-label={`${label}, ${place}: ${setup.tour.states[state]}`}
      onClick={onSingleClick(() => say(words))}
    >
      <Portrait who={who} />
      <b>{table}</b>
      <span>{place}</span>
    </button>
  );
}

export function Tour({ map, say }: Speaks & { readonly map: TourMap }): VNode {
  return (
    <div class="cloth tour">
      <h2>
        {map.title} <small>{map.progress}</small>
      </h2>
      <div class="map">
        <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={map.road} />
          <path d={map.travelled} class="travelled" />
        </svg>
        {map.stops.map((stop) => (
          <StopButton {...stop} say={say} />
        ))}
      </div>
    </div>
  );
}
