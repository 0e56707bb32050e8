import { createHandler } from '../../../lambda/alexa/handler';
import type { State } from '../../../lambda/dialogue/state';
import { StoreError, type Store } from '../../../lambda/storage/store';
import { createDevice } from '../../../simulator/device';
import { LOCAL_SKILL_ID, userIdOf } from '../../../simulator/envelopes';
import type { LanguageModel } from '../../../simulator/model';
import { plainText } from '../../../simulator/ssml';

/** An `unacknowledged` save lands, though the handler is not told so. */
export const OUTAGES = ['unreadable', 'unsaved', 'unacknowledged'] as const;
export type Outage = (typeof OUTAGES)[number];

/** An Echo in front of the real handler, and all that has been said to it. */
export interface Room {
  /** With no session open, the words are a one-shot. */
  readonly say: (words: string, outage?: Outage) => Promise<void>;
  readonly open: () => Promise<void>;
  readonly fallSilent: (minutes: number) => Promise<void>;
  /** What is saved, once something has been said. */
  readonly state: () => State;
  readonly now: () => number;
  readonly note: (remark: string) => void;
  readonly transcript: readonly string[];
}

export interface RoomOptions {
  readonly store: Store;
  readonly model: LanguageModel;
  readonly locale: string;
  readonly seed: string;
}

const SECONDS_A_TURN = 5;

function failing(store: Store, outage: () => Outage | undefined): Store {
  return {
    ...store,
    async load(player, signal) {
      if (outage() === 'unreadable') throw new StoreError('refused', 'simulated');
      const loaded = await store.load(player, signal);
      return {
        ...loaded,
        async replace(next, writing) {
          if (outage() === 'unsaved') throw new StoreError('refused', 'simulated');
          await loaded.replace(next, writing);
          if (outage() === 'unacknowledged') throw new StoreError('unanswered', 'simulated');
        },
      };
    },
  };
}

export async function enterRoom({ store, model, locale, seed }: RoomOptions): Promise<Room> {
  const transcript: string[] = [];
  let now = Date.UTC(2030, 0, 1, 18);
  let outage: Outage | undefined;
  const handler = createHandler({
    skillId: LOCAL_SKILL_ID,
    store: failing(store, () => outage),
    newSeed: () => seed,
    now: () => now,
    log({ outcome, error }) {
      if (error && !outage) throw new Error(`The turn ended in ${outcome}`, { cause: error });
    },
  });
  const device = createDevice(handler, model, { player: seed, locale });
  const signal = new AbortController().signal;
  const load = async (): Promise<State> => (await store.load(userIdOf(seed), signal)).saved.state;
  let state = await load();

  async function exchange(line: string, send: typeof device.open): Promise<void> {
    now += SECONDS_A_TURN * 1000;
    transcript.push(`> ${line}${outage ? ` [${outage}]` : ''}`);
    transcript.push(`  ${plainText((await send()).cues)}`);
    outage = undefined;
    state = await load();
  }

  return {
    transcript,
    state: () => state,
    now: () => now,
    note: (remark) => void transcript.push(`(${remark})`),
    open: () => exchange('[launch]', device.open),
    say(words, fault) {
      outage = fault;
      const line = device.isListening() ? words : `[one-shot] ${words}`;
      return exchange(line, () => device.tell(words));
    },
    async fallSilent(minutes) {
      while (device.isListening()) await device.say('');
      now += minutes * 60_000;
      transcript.push(`(the session closes, and ${minutes} minutes pass)`);
    },
  };
}
