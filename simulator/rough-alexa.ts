import type { Intent, Slot } from 'ask-sdk-model';
import { pick, type Random } from '../lambda/rules/random';
import { transcribe } from './hearing';
import { createMatcher, resolved, type Entity } from './matcher';
import type { LanguageModel } from './model';

/** How often each thing happens to an utterance that it could happen to. Nobody has measured Alexa's. */
export const RATES = {
  numbersRewritten: 0.5,
  capitals: 0.25,
  resolutionsLost: 0.35,
  wrongIdFirst: 0.25,
  resolvedOnAPart: 0.5,
  unlistedWordsInFace: 0.3,
  boundaryMoved: 0.15,
  anotherGreedySlot: 0.15,
  // These four lose words, which no parser can put back.
  unlistedToFallback: 0.04,
  slotlessIntent: 0.02,
  numbersMerged: 0.03,
  wordDropped: 0.1,
};

export interface RoughHearing {
  readonly intent: Intent;
  /** The word that never reached the skill, if one was dropped. */
  readonly dropped?: string;
}

/** A face's plural as the model lists it with a digit: "5s". */
export function inDigits({ types }: LanguageModel, face: Entity): string[] {
  const listed = types.find(({ name }) => name === 'FACE')?.values.find(({ id }) => id === face.id);
  const plurals = listed?.name.synonyms?.filter((word) => /^\d\D/.test(word)) ?? [];
  return plurals.length > 0 ? plurals : [face.id];
}

/** An Alexa that does everything untidy that the real one is reported to do. */
export function createRoughAlexa(
  model: LanguageModel,
  numbers: readonly string[],
  random: Random,
  rates = RATES,
): (line: string) => RoughHearing {
  const { match, entity, fill } = createMatcher(model, numbers);
  const happens = (distortion: keyof typeof RATES): boolean => random() < rates[distortion];
  const faces = (model.types.find(({ name }) => name === 'FACE')?.values ?? []).map(
    ({ id = '', name }): Entity => ({ id, name: name.value }),
  );
  const slotless = model.intents.filter(({ name, slots }) => !slots && !name.startsWith('AMAZON.'));

  function rewritten(word: string): string {
    const face = entity('FACE', [word]);
    if (face?.name === word) return pick(inDigits(model, face), random);
    if (face && /^\d\D/.test(word)) return face.name;
    if (/^\d+$/.test(word)) return numbers[Number(word)] ?? word;
    return numbers.includes(word) ? String(numbers.indexOf(word)) : word;
  }

  function isListed(words: readonly string[]): boolean {
    const { name, slots } = match(words);
    return name === 'WordsIntent' ? !!entity('WORDS', transcribe(slots?.words?.value ?? '')) : true;
  }

  /** An unlisted word at either end goes, if a listed bid or call is left. */
  function drop(words: readonly string[]): RoughHearing | undefined {
    if (isListed(words)) return undefined;
    return [
      { intent: match(words.slice(1)), dropped: words[0] },
      { intent: match(words.slice(0, -1)), dropped: words.at(-1) },
    ].find(({ intent }) => ['BidIntent', 'LiarIntent'].includes(intent.name));
  }

  function misfiled(words: readonly string[]): Intent {
    const intent = match(words);
    const { quantity, face } = intent.name === 'BidIntent' ? (intent.slots ?? {}) : {};
    if (quantity?.value && face?.value) {
      const id = entity('FACE', [face.value])?.id;
      if (happens('numbersMerged')) return fill('BidIntent', { quantity: [quantity.value + id] });
      if (happens('boundaryMoved'))
        return fill('BidIntent', { face: [quantity.value, face.value] });
    }
    if (!isListed(words) && happens('unlistedToFallback')) return fill('AMAZON.FallbackIntent');
    if (happens('slotlessIntent')) return fill(pick(slotless, random).name);
    if (happens('anotherGreedySlot')) {
      const greedy = [fill('LiarIntent', { call: words }), fill('WordsIntent', { words })];
      return pick([...greedy, fill('BidIntent', { face: words })], random);
    }
    const split = fill('BidIntent', { quantity: words.slice(0, 1), face: words.slice(1) });
    const startsWithNumber = words.length > 1 && split.slots?.quantity?.value !== '?';
    return startsWithNumber && happens('unlistedWordsInFace') ? split : intent;
  }

  function untidy(slot: Slot): Slot {
    if (slot.value === undefined || !slot.resolutions) return slot;
    const value = happens('capitals') ? slot.value.toUpperCase() : slot.value;
    if (happens('resolutionsLost')) {
      const code = pick(['omitted', 'ER_ERROR_TIMEOUT', 'ER_ERROR_EXCEPTION'], random);
      return { ...slot, value, resolutions: code === 'omitted' ? undefined : resolved(code) };
    }
    const listed = slot.resolutions.resolutionsPerAuthority?.[0]?.values?.map(({ value }) => value);
    const parts = slot.value.split(' ').flatMap((word) => entity('FACE', [word]) ?? []);
    const found = listed ?? (happens('resolvedOnAPart') ? parts : []);
    const all = happens('wrongIdFirst') ? [pick(faces, random), ...found] : found;
    const code = all.length > 0 ? 'ER_SUCCESS_MATCH' : 'ER_SUCCESS_NO_MATCH';
    return { ...slot, value, resolutions: resolved(code, all) };
  }

  return (line) => {
    const said = transcribe(line);
    const words = happens('numbersRewritten') ? transcribe(said.map(rewritten).join(' ')) : said;
    const { intent, dropped } = (happens('wordDropped') && drop(words)) || {
      intent: misfiled(words),
    };
    const slots = Object.values(intent.slots ?? {}).map((slot) => [slot.name, untidy(slot)]);
    return {
      intent: { ...intent, ...(intent.slots && { slots: Object.fromEntries(slots) }) },
      dropped,
    };
  };
}
