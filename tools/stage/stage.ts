import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Level } from '../../lambda/bots/levels';
import {
  matchInPlay,
  withConversation,
  withMatch,
  withPlayer,
  type State,
} from '../../lambda/dialogue/state';
import { sceneOf } from '../../lambda/dialogue/scene';
import { standingBid } from '../../lambda/rules/round';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { envelope, newSession, userIdOf, type RequestBody } from '../../simulator/envelopes';
import { LOCAL_TABLE, localConfig, startEmptyDynamo } from '../../simulator/local-dynamo';
import { buildLambda } from '../build/lambda';
import { verdictOf } from '../soak/ledger';
import { intent, plainMove, words } from '../soak/requests';
import { buildHosts, lambdaEnv, type Deployment } from './processes';
import { career } from '../trials/records';

const GAMES_PLAYED_BEFORE = 4;
const EARLY_ROUNDS = 2;
const LOW_BID = 2;

/** Ways to take a turn that each load more than a bare bid on a speaker does. */
export type Manner = 'call' | 'sentence' | 'talk' | 'question' | 'screen';

/** A fresh build of the bundle, alone in a folder, and an empty database for it. */
export interface Stage {
  readonly endpoint: string;
  readonly bundle: Deployment;
  /** A returning player, with a full record, early in a game at the default table. */
  readonly seat: (level?: Level) => Promise<string>;
  readonly stateOf: (player: string) => Promise<State>;
  readonly nextMove: (player: string, manner?: Manner) => Promise<RequestEnvelope>;
}

export function oneShot(player: string, body: RequestBody, screen = false): RequestEnvelope {
  const interfaces = screen ? { 'Alexa.Presentation.APL': {} } : {};
  return envelope({ player, locale: 'en-US', interfaces }, newSession(), body);
}

function inSentence(move: RequestBody, lead = 'okay'): RequestBody {
  const { quantity, face } = (move.type === 'IntentRequest' && move.intent.slots) || {};
  return words(
    face ? `${lead} I think there are ${quantity?.value} ${face.value}s` : "that's a lie",
  );
}

/** An apology is quicker than a turn, and must never be timed as one. */
export function assertObeyed({ reply, error }: { reply?: ResponseEnvelope; error?: string }): void {
  const verdict = reply ? verdictOf(reply) : error;
  if (verdict !== 'obeyed') throw new Error(`A turn was not played: ${verdict}`);
}

/** The plain move here is a bid, which the bots must answer. */
function isAtLowBid(state: State): boolean {
  const game = matchInPlay(state)?.game;
  const bid = game && standingBid(game);
  return !!bid && game.round <= EARLY_ROUNDS && bid.quantity <= LOW_BID;
}

export async function onStage(bench: (stage: Stage) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'liars-dice-bench-'));
  const file = join(folder, 'index.js');
  await buildLambda(folder);
  buildHosts(folder);
  const { endpoint, close } = await startEmptyDynamo();
  const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint));
  const patiently = (): AbortSignal => AbortSignal.timeout(60_000);
  const veteran = [...career(GAMES_PLAYED_BEFORE + 1)].findLast(isAtLowBid);
  const table = veteran && matchInPlay(veteran);
  if (!veteran || !table) throw new Error('No game was dealt');

  const stateOf = async (player: string): Promise<State> =>
    (await store.load(userIdOf(player), patiently())).saved.state;
  const seat = async (level: Level = 'normal'): Promise<string> => {
    const player = randomUUID();
    const settings = { ...veteran.player.settings, level };
    // A table that was last heard long ago, or on another device, would have its move confirmed.
    const here = { heardAt: Date.now(), heardBy: [] };
    const present = withConversation(withPlayer(veteran, { settings }), here);
    const state = withMatch(present, { ...table, level });
    const { saved, replace } = await store.load(userIdOf(player), patiently());
    await replace({ ...saved, state }, patiently());
    return player;
  };
  const nextMove = async (player: string, manner?: Manner): Promise<RequestEnvelope> => {
    const move = plainMove(sceneOf(await stateOf(player)).table);
    if (manner === 'call') return oneShot(player, intent('LiarIntent'));
    if (manner === 'talk') return oneShot(player, inSentence(move, 'sorry the rice boiled over'));
    if (manner === 'question') return oneShot(player, words('sorry what did I roll again'));
    return oneShot(player, manner === 'sentence' ? inSentence(move) : move, manner === 'screen');
  };
  try {
    const bundle = { file, folder, env: lambdaEnv(endpoint, folder) };
    await bench({ endpoint, bundle, seat, stateOf, nextMove });
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
}
