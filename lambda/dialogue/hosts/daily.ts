import { dailyAfter } from '../../player/daily';
import { lessonsFrom, notesOn } from '../../player/player';
import { note } from '../step';
import type { Host } from './host';

const RESULT_AGAIN = { act: 'dailyResult', again: true } as const;

export const daily: Host = {
  stage: ({ dayOf, now }) => dayOf(now),
  recalls: ({ daily: last }, day) => (last && last.day >= day ? RESULT_AGAIN : null),
  results: (player, table) => ({
    ...lessonsFrom(player, table),
    daily: dailyAfter(player.daily, table, notesOn(player, table.mode).tookBack),
  }),
  opens: () => [note('dailyIntro'), { act: 'seating', withRules: true }],
  namesItself: true,
  closes: () => [{ act: 'dailyResult', again: false }],
  offers: (_player, { stage }, justEnded) => ({
    ask: justEnded && stage < justEnded.dayOf(justEnded.now) ? 'daily' : 'ownGame',
  }),
  afterwards: { record: [RESULT_AGAIN, { act: 'answer', topic: 'record' }] },
};
