import type { Character } from '../bots/cast';
import type { Labels } from '../languages/labels';
import type { Language } from '../languages/language';
import { TOUR } from '../match/modes/tour-tables';
import { lapOf, type TourProgress } from '../player/tour';
import { capitalised } from './cards';

export interface Stop {
  readonly table: number;
  readonly who: Character;
  readonly place: string;
  readonly state: keyof Labels['tour']['states'];
  /** The middle of its portrait, in hundredths of the map's width and height. */
  readonly x: number;
  readonly y: number;
}

export interface TourMap {
  readonly title: string;
  readonly progress: string;
  readonly stops: readonly Stop[];
  /** Paths on a 100-unit square: the whole road, and as much of it as is open. */
  readonly road: string;
  readonly travelled: string;
}

const COLUMNS = 4;

function roadThrough(stops: readonly Stop[]): string {
  const legs = stops.map(({ x, y }, index) => {
    const from = stops[index - 1];
    if (!from) return `M${x} ${y}`;
    // A bend swings wide, to pass beside the name of the place.
    const edge = x < 50 ? -1 : 101;
    return from.y === y ? `H${x}` : `C${edge} ${from.y} ${edge} ${y} ${x} ${y}`;
  });
  return legs.join('');
}

/** The tables of the player's lap, along a road that winds down the map. */
export function tourMap(title: string, tour: TourProgress, { labels, say }: Language): TourMap {
  const { feats } = tour;
  const { lap, won } = lapOf(tour);
  const progress = labels.tour.progress(won, TOUR.length, feats.length);
  const stops = TOUR.map(({ host: who }, index): Stop => {
    const place = capitalised(say.tour.tables[index]?.place ?? '');
    const table = index + 1;
    const [row, along] = [Math.floor(index / COLUMNS), index % COLUMNS];
    const column = row % 2 ? COLUMNS - 1 - along : along;
    const done = feats.includes(table) ? 'feat' : 'won';
    const state = index < won ? done : index === won ? 'next' : 'locked';
    return { who, place, table, state, x: 17 + column * 22, y: 12 + row * 33 };
  });
  return {
    title,
    progress: lap > 1 ? `${labels.tour.secondLap} · ${progress}` : progress,
    stops,
    road: roadThrough(stops),
    travelled: roadThrough(stops.slice(0, won + 1)),
  };
}
