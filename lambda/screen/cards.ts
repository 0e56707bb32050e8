import type { Act } from '../dialogue/acts';
import type { Scene, TableView } from '../dialogue/scene';
import type { Term } from '../dialogue/topics';
import type { Language } from '../languages/language';
import type { Seat } from '../rules/round';
import { dailyCard } from './daily';
import { mainReveal, nameAt } from './reveal';

/** Plain text that stays in the Alexa app. */
export interface Card {
  readonly title: string;
  readonly content: string;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function rulesCard({ table, settings }: Scene, { labels, say }: Language): Card {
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
    `${capitalised(say.rules(rules, null))}.`,
    ...terms.map((term) => say.definitions[term]),
    ...(table?.realCups ? [] : [labels.cards.thingsToSay]),
  ];
  return { title: labels.cards.howToPlay, content: paragraphs.join('\n\n') };
}

function lastShowdown(table: TableView, { labels }: Language): string[] {
  const reveal = mainReveal(table, labels);
  if (!reveal) return [];
  const hands = reveal.cups.map(
    ({ name, dice, note }) => `${name}: ${note ?? dice.map(({ face }) => face).join(' ')}`,
  );
  return [[labels.cards.lastShowdown(reveal.bid.label), ...hands, `${reveal.verdict}.`].join('\n')];
}

function resultCard({ career }: Scene, table: TableView, winner: Seat, language: Language): Card {
  const { labels, say } = language;
  const paragraphs = [
    labels.cards.played(table.names, table.round, say.rules(table.rules, null)),
    ...lastShowdown(table, language),
    ...(table.scored ? [`${labels.table.record(career.won, career.played)}.`] : []),
  ];
  return { title: labels.cards.winner(nameAt(table, winner)), content: paragraphs.join('\n\n') };
}

function wantsRules({ newcomer, career }: Scene, act: Act): boolean {
  if (act.act === 'seating') return newcomer && career.played === 0;
  if (act.act === 'definition') return act.term === 'game';
  if (act.act === 'note') return act.note === 'basicsIntro';
  return act.act === 'answer' && act.topic === 'rules';
}

/** Loaded on demand, as no move needs it. */
export function clubScreens(): typeof import('./club') {
  return require('./club');
}

export function cardFor(acts: readonly Act[], scene: Scene, language: Language): Card | null {
  const invitation = acts.find((act) => act.act === 'club' && act.news === 'code');
  if (invitation) return clubScreens().codeCard(invitation.code, language);
  const { table, daily } = scene;
  if (daily && acts.some(({ act }) => act === 'dailyResult')) {
    // The usual result card shows hands, which would spoil the deal for a friend.
    const { title, share } = dailyCard(daily, language.labels);
    return { title, content: `${language.labels.cards.share}\n\n${share}` };
  }
  if (table && table.winner !== null && acts.some(({ act }) => act === 'gameOver')) {
    return resultCard(scene, table, table.winner, language);
  }
  return acts.some((act) => wantsRules(scene, act)) ? rulesCard(scene, language) : null;
}
