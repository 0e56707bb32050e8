import { CHARACTERS } from '../../bots/cast';
import type { TableOfTourAct, TourAct } from '../../dialogue/coach/acts';
import { lapAt, STAGES, tableAt, tourTable } from '../../match/modes/tour';
import { lapOf } from '../../player/tour';
import type { Chapter } from '../story';
import { when, type ActWords, type Narrator, type TopicWords } from './narrator';
import type { Part, Sound, Speech } from './speech';

/** The sound of each table's place, in the order of the tour. */
const PLACES: readonly Sound[] = [
  ...(['door', 'water', 'fire', 'crowd', 'bell', 'door'] as const),
  ...(['boat', 'water', 'crowd', 'thunder', 'fanfare', 'drum'] as const),
];

export function chapter({ say }: Narrator, stage: number): Chapter {
  const words = say.tour.tables[tableAt(stage) - 1];
  if (!words) throw new RangeError('The story has no such chapter');
  return words;
}

function tourProgress(narrator: Narrator): Speech {
  const { tables, progress, lapProgress, upNext, howToGo, feat, feats } = narrator.say.tour;
  const { tour, table } = narrator.scene;
  const title = tables.slice(0, tour.won).findLast((won) => won.title)?.title;
  const { lap, won } = lapOf(tour);
  const playing = table?.tourTable && table.winner === null ? table.stage : null;
  const stage = playing ?? tour.won + 1;
  const number = tableAt(stage);
  const firstLap = progress(
    Math.min(tour.won, tables.length),
    tables.length,
    tour.feats.length,
    title,
  );
  const sofar = [firstLap, ...when(lap > 1, lapProgress(won, tables.length))];
  if (stage > STAGES) return [...sofar, upNext(null)];
  if (lapAt(stage) > lap) return [...sofar, narrator.say.tour.lapIsOpen];
  return [
    ...sofar,
    upNext({ number, place: chapter(narrator, stage).place, host: tourTable(stage).host }),
    ...when(playing && !tour.feats.includes(number), feat(feats[tourTable(stage).feat])),
    ...when(!table?.tourTable, howToGo),
  ];
}

function finale({ finale }: Chapter): Speech {
  if (!finale) return [];
  const lines = CHARACTERS.map((character) => ({ character, says: finale.cast[character] }));
  return [...lines, { sound: 'fanfare' }, finale.lastWord];
}

/** The story is told on the first lap only. */
function onTour(narrator: Narrator, act: TableOfTourAct): Speech {
  const { tour } = narrator.say;
  const { host, teaches, feat } = tourTable(act.table);
  const words = chapter(narrator, act.table);
  const [number, lap] = [tableAt(act.table), lapAt(act.table)];
  const hostSays = (says: string): Part => ({ character: host, says });
  const tellsStory = 'first' in act && act.first && lap === 1;
  switch (act.act) {
    case 'tourArrival':
      return [
        { sound: PLACES[number - 1] ?? 'door' },
        ...when(lap > 1 && number === 1 && act.first, tour.lapBegins),
        tour.arrival(number, words.place, lap),
        ...when(tellsStory, words.scene, hostSays(words.welcome)),
      ];
    case 'tourRule':
      return [
        ...(teaches && tellsStory ? [tour.teaches[teaches]] : []),
        ...when(!narrator.scene.tour.feats.includes(number), tour.feat(tour.feats[feat])),
      ];
    case 'tourWin': {
      const title = words.title ? [tour.newTitle(words.title)] : [];
      return [
        ...when(act.feat, tour.featDone),
        ...when(tellsStory, hostSays(words.beaten), words.onward, ...title, ...finale(words)),
        ...when(act.first && act.table === STAGES, tour.bothLapsWon),
      ];
    }
    case 'tourLoss':
      return act.withTip ? [tour.hasTip(host), hostSays(words.tip)] : [hostSays(words.consoles)];
  }
}

export function tourOffer(narrator: Narrator, stage: number): string {
  const { say, scene } = narrator;
  if (scene.table?.tourTable && stage === scene.table.stage) return say.tour.again;
  if (lapAt(stage) > lapOf(scene.tour).lap) return say.tour.anotherLap;
  return say.tour.onTo(tableAt(stage), chapter(narrator, stage).place);
}

export const TOUR_ACTS: ActWords<TourAct> = {
  tourArrival: onTour,
  tourRule: onTour,
  tourWin: onTour,
  tourLoss: onTour,
  lapLocked: ({ say }) => say.tour.lapLocked,
  missingFeats({ say: { tour }, scene }, { tables, more, goesOn }) {
    const [first] = tables;
    const [done, all] = [scene.tour.feats.length, tour.tables.length];
    const ending = more ? tour.moreFeats : first ? tour.howToTry(first) : tour.noMoreFeats;
    return [
      ...when(!goesOn, tour.featsDone(done, all)),
      ...tables.map((table) => tour.featAt(table, tour.feats[tourTable(table).feat])),
      ...when(done < all, ending),
    ];
  },
};

export const TOUR_TOPICS: TopicWords<'tour'> = { tour: tourProgress };
