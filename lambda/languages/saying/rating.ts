import { LEVELS } from '../../bots/levels';
import { ratingOfBots } from '../../bots/strengths';
import { GAMES_TO_SETTLE } from '../../player/rating';
import { when, type Narrator, type TopicWords } from './narrator';
import type { Speech } from './speech';

const FEWEST_FOR_A_TREND = 3;
/** Luck alone moves a rating this far in a few games. */
const STEADY = 25;

function rating({ say, scene }: Narrator): Speech {
  if (!scene.rating) return [say.rating.none];
  const { points, games, peak } = scene.rating;
  const { rules, opponents, level } = scene.settings;
  const table = { rules, seats: opponents.length + 1 };
  const reached = LEVELS.findLast((each) => points >= ratingOfBots(table, each)) ?? 'belowEasy';
  return [
    say.rating.is(points),
    games < GAMES_TO_SETTLE ? say.rating.early : say.rating.beside[reached],
    ...when(peak > points + STEADY, say.rating.peak(peak)),
    ...when(level !== 'mine', say.rating.howToMatch),
  ];
}

function progress({ say, scene }: Narrator): Speech {
  if (!scene.rating) return [say.rating.none];
  const { points, past } = scene.rating;
  if (past.length < FEWEST_FOR_A_TREND) return [say.rating.tooSoon, say.rating.is(points)];
  const [from = points] = past;
  const trend = Math.abs(points - from) < STEADY ? 'level' : points > from ? 'up' : 'down';
  return [say.rating.trend(trend, from, points, past.length)];
}

export const RATING_TOPICS: TopicWords<'rating' | 'progress'> = { rating, progress };
