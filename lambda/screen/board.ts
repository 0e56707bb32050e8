import type { Reply } from '../dialogue/acts';
import type { Scene, TableView } from '../dialogue/scene';
import type { Labels } from '../languages/labels';
import type { Language } from '../languages/language';
import type { Hand } from '../rules/dice';
import { diceInPlay, onesAreWild, standingBid } from '../rules/round';
import { buttonsAt, type Button } from './buttons';
import { cupsAt, idleCup, type Cup } from './cups';
import type { DailyCard } from './daily';
import { mainReveal, markOf, nameAt, type Mark, type Reveal } from './reveal';
import type { TourMap } from './tour-map';

/** The middle of the table, and what lies in front of the player. */
interface Focus {
  /** Who made the standing bid or, with no bid, the news. */
  readonly headline: string;
  readonly bid: Mark | null;
  readonly hand: Hand;
  /** Shown where there is no hand. */
  readonly prompt: string;
}

/** All that a screen shows, already in the player's language. Both screens draw this. */
export interface Board extends Focus {
  readonly tableNumber: number;
  readonly caption: string;
  readonly cups: readonly Cup[];
  /** Ones are drawn as stars. */
  readonly wild: boolean;
  readonly reveal: Reveal | null;
  readonly tour: TourMap | null;
  readonly daily: DailyCard | null;
  readonly buttons: readonly Button[];
}

function caption(table: TableView, { table: words }: Labels): string {
  if (table.winner !== null) return words.gameOver;
  const wilds = onesAreWild(table) ? words.wilds(table.rules.set) : words.nothingWild;
  return [
    table.mode === 'lesson' ? words.lesson : words.round(table.round),
    words.dice(diceInPlay(table)),
    table.palificoRound ? words.palifico : wilds,
  ].join(' · ');
}

function realDicePrompt(table: TableView, { table: words }: Labels): string {
  const { call, turn, rules } = table;
  const bid = standingBid(table);
  if (!bid) return '';
  if (!call) return words.toMove(nameAt(table, turn ?? 0));
  const howMany = words.howMany(bid.face, rules.set, onesAreWild(table) && bid.face !== 1);
  return `${words.calls(nameAt(table, call.caller), call.call)} ${howMany}`;
}

function news(headline: string, prompt = ''): Focus {
  return { headline, prompt, bid: null, hand: [] };
}

function focus({ career }: Scene, table: TableView, labels: Labels): Focus {
  const { winner, turn } = table;
  const words = labels.table;
  const bid = standingBid(table);
  if (winner !== null) {
    const record = table.scored ? words.record(career.won, career.played) : '';
    return news(words.wins(nameAt(table, winner)), record);
  }
  if (turn === null && !table.call) return news(words.lessonOver, words.readyToPlay);
  return {
    headline: bid ? words.bids(nameAt(table, bid.seat)) : words.opens(nameAt(table, turn ?? 0)),
    bid: bid && markOf(bid, table, labels),
    hand: table.hand,
    prompt: table.realCups ? realDicePrompt(table, labels) : '',
  };
}

export function boardOf(scene: Scene, { question }: Reply, { labels }: Language): Board {
  const { table, tableNumber, settings } = scene;
  return {
    tableNumber,
    caption: table ? caption(table, labels) : labels.table.tagline,
    cups: table
      ? cupsAt(table, labels)
      : settings.opponents.map((name) => idleCup(name, settings.rules.dice, labels)),
    ...(table ? focus(scene, table, labels) : news(labels.title)),
    wild: table !== null && onesAreWild(table),
    reveal: table && mainReveal(table, labels),
    tour: null,
    daily: null,
    buttons: buttonsAt(table, question, labels),
  };
}
