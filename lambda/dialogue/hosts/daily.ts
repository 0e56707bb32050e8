import { note } from '../step';
import type { Host } from './host';

export const daily: Host = {
  stage: ({ dayOf, now }) => dayOf(now),
  bars: ({ daily: last }, day) =>
    last && last.day >= day ? { act: 'dailyResult', again: true } : null,
  lapses: true,
  opens: () => [note('dailyIntro'), { act: 'seating', withRules: true }],
  closes: () => [{ act: 'dailyResult', again: false }],
  offers: (_player, { stage }, justEnded) => ({
    ask: justEnded && stage < justEnded.dayOf(justEnded.now) ? 'daily' : 'ownGame',
  }),
};
