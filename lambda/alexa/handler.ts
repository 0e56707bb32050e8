import { SkillBuilders, type HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import type { Context } from 'aws-lambda';
import type { State } from '../dialogue/state';
import { sceneOf } from '../dialogue/scene';
import { languageFor } from '../languages';
import { StoreError } from '../storage/store';
import { startDeadlines, type Deadlines } from '../turn/deadlines';
import type { Request } from '../turn/request';
import { disable } from '../turn/roll';
import type { Services } from '../turn/services';
import { takeTurn } from '../turn/turn';
import { errorSummary, summarise, summariseEvent, type LogLine, type Summary } from './log';
import { accountOf, nameOf, readRequest } from './request';
import { toResponse } from './response';

export interface HandlerOptions extends Services {
  readonly skillId: string;
  readonly log: (line: LogLine) => void;
  readonly deadlines?: () => Deadlines;
}

export type Handler = (event: RequestEnvelope, context?: Context) => Promise<ResponseEnvelope>;

/** What one request carries through the SDK's dispatcher. */
interface Visit {
  readonly deadline: Deadlines;
  readonly report: (summary: Summary) => void;
}

const LONGEST_SPEECH = 8000;
/** What a missing value turns into in a sentence. Case matters: "genannt" and "ganan" are words. */
const HOLE = /[Uu]ndefined|NaN|\[object/;

function render(state: State, { locale, surface }: Request): Response {
  const response = toResponse(
    state.conversation.reply,
    sceneOf(state),
    languageFor(locale),
    surface,
  );
  const ssml = response.outputSpeech?.type === 'SSML' ? response.outputSpeech.ssml : '';
  if (ssml.length > LONGEST_SPEECH || HOLE.test(ssml)) throw new RangeError('Unspeakable reply');
  return response;
}

async function converse(
  { attributesManager, requestEnvelope, context }: HandlerInput,
  request: Request,
  services: Services,
): Promise<Response> {
  const { deadline, report }: Visit = context;
  const rehearsed = new Map<State, Response>();
  const rehearse = (state: State): Response => {
    const response = rehearsed.get(state) ?? render(state, request);
    rehearsed.set(state, response);
    return response;
  };
  const outcome = await takeTurn({ ...services, request, deadline, rehearse });
  if (requestEnvelope.session) attributesManager.setSessionAttributes({ ...outcome.bookmark });
  report(summarise(outcome));
  return rehearse(outcome.state);
}

/** Requests that take no speech. */
async function attend(input: HandlerInput, { store }: Services): Promise<Response> {
  const { requestEnvelope: envelope, attributesManager } = input;
  const { deadline, report }: Visit = input.context;
  if (envelope.request.type === 'AlexaSkillEvent.SkillDisabled') {
    await disable({ store, deadline }, accountOf(envelope));
  }
  if (envelope.session) attributesManager.setSessionAttributes({});
  report(summariseEvent(envelope.request));
  return {};
}

export function createHandler(options: HandlerOptions): Handler {
  const { skillId, log, deadlines = startDeadlines, ...services } = options;
  const handle = (input: HandlerInput): Promise<Response> => {
    const request = readRequest(input.requestEnvelope);
    return request ? converse(input, request, services) : attend(input, services);
  };
  const skill = SkillBuilders.custom()
    .withSkillId(skillId)
    .addRequestHandlers({ canHandle: () => true, handle })
    .create();

  return async (event) => {
    const started = performance.now();
    let summary: Summary = { outcome: 'rejected' };
    const visit: Visit = { deadline: deadlines(), report: (reported) => (summary = reported) };
    try {
      return await skill.invoke(event, visit);
    } catch (error) {
      // Another skill's request, a malformed one, or an erasure that did not happen.
      const outcome = error instanceof StoreError ? 'trouble' : 'rejected';
      summary = { outcome, error: errorSummary(error) };
      throw error;
    } finally {
      const latencyMs = Math.round((performance.now() - started) * 10) / 10;
      log({ request: nameOf(event), ...summary, latencyMs });
    }
  };
}
