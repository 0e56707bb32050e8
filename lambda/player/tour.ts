import type { OpenMatch } from '../match/match';
import { achieved } from '../match/modes/feats';
import { tourTable } from '../match/modes/tour';
import { winnerOf } from '../rules/game';

/** How far the player has come. Tables go by their numbers. */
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
  const isNewFeat =
    !tour.feats.includes(stage) && achieved(tourTable(stage).feat, game.rules, rounds);
  const feats = isNewFeat ? [...tour.feats, stage] : tour.feats;
  return { ...tour, won: Math.max(tour.won, stage), feats, losses };
}
