import type { ClassicLevel } from 'classic-level';
import dynalite from 'dynalite';
import { Level } from 'level';
import { once } from 'node:events';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClient, type Connection } from '../lambda/storage/client';
import { UserError } from './user-error';

export const LOCAL_TABLE = 'liars-dice';

export interface LocalDynamo {
  readonly endpoint: string;
  readonly close: () => Promise<void>;
}

/** With these the client never looks for real credentials or a real endpoint. */
export function localConfig(endpoint: string): Connection {
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  return { endpoint, region: 'us-east-1', credentials };
}

async function serve(path?: string): Promise<LocalDynamo> {
  const server = dynalite({ path, createTableMs: 0 }).listen(0, '127.0.0.1');
  // Otherwise an idle connection may close just as it is used.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  const close = async (): Promise<void> => {
    const closed = promisify(server.close.bind(server))();
    server.closeAllConnections();
    await closed;
  };
  return { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** Starts a DynamoDB server with a new, empty table: in memory, unless given a path. */
export async function startEmptyDynamo(path?: string): Promise<LocalDynamo> {
  const dynamo = await serve(path);
  const client = createClient(localConfig(dynamo.endpoint));
  const TableName = LOCAL_TABLE;
  let { TableDescription: table } = await client('CreateTable', {
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
    KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
  });
  while (table?.TableStatus !== 'ACTIVE') {
    table = (await client('DescribeTable', { TableName })).Table;
  }
  return dynamo;
}

/** LevelDB keeps what was overwritten or erased in its files, until they are compacted. */
async function purge(path: string): Promise<void> {
  // In Node, Level is ClassicLevel, though it is typed as the part that a browser also has.
  const database = new Level(path, { createIfMissing: false }) as unknown as ClassicLevel;
  await database.open();
  await database.compactRange('', '\u{10ffff}');
  await database.close();
}

async function openFolder(folder: string): Promise<LocalDynamo> {
  mkdirSync(folder, { recursive: true });
  // An empty LevelDB serves as the lock, as the system frees it however the process ends.
  const lock = new Level(join(folder, 'lock'));
  await lock.open();
  const path = join(folder, 'dynamodb');
  if (!existsSync(path)) {
    // Made aside and renamed, as dynalite can never use a table that was killed half made.
    const draft = `${path}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await startEmptyDynamo(draft)).close();
    renameSync(draft, path);
  }
  // This also tries the database, as dynalite throws where nobody can catch it if it will not open.
  await purge(path);
  const dynamo = await serve(path);
  const close = async (): Promise<void> => {
    await dynamo.close();
    await purge(path);
    await lock.close();
  };
  return { ...dynamo, close };
}

/** Starts a DynamoDB server whose data lives in a folder, for this process alone. */
export function startDynamoIn(folder: string): Promise<LocalDynamo> {
  return openFolder(folder).catch((error: Error) => {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new UserError(
      code === 'LEVEL_LOCKED'
        ? `Another copy is already using ${folder}. Close it, or choose another folder with --data.`
        : `Cannot keep games in ${folder}: ${message}`,
    );
  });
}
