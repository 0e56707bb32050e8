import type { Request } from 'ask-sdk-model';
import { isClarifying, type Act, type Note } from '../dialogue/acts';
import type { Outcome } from './outcome';

/** One a request. It is built from fixed words and numbers: no user id, token, speech or die. */
export interface LogLine {
  readonly request: string;
  readonly outcome:
    | 'ok'
    | 'fallback'
    | 'refusal'
    | 'clarification'
    | 'duplicate'
    | 'stale'
    | 'trouble'
    | 'rejected';
  readonly reason?: string;
  readonly error?: string;
  readonly latencyMs: number;
}

export type Summary = Omit<LogLine, 'request' | 'latencyMs'>;

const STALE: readonly Note[] = ['movedOn', 'beatenToIt'];
const SESSION_ENDINGS = ['USER_INITIATED', 'EXCEEDED_MAX_REPROMPTS', 'ERROR'];

function stumble(act: Act): Summary | undefined {
  switch (act.act) {
    case 'unclear':
      return { outcome: 'fallback' };
    case 'refusal':
      return { outcome: 'refusal', reason: act.refusal };
    case 'bidRefused':
      return { outcome: 'refusal', reason: act.refusal.reason };
    case 'outOfRange':
    case 'outOfTurn':
    case 'replacementRefused':
      return { outcome: 'refusal', reason: act.act };
    case 'note':
      return STALE.includes(act.note) ? { outcome: 'stale', reason: act.note } : undefined;
    case 'trouble':
      return { outcome: 'trouble', reason: act.trouble };
    default:
      return undefined;
  }
}

/** Messages can quote a key or a record, so only an error's name and place are logged. */
export function errorSummary(error: unknown): string | undefined {
  if (error === undefined) return undefined;
  const { name, code, message = '', stack, cause } = Object(error) as NodeJS.ErrnoException;
  if (cause) return errorSummary(cause);
  const kind = [code, name].find((word) => /^[A-Z]\w{1,60}$/.test(word ?? '')) ?? 'Error';
  const place = /\n\s+at .*?([\w.-]+:\d+:\d+)/.exec(stack?.replace(message, '') ?? '')?.[1];
  return place ? `${kind} at ${place}` : kind;
}

export function summarise({ state, duplicate, error }: Outcome): Summary {
  const { acts, question } = state.conversation.reply;
  const clarified =
    isClarifying(question) && ({ outcome: 'clarification', reason: question.ask } as const);
  const summary = acts.map(stumble).find(Boolean) ?? (clarified || { outcome: 'ok' });
  return { ...(duplicate ? { outcome: 'duplicate' } : summary), error: errorSummary(error) };
}

/** Alexa reports a reply that it could not play as an error, in a later request. */
export function summariseEvent(request: Request): Summary {
  const ending = request.type === 'SessionEndedRequest' ? request.reason : undefined;
  const failed = ending === 'ERROR' || request.type === 'System.ExceptionEncountered';
  const reason = SESSION_ENDINGS.find((known) => known === ending);
  return { outcome: failed ? 'trouble' : 'ok', reason };
}
