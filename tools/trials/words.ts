import type { Command } from '../../lambda/dialogue/commands';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, withPlayer, type State } from '../../lambda/dialogue/state';
import type { Language } from '../../lambda/languages/language';
import { narrate } from '../../lambda/languages/saying/narrate';
import type { SpeechStyle } from '../../lambda/player/settings';
import { dialogueIn, playOut } from './dialogue';
import { median } from './figures';
import { benchStream, PLAIN_PLAYER } from './sitting';

export const GAMES_RUNNING = 5;
const WORDS_PER_MINUTE = 150;
const SECONDS_PER_SOUND = 1;

/** The replies of each of a new player's games, when `begin` deals them. */
export function gamesOf(
  language: Language,
  seed: string,
  games: number,
  begin: Command,
  start = NEW_PLAYER,
): State[][] {
  const random = benchStream('words', seed);
  const turn = dialogueIn(language, String(random()));
  let state = start;
  return Array.from({ length: games }, () => {
    const game = playOut(turn, turn(state, begin), PLAIN_PLAYER, random);
    state = game.at(-1) ?? state;
    return game;
  });
}

export function fiveGames(language: Language, seed: string, style: SpeechStyle): State[][] {
  const start = withPlayer(NEW_PLAYER, { delivery: { ...NEW_PLAYER.player.delivery, style } });
  return gamesOf(language, seed, GAMES_RUNNING, { do: 'start' }, start);
}

export function heard({ say, cast }: Language, state: State): { words: number; minutes: number } {
  const { speech } = narrate({ scene: sceneOf(state), say, cast }, state.conversation.reply);
  let [words, seconds] = [0, 0];
  for (const part of speech) {
    if (typeof part === 'string') words += part.split(' ').length;
    else if ('sound' in part) seconds += SECONDS_PER_SOUND;
    else if ('pauseSeconds' in part) seconds += part.pauseSeconds;
    else words += ('says' in part ? part.says : part.aside).split(' ').length;
  }
  return { words, minutes: words / WORDS_PER_MINUTE + seconds / 60 };
}

/** The words in each answer to a move, bar a game's last. */
export function wordCounts(
  language: Language,
  games: readonly State[][],
): Record<'bidding' | 'showdown', number[]> {
  const replies = games.flatMap((game) => game.slice(1, -1));
  const counts = (showdown: boolean): number[] =>
    replies
      .filter(
        ({ conversation: { reply } }) =>
          reply.acts.some(({ act }) => act === 'showdown') === showdown,
      )
      .map((state) => heard(language, state).words);
  return { bidding: counts(false), showdown: counts(true) };
}

export function medianMinutes(language: Language, games: readonly State[][]): number {
  return median(
    games.map((game) => game.reduce((sum, state) => sum + heard(language, state).minutes, 0)),
  );
}

/** Each is a first visit, with its story. */
export function tourGames(language: Language, table: number, games: number): State[][] {
  const start = withPlayer(NEW_PLAYER, { tour: { ...NEW_PLAYER.player.tour, won: table - 1 } });
  const seeds = Array.from({ length: games }, (_, player) => `tour ${table} ${player}`);
  return seeds.flatMap((seed) => gamesOf(language, seed, 1, { do: 'switch', to: 'tour' }, start));
}
