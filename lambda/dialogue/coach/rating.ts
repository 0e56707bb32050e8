import type { OpenMatch } from '../../match/match';
import { lessonsFrom, type Player, type Results } from '../../player/player';
import { GAMES_TO_SETTLE, outlastedIn, ratingAfter, type Rating } from '../../player/rating';
import type { Act } from '../acts';

/** A new best is news when it passes a multiple of this. */
const MILESTONE = 50;

/** What a game teaches when it also counts for the rating. */
export function ratedLessonsFrom(player: Player, table: OpenMatch): Partial<Results> {
  const lessons = lessonsFrom(player, table);
  const { chosen = 0, meanCost = 0 } = lessons.review?.course ?? {};
  const { game, names, level, rounds } = table;
  const bots = { rules: game.rules, seats: names.length, level };
  const placing = { ...bots, outlasted: outlastedIn(rounds), chosen, meanCost };
  return { ...lessons, rating: ratingAfter(player.rating, placing) };
}

/** Unasked, the rating is told once it has settled, and then only at a new high. */
export function ratingNews(before: Rating | null, after: Rating | null): Act[] {
  if (!before || !after || after.games < GAMES_TO_SETTLE) return [];
  const { points, games, peak } = after;
  if (games === GAMES_TO_SETTLE) return [{ act: 'ratingNews', news: 'settled', points }];
  const passes = Math.floor(peak / MILESTONE) > Math.floor(before.peak / MILESTONE);
  return passes ? [{ act: 'ratingNews', news: 'newHigh', points }] : [];
}
