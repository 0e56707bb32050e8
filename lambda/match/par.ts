import { decide } from '../bots/decide';
import type { Move } from '../rules/round';
import { layMatch, moversView, type Match, type OpenMatch } from './match';
import { isOver } from './modes';
import { gameFor } from './modes/mode';
import { begin, play, streamForTurn } from './play';

/** A match played again from its first roll to its end, with seat 0's moves made by `choose`. */
export function replay(
  { mode, stage, names, level, game, seed }: OpenMatch,
  choose: (match: Match) => Move,
): Match {
  const laid = layMatch({
    mode,
    stage,
    names,
    level,
    game: gameFor(names, game.rules, seed),
    seed,
  });
  let { match } = begin(laid, {});
  while (!isOver(match)) ({ match } = play(match, 0, choose(match), {}));
  return match;
}

/** The hard bot's game from the player's seat. It is the same every time. */
export function parsGame(match: OpenMatch): Match {
  const standIn = { level: 'hard', character: 'owl' } as const;
  return replay(match, (now) => decide(standIn, moversView(now), [], streamForTurn(now, 'par')));
}

/** The dice that the hard bot ends with. */
export function parOf(match: OpenMatch): number {
  return parsGame(match).game.dice[0] ?? 0;
}
