import { DynamoError } from './client';
import { StoreError, type StoreFault } from './store';

const ATTEMPTS = 3;
const LONGEST_FIRST_PAUSE_MS = 40;

function faultOf(error: unknown): StoreFault {
  // A write that DynamoDB answers with a 500 may still have been made.
  if (!(error instanceof DynamoError) || error.status >= 500) return 'unanswered';
  return error.name === 'ConditionalCheckFailedException' ? 'conflict' : 'refused';
}

/**
 * Makes a call, up to three times. One that is given up may yet land, which is safe, as every
 * write of a turn names what it replaces.
 */
export async function persist<Result>(
  call: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  let inDoubt = false;
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      const fault = faultOf(error);
      inDoubt ||= fault === 'unanswered';
      if (fault === 'conflict') throw new StoreError(fault, error);
      if (attempt === ATTEMPTS || signal.aborted) {
        throw new StoreError(inDoubt ? 'unanswered' : 'refused', error);
      }
      const pause = Math.random() * LONGEST_FIRST_PAUSE_MS * attempt;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
