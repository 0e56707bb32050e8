/** Late enough that loading node:v8 is no part of a cold start. */
const REQUESTS_BEFORE_HOLDING = 50;

let requests = 0;

/**
 * V8 keeps doubling its space for new objects in a busy process. A turn keeps almost nothing, so
 * that would only add some 40 MB of garbage. Called once a request, this stops the growth.
 */
export function keepHeapSmall(): void {
  if (++requests !== REQUESTS_BEFORE_HOLDING) return;
  void import('node:v8').then((v8) => v8.setFlagsFromString('--semi-space-growth-factor=1'));
}
