import type { Request } from 'ask-sdk-model';
import type { Act, Note } from '../dialogue/acts';
import { isClarifying } from '../dialogue/questions';
import type { Outcome } from '../turn/outcome';

/** One a request. It is built from fixed words and numbers: no user id, name, speech or die. */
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
  readonly dropped?: 'conversation';
  readonly error?: string;
  readonly latencyMs: number;
}

export type Summary = Omit<LogLine, 'request' | 'latencyMs'>;

const STALE: readonly Note[] = ['movedOn', 'beatenToIt'];
const OTHER_REFUSALS: readonly Act['act'][] = ['outOfRange', 'outOfTurn', 'replacementRefused'];
const SESSION_ENDINGS = ['USER_INITIATED', 'EXCEEDED_MAX_REPROMPTS', 'ERROR'];

/** Whether the words were turned away, now or when first delivered, as the table had changed. */
export function isStale({ reason }: LogLine): boolean {
  return STALE.some((note) => note === reason);
}

function stumble(act: Act): Summary | undefined {
  if (act.act === 'unclear') return { outcome: 'fallback' };
  if (act.act === 'refusal') return { outcome: 'refusal', reason: act.refusal };
  if (act.act === 'bidRefused') return { outcome: 'refusal', reason: act.refusal.reason };
  if (OTHER_REFUSALS.includes(act.act)) return { outcome: 'refusal', reason: act.act };
  if (act.act === 'trouble') return { outcome: 'trouble', reason: act.trouble };
  return act.act === 'note' && STALE.includes(act.note)
    ? { outcome: 'stale', reason: act.note }
    : undefined;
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

export function summarise({ state, duplicate, dropped, error }: Outcome): Summary {
  const { acts, question } = state.conversation.reply;
  const clarified =
    isClarifying(question) && ({ outcome: 'clarification', reason: question.ask } as const);
  const summary = acts.map(stumble).find(Boolean) ?? (clarified || { outcome: 'ok' });
  return {
    ...summary,
    ...(duplicate && { outcome: 'duplicate' }),
    ...(dropped && { dropped: 'conversation' }),
    error: errorSummary(error),
  };
}

/** Alexa reports a reply that it could not play as an error, in a later request. */
export function summariseEvent(request: Request): Summary {
  const ending = request.type === 'SessionEndedRequest' ? request.reason : undefined;
  const failed = ending === 'ERROR' || request.type === 'System.ExceptionEncountered';
  const reason = SESSION_ENDINGS.find((known) => known === ending);
  return { outcome: failed ? 'trouble' : 'ok', reason };
}
