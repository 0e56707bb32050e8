import type { HouseCommand } from '../commands';
import type { Question } from '../questions/question';
import { whereThingsStand } from '../recap';
import type { State } from '../state';
import { ask, notUnderstood, say, type Situation, type Step } from '../step';
import { houseLine, type Introduction } from './acts';
import { housemates, isShared, withVoice, type Person } from './household';
import { isName, soundClose, tidied } from './names';
import { askForNewcomer, newcomersVoice, personCalled, proposeName } from './people';
import { isAtRealTable, proposeNewcomer, putInPlay } from './people';

type Hearer = (state: State, heard: Introduction) => Step;

/** Someone who says who they are is known by voice from then on, if neither was known before. */
function welcomeBack(state: State, person: Person, voice: string | null): Step {
  const isInPlay = person.place === state.household.inPlay;
  // Round a table, "it's Sam" is more likely to be about whose bid it is.
  if (!isInPlay && isAtRealTable(state))
    return ask(state, { ask: 'switchTo', place: person.place });
  const learnt = person.voice ?? (withVoice(state.household, voice) ? null : voice);
  const step = putInPlay(state, { ...person, voice: learnt });
  if (!isInPlay) return step;
  return say(step.state, houseLine('whoseGame'), ...step.beats, ...whereThingsStand(state));
}

function nearlyCalled({ household }: State, name: string): Person | undefined {
  return housemates(household).find((other) => other.name && soundClose(other.name, name));
}

const switchTo: Hearer = (state, { name, voice }) => {
  const known = personCalled(state.household, name);
  if (known) return welcomeBack(state, known, voice);
  const near = nearlyCalled(state, name);
  if (near) return ask(state, { ask: 'switchTo', place: near.place });
  const unnamed = housemates(state.household).find((other) => other.name === null);
  return unnamed && isName(name)
    ? ask(state, { ask: 'isUnnamed', place: unnamed.place, name, voice })
    : proposeNewcomer(state, { name, voice });
};

/** Anyone may speak for anyone, so these learn no voice that could be the speaker's own. */
const switchFor: Hearer = (state, { name }) => switchTo(state, { name, voice: null });
const addFor: Hearer = (state, heard) =>
  proposeNewcomer(state, { ...heard, voice: newcomersVoice(state, heard.voice) });

/** What a name means after a question that asked for one, or read one back. */
const NAME_ANSWERS: Partial<Record<Question['ask'], Hearer>> = {
  yourName: proposeName,
  callYou: proposeName,
  newName: addFor,
  addPerson: addFor,
  whoPlays: switchFor,
  switchTo: switchFor,
  isUnnamed: switchFor,
};

function askWho(state: State): Step {
  const [only, ...more] = housemates(state.household);
  if (!only) return ask(state, 'newName');
  return ask(state, more.length > 0 ? 'whoPlays' : { ask: 'switchTo', place: only.place });
}

/** "I'm Sam" in a house with no Sam cannot be told from "I'm starving", so it is a miss. */
function stranger(state: State, name: string): Step {
  if (isAtRealTable(state)) return notUnderstood(state);
  const near = nearlyCalled(state, name);
  if (near) return ask(state, { ask: 'switchTo', place: near.place });
  if (state.conversation.misses > 0) return notUnderstood(state);
  return { ...say(state, houseLine('howToJoin')), fate: 'missed' };
}

/** "I'm not Sam" matters only in Sam's game: otherwise it may be "I'm not sleepy". */
function disowned(state: State, name: string): Step {
  const isInPlay = personCalled(state.household, name)?.place === state.household.inPlay;
  return isInPlay ? askWho(state) : notUnderstood(state);
}

export function obeyHouse({ state, pending, voice }: Situation, command: HouseCommand): Step {
  if (command.do === 'eraseEveryone') {
    return ask(state, isShared(state.household) ? 'eraseEveryone' : 'erase');
  }
  const answer = NAME_ANSWERS[pending.ask];
  const heard = command.name ? { name: tidied(command.name), voice, prompted: !!answer } : null;
  const asksWho = answer === switchFor || pending.ask === 'newName';
  switch (command.do) {
    case 'callMe':
      if (!heard) return ask(state, 'yourName');
      return asksWho ? switchTo(state, heard) : proposeName(state, heard);
    case 'addPerson':
      return heard ? addFor(state, heard) : askForNewcomer(state);
    case 'switchPerson':
      return heard ? switchFor(state, heard) : askWho(state);
    case 'iAm':
      if (!heard) return notUnderstood(state);
      if (command.denied) return disowned(state, heard.name);
      if (asksWho || personCalled(state.household, heard.name)) return switchTo(state, heard);
      return answer ? answer(state, heard) : stranger(state, heard.name);
    case 'word':
      return heard && answer ? answer(state, heard) : notUnderstood(state);
  }
}
