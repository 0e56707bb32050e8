import type { OpenMatch } from '../../match/match';
import { STAGES } from '../../match/modes/tour';
import { tourAfter, type TourProgress } from '../../player/tour';
import { winnerOf } from '../../rules/game';
import type { Act } from '../acts';
import { ratedLessonsFrom, ratingNews } from '../coach/rating';
import type { Host } from './host';

const LOSSES_FOR_A_TIP = 2;

function result(before: TourProgress, after: TourProgress, { stage: table, game }: OpenMatch): Act {
  if (winnerOf(game) !== 0) {
    return { act: 'tourLoss', table, withTip: (after.losses[table] ?? 0) % LOSSES_FOR_A_TIP === 0 };
  }
  const feat = after.feats.length > before.feats.length;
  return { act: 'tourWin', table, first: after.won > before.won, feat };
}

export const tour: Host = {
  stage: ({ state }) => state.player.tour.won + 1,
  bars({ tour: { won } }, table) {
    if (table > STAGES) return { act: 'answer', topic: 'tour' };
    return table > won + 1 ? { act: 'refusal', refusal: 'tableLocked' } : null;
  },
  seated: ({ tour }, { stage }) => ({ tour: { ...tour, reached: Math.max(tour.reached, stage) } }),
  results: (player, table) => ({
    ...ratedLessonsFrom(player, table),
    tour: tourAfter(player.tour, table),
  }),
  forfeits: true,
  opens({ tour: { reached } }, { stage: table }) {
    const first = table > reached;
    return [
      { act: 'tourArrival', table, first },
      { act: 'seating', withRules: true },
      { act: 'tourRule', table, first },
    ];
  },
  closes: (before, after, match) => [
    result(before.tour, after.tour, match),
    ...ratingNews(before.rating, after.rating),
  ],
  namesItself: true,
  hasStory: true,
  offers({ tour: { won } }, { stage, game }) {
    const table = winnerOf(game) === 0 ? won + 1 : stage;
    return table > STAGES ? { ask: 'ownGame' } : { ask: 'tourTable', table };
  },
};
