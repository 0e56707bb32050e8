import { decode, encode, UNSAVED } from '../../lambda/storage/record';
import { StoreError, type Roll, type Store } from '../../lambda/storage/store';

/** Real records in a map, for runs that are too long for a database. One turn at a time, no clubs. */
export function createMemoryStore(): Store {
  const records = new Map<string, ReturnType<typeof decode>>();
  const rolls = new Map<string, Roll>();
  const refuse = (): Promise<never> => Promise.reject(new StoreError('refused', undefined));
  return {
    clubs: () => ({ club: refuse, signpost: refuse, guesses: refuse, post: refuse }),
    loadRoll: async (account) => ({
      found: rolls.has(account) ? 'whole' : 'nothing',
      kept: rolls.get(account) ?? null,
      erase: async () => void rolls.delete(account),
      replace: async (next) => void rolls.set(account, next),
    }),
    load: async (player) => ({
      ...(records.get(player) ?? { found: 'nothing', saved: UNSAVED }),
      erase: async () => void records.delete(player),
      async replace(next) {
        const read = decode(encode(next));
        if (read.found !== 'whole') throw new RangeError('The record would be unreadable');
        records.set(player, read);
      },
    }),
  };
}
