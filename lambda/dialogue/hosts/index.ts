import type { ModeName } from '../../match/names';
import { eveningAfter, withoutWin } from '../../player/evening';
import { daily } from './daily';
import type { Host } from './host';
import { own } from './own';
import { tour } from './tour';

const real: Host = {
  results: ({ evening }, table, now) => ({ evening: eveningAfter(evening, table, now) }),
  unwon: ({ evening }, winner) => ({ evening: withoutWin(evening, winner) }),
  opens: (_player, _match, seating) => [seating],
  closes: () => [{ act: 'answer', topic: 'tally' }],
  offers: () => ({ ask: 'playAgain' }),
  afterwards: { standings: ['tally'] },
};

const lesson: Host = { results: () => ({}), opens: () => [], offers: () => ({ ask: 'deal' }) };

export const HOSTS: Readonly<Record<ModeName, Host>> = { own, real, lesson, tour, daily };
