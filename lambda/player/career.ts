import type { Character } from '../bots/cast';
import type { OpenMatch } from '../match/match';
import { isCharacter } from '../match/names';
import { winnerOf } from '../rules/game';

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface Career extends Score {
  /** Wins in a row, or losses in a row when negative. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly against: Readonly<Partial<Record<Character, Score>>>;
}

export const NO_CAREER: Career = { played: 0, won: 0, streak: 0, bestStreak: 0, against: {} };

export function careerAfter(career: Career, { names, game }: OpenMatch): Career {
  const won = winnerOf(game) === 0;
  const add = (score: Score = NO_CAREER): Score => ({
    played: score.played + 1,
    won: score.won + Number(won),
  });
  const streak = won ? Math.max(career.streak, 0) + 1 : Math.min(career.streak, 0) - 1;
  const met = names.filter(isCharacter).map((name) => [name, add(career.against[name])]);
  return {
    ...add(career),
    streak,
    bestStreak: Math.max(career.bestStreak, streak),
    against: { ...career.against, ...Object.fromEntries(met) },
  };
}
