import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** When to close the connection of a call that has long been given up. */
const ABANDONED_MS = 10_000;

/** A client that makes each call once; retry.ts decides whether to make it again. */
export function createClient(config: DynamoDBClientConfig): DynamoDBClient {
  return new DynamoDBClient({
    ...config,
    maxAttempts: 1,
    requestHandler: { connectionTimeout: ABANDONED_MS, socketTimeout: ABANDONED_MS },
  });
}
