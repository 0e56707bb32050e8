import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { createHandler } from '../../lambda/alexa/handler';
import type { LogLine } from '../../lambda/alexa/log';
import { accountOf } from '../../lambda/alexa/request';
import { createClient } from '../../lambda/storage/client';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { LOCAL_SKILL_ID } from '../../simulator/envelopes';
import { LOCAL_TABLE, localConfig, startEmptyDynamo } from '../../simulator/local-dynamo';
import { startProxy, type Call, type Meddler, type Release } from './proxy';

export type Item = Record<string, AttributeValue>;

export const RIG_TIME = 1_800_000_000_000;

/** How one request is delivered. */
export interface Conditions {
  readonly faultFor?: Meddler['faultFor'];
  readonly seed?: string;
  readonly now?: number;
}

export interface Delivery {
  readonly reply: ResponseEnvelope;
  readonly logs: readonly LogLine[];
  readonly calls: readonly Call['operation'][];
  /** Writes that are still on their way. */
  readonly late: readonly Release[];
}

/** The real handler and store, with the proxy between them and an empty database. */
export interface Rig {
  /** The database itself, with no proxy in the way. */
  readonly endpoint: string;
  /** One player's faulty deliveries must follow one another, or nest. With clubs, everyone's must. */
  readonly deliver: (event: RequestEnvelope, conditions?: Conditions) => Promise<Delivery>;
  readonly item: (key: string) => Promise<Item | undefined>;
  readonly items: (keys: readonly string[]) => Promise<Item[]>;
  readonly everything: () => Promise<Item[]>;
  /** Searches the whole table, so it also finds what the skill could not. */
  readonly keysHolding: (account: string) => Promise<string[]>;
  readonly put: (item: Item) => Promise<unknown>;
  readonly close: () => Promise<void>;
}

export async function startRig(): Promise<Rig> {
  const underWay = new Map<Meddler, string>();
  // A club's key names no account, so its calls are taken for those of the latest request.
  const meddlerOf = ({ player }: Call): Meddler | undefined =>
    [...underWay].findLast(([, account]) => player === null || account === player)?.[0];
  const dynamo = await startEmptyDynamo();
  const proxy = await startProxy(dynamo.endpoint, {
    faultFor: (call) => meddlerOf(call)?.faultFor(call),
    onHang: (call) => meddlerOf(call)?.onHang?.(call),
    onLate: (call, release) => meddlerOf(call)?.onLate?.(call, release),
  });
  const store = createDynamoStore(LOCAL_TABLE, localConfig(proxy.endpoint));
  const client = createClient(localConfig(dynamo.endpoint));
  const TableName = LOCAL_TABLE;

  async function deliver(event: RequestEnvelope, conditions: Conditions = {}): Promise<Delivery> {
    const { faultFor, seed = '1', now = RIG_TIME } = conditions;
    const [logs, calls, late]: [LogLine[], Call['operation'][], Release[]] = [[], [], []];
    // A deadline passes the moment its call hangs, so no result depends on the clock.
    let deadline = new AbortController();
    const meddler: Meddler = {
      faultFor(call) {
        calls.push(call.operation);
        return faultFor?.(call);
      },
      onHang: () => deadline.abort(),
      onLate: (_, release) => late.push(release),
    };
    const handler = createHandler({
      skillId: LOCAL_SKILL_ID,
      store,
      newSeed: () => seed,
      now: () => now,
      log: (line) => logs.push(line),
      deadlines: () => (_, run) => run((deadline = new AbortController()).signal),
    });
    underWay.set(meddler, accountOf(event));
    try {
      return { reply: await handler(event), logs, calls, late };
    } finally {
      underWay.delete(meddler);
    }
  }

  async function scan(ProjectionExpression?: string, ExclusiveStartKey?: Item): Promise<Item[]> {
    const page = await client('Scan', { TableName, ProjectionExpression, ExclusiveStartKey });
    const rest = page.LastEvaluatedKey
      ? await scan(ProjectionExpression, page.LastEvaluatedKey)
      : [];
    return [...(page.Items ?? []), ...rest];
  }

  async function item(key: string): Promise<Item | undefined> {
    const Key = { id: { S: key } };
    return (await client('GetItem', { TableName, Key, ConsistentRead: true })).Item;
  }

  return {
    endpoint: dynamo.endpoint,
    deliver,
    items: async (keys) =>
      (await Promise.all(keys.map(item))).filter((found) => found !== undefined),
    everything: () => scan(),
    async keysHolding(account) {
      const keys = (await scan('id')).map(({ id }) => id?.S ?? '');
      return keys.filter((key) => key.split('/').includes(account)).sort();
    },
    item,
    put: (Item) => client('PutItem', { TableName, Item }),
    async close() {
      await proxy.close();
      await dynamo.close();
    },
  };
}
