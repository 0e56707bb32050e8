import { freePlace, housemates, isShared } from '../../lambda/dialogue/house/household';
import type { Household } from '../../lambda/dialogue/house/household';
import type { Question } from '../../lambda/dialogue/questions/question';
import type { Saying } from '../../lambda/languages/labels';
import { called } from '../../lambda/languages/saying/house';
import type { Phrasebook } from '../../lambda/languages/saying/phrasebook';
import { sentenceCase } from '../../lambda/languages/saying/speech';
import type { Choice, Choices } from './protocol';

function button([label, words]: Saying, look: Choice['look'] = 'quiet'): Choice {
  return { label, words, look };
}

/** Adds the household's buttons: a menu of its own, and the answers to "who's playing?". */
export function withPeople(
  choices: Choices,
  household: Household,
  { ask }: Question,
  say: Phrasebook,
): Choices {
  const { heading, switchTo, add, rename, eraseEveryone } = say.house.menu;
  const others = housemates(household)
    .map((person) => called(say, person))
    .map((who) => button([sentenceCase(who), switchTo(who)], 'main'));
  const people = [...others, ...(freePlace(household) ? [button(add)] : [])];
  const upkeep = isShared(household) ? [rename, eraseEveryone] : [rename];
  return {
    ...choices,
    answers: ask === 'whoPlays' ? [...people, ...choices.answers] : choices.answers,
    menu: [
      { heading, choices: [...people, ...upkeep.map((each) => button(each))] },
      ...choices.menu,
    ],
  };
}
