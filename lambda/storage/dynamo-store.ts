import {
  DeleteItemCommand,
  DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type AttributeValue,
  type DynamoDBClientConfig,
  type PutItemCommandInput,
} from '@aws-sdk/client-dynamodb';
import { decode, encode, UNSAVED } from './record';
import { persist } from './retry';
import type { Loaded, Store } from './store';

type Item = Record<string, AttributeValue>;
type Condition = Pick<
  PutItemCommandInput,
  'ConditionExpression' | `ExpressionAttribute${'Names' | 'Values'}`
>;

/** When to close the connection of a call that has long been given up. */
const ABANDONED_MS = 10_000;

/** The record is its own lock. A counter could be garbled, or start again after an erasure. */
function unchangedSince(item: Item | undefined): Condition {
  if (!item) return { ConditionExpression: 'attribute_not_exists(id)' };
  const text = item.record?.S;
  return {
    ConditionExpression:
      text === undefined
        ? 'attribute_exists(id) AND NOT attribute_type(#record, :read)'
        : '#record = :read',
    ExpressionAttributeNames: { '#record': 'record' },
    ExpressionAttributeValues: { ':read': { S: text ?? 'S' } },
  };
}

/** Records that could not be read stay in the item, byte for byte, until the player erases it. */
function keptFrom(item: Item = {}, found: Loaded['found']): Item {
  if (found === 'whole' || found === 'nothing') return item;
  const { setAside: earlier, ...rest } = item;
  const kept = earlier ? (earlier.L ?? [earlier]) : [];
  return { setAside: { L: [...kept, { M: rest }] } };
}

export function createDynamoStore(TableName: string, config: DynamoDBClientConfig = {}): Store {
  // The cache is dropped whenever `send` is given options, so signals are not passed to it.
  const client = new DynamoDBClient({
    ...config,
    maxAttempts: 1,
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: ABANDONED_MS, socketTimeout: ABANDONED_MS },
  });
  client.middlewareStack.remove('getUserAgentMiddleware');
  client.middlewareStack.remove('loggerMiddleware');
  // Each record is checked as it is written, and is usually the next to be read.
  let latest = { text: '', read: decode('') };
  const check = (text = ''): typeof latest.read => {
    if (text !== latest.text) latest = { text, read: decode(text) };
    return latest.read;
  };

  async function erase(player: string, signal: AbortSignal, only?: Condition): Promise<void> {
    const input = { TableName, Key: { id: { S: player } }, ...only };
    await persist(() => client.send(new DeleteItemCommand(input)), signal);
  }

  async function load(player: string, signal: AbortSignal): Promise<Loaded> {
    const Key = { id: { S: player } };
    const get = new GetItemCommand({ TableName, Key, ConsistentRead: true });
    const { Item: item } = await persist(() => client.send(get), signal);
    const read = item ? check(item.record?.S) : ({ found: 'nothing', saved: UNSAVED } as const);
    return {
      ...read,
      erase: (signal) => erase(player, signal, unchangedSince(item)),
      async replace(next, signal) {
        const text = encode(next);
        // A bug in the game must cost one turn, and not the player's record.
        if (check(text).found !== 'whole') throw new RangeError('The record would be unreadable');
        const Item = { ...keptFrom(item, read.found), ...Key, record: { S: text } };
        const put = new PutItemCommand({ TableName, Item, ...unchangedSince(item) });
        await persist(() => client.send(put), signal);
      },
    };
  }

  return { load, erase };
}
