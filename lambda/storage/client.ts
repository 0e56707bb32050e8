import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** When to close the connection of a call that has long been given up. */
const ABANDONED_MS = 10_000;

/** These cost time on every call, and do nothing for a DynamoDB read or write. */
const IDLE_STEPS = ['getUserAgentMiddleware', 'loggerMiddleware', 'recursionDetectionMiddleware'];

/** A client that makes each call once; retry.ts decides whether to make it again. */
export function createClient(config: DynamoDBClientConfig): DynamoDBClient {
  // The cache is dropped whenever `send` is given options, so signals are not passed to it.
  const client = new DynamoDBClient({
    ...config,
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: ABANDONED_MS, socketTimeout: ABANDONED_MS },
  });
  for (const step of IDLE_STEPS) client.middlewareStack.remove(step);
  // Signing is placed after this step by name, so it is emptied rather than removed.
  client.middlewareStack.add((next) => next, {
    name: 'retryMiddleware',
    step: 'finalizeRequest',
    priority: 'high',
    override: true,
  });
  return client;
}
