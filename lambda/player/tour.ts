import type { OpenMatch } from '../match/match';
import { achieved } from '../match/modes/feats';
import { lapAt, stageAt, tableAt, tourTable } from '../match/modes/tour';
import { TOUR } from '../match/modes/tour-tables';
import { winnerOf } from '../rules/game';

/** How far the player has come. Feats go by table, on either lap, and the rest by stage. */
export interface TourProgress {
  /** Every table up to this one has been won. */
  readonly won: number;
  /** The last table whose story has been told. */
  readonly reached: number;
  readonly feats: readonly number[];
  /** Losses since the last win, at each table. */
  readonly losses: Readonly<Record<number, number>>;
}

export const NO_TOUR: TourProgress = { won: 0, reached: 0, feats: [], losses: {} };

export function tourAfter(tour: TourProgress, { stage, game, rounds }: OpenMatch): TourProgress {
  const { [stage]: lost = 0, ...losses } = tour.losses;
  if (winnerOf(game) !== 0) return { ...tour, losses: { ...losses, [stage]: lost + 1 } };
  const table = tableAt(stage);
  const isNewFeat =
    !tour.feats.includes(table) && achieved(tourTable(stage).feat, game.rules, rounds);
  const feats = isNewFeat ? [...tour.feats, table] : tour.feats;
  return { ...tour, won: Math.max(tour.won, stage), feats, losses };
}

/** The lap that the player has set out on, and how many of its tables they have won. */
export function lapOf({ won, reached }: TourProgress): {
  readonly lap: number;
  readonly won: number;
} {
  const lap = Math.max(lapAt(reached), 1);
  return { lap, won: won - stageAt(lap, 0) };
}

/** The tables that are open, and whose feats have yet to be done. */
export function missingFeats({ won, feats }: TourProgress): number[] {
  const open = TOUR.slice(0, won + 1).map((_, index) => index + 1);
  return open.filter((table) => !feats.includes(table));
}
