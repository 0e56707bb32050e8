import type { AttributeValue, PutItemInput } from '@aws-sdk/client-dynamodb';
import { createClient, type Client, type Connection } from './client';
import { persist } from './retry';
import type { Loaded } from './store';

export type Item = Record<string, AttributeValue>;
type Condition = Pick<
  PutItemInput,
  'ConditionExpression' | `ExpressionAttribute${'Names' | 'Values'}`
>;

/** Every write leaves a new stamp. It is random, as a counter would start again after an erasure. */
export function newStamp(): AttributeValue {
  return { S: Math.random().toString(36).slice(2) };
}

/** A record that is not as the skill left it may be repaired by hand, so its text is the lock. */
export function unchangedSince(item: Item | undefined, found: Loaded['found']): Condition {
  if (!item) return { ConditionExpression: 'attribute_not_exists(id)' };
  if (found === 'whole' && item.stamp?.S) {
    return {
      ConditionExpression: 'stamp = :read',
      ExpressionAttributeValues: { ':read': item.stamp },
    };
  }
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

/** Items that hold their `record` as text, under a `stamp`. */
export interface Table {
  readonly name: string;
  readonly client: Client;
  readonly get: (key: string, signal: AbortSignal) => Promise<Item | undefined>;
  readonly put: (
    key: string,
    text: string,
    kept: Item,
    only: Condition,
    signal: AbortSignal,
  ) => Promise<void>;
  readonly erase: (key: string, only: Condition, signal: AbortSignal) => Promise<void>;
}

export function openTable(TableName: string, connection: Connection): Table {
  const client = createClient(connection);
  return {
    name: TableName,
    client,
    async get(key, signal) {
      const input = { TableName, Key: { id: { S: key } }, ConsistentRead: true };
      return (await persist(() => client('GetItem', input, signal), signal)).Item;
    },
    async put(key, text, kept, only, signal) {
      const Item = { ...kept, id: { S: key }, record: { S: text }, stamp: newStamp() };
      await persist(() => client('PutItem', { TableName, Item, ...only }, signal), signal);
    },
    async erase(key, only, signal) {
      const input = { TableName, Key: { id: { S: key } }, ...only };
      await persist(() => client('DeleteItem', input, signal), signal);
    },
  };
}
