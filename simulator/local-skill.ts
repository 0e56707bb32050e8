import type { SupportedInterfaces } from 'ask-sdk-model';
import { randomBytes } from 'node:crypto';
import { createHandler, type Handler, type HandlerOptions } from '../lambda/alexa/handler';
import { digest } from '../lambda/alexa/request';
import type { Act, Reply } from '../lambda/dialogue/acts';
import { memberOf, unexpired, type Club } from '../lambda/dialogue/club/club';
import { setPosition, type Position } from '../lambda/dialogue/position';
import { restingQuestion } from '../lambda/dialogue/recap';
import { sceneOf, type Scene } from '../lambda/dialogue/scene';
import { createDynamoStore } from '../lambda/storage/dynamo-store';
import type { Loaded, Store } from '../lambda/storage/store';
import { NO_BOOKMARK, readBookmark, type Bookmark } from '../lambda/turn/bookmark';
import { open } from '../lambda/turn/whose';
import { createDevice, type Device, type DeviceOptions } from './device';
import { LOCAL_SKILL_ID, userIdOf } from './envelopes';
import { LOCAL_TABLE, localConfig } from './local-dynamo';
import type { LanguageModel } from './model';

export interface LocalOptions extends DeviceOptions, Partial<Pick<HandlerOptions, 'now' | 'log'>> {
  readonly model: LanguageModel;
  readonly seed?: string;
  /** Stands between the handler and the real store, so that a test can watch every write. */
  readonly watch?: (store: Store) => Store;
}

const PATIENCE_MILLISECONDS = 10_000;

type Interfaces = SupportedInterfaces & Readonly<Record<string, object>>;

/** The real handler and store on a local DynamoDB, with a device in front of them. */
export interface LocalSkill {
  readonly handler: Handler;
  readonly handlerLoggingTo: (log: HandlerOptions['log']) => Handler;
  readonly device: Device;
  /** Another device of the same player's. */
  readonly deviceFor: (interfaces: Interfaces, handler: Handler) => Device;
  /** The saved game of whoever played last, through their view. */
  readonly scene: () => Promise<Scene>;
  readonly hasRecord: () => Promise<boolean>;
  /** The club that they are in, as it now stands. */
  readonly club: () => Promise<Club | null>;
  /** What the last reply told. */
  readonly acts: () => Promise<readonly Act[]>;
  /** What a session should be shown, with the question that its next words would answer. */
  readonly seenBy: (
    attributes: Readonly<Record<string, unknown>>,
    sessionOpen: boolean,
  ) => Promise<{ scene: Scene; reply: Reply }>;
  readonly startFrom: (position: Position) => Promise<void>;
}

/** A confirmation lapses with its session, and is not for another session to answer. */
function pendingReply({ found, saved }: Loaded, { asked }: Bookmark, sessionOpen: boolean): Reply {
  const { reply } = saved.state.conversation;
  if (found === 'damaged' || found === 'newer')
    return { ...reply, question: { ask: 'startAfresh' } };
  if (sessionOpen && asked === reply.question.ask) return reply;
  return { ...reply, question: restingQuestion(saved.state) };
}

export function createLocalSkill(endpoint: string, options: LocalOptions): LocalSkill {
  const { model, seed, now = Date.now, log = () => {}, watch = (store) => store } = options;
  const store = watch(createDynamoStore(LOCAL_TABLE, localConfig(endpoint)));
  const newSeed = (): string => seed ?? randomBytes(16).toString('hex');
  const handlerLoggingTo: LocalSkill['handlerLoggingTo'] = (log) =>
    createHandler({ skillId: LOCAL_SKILL_ID, store, newSeed, now, log });
  const handler = handlerLoggingTo(log);
  const userId = userIdOf(options.player);
  const load = (bookmark = NO_BOOKMARK, voice: string | null = null): Promise<Loaded> =>
    open(
      { store, now, deadline: (_, call) => call(AbortSignal.timeout(PATIENCE_MILLISECONDS)) },
      { account: userId, id: '', command: { do: 'launch' }, bookmark, voice },
    );
  return {
    handler,
    handlerLoggingTo,
    deviceFor: (interfaces, through) => createDevice(through, model, { ...options, interfaces }),
    device: createDevice(handler, model, options),
    scene: async () => sceneOf((await load()).saved.state),
    hasRecord: async () => (await load()).found !== 'nothing',
    async club() {
      const { club: membership } = (await load()).saved.state.player;
      if (!membership) return null;
      const { kept } = await store
        .clubs()
        .club(membership.club, AbortSignal.timeout(PATIENCE_MILLISECONDS));
      return kept && memberOf(kept, membership.member) ? unexpired(kept, now()) : null;
    },
    acts: async () => (await load()).saved.state.conversation.reply.acts,
    async seenBy(attributes, sessionOpen) {
      const bookmark = readBookmark(attributes);
      const loaded = await load(bookmark);
      const reply = pendingReply(loaded, bookmark, sessionOpen);
      return { scene: sceneOf(loaded.saved.state), reply };
    },
    async startFrom(position) {
      const { saved, replace } = await load(
        NO_BOOKMARK,
        options.voice ? digest(options.voice) : null,
      );
      const state = setPosition(saved.state, position, newSeed(), now());
      await replace({ ...saved, state }, AbortSignal.timeout(PATIENCE_MILLISECONDS));
    },
  };
}
