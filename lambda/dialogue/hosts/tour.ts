import { TOUR } from '../../match/modes/tour-tables';
import { lessonsFrom } from '../../player/player';
import { tourAfter } from '../../player/tour';
import { winnerOf } from '../../rules/game';
import type { Host } from './host';

const LOSSES_FOR_A_TIP = 2;

export const tour: Host = {
  stage: ({ state }) => state.player.tour.won + 1,
  bars({ tour: { won } }, table) {
    if (table < 1 || table > TOUR.length) return { act: 'refusal', refusal: 'noSuchTable' };
    return table > won + 1 ? { act: 'refusal', refusal: 'tableLocked' } : null;
  },
  seated: ({ tour }, { stage }) => ({ tour: { ...tour, reached: Math.max(tour.reached, stage) } }),
  results: (player, table) => ({
    ...lessonsFrom(player, table),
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
  closes({ tour: before }, { tour: after }, { stage: table, game }) {
    if (winnerOf(game) !== 0) {
      return [
        { act: 'tourLoss', table, withTip: (after.losses[table] ?? 0) % LOSSES_FOR_A_TIP === 0 },
      ];
    }
    const feat = after.feats.length > before.feats.length;
    return [{ act: 'tourWin', table, first: after.won > before.won, feat }];
  },
  namesItself: true,
  hasStory: true,
  offers({ tour: { won } }, { stage, game }) {
    const table = winnerOf(game) === 0 ? won + 1 : stage;
    return table > TOUR.length ? { ask: 'ownGame' } : { ask: 'tourTable', table };
  },
};
