import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import type { SpeechStyle } from '../../lambda/player/settings';
import { median, printTable, quantile } from '../trials/figures';
import { GAMES_RUNNING, fiveGames, wordCounts, medianMinutes, tourGames } from '../trials/words';

const PLAYERS = 40;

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
