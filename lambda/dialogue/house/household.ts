import * as v from 'valibot';
import { whole, type Schema } from '../fields';
import { isName } from './names';

export const MOST_PEOPLE = 8;
export const PLACES = Array.from({ length: MOST_PEOPLE }, (_, index) => index + 1);

export interface Person {
  /** From 1. It says where their record is kept, and is what they go by until they give a name. */
  readonly place: number;
  /** Tells them from whoever had that place before. Empty until they have been saved. */
  readonly id: string;
  readonly name: string | null;
  /** A digest of the id that Alexa gives their voice. */
  readonly voice: string | null;
}

/** The people on an account. */
export interface Household {
  readonly people: readonly Person[];
  /** The place of the person who is playing, or who played last. */
  readonly inPlay: number;
}

export const FIRST_PERSON: Person = { place: 1, id: 'first', name: null, voice: null };
export const ALONE: Household = { people: [FIRST_PERSON], inPlay: 1 };

export const place = whole(1, MOST_PEOPLE);
export const personsName = v.pipe(v.string(), v.check(isName));
export const digest = v.pipe(v.string(), v.maxLength(32));

const person = v.object({
  place,
  id: digest,
  name: v.nullable(personsName),
  voice: v.nullable(digest),
});

export const HOUSEHOLD: Schema<Household> = v.pipe(
  v.object({ people: v.array(person), inPlay: place }),
  v.check(({ people, inPlay }) => {
    const places = new Set(people.map(({ place }) => place));
    return places.has(inPlay) && places.size === people.length;
  }),
);

export function personInPlay({ people, inPlay }: Household): Person {
  return people.find(({ place }) => place === inPlay) ?? FIRST_PERSON;
}

export function housemates({ people, inPlay }: Household): Person[] {
  return people.filter(({ place }) => place !== inPlay);
}

export function isShared({ people }: Household): boolean {
  return people.length > 1;
}

export function withVoice({ people }: Household, voice: string | null): Person | undefined {
  return voice === null ? undefined : people.find((person) => person.voice === voice);
}

export function freePlace({ people }: Household): number | undefined {
  return PLACES.find((free) => people.every(({ place }) => place !== free));
}

/** Puts someone in play as they now are. A voice belongs to one person, so they may take it over. */
export function playedBy({ people }: Household, person: Person): Household {
  const others = people
    .filter(({ place }) => place !== person.place)
    .map((other) =>
      other.voice && other.voice === person.voice ? { ...other, voice: null } : other,
    );
  return { people: [...others, person].sort((a, b) => a.place - b.place), inPlay: person.place };
}
