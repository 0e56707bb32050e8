import { INTENTS } from '../../lambda/alexa/intents';
import type { Intent, SlotType } from '../../lambda/alexa/intents/intent';
import { customTypes, SLOTS } from '../../lambda/alexa/intents/slot-types';
import type { InteractionModel, ModelIntent, ModelType } from '../../simulator/model';
import { expand } from './patterns';

function modelIntent({ name, samples: patterns }: Intent): ModelIntent {
  const samples = expand(patterns);
  const slots = Object.entries(SLOTS)
    .filter(([slot]) => samples.some((sample) => sample.includes(`{${slot}}`)))
    .map(([slot, type]) => ({ name: slot, type }));
  return slots.length > 0 ? { name, slots, samples } : { name, samples };
}

function modelType([name, type]: [string, SlotType]): ModelType {
  const values = Object.entries(type).map(([id, patterns]) => {
    const [value = '', ...synonyms] = expand(patterns);
    return { id, name: synonyms.length > 0 ? { value, synonyms } : { value } };
  });
  // The catch-all's phrases are examples of different things, not ways to say one thing.
  const examples = expand(type.talk ?? []).map((value) => ({ name: { value } }));
  return { name, values: examples.length > 0 ? examples : values };
}

/** Every English locale has this same model. */
export function interactionModel(): InteractionModel {
  return {
    interactionModel: {
      languageModel: {
        invocationName: "liar's dice",
        intents: INTENTS.map(modelIntent),
        types: Object.entries(customTypes()).map(modelType),
      },
    },
  };
}
