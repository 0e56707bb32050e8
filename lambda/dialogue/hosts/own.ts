import { rankOf, strengthToSuit } from '../../bots/strengths';
import type { LevelChoice, OpenMatch } from '../../match/match';
import { careerAfter } from '../../player/career';
import type { Player } from '../../player/player';
import { neighbouringLevel } from '../../player/settings';
import { ratedLessonsFrom, ratingNews } from '../coach/rating';
import { note } from '../step';
import type { Host } from './host';

const RUN_FOR_ANOTHER_LEVEL = 3;

/**
 * What to offer after a run of wins or losses. The player's own level takes the place of the jump
 * between easy and normal, and also reaches below easy.
 */
function levelAfterRun(player: Player, { game, names }: OpenMatch): LevelChoice | undefined {
  const { career, settings, rating } = player;
  const { level } = settings;
  if (level === 'mine') return undefined;
  const next = neighbouringLevel(level, career.streak);
  if (level === 'hard' || next === 'hard') return next;
  const suited = strengthToSuit({ rules: game.rules, seats: names.length }, rating?.points);
  return (rankOf(suited) - rankOf(level)) * career.streak > 0 ? 'mine' : undefined;
}

export const own: Host = {
  stage: ({ state }) => state.player.career.played,
  results: (player, table) => ({
    ...ratedLessonsFrom(player, table),
    career: careerAfter(player.career, table),
  }),
  forfeits: true,
  scored: true,
  opens: (_player, _match, seating) => [seating],
  closes: ({ experience, tour, rating }, after) => [
    ...ratingNews(rating, after.rating),
    ...(experience.knowsTour || tour.reached > 0 ? [] : [note('tourOffer')]),
  ],
  offers(player, match, justEnded) {
    const run = justEnded && player.career.streak % RUN_FOR_ANOTHER_LEVEL === 0;
    const level = run && levelAfterRun(player, match);
    return level ? { ask: 'tryLevel', level } : { ask: 'playAgain' };
  },
};
