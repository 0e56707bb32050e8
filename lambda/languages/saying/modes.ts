import type { ModeAct } from '../../dialogue/acts';
import { tourTable } from '../../match/modes/tour';
import { NAMES } from '../../match/names';
import type { Chapter } from '../story';
import { when, type Narrator } from './narrator';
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

export function tourProgress(narrator: Narrator): Speech {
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

export function evening({ say, scene }: Narrator): string {
  return say.family.evening(
    NAMES.flatMap((name) => when(scene.evening[name], [name, scene.evening[name] ?? 0] as const)),
  );
}

function onTour(narrator: Narrator, act: Extract<ModeAct, { table: number }>): Speech {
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

function dailyResult({ say: { daily: say }, scene: { daily } }: Narrator, again: boolean): Speech {
  if (!daily) return [];
  return [
    ...when(again, say.played(daily.dice)),
    say.againstPar(daily.dice, daily.par),
    ...when(daily.tookBack, say.tookBack),
    ...when(daily.streak > 1, say.streak(daily.streak)),
    ...when(again || daily.streak === 1, again ? say.tomorrow : say.share),
  ];
}

export function aroundGames(narrator: Narrator, act: ModeAct): Speech {
  if ('table' in act) return onTour(narrator, act);
  switch (act.act) {
    case 'dailyResult':
      return dailyResult(narrator, act.again);
    case 'dailyWaiting':
      return [narrator.say.daily.waiting(act.streak)];
    case 'party':
      return [narrator.say.family.party[act.change](act.name)];
  }
}
