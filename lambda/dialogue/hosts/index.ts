import type { ModeName } from '../../match/names';
import { daily } from './daily';
import type { Host } from './host';
import { own } from './own';
import { tour } from './tour';

const real: Host = {
  opens: (_player, _match, seating) => [seating],
  closes: () => [{ act: 'answer', topic: 'tally' }],
  offers: () => ({ ask: 'playAgain' }),
};

const lesson: Host = { opens: () => [], offers: () => ({ ask: 'deal' }) };

export const HOSTS: Readonly<Record<ModeName, Host>> = { own, real, lesson, tour, daily };
