import type { Intent, Response } from 'ask-sdk-model';
import type { Handler } from '../lambda/alexa/handler';
import { languageFor } from '../lambda/languages';
import type { Recognition } from '../lambda/languages/recognition';
import { envelope, newSession, type OpenSession, type RequestBody, type Sender } from './envelopes';
import { phraseKey, transcribe } from './hearing';
import { createMatcher, type Matcher } from './matcher';
import { recognitionFor, type LanguageModel } from './model';
import { readSsml, type Cue } from './ssml';

/** Nobody says more in one breath. */
const LONGEST_UTTERANCE = 300;
const LONGEST_INTENT = 16_384;
const WAKE_WORD = 'alexa';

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
  /** As `say`, but with no session open the words are the first request of a new one. */
  readonly tell: (line: string) => Promise<Exchange>;
  /** Sends a request in the open session, or as the first of a new one. */
  readonly send: (body: RequestBody) => Promise<Exchange>;
  readonly isListening: () => boolean;
  /** What the skill has asked the open session to keep. */
  readonly attributes: () => Readonly<Record<string, unknown>>;
}

export interface DeviceOptions extends Sender {
  /** A line that starts with `{` is an Alexa intent object, and is sent as it is. */
  readonly json?: boolean;
}

const UNHEARD: Exchange = { intent: null, response: null, cues: [] };
const matchers = new WeakMap<LanguageModel, Matcher>();

/** The words after "Alexa" or "hey Alexa", or null. */
function afterWakeWord(words: readonly string[]): string[] | null {
  const at = words.slice(0, 2).indexOf(WAKE_WORD);
  return at < 0 ? null : words.slice(at + 1);
}

/** The words after "open liar's dice" or "tell liar's dice to", or null. */
function afterInvocation(words: string[], name: string, heard: Recognition): string[] | null {
  const nameWords = transcribe(name);
  const at = words.findIndex(
    (_, start) => phraseKey(words.slice(start, start + nameWords.length)) === phraseKey(nameWords),
  );
  if (at < 0 || !heard.launch.test(phraseKey(words.slice(0, at)))) return null;
  const request = words.slice(at + nameWords.length);
  return request.slice(transcribe(heard.connecting.exec(phraseKey(request))?.[0] ?? '').length);
}

function parseIntent(line: string): Intent | null {
  try {
    const intent: Intent = JSON.parse(line);
    return typeof intent.name === 'string' ? intent : null;
  } catch {
    return null;
  }
}

export function createDevice(
  handler: Handler,
  model: LanguageModel,
  sender: DeviceOptions,
): Device {
  const recognition = recognitionFor(sender.locale);
  const matcher = matchers.get(model) ?? createMatcher(model, recognition.numbers);
  matchers.set(model, matcher);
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

  function sendIntent(intent: Intent): Promise<Exchange> {
    return send({ type: 'IntentRequest', dialogState: 'COMPLETED', intent });
  }

  async function silence(): Promise<Exchange> {
    const cues = reprompt;
    reprompt = null;
    if (cues) return { ...UNHEARD, cues };
    return send({ type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' });
  }

  function tooLong(limit: number): Exchange {
    return { ...UNHEARD, notice: languageFor(sender.locale).labels.terminal.tooLong(limit) };
  }

  async function sendRaw(line: string): Promise<Exchange> {
    if (line.length > LONGEST_INTENT) return tooLong(LONGEST_INTENT);
    const intent = parseIntent(line);
    if (intent) return sendIntent(intent);
    return { ...UNHEARD, notice: 'That is not an intent: give a JSON object with a "name".' };
  }

  async function hear(line: string, listening: boolean): Promise<Exchange> {
    if (sender.json && line.trimStart().startsWith('{')) return sendRaw(line);
    if (line.length > LONGEST_UTTERANCE) return tooLong(LONGEST_UTTERANCE);
    const said = transcribe(line);
    const woken = afterWakeWord(said);
    const request = woken && afterInvocation(woken, model.invocationName, recognition);
    if (request) {
      session = null;
      return request.length === 0 ? open() : sendIntent(matcher.match(request));
    }
    if (!listening) return UNHEARD;
    if (line.trim() === '') return session ? silence() : UNHEARD;
    const words = said[0] === WAKE_WORD ? said.slice(1) : said;
    if (!recognition.exit.test(phraseKey(words))) return sendIntent(matcher.match(words));
    return session ? send({ type: 'SessionEndedRequest', reason: 'USER_INITIATED' }) : UNHEARD;
  }

  return {
    open,
    say: (line) => hear(line, session !== null),
    tell: (line) => hear(line, true),
    send,
    isListening: () => session !== null,
    attributes: () => session?.attributes ?? {},
  };
}
