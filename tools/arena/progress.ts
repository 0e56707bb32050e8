import { Presets, SingleBar } from 'cli-progress';

/** A bar on standard error; off a terminal, a line a minute. */
export function startProgress(label: string, total: number): SingleBar {
  const bar = new SingleBar(
    {
      format: `${label} {bar} {percentage}% {duration_formatted}, {eta_formatted} to go {note}`,
      noTTYOutput: true,
      notTTYSchedule: 60_000,
      clearOnComplete: true,
      etaBuffer: 1000,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0, { note: '' });
  return bar;
}
