import { createHash } from 'node:crypto';
import type { Reply } from '../../lambda/dialogue/acts';
import type { Scene, TableView } from '../../lambda/dialogue/scene';
import type { Labels } from '../../lambda/languages/labels';
import type { Language } from '../../lambda/languages/language';
import type { Phrasebook } from '../../lambda/languages/saying/phrasebook';
import { shownName } from '../../lambda/languages/saying/house';
import { isCharacter } from '../../lambda/match/names';
import { boardOf } from '../../lambda/screen/board';
import { revealOf } from '../../lambda/screen/reveal';
import { choicesAt } from './choices';
import { withPeople } from './people';
import type { Choices, Update } from './protocol';

type Heard =
  'cues' | 'reprompt' | 'intent' | 'notice' | 'sessionOpen' | 'farewell' | 'locale' | 'shown';

function rulesLine({ rules, names, level }: TableView, labels: Labels): string {
  return [
    labels.phrases[rules.set][0],
    ...(rules.palifico ? [labels.table.palifico] : []),
    ...(rules.calza ? [labels.calls.calza[0]] : []),
    ...(level && names.some(isCharacter) ? [labels.phrases[level][0]] : []),
  ].join(' · ');
}

function withClub(choices: Choices, say: Phrasebook): Choices {
  const { club: heading, menu } = say.club().labels;
  const buttons = Object.values(menu).map(([label, words]) => ({
    label,
    words,
    look: 'quiet' as const,
  }));
  return { ...choices, menu: choices.menu.toSpliced(1, 0, { heading, choices: buttons }) };
}

/** The part of an update that is drawn. */
export function seen(scene: Scene, reply: Reply, language: Language): Omit<Update, Heard> {
  const { table, tableNumber, settings, household } = scene;
  const { question } = reply;
  const { labels, say } = language;
  const board = boardOf(scene, reply, language);
  const choices = choicesAt(scene, question, board, labels);
  return {
    table,
    settings,
    question,
    moment: createHash('sha256')
      .update(JSON.stringify([household.inPlay, tableNumber, table, question]))
      .digest('base64url'),
    board,
    reveals:
      table && board.reveal ? table.showdowns.map((each) => revealOf(table, each, labels)) : [],
    playing: {
      person: shownName(household, say) ?? '',
      game: table ? labels.games[table.mode] : '',
    },
    rules: table ? rulesLine(table, labels) : '',
    hand: table
      ? `${labels.table.yourDice}: ${labels.table.hand(table.hand, table.rules.set)}`
      : '',
    choices: withPeople(withClub(choices, say), household, question, say),
  };
}
