import { modeOf } from '../../match/modes';
import { unfinished, type State } from '../state';
import { ask, note, say, type Step } from '../step';
import { houseLine, type HouseAct, type Introduction } from './acts';
import { freePlace, isShared, personInPlay, playedBy, withVoice } from './household';
import type { Household, Person } from './household';
import { isName, isTooLong, soundAlike } from './names';

/** In a house of several, a word or two to say who is in play. */
export function whoseGame({ household }: State): HouseAct[] {
  return isShared(household) ? [houseLine('whoseGame')] : [];
}

/** A game with real dice is under way. It is the whole room's, whoever's record it is in. */
export function isAtRealTable(state: State): boolean {
  const match = unfinished(state);
  return Boolean(state.conversation.setUp || (match && modeOf(match).realCups));
}

/** A digit is the place of someone who goes by it: "player two". */
export function personCalled({ people }: Household, said: string): Person | undefined {
  return people.find(({ name, place }) => said === `${place}` || (name && soundAlike(name, said)));
}

/** The turn sees that someone else is in play, and goes on with their record. */
export function putInPlay(state: State, person: Person, ...acts: HouseAct[]): Step {
  const { household } = state;
  const was = household.people.find(({ place }) => place === person.place);
  const next = playedBy(household, person);
  const learnt = person.voice && person.voice !== was?.voice && isShared(next);
  return say({ ...state, household: next }, ...acts, ...(learnt ? [houseLine('voiceKept')] : []));
}

/** Why a name cannot be given to the person at a place, if it cannot. */
function objection(household: Household, name: string, place?: number): HouseAct | null {
  if (place === undefined) return houseLine('houseFull');
  if (!isName(name)) return houseLine(isTooLong(name) ? 'nameTooLong' : 'notAName');
  const namesake = personCalled(household, name);
  return namesake && namesake.place !== place ? { act: 'nameTaken', place: namesake.place } : null;
}

export function proposeName(state: State, heard: Introduction): Step {
  const refusal = objection(state.household, heard.name, state.household.inPlay);
  return refusal ? say(state, refusal) : ask(state, { ask: 'callYou', ...heard });
}

export function proposeNewcomer(state: State, heard: Introduction): Step {
  const refusal = objection(state.household, heard.name, freePlace(state.household));
  return refusal ? say(state, refusal) : ask(state, { ask: 'addPerson', ...heard });
}

export function askForNewcomer(state: State): Step {
  return freePlace(state.household) ? ask(state, 'newName') : say(state, houseLine('houseFull'));
}

/** The household may have changed since the name was read back, so it is checked again. */
export function giveName(state: State, place: number, { name, voice }: Introduction): Step {
  const person = state.household.people.find((one) => one.place === place);
  const refusal = objection(state.household, name, place);
  if (refusal || !person) return say(state, refusal ?? note('movedOn'));
  return putInPlay(state, { ...person, name, voice: voice ?? person.voice }, houseLine('named'));
}

export function addNewcomer(state: State, { name, voice }: Introduction): Step {
  const { household } = state;
  // An earlier yes may have added them, and then lost its reply.
  const added = household.people.find((person) => person.name === name);
  if (added) return putInPlay(state, added);
  const place = freePlace(household);
  const refusal = objection(household, name, place);
  if (refusal || !place) return say(state, refusal ?? houseLine('houseFull'));
  const newcomer = { place, id: '', name, voice: withVoice(household, voice) ? null : voice };
  return putInPlay(state, newcomer, houseLine('named'), houseLine('howToSwitch'));
}

/** People often add one another, so a voice is the newcomer's only if it is not the player's. */
export function newcomersVoice({ household }: State, voice: string | null): string | null {
  return personInPlay(household).voice ? voice : null;
}
