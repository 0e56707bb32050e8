import { LEVELS } from '../../../lambda/bots/levels';
import type { TableView } from '../../../lambda/dialogue/scene';
import { capital, numberWord } from '../../../lambda/languages/en/say/words';
import { isCharacter } from '../../../lambda/match/names';
import { MAX_SEATS } from '../../../lambda/rules/rule-sets';
import type { Update } from '../protocol';

/** A button, and the words that it says. */
export interface Choice {
  readonly label: string;
  readonly words: string;
}

function saying(...phrases: readonly string[]): Choice[] {
  return phrases.map((words) => ({ label: capital(words), words }));
}

function numbers(least: number, most: number): Choice[] {
  return Array.from({ length: most - least + 1 }, (_, index) => ({
    label: String(least + index),
    words: numberWord(least + index),
  }));
}

/** A recount is of the last round, so it takes in the die that a person lost there. */
function realDice({ names, dice, lastShowdown }: TableView, recount: boolean): number {
  const loser = recount ? lastShowdown?.loser : null;
  return dice
    .map((count, seat) => (isCharacter(names[seat]) ? 0 : count + Number(seat === loser)))
    .reduce((total, count) => total + count);
}

/** The answers to the host's question, or null when it asks for a move. */
export function answersTo({ question, table, settings }: Update): Choice[] | null {
  switch (question.ask) {
    case 'move':
    case 'raise':
    case 'face':
    case 'quantity':
      return null;
    case 'count':
    case 'recount':
      return table ? numbers(0, realDice(table, question.ask === 'recount')) : [];
    case 'people':
      return numbers(1, MAX_SEATS);
    case 'bots':
      return numbers(settings.party.people > 1 ? 0 : 1, MAX_SEATS - settings.party.people);
    case 'opponents':
      return numbers(1, MAX_SEATS - 1);
    case 'rules':
      return saying('classic', 'wild ones', 'Dudo');
    case 'level':
      return saying(...LEVELS);
    case 'whatNow':
      return saying('where were we');
    default:
      return saying('yes', 'no');
  }
}

/** What is often wanted at this kind of table. */
export function asides({ table }: Update): Choice[] {
  if (!table) return saying('repeat', 'help', 'we have real dice');
  if (table.mode === 'lesson') return saying('repeat', 'help', 'skip');
  if (table.realCups) return saying('undo', 'repeat', 'help', 'back to my game');
  return saying(...(table.turn === null ? ['my record'] : ['hint']), 'undo', 'repeat', 'help');
}

export function menu({ settings: { rules } }: Update): Choice[] {
  return saying(
    'new game',
    'change the rules',
    'change the level',
    'change the number of bots',
    `turn spot on ${rules.calza ? 'off' : 'on'}`,
    `turn palifico ${rules.palifico ? 'off' : 'on'}`,
    'we have real dice',
    'back to the table',
    'back to my game',
    'teach me',
    'speak slower',
    'speak faster',
    'hang on',
    'stop',
  );
}
