import type { Slot } from 'ask-sdk-model';
import { isFace, type Face } from '../rules/dice';
import type { SlotName } from './intents/slot-types';

/** An intent's slots, read without trusting them. */
export interface Slots {
  /** What was heard in a slot; empty if nothing was. */
  readonly words: (name: SlotName) => string;
  /** What was heard in a slot, if it is on no list. */
  readonly unlisted: (name: SlotName) => string;
  /** The one id that a custom slot resolved to. */
  readonly id: (name: SlotName) => string | undefined;
  readonly number: (name: SlotName) => number | undefined;
  readonly face: (name?: SlotName) => Face | undefined;
  readonly oneOf: <Id extends string>(name: SlotName, ids: readonly Id[]) => Id | undefined;
  /** Whether any of these holds words that are neither a number nor on its list. */
  readonly junk: (...names: readonly SlotName[]) => boolean;
}

export function readSlots(slots: Readonly<Record<string, Slot | undefined>> | undefined): Slots {
  const words = (name: SlotName): string =>
    String(slots?.[name]?.value ?? '')
      .trim()
      .toLowerCase();
  const matches = (name: SlotName): unknown[] =>
    (slots?.[name]?.resolutions?.resolutionsPerAuthority ?? [])
      .filter((authority) => authority.status?.code === 'ER_SUCCESS_MATCH')
      .flatMap((authority) => authority.values ?? [])
      .map((match) => match.value?.id);
  const id = (name: SlotName): string | undefined => {
    // Alexa lists every near match, and choosing among them would be a guess.
    const [only, ...others] = new Set(matches(name));
    return typeof only === 'string' && others.length === 0 ? only : undefined;
  };
  const number = (name: SlotName): number | undefined => {
    // Two numbers may be heard as a time of day: "4:05".
    const digits = words(name).replace(/^(\d\d?):(\d\d)$/, '$1$2');
    return /^\d{1,4}$/.test(digits) ? Number(digits) : undefined;
  };
  const isNumeric = (name: SlotName): boolean => name === 'quantity' || name === 'oldQuantity';
  const read = (name: SlotName): unknown => (isNumeric(name) ? number(name) : matches(name)[0]);
  const unlisted = (name: SlotName): string => (read(name) === undefined ? words(name) : '');
  return {
    words,
    unlisted,
    id,
    number,
    face: (name = 'face') => {
      const face = Number(id(name));
      return isFace(face) ? face : undefined;
    },
    oneOf: (name, ids) => ids.find((known) => known === id(name)),
    junk: (...names) => names.some((name) => unlisted(name) !== ''),
  };
}

/** A quantity said as a number or in other words, such as "a couple of". */
export function quantityIn(slots: Slots): number | undefined {
  const worded = slots.id('quantityWords') ?? '';
  return slots.number('quantity') ?? (/^\d\d?$/.test(worded) ? Number(worded) : undefined);
}
