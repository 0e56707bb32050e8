import type { RequestEnvelope } from 'ask-sdk-model';
import { createHash } from 'node:crypto';
import type { Command } from '../dialogue/commands';
import { languageFor } from '../languages';
import { isKnownIntent, readIntent } from './intents';
import { readTap, TOUCH_REQUEST } from './touch';

/** A request that the player is waiting to hear an answer to. */
export interface SpokenRequest {
  readonly player: string;
  readonly locale: string;
  readonly command: Command;
  readonly tapped: boolean;
  readonly id: string;
  readonly session: string;
  readonly newSession: boolean;
  /** The number of the table that this session last heard, if any; for a tap, the one it shows. */
  readonly heard: number | null;
}

const REQUEST_TYPES = [
  'LaunchRequest',
  TOUCH_REQUEST,
  'SessionEndedRequest',
  'AlexaSkillEvent.SkillDisabled',
  'System.ExceptionEncountered',
];

function digest(id: string | undefined): string {
  return createHash('sha256').update(String(id)).digest('base64url').slice(0, 10);
}

export function playerOf({ context, session }: RequestEnvelope): string {
  const player = context.System.user?.userId ?? session?.user?.userId;
  if (!player) throw new Error('The request names no user');
  return player;
}

export function hasScreen({ context }: RequestEnvelope): boolean {
  return Boolean(context.System.device?.supportedInterfaces?.['Alexa.Presentation.APL']);
}

/** Our own name for a request, so that no outside text reaches the log. */
export function nameOf(envelope: Partial<RequestEnvelope> | undefined): string {
  const request = envelope?.request;
  const name = request?.type === 'IntentRequest' ? request.intent?.name : request?.type;
  return name && (REQUEST_TYPES.includes(name) || isKnownIntent(name)) ? name : 'unknown';
}

function commandOf({ request }: RequestEnvelope): Command | null {
  if (request.type === 'LaunchRequest') return { do: 'launch' };
  if (request.type !== 'IntentRequest') return null;
  return readIntent(request.intent, languageFor(request.locale));
}

/** Null for a request that takes no speech, such as the end of a session. */
export function readRequest(envelope: RequestEnvelope): SpokenRequest | null {
  const { session, request } = envelope;
  const tap = request.type === TOUCH_REQUEST ? readTap(request.arguments) : null;
  const command = tap?.command ?? commandOf(envelope);
  if (!command) return null;
  const newSession = session?.new ?? true;
  const heard: unknown = session?.attributes?.table;
  const inSession = !newSession && command.do !== 'launch' && typeof heard === 'number';
  return {
    player: playerOf(envelope),
    locale: String(request.locale),
    command,
    tapped: tap !== null,
    id: digest(request.requestId),
    session: digest(session?.sessionId),
    newSession,
    heard: tap ? tap.heard : inSession ? heard : null,
  };
}
