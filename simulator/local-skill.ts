import { randomBytes } from 'node:crypto';
import { createHandler, type Handler, type HandlerOptions } from '../lambda/alexa/handler';
import type { Act } from '../lambda/dialogue/acts';
import type { Question } from '../lambda/dialogue/questions';
import type { Position } from '../lambda/dialogue/position';
import { restingQuestion } from '../lambda/dialogue/recap';
import { sceneOf, type Scene } from '../lambda/dialogue/scene';
import { createDynamoStore } from '../lambda/storage/dynamo-store';
import type { Loaded } from '../lambda/storage/store';
import { createDevice, type Device, type DeviceOptions } from './device';
import { LOCAL_SKILL_ID, userIdOf } from './envelopes';
import { LOCAL_TABLE, localConfig } from './local-dynamo';
import type { LanguageModel } from './model';
import { savePosition } from './position';

export interface LocalOptions extends DeviceOptions, Partial<Pick<HandlerOptions, 'now' | 'log'>> {
  readonly model: LanguageModel;
  readonly seed?: string;
}

/** The real handler and store on a local DynamoDB, with a device in front of them. */
export interface LocalSkill {
  readonly handler: Handler;
  readonly device: Device;
  /** The saved game, through the player's view. */
  readonly scene: () => Promise<Scene>;
  /** What the last reply told. */
  readonly acts: () => Promise<readonly Act[]>;
  /** The question that the next words would answer. A confirmation lapses with its session. */
  readonly question: (sessionOpen: boolean) => Promise<Question>;
  readonly startFrom: (position: Position) => Promise<void>;
}

function pendingQuestion({ found, saved: { state } }: Loaded, sessionOpen: boolean): Question {
  if (found === 'damaged' || found === 'newer') return { ask: 'startAfresh' };
  return sessionOpen ? state.conversation.reply.question : restingQuestion(state);
}

export function createLocalSkill(endpoint: string, options: LocalOptions): LocalSkill {
  const { model, seed, now = Date.now, log = () => {} } = options;
  const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint));
  const newSeed = (): string => seed ?? randomBytes(16).toString('hex');
  const handler = createHandler({ skillId: LOCAL_SKILL_ID, store, newSeed, now, log });
  const userId = userIdOf(options.player);
  const load = (): Promise<Loaded> => store.load(userId, AbortSignal.timeout(10_000));
  return {
    handler,
    device: createDevice(handler, model, options),
    scene: async () => sceneOf((await load()).saved.state),
    acts: async () => (await load()).saved.state.conversation.reply.acts,
    question: async (sessionOpen) => pendingQuestion(await load(), sessionOpen),
    startFrom: (position) => savePosition(store, userId, position, newSeed(), now()),
  };
}
