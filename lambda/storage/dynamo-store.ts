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
import { StoreError, type Loaded, type Store, type StoreFault } from './store';

type Item = Record<string, AttributeValue>;

function faultOf(error: unknown): StoreFault {
  const { name, $fault } = error as { name?: string; $fault?: string };
  if (name === 'ConditionalCheckFailedException') return 'conflict';
  return $fault ? 'refused' : 'unanswered';
}

async function attempt<Result>(call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    throw new StoreError(faultOf(error), error);
  }
}

function unchangedSince(item: Item | undefined): Partial<PutItemCommandInput> {
  if (!item?.revision) {
    return { ConditionExpression: `attribute_not_exists(${item ? 'revision' : 'id'})` };
  }
  return {
    ConditionExpression: 'revision = :read',
    ExpressionAttributeValues: { ':read': item.revision },
  };
}

/** Records that could not be read stay in the item, byte for byte, until the player erases it. */
function setAside(item: Item | undefined, found: Loaded['found']): Item {
  const { setAside: earlier, ...rest } = item ?? {};
  if (found === 'damaged' || found === 'newer') {
    const kept = earlier ? (earlier.L ?? [earlier]) : [];
    return { setAside: { L: [...kept, { M: rest }] } };
  }
  return earlier ? { setAside: earlier } : {};
}

export function createDynamoStore(TableName: string, config: DynamoDBClientConfig = {}): Store {
  const client = new DynamoDBClient({ maxAttempts: 3, ...config });
  return {
    async load(player, abortSignal) {
      const Key = { id: { S: player } };
      const get = new GetItemCommand({ TableName, Key, ConsistentRead: true });
      const { Item: item } = await attempt(client.send(get, { abortSignal }));
      const read = item ? decode(item.record?.S) : ({ found: 'nothing', saved: UNSAVED } as const);
      return {
        ...read,
        async replace(next, abortSignal) {
          const Item = {
            ...Key,
            revision: { N: String(Number(item?.revision?.N ?? 0) + 1) },
            record: { S: encode(next) },
            ...setAside(item, read.found),
          };
          const put = new PutItemCommand({ TableName, Item, ...unchangedSince(item) });
          await attempt(client.send(put, { abortSignal }));
        },
      };
    },
    async erase(player, abortSignal) {
      const erase = new DeleteItemCommand({ TableName, Key: { id: { S: player } } });
      await attempt(client.send(erase, { abortSignal }));
    },
  };
}
