import type * as Dynamo from '@aws-sdk/client-dynamodb';
import { sign, type Credentials } from 'aws4';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';

/** Node's own agent keeps a connection for five seconds, which is less than a turn takes to hear. */
const LONGEST_IDLE_MS = 60_000;

export interface Connection {
  readonly region: string;
  /** By default, the region's own. */
  readonly endpoint?: string;
  /** By default, those in the environment, where Lambda puts its role's. */
  readonly credentials?: Credentials;
}

interface Operations {
  GetItem: [Dynamo.GetItemInput, Dynamo.GetItemOutput];
  PutItem: [Dynamo.PutItemInput, Dynamo.PutItemOutput];
  UpdateItem: [Dynamo.UpdateItemInput, Dynamo.UpdateItemOutput];
  DeleteItem: [Dynamo.DeleteItemInput, Dynamo.DeleteItemOutput];
  // The rest are for the simulator and the tools.
  Scan: [Dynamo.ScanInput, Dynamo.ScanOutput];
  CreateTable: [Dynamo.CreateTableInput, Dynamo.CreateTableOutput];
  DescribeTable: [Dynamo.DescribeTableInput, Dynamo.DescribeTableOutput];
}

export type Client = <Name extends keyof Operations>(
  operation: Name,
  input: Operations[Name][0],
  signal?: AbortSignal,
) => Promise<Operations[Name][1]>;

/** An answer that is not a success. Its name is DynamoDB's: `ThrottlingException`. */
export class DynamoError extends Error {
  constructor(
    readonly status: number,
    override readonly name: string,
  ) {
    super(`DynamoDB answered ${status}`);
  }
}

/**
 * DynamoDB's JSON protocol: one signed POST for each call, made once. The AWS SDK gives only its
 * types, as loading it would be the largest part of a cold start.
 */
export function createClient({ region, endpoint, credentials }: Connection): Client {
  const url = new URL(endpoint || `https://dynamodb.${region}.amazonaws.com`);
  const { Agent, request } = url.protocol === 'https:' ? https : http;
  const agent = new Agent({ keepAlive: true, timeout: LONGEST_IDLE_MS });
  const target = { service: 'dynamodb', region, host: url.host, path: url.pathname };
  return async (operation, input, signal) => {
    const body = JSON.stringify(input);
    const protocol = {
      'Content-Type': 'application/x-amz-json-1.0',
      'X-Amz-Target': `DynamoDB_20120810.${operation}`,
    };
    const { method, headers } = sign({ ...target, headers: protocol, body }, credentials);
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { method, headers, agent, signal }, resolve).on('error', reject).end(body),
    );
    const answer = JSON.parse(await text(response));
    if (response.statusCode === 200) return answer;
    throw new DynamoError(response.statusCode ?? 0, answer.__type?.split('#').at(-1) ?? 'Error');
  };
}
