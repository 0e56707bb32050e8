import type { Intent, Slot } from 'ask-sdk-model';
import { phraseKey, transcribe } from './hearing';
import type { LanguageModel, ModelIntent } from './model';

export interface Entity {
  readonly name: string;
  readonly id: string;
}

/** Alexa's understanding, from a model alone. */
export interface Matcher {
  readonly match: (words: readonly string[]) => Intent;
  /** The listed value that some words are, in a custom type. */
  readonly entity: (type: string, words: readonly string[]) => Entity | undefined;
  /** An intent with these words in its slots. */
  readonly fill: (name: string, said?: Said) => Intent;
}

type Said = Readonly<Record<string, readonly string[]>>;

const NUMBER = 'AMAZON.NUMBER';
const SLOT = /^\{(\w+)\}$/;

/** Alexa leaves `values` out when nothing matched, though its types say otherwise. */
export function resolved(code: string, entities: readonly Entity[] = []): Slot['resolutions'] {
  const values = entities.length > 0 ? { values: entities.map((value) => ({ value })) } : {};
  const authority = { authority: 'amzn1.er-authority.echo-sdk.local', status: { code }, ...values };
  return { resolutionsPerAuthority: [authority] } as Slot['resolutions'];
}

/**
 * Words that fit a sample exactly go to its intent. Any others go whole into the last intent that is
 * one custom slot and nothing else, since such a slot takes words that are not on its list.
 */
export function createMatcher(model: LanguageModel, numbers: readonly string[]): Matcher {
  const keyOf = (phrase: string): string => phraseKey(transcribe(phrase));
  const digits = new Map(numbers.map((words, value) => [keyOf(words), String(value)]));
  const entities = new Map<string, Entity>();
  for (const type of model.types) {
    for (const { id, name } of type.values) {
      const listed = { name: name.value, id: id ?? name.value };
      for (const phrase of [name.value, ...(name.synonyms ?? [])]) {
        entities.set(`${type.name} ${keyOf(phrase)}`, listed);
      }
    }
  }
  const samples = model.intents.flatMap((intent) =>
    intent.samples.map((sample) => ({
      intent,
      parts: sample.split(' ').flatMap((part) => (SLOT.test(part) ? part : keyOf(part).split(' '))),
    })),
  );
  const catchAll = samples.findLast(({ parts }) => parts.length === 1 && SLOT.test(parts.join()));

  const entity: Matcher['entity'] = (type, words) => entities.get(`${type} ${phraseKey(words)}`);

  function numberIn(words: readonly string[]): string | undefined {
    const key = phraseKey(words);
    return /^(\d[\d:.]*|\?)$/.test(key) ? key : digits.get(key);
  }

  function fit(intent: ModelIntent, parts: string[], words: readonly string[]): Said | undefined {
    const [part, ...rest] = parts;
    if (part === undefined) return words.length === 0 ? {} : undefined;
    const slot = intent.slots?.find(({ name }) => `{${name}}` === part);
    if (!slot) {
      return phraseKey(words.slice(0, 1)) === part ? fit(intent, rest, words.slice(1)) : undefined;
    }
    for (let end = words.length; end > 0; end--) {
      const taken = words.slice(0, end);
      const listed = slot.type === NUMBER ? numberIn(taken) : entity(slot.type, taken);
      const others = listed && fit(intent, rest, words.slice(end));
      if (others) return { [slot.name]: taken, ...others };
    }
    return undefined;
  }

  function slotOf(name: string, type: string, words?: readonly string[]): Slot {
    const slot = { name, confirmationStatus: 'NONE' } as const;
    if (!words) return slot;
    if (type === NUMBER) return { ...slot, value: numberIn(words) ?? '?' };
    const listed = entity(type, words);
    const resolutions = listed
      ? resolved('ER_SUCCESS_MATCH', [listed])
      : resolved('ER_SUCCESS_NO_MATCH');
    return { ...slot, value: words.join(' '), resolutions };
  }

  function fill(name: string, said: Said = {}): Intent {
    const slots = model.intents
      .find((intent) => intent.name === name)
      ?.slots?.map((slot) => [slot.name, slotOf(slot.name, slot.type, said[slot.name])]);
    return { name, confirmationStatus: 'NONE', ...(slots && { slots: Object.fromEntries(slots) }) };
  }

  function match(words: readonly string[]): Intent {
    for (const { intent, parts } of samples) {
      const said = fit(intent, parts, words);
      if (said) return fill(intent.name, said);
    }
    if (!catchAll || words.length === 0) return fill('AMAZON.FallbackIntent');
    return fill(catchAll.intent.name, { [catchAll.parts.join().slice(1, -1)]: words });
  }

  return { match, entity, fill };
}
