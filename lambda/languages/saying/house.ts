import type { HouseAct, HouseQuestion } from '../../dialogue/house/acts';
import {
  housemates,
  isShared,
  personInPlay,
  type Household,
  type Person,
} from '../../dialogue/house/household';
import type { ActWords, Narrator, QuestionWords, TopicWords } from './narrator';
import type { Phrasebook } from './phrasebook';
import { sentenceCase } from './speech';

export function called(say: Phrasebook, { name, place }: Person): string {
  return name ?? say.house.unnamed(place);
}

/** The name of the person in play, unless they live alone and have given none. */
export function shownName(household: Household, say: Phrasebook): string | null {
  const person = personInPlay(household);
  return isShared(household) ? sentenceCase(called(say, person)) : person.name;
}

function calledAt(narrator: Narrator, place: number): string {
  const person = narrator.scene.household.people.find((one) => one.place === place);
  return person?.name ?? narrator.say.house.unnamed(place);
}

function inPlay(narrator: Narrator): string {
  return called(narrator.say, personInPlay(narrator.scene.household));
}

function everyone(narrator: Narrator): string[] {
  return narrator.scene.household.people.map((person) => called(narrator.say, person));
}

export const HOUSE_ACTS: ActWords<HouseAct> = {
  house: (narrator, { line }) => narrator.say.house.lines[line](inPlay(narrator)),
  nameTaken: (narrator, { place }) => narrator.say.house.nameTaken(calledAt(narrator, place)),
};

export const HOUSE_ASKED: QuestionWords<HouseQuestion | { readonly ask: 'erase' }> = {
  yourName: ({ say }) => say.house.yourName,
  newName: ({ say }) => say.house.newName,
  whoPlays: (narrator) =>
    narrator.say.house.whoPlays(
      housemates(narrator.scene.household).map((person) => called(narrator.say, person)),
    ),
  switchTo: (narrator, { place }) => narrator.say.house.switchTo(calledAt(narrator, place)),
  callYou: ({ say, scene }, { name }) => {
    const current = personInPlay(scene.household).name;
    return say.house.callYou(name, current === name ? null : current);
  },
  addPerson: ({ say }, { name }) => say.house.addPerson(name),
  isUnnamed: ({ say }, { name, place }) => say.house.isUnnamed(name, say.house.unnamed(place)),
  erase(narrator) {
    const { say, scene } = narrator;
    const isKnown = shownName(scene.household, say);
    return isKnown ? say.house.erase(inPlay(narrator)) : say.questions.plain.erase;
  },
  eraseEveryone: (narrator) => narrator.say.house.eraseEveryone(everyone(narrator)),
};

export const HOUSE_TOPICS: TopicWords<'household'> = {
  household(narrator) {
    const { say, scene } = narrator;
    if (!isShared(scene.household)) return say.house.aloneHere(personInPlay(scene.household).name);
    return [say.house.livingHere(everyone(narrator)), say.house.lines.whoseGame(inPlay(narrator))];
  },
};
