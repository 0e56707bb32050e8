/** Milliseconds from the start of a turn by which each call must end, to reply within 4 s. */
const DEADLINES = { read: 2500, zone: 1500, club: 2700, write: 3100, check: 3400 };

/** Runs one of a turn's calls, with the signal that ends it. */
export type Deadlines = <Result>(
  call: keyof typeof DEADLINES,
  run: (signal: AbortSignal) => Promise<Result>,
) => Promise<Result>;

export function startDeadlines(): Deadlines {
  const started = performance.now();
  return (call, run) => {
    // Not AbortSignal.timeout, whose timer would outlive the turn and fire during a later one.
    const controller = new AbortController();
    const left = Math.max(0, started + DEADLINES[call] - performance.now());
    const timer = setTimeout(() => controller.abort(), left);
    return run(controller.signal).finally(() => clearTimeout(timer));
  };
}
