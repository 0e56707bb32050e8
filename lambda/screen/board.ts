import type { Act, Reply } from '../dialogue/acts';
import type { Scene, TableView } from '../dialogue/scene';
import type { Topic } from '../dialogue/topics';
import type { Labels } from '../languages/labels';
import type { Language } from '../languages/language';
import { shownName } from '../languages/saying/house';
import { sumOf } from '../match/counts';
import { tableAt } from '../match/modes/tour';
import type { ModeName } from '../match/names';
import type { Hand } from '../rules/dice';
import { diceInPlay, onesAreWild, standingBid } from '../rules/round';
import { buttonsAt, type Button, type Cover } from './buttons';
import { clubScreens } from './cards';
import type { ClubBoard } from './club';
import { cupsAt, idleCup, type Cup } from './cups';
import { dailyCard, showsDailyCard, type DailyCard } from './daily';
import { mainReveal, markOf, nameAt, type Mark, type Reveal } from './reveal';
import { tourMap, type TourMap } from './tour-map';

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
  /** Any of these takes the place of the cups and the hand. */
  readonly tour: TourMap | null;
  readonly daily: DailyCard | null;
  readonly club: ClubBoard | null;
  readonly buttons: readonly Button[];
}

function occasion({ mode, round, stage }: TableView, labels: Labels): string {
  const names: Record<ModeName, string> = {
    own: labels.table.round(round),
    real: labels.table.round(round),
    lesson: labels.table.lesson,
    tour: labels.tour.table(tableAt(stage)),
    daily: labels.daily.title,
  };
  return names[mode];
}

function caption(table: TableView, labels: Labels): string {
  const words = labels.table;
  if (table.winner !== null) return words.gameOver;
  const wilds = onesAreWild(table) ? words.wilds(table.rules.set) : words.nothingWild;
  return [
    occasion(table, labels),
    words.dice(diceInPlay(table)),
    table.palificoRound ? words.palifico : wilds,
  ].join(' · ');
}

function realDicePrompt(table: TableView, { table: words, name }: Labels): string {
  const { call, turn, rules } = table;
  const bid = standingBid(table);
  if (!bid) return '';
  if (!call) return words.toMove(nameAt(table, turn ?? 0));
  const howMany = words.howMany(bid.face, rules.set, onesAreWild(table) && bid.face !== 1);
  if (call.next === null) return `${words.calls(nameAt(table, call.caller), call.call)} ${howMany}`;
  return `${name(nameAt(table, call.next))}: ${howMany} ${words.soFar(sumOf(call.counts))}`;
}

function news(headline: string, prompt = ''): Focus {
  return { headline, prompt, bid: null, hand: [] };
}

function focus({ career, rating }: Scene, table: TableView, labels: Labels): Focus {
  const { winner, turn } = table;
  const words = labels.table;
  const bid = standingBid(table);
  if (winner !== null) {
    const rated = rating ? [words.rating(rating.points)] : [];
    const record = table.scored ? [words.record(career.won, career.played), ...rated] : [];
    return news(words.wins(nameAt(table, winner)), record.join(' · '));
  }
  if (turn === null && !table.call) return news(words.lessonOver, words.readyToPlay);
  return {
    headline: bid ? words.bids(nameAt(table, bid.seat)) : words.opens(nameAt(table, turn ?? 0)),
    bid: bid && markOf(bid, table, labels),
    hand: table.hand,
    prompt: table.realCups ? realDicePrompt(table, labels) : '',
  };
}

function tells(acts: readonly Act[], topic: Topic): boolean {
  return acts.some((act) => act.act === 'answer' && act.topic === topic);
}

const ENDINGS: Readonly<Record<ModeName, Cover>> = {
  own: null,
  real: null,
  lesson: null,
  tour: 'tour',
  daily: 'daily',
};

/** The map or the daily result: the one that was asked for, or else the one that ends this game. */
function coverOf({ table, daily }: Scene, acts: readonly Act[]): { cover: Cover; asked: boolean } {
  const ending = table && table.winner !== null ? ENDINGS[table.mode] : null;
  const toldDaily = acts.some((act) => showsDailyCard(act, daily));
  const toldTour = tells(acts, 'tour') || acts.some(({ act }) => act === 'missingFeats');
  const cover = toldTour ? 'tour' : toldDaily ? 'daily' : ending;
  return { cover, asked: cover !== ending };
}

function clubTold(scene: Scene, acts: readonly Act[], language: Language): ClubBoard | null {
  const boards = acts.map((act) =>
    act.act === 'club' ? clubScreens().clubBoard(act, scene, language) : null,
  );
  return boards.find(Boolean) ?? null;
}

export function boardOf(scene: Scene, { acts, question }: Reply, language: Language): Board {
  const { table, tableNumber, settings, company, evening, daily } = scene;
  const { labels } = language;
  const club = clubTold(scene, acts, language);
  const { cover, asked } = club ? ({ cover: 'club', asked: true } as const) : coverOf(scene, acts);
  const middle = table ? focus(scene, table, labels) : news(labels.title);
  const showsTally = table?.realCups && (table.winner !== null || tells(acts, 'tally'));
  const seats = table
    ? cupsAt(table, showsTally ? evening : null, labels)
    : company.map((name) => idleCup(name, settings.rules.dice, labels));
  const toldRating =
    tells(acts, 'rating') ||
    tells(acts, 'progress') ||
    acts.some(({ act }) => act === 'ratingNews');
  const shownRating = toldRating && scene.rating ? labels.table.rating(scene.rating.points) : null;
  const person = shownName(scene.household, language.say);
  const whose = (title: string): string => (person ? `${person} · ${title}` : title);
  const card = cover === 'daily' && daily ? dailyCard(daily, labels) : null;
  const about = shownRating ?? (table ? caption(table, labels) : labels.table.tagline);
  const mapTitle = asked ? labels.tour.title : middle.headline;
  return {
    tableNumber,
    caption: whose(about),
    cups: cover ? [] : seats,
    ...middle,
    wild: table !== null && onesAreWild(table),
    reveal: table && !asked ? mainReveal(table, labels) : null,
    tour: cover === 'tour' ? tourMap(whose(mapTitle), scene.tour, language) : null,
    daily: card && { ...card, title: whose(card.title) },
    club,
    buttons: buttonsAt(scene, question, cover, labels),
  };
}
