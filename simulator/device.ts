import type { Intent, Response } from 'ask-sdk-model';
import type { Handler } from '../lambda/alexa/handler';
import { envelope, newSession, type OpenSession, type RequestBody, type Sender } from './envelopes';
import { hear, isFiller, phraseKey, type Word } from './hearing';
import { createMatcher } from './matcher';
import type { LanguageModel } from './model';
import { readSsml, type Cue } from './ssml';

/** Nobody says more in one breath. */
const LONGEST_UTTERANCE = 300;
const CONNECTING_WORD = /^(to|for|about|that(?! (is|was) )) /;
const WAYS_OUT = ['exit', 'quit'];

/** What came of one thing said to the device. */
export interface Exchange {
  /** The intent sent, or the request's type if it had none. Null if the skill was not asked. */
  readonly intent: string | null;
  readonly response: Response | null;
  readonly cues: readonly Cue[];
  /** Why the skill was not asked, if that needs saying. */
  readonly notice?: string;
}

/** A stand-in for an Echo: it keeps the session, and knows only the interaction model. */
export interface Device {
  readonly open: () => Promise<Exchange>;
  /** An empty line is silence. */
  readonly say: (line: string) => Promise<Exchange>;
  /** Sends a request in the open session, or as the first of a new one. */
  readonly send: (body: RequestBody) => Promise<Exchange>;
  readonly isListening: () => boolean;
}

const UNHEARD: Exchange = { intent: null, response: null, cues: [] };
const matchers = new WeakMap<LanguageModel, (words: readonly Word[]) => Intent>();

/** The words after "alexa, open liar's dice" or "alexa, tell liar's dice", or null. */
function afterInvocation(words: readonly Word[], invocationName: string): Word[] | null {
  const verbAt = words.findIndex((word) => !isFiller(word));
  const woken = words.slice(0, Math.max(verbAt, 0)).some(({ text }) => text === 'alexa');
  if (!woken || !['open', 'tell', 'ask'].includes(words[verbAt]?.text ?? '')) return null;
  const rest = words.slice(verbAt + 1);
  const name = [invocationName, invocationName.replaceAll("'", '')]
    .map(hear)
    .find((spelling) => phraseKey(rest.slice(0, spelling.length)) === phraseKey(spelling));
  if (!name) return null;
  const request = rest.slice(name.length);
  if (request.every(isFiller)) return [];
  return CONNECTING_WORD.test(phraseKey(request)) ? request.slice(1) : request;
}

export function createDevice(handler: Handler, model: LanguageModel, sender: Sender): Device {
  const match = matchers.get(model) ?? createMatcher(model);
  matchers.set(model, match);
  let session: OpenSession | null = null;
  let reprompt: Cue[] | null = null;

  async function send(body: RequestBody): Promise<Exchange> {
    const current = session ?? newSession();
    const { response, sessionAttributes } = await handler(envelope(sender, current, body));
    const stillOpen = response.shouldEndSession === false;
    session = stillOpen ? { ...current, new: false, attributes: sessionAttributes } : null;
    reprompt = readSsml(response.reprompt?.outputSpeech);
    if (body.type === 'SessionEndedRequest') return UNHEARD;
    const intent = body.type === 'IntentRequest' ? body.intent.name : body.type;
    return { intent, response, cues: readSsml(response.outputSpeech) };
  }

  function open(): Promise<Exchange> {
    session = null;
    return send({ type: 'LaunchRequest' });
  }

  function sendWords(words: readonly Word[]): Promise<Exchange> {
    return send({ type: 'IntentRequest', dialogState: 'COMPLETED', intent: match(words) });
  }

  async function silence(): Promise<Exchange> {
    const cues = reprompt;
    reprompt = null;
    if (cues) return { ...UNHEARD, cues };
    return send({ type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' });
  }

  async function say(line: string): Promise<Exchange> {
    if (line.length > LONGEST_UTTERANCE) {
      return {
        ...UNHEARD,
        notice: `That is too long to be heard: the limit is ${LONGEST_UTTERANCE} characters.`,
      };
    }
    const words = hear(line);
    const request = afterInvocation(words, model.invocationName);
    if (request) {
      session = null;
      return request.length === 0 ? open() : sendWords(request);
    }
    if (!session) return UNHEARD;
    if (line.trim() === '') return silence();
    if (WAYS_OUT.includes(phraseKey(words.filter((word) => !isFiller(word))))) {
      return send({ type: 'SessionEndedRequest', reason: 'USER_INITIATED' });
    }
    return sendWords(words);
  }

  return { open, say, send, isListening: () => session !== null };
}
