import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { mean, printTable } from '../trials/figures';
import { percent } from '../trials/sitting';
import { GAMES_RUNNING, type Figures, firstTable } from '../trials/first-table';

const PLAYERS = 20;

export function benchFirstTable(): void {
  const tenths = (figure: number): string => figure.toFixed(1);
  const rows = LANGUAGE_CODES.map((code) => {
    const runs = Array.from({ length: PLAYERS }, (_, player) =>
      firstTable(languageFor(code), `${player}`),
    );
    const spread = (key: keyof Figures, show: (figure: number) => string): string => {
      const figures = runs.map((run) => run[key]);
      const [least, most] = [Math.min(...figures), Math.max(...figures)];
      return `${show(mean(figures))} (${show(least)} to ${show(most)})`;
    };
    return [
      code,
      spread('comeBack', percent),
      spread('satOut', percent),
      spread('wordsAMove', tenths),
      spread('wins', percent),
      spread('linesAGame', tenths),
      spread('repeats', percent),
    ];
  });
  printTable(
    `${PLAYERS} plain players' first ${GAMES_RUNNING} games: the mean, and the range`,
    [
      'Language',
      'Bids that come back',
      'Rounds with no turn',
      'Words a move',
      'Wins',
      'Cast lines a game',
      'Repeats',
    ],
    rows,
  );
}
