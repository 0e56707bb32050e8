import { CHARACTERS } from '../../lambda/bots/cast';
import { languageFor } from '../../lambda/languages';
import { mean, printTable } from '../trials/figures';
import { percent } from '../trials/sitting';
import { ROUNDS, bluffsRankedHigher } from '../trials/answers';

export function benchAnswers(): void {
  const tables = [
    ['en', 'easy'],
    ['de', 'easy'],
    ['es', 'easy'],
    ['en', 'normal'],
    ['en', 'hard'],
  ] as const;
  printTable(
    `Bluffs ranked above honest bids, on ${ROUNDS} rounds, after learning the answers of ${ROUNDS} others`,
    ['Table', ...CHARACTERS, 'Mean'],
    tables.map(([code, level]) => {
      const shares = CHARACTERS.map((name) => bluffsRankedHigher(languageFor(code), name, level));
      return [`${code}, ${level}`, ...[...shares, mean(shares)].map(percent)];
    }),
  );
}
