import type { State } from '../../lambda/dialogue/state';
import type { Language } from '../../lambda/languages/language';
import type { Showdown } from '../../lambda/rules/showdown';
import { sum, mean } from './figures';
import { gamesOf, heard } from './words';

export const GAMES_RUNNING = 30;

/** How a new player's table has played and sounded. All but words and lines are shares. */
export interface Figures {
  readonly comeBack: number;
  readonly satOut: number;
  readonly wordsAMove: number;
  readonly wins: number;
  readonly linesAGame: number;
  readonly repeats: number;
}

function turnsIn({ bids, caller }: Showdown): number {
  return bids.filter(({ seat }) => seat === 0).length + Number(caller === 0);
}

/** Everything that the cast said besides its moves. A tell is a line too, and is meant to recur. */
function castLines(games: readonly State[][]): { lines: number; repeats: number } {
  const acts = games.flat().flatMap(({ conversation }) => conversation.reply.acts);
  const lines = acts.flatMap((act) => ('line' in act && act.line) || []);
  return { lines: lines.length, repeats: 1 - new Set(lines).size / lines.length };
}

/** The plain player's first thirty games. Every word counts, from the seating to "Play again?". */
export function firstTable(language: Language, seed: string): Figures {
  const games = gamesOf(language, seed, GAMES_RUNNING, { do: 'start' });
  const ends = games.map((game) => game.at(-1)!.matches[0]!);
  const rounds = ends.flatMap(({ rounds }) => rounds);
  const turns = rounds.map(turnsIn);
  const bids = rounds.flatMap(({ bids }) => bids).filter(({ seat }) => seat === 0);
  const { lines, repeats } = castLines(games);
  return {
    comeBack: sum(turns.map((taken) => Math.max(taken - 1, 0))) / bids.length,
    satOut: mean(turns.map((taken) => Number(taken === 0))),
    wordsAMove: sum(games.flat().map((state) => heard(language, state).words)) / sum(turns),
    wins: mean(ends.map(({ game }) => Number(game.dice[0] !== 0))),
    linesAGame: lines / GAMES_RUNNING,
    repeats,
  };
}
