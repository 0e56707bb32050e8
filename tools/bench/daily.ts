import { languageFor, LANGUAGE_CODES } from '../../lambda/languages';
import { DAYS_IN_A_WEEK, weekdayOf } from '../../lambda/match/week';
import { mean, median, printTable } from '../trials/figures';
import { BLIND_PLAYER, HARD_PLAYER, percent, PLAIN_PLAYER } from '../trials/sitting';
import { gamesOf, medianMinutes } from '../trials/words';
import { type Day, daysPlayedBy, shareWon, weeksInOrder } from '../trials/daily';

const WEEKS = 52;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const PLAYERS = { Hard: HARD_PLAYER, Plain: PLAIN_PLAYER, Blind: BLIND_PLAYER };

export function benchDaily(): void {
  const years = Object.values(PLAYERS).map((player) => daysPlayedBy(player, WEEKS));
  const row = (name: string, counts: (day: Day) => boolean): string[] => [
    name,
    ...years.map((year) => {
      const days = year.filter(counts);
      const [score, decisions] = [days.map((it) => it.score), days.map((it) => it.decisions)];
      return `${percent(shareWon(days))}, ${mean(score).toFixed(0)}, ${median(decisions)}`;
    }),
  ];
  printTable(
    `${WEEKS} weeks of daily deals: share won, mean score, median decisions`,
    ['Day', ...Object.keys(PLAYERS)],
    [
      ...WEEKDAYS.map((name, weekday) => row(name, ({ day }) => weekdayOf(day) === weekday)),
      row('All', () => true),
    ],
  );
  console.log(`\nWeeks whose totals put the three in order: ${percent(weeksInOrder(years))}`);
  const minutes = LANGUAGE_CODES.map((code) => {
    const language = languageFor(code);
    const deals = gamesOf(language, 'daily', WEEKS * DAYS_IN_A_WEEK, { do: 'switch', to: 'daily' });
    return `${code} ${medianMinutes(language, deals).toFixed(1)}`;
  });
  console.log(`Median spoken minutes of the plain player's deals: ${minutes.join(', ')}`);
}
