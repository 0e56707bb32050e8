import type { RequestEnvelope } from 'ask-sdk-model';
import { createHash } from 'node:crypto';
import type { Command } from '../dialogue/commands';
import { languageFor } from '../languages';
import { canDraw } from '../screen/apl/version';
import { readBookmark } from '../turn/bookmark';
import type { Request, Surface } from '../turn/request';
import { isKnownIntent, readIntent } from './intents';
import { timeZoneCall } from './time-zone';
import { readTap, TOUCH_REQUEST } from './touch';

/** What the simulator's browser table lists among its interfaces. No Echo does. */
export const BROWSER_INTERFACE = 'LiarsDice.Browser';

const REQUEST_TYPES = [
  'LaunchRequest',
  TOUCH_REQUEST,
  'SessionEndedRequest',
  'AlexaSkillEvent.SkillDisabled',
  'System.ExceptionEncountered',
];

export function digest(id: string | undefined): string {
  return createHash('sha256').update(String(id)).digest('base64url').slice(0, 10);
}

export function accountOf({ context, session }: RequestEnvelope): string {
  const account = context.System.user?.userId ?? session?.user?.userId;
  if (!account) throw new Error('The request names no user');
  return account;
}

function surfaceOf({ context }: RequestEnvelope): Surface {
  const interfaces = context.System.device?.supportedInterfaces ?? {};
  const apl = interfaces['Alexa.Presentation.APL'];
  if (apl && canDraw(apl.runtime?.maxVersion)) return 'screen';
  return Object.hasOwn(interfaces, BROWSER_INTERFACE) ? 'browser' : 'speaker';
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
export function readRequest(envelope: RequestEnvelope): Request | null {
  const { session, request } = envelope;
  const tap = request.type === TOUCH_REQUEST ? readTap(request.arguments) : null;
  const command = tap?.command ?? commandOf(envelope);
  if (!command) return null;
  const newSession = session?.new ?? true;
  const personId = envelope.context.System.person?.personId;
  const fresh = newSession || command.do === 'launch';
  const bookmark = readBookmark((!fresh && session?.attributes) || {});
  return {
    account: accountOf(envelope),
    locale: String(request.locale),
    surface: surfaceOf(envelope),
    voice: personId ? digest(personId) : null,
    device: digest(envelope.context.System.device?.deviceId),
    askTimeZone: timeZoneCall(envelope),
    command,
    tapped: tap !== null,
    id: digest(request.requestId),
    session: digest(session?.sessionId),
    newSession,
    bookmark: tap ? { ...bookmark, table: tap.heard } : bookmark,
  };
}
