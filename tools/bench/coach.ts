import type { Habit } from '../../lambda/player/habits';
import { type Player } from '../arena/player';
import { printTable } from '../trials/figures';
import { HARD_PLAYER, percent } from '../trials/sitting';
import { PLANTED, GAMES_EACH, GAMES_TO_MEND, REFORMED, verdicts, credited } from '../trials/coach';

const PUPILS = 100;

export function benchCoach(): void {
  const named = (habit: Habit | null, player: Player): string[] =>
    (['easy', 'normal'] as const).map((level) =>
      percent(verdicts(player, level, PUPILS).filter((said) => said === habit).length / PUPILS),
    );
  printTable(
    `Of ${PUPILS} players: rightly judged after ${GAMES_EACH} games, and credited within ${GAMES_TO_MEND} more`,
    ['Habit', 'Player', 'Easy', 'Normal', 'If they mend', 'If they do not'],
    [
      ...PLANTED.map(([habit, name, player]) => [
        habit,
        name,
        ...named(habit, player),
        ...[REFORMED, player].map((after) => percent(credited(habit, player, after, PUPILS))),
      ]),
      ['none', 'The hard bot', ...named(null, HARD_PLAYER), '', ''],
    ],
  );
}
