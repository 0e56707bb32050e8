/** Milliseconds from the start of a turn by which each call must end, to reply within 4 s. */
const DEADLINES = { read: 2200, write: 2700, check: 3300 };

/** Gives each of a turn's calls to the store the signal that ends it. */
export type Deadlines = (call: keyof typeof DEADLINES) => AbortSignal;

export function startDeadlines(): Deadlines {
  const started = performance.now();
  return (call) =>
    AbortSignal.timeout(Math.max(0, Math.ceil(started + DEADLINES[call] - performance.now())));
}
