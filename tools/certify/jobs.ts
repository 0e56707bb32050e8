import { call, callOnce, type Flags, type Smapi } from '../deploy/smapi';

/** At a call every second and a half, a quarter of an hour or more. */
const MOST_POLLS = 600;

/** Work that Amazon does in its own time. */
interface Job {
  readonly id?: string;
  readonly status?: 'IN_PROGRESS' | 'SUCCESSFUL' | 'FAILED';
}

/** The operations that start each kind of job and ask after it. */
const OPERATIONS = {
  validation: ['submit-skill-validation', 'get-skill-validations'],
  simulation: ['simulate-skill', 'get-skill-simulation'],
} as const;

/** Starts a job and waits for its end. It is started once only, or a bid might be said twice. */
export async function runJob<T extends Job>(
  smapi: Smapi,
  kind: keyof typeof OPERATIONS,
  flags: Flags,
): Promise<T> {
  const [start, askAfter] = OPERATIONS[kind];
  const { id } = await callOnce<T>(smapi, start, flags);
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const job = await call<T>(smapi, askAfter, { [`${kind}-id`]: id });
    if (job.status !== 'IN_PROGRESS') return job;
  }
  throw new Error(`Amazon has not finished the ${kind} ${id}.`);
}
