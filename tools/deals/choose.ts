// Chooses the daily deals. Run it again after any change to the bots: the same bots give the same list.
import { writeFileSync } from 'node:fs';
import type { Match } from '../../lambda/match/match';
import { candidateFor } from '../../lambda/match/modes/daily';
import { DAYS_IN_A_WEEK, mondayOf } from '../../lambda/match/week';
import { startProgress } from '../arena/progress';
import { bestOf, isEligible } from './trials';

const LIST = 'lambda/match/modes/daily-deals.json';
const WEEKS = 156;
const ENTRIES_A_DAY = 8;

/** Every eligible deal for a weekday, each once, so that no two weeks share one. */
function* entriesFor(weekday: number): Generator<{ number: number; deal: Match }, never> {
  for (let number = 0; ; number++) {
    const deal = candidateFor(mondayOf(0) + weekday, number);
    if (isEligible(deal)) yield { number, deal };
  }
}

const weekdays = Array.from({ length: DAYS_IN_A_WEEK }, (_, weekday) => entriesFor(weekday));
const progress = startProgress('Choosing deals', WEEKS);
const weeks = Array.from({ length: WEEKS }, () => {
  progress.increment();
  return weekdays.map(
    (entries) => bestOf(Array.from({ length: ENTRIES_A_DAY }, () => entries.next().value)).number,
  );
});
progress.stop();
writeFileSync(LIST, `[\n${weeks.map((week) => `  [${week.join(', ')}]`).join(',\n')}\n]\n`);
console.log(`Wrote ${WEEKS} weeks of deals to ${LIST}`);
