import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  type AttributeValue,
  type DynamoDBClientConfig,
  type PutItemCommandInput,
} from '@aws-sdk/client-dynamodb';
import { createClient } from './client';
import { decode, encode, UNSAVED, willReadBack } from './record';
import { persist } from './retry';
import { decodeRoll, encodeRoll } from './saved-roll';
import { rollKeyOf, type Loaded, type LoadedRoll, type Store } from './store';

type Item = Record<string, AttributeValue>;
type Condition = Pick<
  PutItemCommandInput,
  'ConditionExpression' | `ExpressionAttribute${'Names' | 'Values'}`
>;

/** Every write leaves a new stamp. It is random, as a counter would start again after an erasure. */
function newStamp(): AttributeValue {
  return { S: Math.random().toString(36).slice(2) };
}

/** A record that is not as the skill left it may be repaired by hand, so its text is the lock. */
function unchangedSince(item: Item | undefined, found: Loaded['found']): Condition {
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

/** Records that could not be read stay in the item, byte for byte, until the player erases it. */
function keptFrom(item: Item = {}, found: Loaded['found']): Item {
  if (found === 'whole' || found === 'nothing') return item;
  const { setAside: earlier, ...rest } = item;
  const kept = earlier ? (earlier.L ?? [earlier]) : [];
  return { setAside: { L: [...kept, { M: rest }] } };
}

export function createDynamoStore(TableName: string, config: DynamoDBClientConfig = {}): Store {
  const client = createClient(config);

  async function get(key: string, signal: AbortSignal): Promise<Item | undefined> {
    const input = { TableName, Key: { id: { S: key } }, ConsistentRead: true };
    return (await persist(() => client.send(new GetItemCommand(input)), signal)).Item;
  }

  async function put(
    key: string,
    text: string,
    kept: Item,
    only: Condition,
    signal: AbortSignal,
  ): Promise<void> {
    const Item = { ...kept, id: { S: key }, record: { S: text }, stamp: newStamp() };
    await persist(() => client.send(new PutItemCommand({ TableName, Item, ...only })), signal);
  }

  async function erase(key: string, only: Condition, signal: AbortSignal): Promise<void> {
    const input = { TableName, Key: { id: { S: key } }, ...only };
    await persist(() => client.send(new DeleteItemCommand(input)), signal);
  }

  async function load(key: string, signal: AbortSignal): Promise<Loaded> {
    const item = await get(key, signal);
    const read = item ? decode(item.record?.S) : ({ found: 'nothing', saved: UNSAVED } as const);
    const unchanged = unchangedSince(item, read.found);
    return {
      ...read,
      erase: (signal) => erase(key, unchanged, signal),
      async replace(next, signal) {
        // A bug in the game must cost one turn, and not the player's record.
        if (!willReadBack(next.state, read.saved.state))
          throw new RangeError('The record would be unreadable');
        await put(key, encode(next), keptFrom(item, read.found), unchanged, signal);
      },
    };
  }

  /** A roll that cannot be read is not set aside, as its names must go when their people do. */
  async function loadRoll(account: string, signal: AbortSignal): Promise<LoadedRoll> {
    const key = rollKeyOf(account);
    const item = await get(key, signal);
    const kept = decodeRoll(item?.record?.S);
    const found = kept ? 'whole' : item ? 'damaged' : 'nothing';
    const unchanged = unchangedSince(item, found);
    return {
      ...{ found, kept },
      erase: (signal) => erase(key, unchanged, signal),
      replace: async (next, signal) => put(key, encodeRoll(next), {}, unchanged, signal),
    };
  }

  return { load, loadRoll };
}
