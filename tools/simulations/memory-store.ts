import { decode, encode, UNSAVED } from '../../lambda/storage/record';
import type { Store } from '../../lambda/storage/store';

/** Real records in a map, for runs that are too long for a database. One turn at a time. */
export function createMemoryStore(): Store {
  const records = new Map<string, ReturnType<typeof decode>>();
  const erase = async (player: string): Promise<void> => void records.delete(player);
  return {
    erase,
    load: async (player) => ({
      ...(records.get(player) ?? { found: 'nothing', saved: UNSAVED }),
      erase: () => erase(player),
      async replace(next) {
        const read = decode(encode(next));
        if (read.found !== 'whole') throw new RangeError('The record would be unreadable');
        records.set(player, read);
      },
    }),
  };
}
