import type { TourAct } from '../../dialogue/coach/acts';
import { tourTable } from '../../match/modes/tour';
import type { Chapter } from '../story';
import { when, type ActWords, type Narrator, type TopicWords } from './narrator';
import type { Part, Sound, Speech } from './speech';

/** The sound of each table's place, in the order of the tour. */
const PLACES: readonly Sound[] = [
  ...(['door', 'water', 'fire', 'crowd', 'bell', 'door'] as const),
  ...(['boat', 'water', 'crowd', 'thunder', 'fanfare', 'drum'] as const),
];

export function chapter({ say }: Narrator, table: number): Chapter {
  const words = say.tour.tables[table - 1];
  if (!words) throw new RangeError('The story has no such chapter');
  return words;
}

function tourProgress(narrator: Narrator): Speech {
  const { tables, progress, upNext, howToGo, feat, feats } = narrator.say.tour;
  const { tour, table } = narrator.scene;
  const title = tables.slice(0, tour.won).findLast((won) => won.title)?.title;
  const playing = table?.winner === null ? table.tourTable : null;
  const number = playing ?? tour.won + 1;
  const place = tables[number - 1]?.place;
  return [
    progress(tour.won, tables.length, tour.feats.length, title),
    upNext(place ? { number, place, host: tourTable(number).host } : null),
    ...(playing && !tour.feats.includes(playing) ? [feat(feats[tourTable(playing).feat])] : []),
    ...when(place && !table?.tourTable, howToGo),
  ];
}

function onTour(narrator: Narrator, act: TourAct): Speech {
  const { tour } = narrator.say;
  const { host, teaches, feat } = tourTable(act.table);
  const { place, scene, welcome, beaten, onward, consoles, tip, title } = chapter(
    narrator,
    act.table,
  );
  const hostSays = (says: string): Part => ({ character: host, says });
  switch (act.act) {
    case 'tourArrival':
      return [
        { sound: PLACES[act.table - 1] ?? 'door' },
        tour.arrival(act.table, place),
        ...when(act.first, scene, hostSays(welcome)),
      ];
    case 'tourRule':
      return [
        ...(teaches && act.first ? [tour.teaches[teaches]] : []),
        ...when(!narrator.scene.tour.feats.includes(act.table), tour.feat(tour.feats[feat])),
      ];
    case 'tourWin':
      return [
        ...when(act.feat, tour.featDone),
        ...when(act.first, hostSays(beaten), onward, ...(title ? [tour.newTitle(title)] : [])),
      ];
    case 'tourLoss':
      return act.withTip ? [tour.hasTip(host), hostSays(tip)] : [hostSays(consoles)];
  }
}

export const TOUR_ACTS: ActWords<TourAct> = {
  tourArrival: onTour,
  tourRule: onTour,
  tourWin: onTour,
  tourLoss: onTour,
};

export const TOUR_TOPICS: TopicWords<'tour' | 'feats'> = { tour: tourProgress, feats: () => [] };
