import { SkillBuilders, type HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import type { Context } from 'aws-lambda';
import { sceneOf } from '../dialogue/table-view';
import { StoreError } from '../storage/store';
import { errorSummary, summarise, type LogLine } from './log';
import { nameOf, playerOf, readRequest, type SpokenRequest } from './request';
import { toResponse } from './response';
import { deadlines, takeTurn, troubled, type Outcome, type Services } from './turn';

export interface HandlerOptions extends Services {
  readonly skillId: string;
  readonly log: (line: LogLine) => void;
}

export type Handler = (event: RequestEnvelope, context?: Context) => Promise<ResponseEnvelope>;

type Report = (summary: Omit<LogLine, 'request' | 'latencyMs'>) => void;

function speak({ attributesManager, requestEnvelope }: HandlerInput, outcome: Outcome): Response {
  const { state, heard } = outcome;
  const response = toResponse(state.reply, sceneOf(state));
  if (requestEnvelope.session)
    attributesManager.setSessionAttributes(heard === null ? {} : { table: heard });
  return response;
}

async function converse(
  input: HandlerInput,
  request: SpokenRequest,
  services: Services,
  report: Report,
): Promise<Response> {
  const deliver = (outcome: Outcome): Response => {
    const response = speak(input, outcome);
    report(summarise(outcome));
    return response;
  };
  try {
    return deliver(await takeTurn(request, services));
  } catch (error) {
    return deliver(troubled(request, error instanceof StoreError ? 'unreachable' : 'bug', error));
  }
}

export function createHandler({ skillId, log, ...services }: HandlerOptions): Handler {
  const handle = async (input: HandlerInput): Promise<Response> => {
    const { requestEnvelope: envelope } = input;
    const report: Report = input.context.report;
    const request = readRequest(envelope);
    if (request) return converse(input, request, services, report);
    if (envelope.request.type === 'AlexaSkillEvent.SkillDisabled') {
      await services.store.erase(playerOf(envelope), deadlines()('check'));
    }
    report({ outcome: 'ok' });
    return {};
  };
  const skill = SkillBuilders.custom()
    .withSkillId(skillId)
    .addRequestHandlers({ canHandle: () => true, handle })
    .create();

  return async (event) => {
    const started = performance.now();
    const report: Report = (summary) => {
      const latencyMs = Math.round((performance.now() - started) * 10) / 10;
      log({ request: nameOf(event), ...summary, latencyMs });
    };
    try {
      return await skill.invoke(event, { report });
    } catch (error) {
      // Another skill's request, a malformed one, or an erasure that Alexa should send again.
      report({
        outcome: error instanceof StoreError ? 'trouble' : 'rejected',
        error: errorSummary(error),
      });
      throw error;
    }
  };
}
