// One process's share of a soak.
import { soak } from './soak';

export type Report = 'turn' | readonly (readonly [string, number])[];

function report(message: Report, sent?: () => void): void {
  process.send?.(message, undefined, undefined, sent);
}

process.on('disconnect', () => process.exit());

void soak({ ...JSON.parse(process.argv[2] ?? ''), inspect: () => report('turn') }).then((tally) =>
  report([...tally], () => process.exit()),
);
