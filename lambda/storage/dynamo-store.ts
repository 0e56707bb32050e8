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
import type { Loaded, Store } from './store';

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

  async function erase(player: string, signal: AbortSignal, only?: Condition): Promise<void> {
    const input = { TableName, Key: { id: { S: player } }, ...only };
    await persist(() => client.send(new DeleteItemCommand(input)), signal);
  }

  async function load(player: string, signal: AbortSignal): Promise<Loaded> {
    const Key = { id: { S: player } };
    const get = new GetItemCommand({ TableName, Key, ConsistentRead: true });
    const { Item: item } = await persist(() => client.send(get), signal);
    const read = item ? decode(item.record?.S) : ({ found: 'nothing', saved: UNSAVED } as const);
    return {
      ...read,
      erase: (signal) => erase(player, signal, unchangedSince(item, read.found)),
      async replace(next, signal) {
        // A bug in the game must cost one turn, and not the player's record.
        if (!willReadBack(next.state, read.saved.state))
          throw new RangeError('The record would be unreadable');
        const Item = {
          ...keptFrom(item, read.found),
          ...Key,
          record: { S: encode(next) },
          stamp: newStamp(),
        };
        const put = new PutItemCommand({ TableName, Item, ...unchangedSince(item, read.found) });
        await persist(() => client.send(put), signal);
      },
    };
  }

  return { load, erase };
}
