import type { Intent, Slot } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import { call, type Smapi } from '../deploy/smapi';

type Profile = v1.skill.evaluations.ProfileNluResponse;

export interface Profiler extends Smapi {
  readonly locale: string;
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

/** The intent that Amazon's own understanding makes of some words. */
export async function profileWords(profiler: Profiler, utterance: string): Promise<Intent> {
  return intentOf(await call(profiler, 'profile-nlu', { locale: profiler.locale, utterance }));
}
