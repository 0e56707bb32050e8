import { isClarifying, type Act } from '../dialogue/acts';
import type { Outcome } from './turn';

/** One a request. It is built from fixed words and numbers: no user id, token, speech or die. */
export interface LogLine {
  readonly request: string;
  readonly outcome:
    'ok' | 'fallback' | 'refusal' | 'clarification' | 'duplicate' | 'trouble' | 'rejected';
  readonly reason?: string;
  readonly error?: string;
  readonly latencyMs: number;
}

function stumble(act: Act): Pick<LogLine, 'outcome' | 'reason'> | undefined {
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
    case 'trouble':
      return { outcome: 'trouble', reason: act.trouble };
    default:
      return undefined;
  }
}

/** Messages can quote a key or a record, so only an error's name and place are logged. */
export function errorSummary(error: unknown): string | undefined {
  if (error === undefined) return undefined;
  const { name, stack, cause } = Object(error) as Partial<Error>;
  if (cause) return errorSummary(cause);
  const place = /\n\s+at .*?([\w.-]+:\d+:\d+)/.exec(stack ?? '')?.[1];
  return [name ?? 'Error', place].filter(Boolean).join(' at ');
}

export function summarise({
  state,
  duplicate,
  error,
}: Outcome): Omit<LogLine, 'request' | 'latencyMs'> {
  const { acts, question } = state.reply;
  const clarified =
    isClarifying(question) && ({ outcome: 'clarification', reason: question.ask } as const);
  const summary = acts.map(stumble).find(Boolean) ?? (clarified || { outcome: 'ok' });
  return { ...(duplicate ? { outcome: 'duplicate' } : summary), error: errorSummary(error) };
}
