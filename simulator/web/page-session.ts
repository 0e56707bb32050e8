import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import * as v from 'valibot';

/** The first silence brings the reprompt, and the second ends the session. */
const SILENCES = 2;

const PAGE_SESSION = v.object({
  id: v.string(),
  attributes: v.record(v.string(), v.unknown()),
  reprompt: v.string(),
  /** None once the session has ended. */
  silencesLeft: v.number(),
});

/** What an Echo would remember between two requests. The page keeps it, so the server need not. */
export type PageSession = Readonly<v.InferOutput<typeof PAGE_SESSION>>;

/** It has heard a table that no record has, so it is caught up before it can move. */
export const STRANGER: PageSession = {
  id: '',
  attributes: { table: -1 },
  reprompt: '',
  silencesLeft: 0,
};

export function readPageSession(shown: string): PageSession {
  return v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), PAGE_SESSION), STRANGER), shown);
}

export function isOpen({ silencesLeft }: PageSession): boolean {
  return silencesLeft > 0;
}

/** Once its session ends a page's question lapses, but it still shows its table and is held to it. */
export function sentFrom(
  page: PageSession,
  requestId: string,
  event: RequestEnvelope,
): RequestEnvelope {
  const { attributes } = page;
  const sessionId = isOpen(page) ? page.id : requestId;
  return {
    ...event,
    session: event.session && { ...event.session, new: false, sessionId, attributes },
    request: { ...event.request, requestId },
  };
}

export function afterReply(
  { session }: RequestEnvelope,
  { response, sessionAttributes = {} }: ResponseEnvelope,
): PageSession {
  const reprompt = response.reprompt?.outputSpeech;
  return {
    id: session?.sessionId ?? '',
    attributes: sessionAttributes,
    reprompt: reprompt?.type === 'SSML' ? reprompt.ssml : '',
    silencesLeft: response.shouldEndSession ? 0 : SILENCES,
  };
}
