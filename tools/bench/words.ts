import type { Command } from '../../lambda/dialogue/commands';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, withPlayer, type State } from '../../lambda/dialogue/state';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import type { Language } from '../../lambda/languages/language';
import { narrate } from '../../lambda/languages/saying/narrate';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import type { SpeechStyle } from '../../lambda/player/settings';
import { dialogueIn, playOut } from './dialogue';
import { median, printTable, quantile } from './figures';
import { benchStream, PLAIN_PLAYER } from './sitting';

const PLAYERS = 40;
const GAMES_RUNNING = 5;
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

export function benchWords(): void {
  const spread = (words: number[]): string => `${median(words)} (${quantile(words, 0.9)})`;
  const styles = (code: string): SpeechStyle[] =>
    code === 'en' ? ['normal', 'brief', 'chatty'] : ['normal'];
  const rows = LANGUAGE_CODES.flatMap((code) =>
    styles(code).map((style) => {
      const language = languageFor(code);
      const runs = Array.from({ length: PLAYERS }, (_, player) =>
        fiveGames(language, `${player}`, style),
      );
      const { bidding, showdown } = wordCounts(language, runs.flat());
      return [
        `${code}, ${style}`,
        spread(bidding),
        spread(showdown),
        medianMinutes(language, runs.flat()).toFixed(1),
      ];
    }),
  );
  printTable(
    `${PLAYERS} new players, ${GAMES_RUNNING} games running each: medians, with the 90th percentile`,
    ['Speech', 'Words, bidding turn', 'Words, showdown', 'Minutes a game'],
    rows,
  );
  const english = languageFor('en');
  const tour = TOUR.map((_, index) => medianMinutes(english, tourGames(english, index + 1, 100)));
  console.log(
    `\nMedian minutes at each table of the tour: ${tour.map((each) => each.toFixed(1)).join(', ')}`,
  );
}
