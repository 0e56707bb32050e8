import { pick, type Random } from '../../lambda/rules/random';
import { BLOCKING, SPOILING, type Call, type Fault } from './proxy';

/** What the database does to one request. */
export interface Weather {
  readonly name: 'fine' | 'reads' | 'writes' | 'outage' | 'gusts';
  readonly faultFor: (call: Call) => Fault | undefined;
}

const READ_FAULTS: readonly Fault[] = [...BLOCKING, ...SPOILING];
export const FAULTS: readonly Fault[] = [...READ_FAULTS, 'late'];

export const FINE: Weather = { name: 'fine', faultFor: () => undefined };

const SHARE_FINE = 0.7;

export function drawWeather(random: Random, shareFine = SHARE_FINE): Weather {
  if (random() < shareFine) return FINE;
  const name = pick(['reads', 'writes', 'writes', 'outage', 'gusts'] as const, random);
  const steady = { read: pick(READ_FAULTS, random), write: pick(FAULTS, random) };
  let written = false;
  const faultFor = ({ operation }: Call): Fault | undefined => {
    written ||= operation === 'write';
    switch (name) {
      case 'reads':
        return steady.read;
      case 'writes':
        return operation === 'write' ? steady.write : undefined;
      case 'outage':
        return written ? steady[operation] : undefined;
      case 'gusts':
        return random() < 0.5
          ? pick(operation === 'read' ? READ_FAULTS : FAULTS, random)
          : undefined;
    }
  };
  return { name, faultFor };
}
