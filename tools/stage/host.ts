// Plays the part of Lambda's runtime: loads a handler, and answers events sent by its parent.
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

export interface Invocation {
  readonly reply?: ResponseEnvelope;
  readonly error?: string;
  readonly ms: number;
  readonly residentBytes: number;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is an argument.
const { handler } = require(process.argv[2] ?? '');

async function invoke(event: RequestEnvelope): Promise<Invocation> {
  const started = performance.now();
  const result = await handler(event, {}).then(
    (reply: ResponseEnvelope) => ({ reply }),
    (error: unknown) => ({ error: String(error) }),
  );
  return { ...result, ms: performance.now() - started, residentBytes: process.memoryUsage.rss() };
}

process.on('message', async ({ id, event }: { id: number; event: RequestEnvelope }) => {
  process.send?.({ id, ...(await invoke(event)) });
});
process.on('disconnect', () => process.exit());
