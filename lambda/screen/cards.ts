import type { Act } from '../dialogue/acts';
import type { Scene, TableView } from '../dialogue/scene';
import type { Term } from '../dialogue/topics';
import { revealAt } from './reveal';
import { DEFINITIONS } from '../languages/en/say/fixed-lines';
import { rulesWords } from '../languages/en/say/table-talk';
import { bidWords, capital, counted, does, list, nameWord } from '../languages/en/say/words';

/** Plain text that stays in the Alexa app. */
export interface Card {
  readonly title: string;
  readonly content: string;
}

const THINGS_TO_SAY =
  'Say a bid such as "three fours", or "liar". You can also say "what are my dice", "hint", "undo" or "hang on".';

function rulesCard({ table, settings }: Scene): Card {
  const { rules } = table ?? settings;
  const terms: Term[] = [
    'bid',
    'raise',
    'liar',
    'winning',
    rules.set === 'dudo' ? 'aces' : rules.set,
    ...(rules.palifico && rules.set === 'dudo' ? (['palifico'] as const) : []),
    ...(rules.calza ? (['calza'] as const) : []),
  ];
  const paragraphs = [
    `${capital(rulesWords(rules, null))}.`,
    ...terms.map((term) => DEFINITIONS[term]),
    ...(table?.realCups ? [] : [THINGS_TO_SAY]),
  ];
  return { title: "How to play Liar's Dice", content: paragraphs.join('\n\n') };
}

function lastShowdown(table: TableView): string[] {
  const reveal = revealAt(table);
  if (!reveal) return [];
  const hands = reveal.cups.map(
    ({ name, dice, note }) => `${name}: ${note ?? dice.map(({ face }) => face).join(' ')}`,
  );
  const heading = `Your last showdown was on ${bidWords(reveal.bid, table.rules.set)}.`;
  return [[heading, ...hands, `${reveal.verdict}.`].join('\n')];
}

function resultCard({ career }: Scene, table: TableView, winner: number): Card {
  const players = capital(list(table.names.map(nameWord)));
  const record = `You have won ${career.won} of ${career.played}.`;
  const paragraphs = [
    `${players} played ${counted(table.round, 'round')} of ${rulesWords(table.rules, null)}.`,
    ...lastShowdown(table),
    ...(table.scored ? [record] : []),
  ];
  return {
    title: `${capital(does(table.names[winner], 'win', 'wins'))} at Liar's Dice`,
    content: paragraphs.join('\n\n'),
  };
}

function wantsRules({ newcomer, career }: Scene, act: Act): boolean {
  if (act.act === 'seating') return newcomer && career.played === 0;
  if (act.act === 'definition') return act.term === 'game';
  if (act.act === 'note') return act.note === 'basicsIntro';
  return act.act === 'answer' && act.topic === 'rules';
}

export function cardFor(acts: readonly Act[], scene: Scene): Card | null {
  const { table } = scene;
  if (table && table.winner !== null && acts.some(({ act }) => act === 'gameOver')) {
    return resultCard(scene, table, table.winner);
  }
  return acts.some((act) => wantsRules(scene, act)) ? rulesCard(scene) : null;
}
