import * as v from 'valibot';
import { flag } from '../fields';
import type { Rows } from '../questions/row';
import { ask, note, say } from '../step';
import type { HouseQuestion } from './acts';
import { digest, freePlace, personInPlay, personsName, place } from './household';
import { soundAlike } from './names';
import { addNewcomer, askForNewcomer, giveName, proposeNewcomer, putInPlay } from './people';

const introduction = { name: personsName, voice: v.nullable(digest), prompted: v.optional(flag) };
const wantsAName = { kind: 'choice', carries: {}, buttons: () => ['cancel'] as const } as const;

export const HOUSE_QUESTIONS: Rows<HouseQuestion> = {
  yourName: wantsAName,
  newName: wantsAName,
  whoPlays: wantsAName,
  callYou: {
    kind: 'confirmation',
    carries: introduction,
    yes: ({ state }, heard) => giveName(state, state.household.inPlay, heard),
    no({ state }, { name, voice, prompted }) {
      if (prompted) return ask(state, 'yourName');
      // "My name is Sam", said at Alex's game, is as likely to be someone new.
      const current = personInPlay(state.household).name;
      const mayBeNew = current && !soundAlike(current, name) && freePlace(state.household);
      return mayBeNew ? proposeNewcomer(state, { name, voice }) : say(state, note('okay'));
    },
  },
  addPerson: {
    kind: 'confirmation',
    carries: introduction,
    yes: ({ state }, heard) => addNewcomer(state, heard),
    no: ({ state }, { prompted }) => (prompted ? askForNewcomer(state) : say(state, note('okay'))),
  },
  isUnnamed: {
    kind: 'confirmation',
    carries: { place, ...introduction },
    yes: ({ state }, heard) => giveName(state, heard.place, heard),
    no: ({ state }, { name, voice }) => proposeNewcomer(state, { name, voice }),
  },
  switchTo: {
    kind: 'confirmation',
    carries: { place },
    yes({ state }, asked) {
      const person = state.household.people.find(({ place }) => place === asked.place);
      return person ? putInPlay(state, person) : say(state, note('movedOn'));
    },
    no: ({ state }) => askForNewcomer(state),
  },
  eraseEveryone: {
    kind: 'confirmation',
    carries: {},
    yes: ({ state }) => ({ ...ask(state, 'nothing'), erases: true }),
  },
};

export function isHouseQuestion(ask: string): boolean {
  return Object.hasOwn(HOUSE_QUESTIONS, ask);
}
