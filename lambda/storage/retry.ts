import { StoreError, type StoreFault } from './store';

const ATTEMPTS = 3;
const LONGEST_FIRST_PAUSE_MS = 40;

function faultOf(error: unknown): StoreFault {
  const { name, $metadata } = error as { name?: string; $metadata?: { httpStatusCode?: number } };
  if (name === 'ConditionalCheckFailedException') return 'conflict';
  // A write that DynamoDB answers with a 500 may still have been made.
  const status = $metadata?.httpStatusCode ?? 0;
  return status >= 400 && status < 500 ? 'refused' : 'unanswered';
}

/** The call itself may go on, which is safe, as every write of a turn names what it replaces. */
function until<Result>(signal: AbortSignal, call: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = (): void => reject(signal.reason);
    signal.addEventListener('abort', giveUp);
    call()
      .finally(() => signal.removeEventListener('abort', giveUp))
      .then(resolve, reject);
  });
}

/**
 * Makes a call, up to three times. The SDK's own retries will not do: they sleep for seconds
 * through an abort, and report only the last attempt when an earlier one may have landed.
 */
export async function persist<Result>(
  call: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  let inDoubt = false;
  for (let attempt = 1; ; attempt++) {
    try {
      return await until(signal, call);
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
