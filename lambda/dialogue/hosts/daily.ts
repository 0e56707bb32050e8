import { dailyAfter, hasPlayed } from '../../player/daily';
import { lessonsFrom, notesOn } from '../../player/player';
import { resultOn, streakEnded } from '../daily/results';
import { note } from '../step';
import type { Host } from './host';

export const daily: Host = {
  stage: ({ dayOf, now }) => dayOf(now),
  recalls: (player, day) => resultOn(player.daily, day),
  results: (player, table) => ({
    ...lessonsFrom(player, table),
    daily: dailyAfter(player.daily, table, notesOn(player, table.mode)),
  }),
  opens: () => [note('dailyIntro'), { act: 'seating', withRules: true }],
  namesItself: true,
  closes: (before, _after, { stage }) => [
    { act: 'dailyResult', again: false },
    ...streakEnded(before.daily, stage),
  ],
  offers: (player, _match, justEnded) => ({
    ask:
      justEnded && !hasPlayed(player.daily, justEnded.dayOf(justEnded.now)) ? 'daily' : 'ownGame',
  }),
};
