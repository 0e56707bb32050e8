import type {
  Context,
  Request,
  RequestEnvelope,
  Session,
  SupportedInterfaces,
} from 'ask-sdk-model';
import { randomUUID } from 'node:crypto';
import { ACCESS_TOKEN, type DeviceSettings } from './device-settings';

export const LOCAL_SKILL_ID = 'amzn1.ask.skill.local';

type Unstamped<Kind> = Kind extends unknown
  ? Omit<Kind, 'requestId' | 'timestamp' | 'locale'>
  : never;
export type RequestBody = Unstamped<Request>;

export interface Sender {
  readonly player: string;
  readonly locale: string;
  readonly device?: string;
  /** Whose voice the device recognises. */
  readonly voice?: string;
  readonly interfaces?: SupportedInterfaces;
  /** Without them, the skill is given no address to ask at. */
  readonly settings?: Omit<DeviceSettings, 'close'>;
}

export type OpenSession = Pick<Session, 'new' | 'sessionId' | 'attributes'>;

export function userIdOf(player: string): string {
  return `amzn1.ask.account.${player}`;
}

export function newSession(): OpenSession {
  return { new: true, sessionId: `amzn1.echo-api.session.${randomUUID()}` };
}

/** A request as Alexa sends it. Skill events have no session. */
export function envelope(
  sender: Sender,
  session: OpenSession | null,
  body: RequestBody,
): RequestEnvelope {
  const application = { applicationId: LOCAL_SKILL_ID };
  const user = { userId: userIdOf(sender.player) };
  const { settings } = sender;
  const device = {
    // A device in another zone is another device.
    deviceId: `amzn1.ask.device.${sender.device ?? 'local'}${settings?.timeZone ?? ''}`,
    supportedInterfaces: sender.interfaces ?? {},
  };
  const api = settings && { apiEndpoint: settings.endpoint, apiAccessToken: ACCESS_TOKEN };
  const person = sender.voice === undefined ? undefined : { personId: sender.voice };
  const stamp = {
    requestId: `amzn1.echo-api.request.${randomUUID()}`,
    timestamp: new Date().toISOString(),
    locale: sender.locale,
  };
  return {
    version: '1.0',
    ...(session && { session: { ...session, application, user } }),
    context: { System: { application, user, person, device, ...api } as Context['System'] },
    request: { ...stamp, ...body },
  };
}
