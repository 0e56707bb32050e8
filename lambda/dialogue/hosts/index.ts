import type { ModeName } from '../../match/names';
import { eveningAfter } from '../../player/evening';
import { daily } from './daily';
import type { Host } from './host';
import { own } from './own';
import { tour } from './tour';

const TALLY = { act: 'answer', topic: 'tally' } as const;

const real: Host = {
  results: ({ evening }, table, now) => ({ evening: eveningAfter(evening, table, now) }),
  opens: (_player, _match, seating) => [seating],
  closes: () => [TALLY],
  offers: () => ({ ask: 'playAgain' }),
  afterwards: { standings: [TALLY] },
};

const lesson: Host = { results: () => ({}), opens: () => [], offers: () => ({ ask: 'deal' }) };

export const HOSTS: Readonly<Record<ModeName, Host>> = { own, real, lesson, tour, daily };
