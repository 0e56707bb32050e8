import type { Intent, Slot } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

type Profile = v1.skill.evaluations.ProfileNluResponse;

const ATTEMPTS = 4;
const PATIENCE_MS = 120_000;

export interface Profiler {
  /** The program and first arguments that run ask-cli, which holds the owner's credentials. */
  readonly ask: readonly string[];
  readonly skillId: string;
  readonly locale: string;
  readonly profile?: string;
  /** The least time from one call to the next. */
  readonly spacingMs: number;
}

/** A profile lists an entity as `{name, id}`, where a request has `{value: {name, id}}`. */
function slotOf(name: string, { value, resolutions }: v1.skill.evaluations.Slot): Slot {
  const resolutionsPerAuthority = resolutions?.resolutionsPerAuthority?.map((authority) => ({
    ...authority,
    values: authority.values?.map((entity) => ({ value: entity })),
  }));
  return { name, value, resolutions: resolutions && { resolutionsPerAuthority } } as Slot;
}

function intentOf({ selectedIntent }: Profile): Intent {
  const { name = 'AMAZON.FallbackIntent', slots = {} } = selectedIntent ?? {};
  const entries = Object.entries(slots).map(([slot, said]) => [slot, slotOf(slot, said)]);
  return { name, confirmationStatus: 'NONE', slots: Object.fromEntries(entries) };
}

async function callOnce(profiler: Profiler, utterance: string): Promise<Profile> {
  const { skillId, locale, profile } = profiler;
  const [program = '', ...first] = profiler.ask;
  const flags = { 'skill-id': skillId, stage: 'development', locale, utterance, profile };
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    value ? `--${flag}=${value}` : [],
  );
  const args = [...first, 'smapi', 'profile-nlu', ...given];
  const { stdout } = await promisify(execFile)(program, args, { timeout: PATIENCE_MS });
  // ask-cli may print notices before the answer, and prints only a notice if the answer is empty.
  return JSON.parse(/^\{[^]*\}/m.exec(stdout)?.[0] ?? '{}');
}

/** The intent that Amazon's own understanding makes of some words. A failed call is tried again. */
export async function profileWords(profiler: Profiler, utterance: string): Promise<Intent> {
  for (let attempt = 1; ; attempt++) {
    const [answer] = await Promise.allSettled([
      callOnce(profiler, utterance),
      sleep(profiler.spacingMs * attempt),
    ]);
    if (answer.status === 'fulfilled') return intentOf(answer.value);
    if (attempt === ATTEMPTS) throw answer.reason;
  }
}
