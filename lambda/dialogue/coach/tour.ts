import { stageAt } from '../../match/modes/tour';
import { TOUR } from '../../match/modes/tour-tables';
import { lapOf, missingFeats } from '../../player/tour';
import { switchTo } from '../new-game';
import { unfinished, type State } from '../state';
import { refuse, say, type Situation, type Step } from '../step';

const FEATS_AT_A_TIME = 3;

/** With no lap named, a table is the one on the player's own lap, if they have come that far. */
export function goOnTour(situation: Situation, table?: number, lap?: number): Step {
  const { state } = situation;
  const { tour } = state.player;
  if (table !== undefined && !(table - 1 in TOUR)) return refuse(state, 'noSuchTable');
  if (lap && tour.won < stageAt(lap, 0)) return say(state, { act: 'lapLocked' });
  const isOpen = (stage: number): boolean => stage <= tour.won + 1;
  if (table !== undefined) {
    const stage = stageAt(lap ?? lapOf(tour).lap, table);
    return switchTo(situation, 'tour', lap || isOpen(stage) ? stage : table);
  }
  if (!lap) return switchTo(situation, 'tour');
  const stages = TOUR.map((_, index) => stageAt(lap, index + 1));
  const wanted = [unfinished(state, 'tour')?.stage, tour.won + 1, stages[0]];
  return switchTo(
    situation,
    'tour',
    wanted.find((stage) => stage && stages.includes(stage)),
  );
}

/** The next few missing feats after a table. */
export function tellFeats(state: State, after = 0): Step {
  const left = missingFeats(state.player.tour).filter((table) => table > after);
  const tables = left.slice(0, FEATS_AT_A_TIME);
  return say(state, {
    act: 'missingFeats',
    tables,
    more: left.length > tables.length,
    goesOn: after > 0,
  });
}
