import type { DailyAct } from '../../dialogue/daily/acts';
import { when, type ActWords, type Narrator, type TopicWords } from './narrator';
import type { Speech } from './speech';

function dailyResult({ say: { daily: say }, scene: { daily } }: Narrator, again: boolean): Speech {
  if (!daily) return [];
  return [
    ...when(again, say.played(daily.dice)),
    say.againstPar(daily.dice, daily.par),
    ...when(daily.tookBack, say.tookBack),
    ...when(daily.streak > 1, say.streak(daily.streak)),
    ...when(again || daily.streak === 1, again ? say.tomorrow : say.share),
  ];
}

export const DAILY_ACTS: ActWords<DailyAct> = {
  dailyResult: (narrator, { again }) => dailyResult(narrator, again),
  dailyWaiting: ({ say }, { streak }) => say.daily.waiting(streak),
};

export const DAILY_TOPICS: TopicWords<'daily' | 'week'> = {
  daily: ({ say }) => say.definitions.daily,
  week: () => [],
};
