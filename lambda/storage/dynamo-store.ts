import type { Connection } from './client';
import { openTable, unchangedSince, type Item } from './dynamo-table';
import { decode, encode, UNSAVED, willReadBack } from './record';
import { decodeRoll, encodeRoll } from './saved-roll';
import { rollKeyOf, type Loaded, type LoadedRoll, type Store } from './store';

/** Records that could not be read stay in the item, byte for byte, until the player erases it. */
function keptFrom(item: Item = {}, found: Loaded['found']): Item {
  if (found === 'whole' || found === 'nothing') return item;
  const { setAside: earlier, ...rest } = item;
  const kept = earlier ? (earlier.L ?? [earlier]) : [];
  return { setAside: { L: [...kept, { M: rest }] } };
}

export function createDynamoStore(TableName: string, connection: Connection): Store {
  const table = openTable(TableName, connection);
  const { get, put, erase } = table;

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

  return { load, loadRoll, clubs: () => require('./dynamo-clubs').createClubStore(table) };
}
