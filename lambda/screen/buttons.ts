import { rowOf } from '../dialogue/questions';
import type { Question } from '../dialogue/questions/question';
import { numbers } from '../dialogue/questions/row';
import type { Counting, Scene, TableView } from '../dialogue/scene';
import type { Labels } from '../languages/labels';
import { STAGES, tableAt } from '../match/modes/tour';
import type { ModeName } from '../match/names';
import { lowestRaises } from '../rules/bids';
import type { Call } from '../rules/round';
import { markOf, type Mark } from './reveal';

/** No button means "yes", which would answer whatever question happened to be pending. */
export type Button =
  | ({ readonly action: 'bid' } & Mark)
  | { readonly action: 'count'; readonly quantity: number; readonly label: string }
  | {
      readonly action: Call | 'byCup' | 'start' | 'teach' | 'tour' | 'daily' | 'own' | 'resume';
      readonly label: string;
    };

/** What is shown in place of the table. */
export type Cover = 'tour' | 'daily' | 'club' | null;

/** The calls that are allowed, then the lowest raise on each face. A lesson has its own move only. */
function moves(table: TableView, labels: Labels): Button[] {
  const { coached } = table;
  const calls = coached?.move === 'bid' ? [] : table.calls;
  const bids = coached ? (coached.move === 'bid' ? [coached] : []) : lowestRaises(table);
  return [
    ...calls.map((action) => ({ action, label: labels.calls[action][0] })),
    ...bids.map((bid): Button => ({ action: 'bid', ...markOf(bid, table, labels) })),
  ];
}

/** There is room for the numbers of one cup, but not for those of a total. */
function counts({ most, mayGoByCup }: Counting, labels: Labels): Button[] {
  if (mayGoByCup) return [{ action: 'byCup', label: labels.phrases.byCup[0] }];
  return numbers(0, most).map((quantity) => ({ action: 'count', quantity, label: `${quantity}` }));
}

/** Between games. `start` takes up what the host offers, so it is named for that. */
function waysOn({ table, tour: { won } }: Scene, cover: Cover, labels: Labels): Button[] {
  const words = labels.table.buttons;
  const start = (label: string): Button => ({ action: 'start', label });
  const own: Button = { action: 'own', label: words.ownGame };
  const daily: Button = { action: 'daily', label: words.daily };
  const tour: Button[] = won < STAGES ? [{ action: 'tour', label: words.tour }] : [];
  if (cover === 'tour' && !table?.tourTable) return [...tour, own];
  if (!table) return [start(words.deal), { action: 'teach', label: words.teach }, ...tour, daily];
  const next = tableAt(won + 1);
  const onward =
    won < STAGES ? [start(next > 1 ? labels.tour.table(next) : labels.tour.secondLap)] : [];
  const after: Record<ModeName, Button[]> = {
    own: [start(words.playAgain), ...tour, daily],
    lesson: [start(words.play), ...tour, daily],
    real: [start(words.playAgain)],
    tour: [...(table.winner === 0 ? onward : [start(words.playAgain)]), own, daily],
    daily: [own, ...tour],
  };
  return after[table.mode];
}

export function buttonsAt(
  scene: Scene,
  question: Question,
  cover: Cover,
  labels: Labels,
): Button[] {
  const { table } = scene;
  if (rowOf(question).wantsANumber) return [];
  if (!table || (table.turn === null && !table.call)) return waysOn(scene, cover, labels);
  // Nobody should move without seeing their hand.
  if (cover) return [{ action: 'resume', label: labels.table.buttons.resume }];
  return table.call ? counts(table.call, labels) : moves(table, labels);
}
