import { careerAfter } from '../../player/career';
import { lessonsFrom } from '../../player/player';
import { neighbouringLevel } from '../../player/settings';
import { note } from '../step';
import type { Host } from './host';

const RUN_FOR_ANOTHER_LEVEL = 3;

export const own: Host = {
  stage: ({ state }) => state.player.career.played,
  results: (player, table) => ({
    ...lessonsFrom(player, table),
    career: careerAfter(player.career, table),
  }),
  forfeits: true,
  scored: true,
  opens: (_player, _match, seating) => [seating],
  closes: ({ experience, tour }) =>
    experience.knowsTour || tour.reached > 0 ? [] : [note('tourOffer')],
  offers({ career: { streak }, settings }, _, justEnded) {
    const run = justEnded && streak % RUN_FOR_ANOTHER_LEVEL === 0;
    const level = run && neighbouringLevel(settings.level, streak);
    return level ? { ask: 'tryLevel', level } : { ask: 'playAgain' };
  },
};
