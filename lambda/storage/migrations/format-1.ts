// This file knows two formats as they were written, so it uses none of today's types or code.
import { attempt } from './attempt';

interface Showdown {
  readonly round: number;
  readonly palificoRound: boolean;
  readonly bids: string;
  readonly call: string;
  readonly caller: number;
  readonly hands: readonly number[][];
  readonly count: number;
  readonly loser: number | null;
}

type Judged = {
  readonly round: number;
  readonly better: unknown;
  readonly merit: number;
  readonly cost: number;
} | null;

interface Review {
  readonly best: Judged;
  readonly worst: Judged;
}

interface Table {
  readonly kind: string;
  readonly names: readonly string[];
  readonly game: { readonly dice: readonly number[] };
  readonly cups: readonly number[][];
  readonly showdowns: readonly Showdown[];
  readonly lastRound: { showdown: Showdown; dice: number[]; hadPalifico: unknown } | null;
  readonly voided: boolean;
  readonly review: Review & { readonly latest: Judged };
  readonly [unchanged: string]: unknown;
}

interface Score {
  readonly played: number;
  readonly won: number;
}

interface Career extends Score {
  readonly streak: number;
  readonly bestStreak: number;
  readonly against: Readonly<Record<string, Score>>;
  readonly review: Review;
}

interface Settings {
  readonly rules: object;
  readonly opponents: readonly string[];
  readonly party: { readonly people: number };
}

type Format1 = Readonly<Record<'own' | 'real' | 'lesson', Table | null>> & {
  readonly settings: Settings;
  readonly experience: object;
  readonly career: Career;
  readonly reply: { readonly question: { readonly ask: string; readonly settings?: Settings } };
  readonly [unchanged: string]: unknown;
};

const CAST = 'fox,crow,owl,badger,rabbit';
const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'];

const ADDED = {
  tour: { won: 0, reached: 0, feats: [], losses: {} },
  daily: null,
  evening: { wins: {}, lastGameAt: 0 },
  habits: [],
  tells: {},
  linesHeard: [],
};

function packHands(hands: readonly number[][]): string {
  return hands.map((hand) => hand.join('')).join();
}

function settingsFrom(settings: Settings): object {
  const { opponents, party } = settings;
  const people = COLOURS.slice(0, party.people);
  return { ...settings, chosen: !CAST.startsWith(opponents.join()), party: { ...party, people } };
}

/** A recount was only a question. Now the match itself goes back to the call, and waits. */
function reopened(table: Table): Table {
  const showdown = table.showdowns.at(-1);
  if (!table.lastRound || !showdown) return table;
  const { round, palificoRound, bids, caller: turn, call, hands: cups } = showdown;
  const game = { ...table.game, ...table.lastRound, round, palificoRound, bids, turn };
  const showdowns = table.showdowns.slice(0, -1);
  return { ...table, game, cups, call, recount: true, showdowns, lastRound: null };
}

function matchFrom(table: Table): object {
  const { kind, showdowns, lastRound } = table;
  const rounds = showdowns.length === 0 && lastRound ? [lastRound.showdown] : showdowns;
  return {
    recount: false,
    ...table,
    stage: Number(kind === 'aces'),
    counts: [],
    mode: kind === 'basics' || kind === 'aces' ? 'lesson' : kind,
    cups: packHands(table.cups),
    rounds: rounds.map(({ round, palificoRound, bids, call, caller, hands, count, loser }) => {
      return [round, Number(palificoRound), bids, call, caller, packHands(hands), count, loser];
    }),
    justEnded: showdowns.length,
    // Once a person had moved, only the last bid of the round before was kept.
    beforeShowdown: showdowns.length > 0 ? lastRound : null,
    voided: table.voided ? 0 : null,
  };
}

function reviewSoFar({ review: { best, worst, latest } }: Table): Review {
  if (!latest) return { best, worst };
  return {
    best: !latest.better && (!best || latest.merit > best.merit) ? latest : best,
    worst: latest.better && (!worst || latest.cost > worst.cost) ? latest : worst,
  };
}

/** A finished game was scored only when the next was dealt. */
function resultsFrom({ career, own }: Format1): object {
  const lost = { calling: 0, bidding: 0 };
  const before = { career, review: career.played > 0 ? { ...career.review, lost } : null };
  const known = (names: object): object =>
    Object.fromEntries(Object.keys(names).map((name) => [name, 'neither']));
  const unscored = attempt(() => !own?.scored && own?.game.dice.filter(Boolean).length === 1);
  if (!own || !unscored) return { ...before, met: known(career.against), earlier: null };
  const won = Boolean(own.game.dice[0]);
  const add = (score: Score = { played: 0, won: 0 }): Score => ({
    played: score.played + 1,
    won: score.won + Number(won),
  });
  const streak = won ? Math.max(career.streak, 0) + 1 : Math.min(career.streak, 0) - 1;
  const met = own.names.slice(1).map((name) => [name, add(career.against[name])]);
  const against = { ...career.against, ...Object.fromEntries(met) };
  return {
    career: { ...add(career), streak, bestStreak: Math.max(career.bestStreak, streak), against },
    review: { ...reviewSoFar(own), lost },
    met: known(against),
    earlier: { mode: 'own', results: before },
  };
}

/** Moves were judged as they were made, and the rounds that they came from were not kept. */
function notesFrom(own: Table): object {
  const judged = own.lastRound?.showdown.round ?? 0;
  return { own: { ...reviewSoFar(own), hints: [], judged, slips: [], tookBack: false } };
}

/** Questions now carry what a yes would do. One that cannot be filled in is dropped on reading. */
function questionFrom({ reply: { question }, settings, active, real }: Format1): object {
  const proposed = question.settings ?? settings;
  const rules = question.ask === 'dudo' ? { ...proposed.rules, set: 'dudo' } : proposed.rules;
  return {
    ...question,
    ask: question.ask === 'recount' ? 'count' : question.ask,
    settings: settingsFrom({ ...proposed, rules }),
    ...{ mode: active, loses: false, next: 'people' },
    ...(!(active === 'real' && real) && { seat: 0 }),
  };
}

function conversationFrom(record: Format1): object {
  const { setUp, settings, heardAt, misses } = record;
  return {
    reply: { acts: [], question: questionFrom(record) },
    setUp: setUp && { ask: setUp, settings: settingsFrom(settings) },
    ...{ heardAt, misses, playedAt: heardAt, wasRelative: false },
    lastSaid: misses ? 'missed' : 'played',
  };
}

export function migrate(record: Format1): object {
  const { delivery, reads, lesson, own, tableNumber, requests, session, origin } = record;
  const recounting = attempt(() => record.reply.question.ask === 'recount');
  const real = recounting ? attempt(() => record.real && reopened(record.real)) : record.real;
  const tables = record.active === 'real' ? [lesson, real, own] : [lesson, own, real];
  return {
    version: 2,
    player: {
      ...ADDED,
      ...{ delivery, reads, settings: attempt(() => settingsFrom(record.settings)) },
      experience: { ...record.experience, knowsTour: false },
      notes: (own && attempt(() => notesFrom(own))) || {},
      ...attempt(() => resultsFrom(record)),
    },
    matches: tables.flatMap((table) =>
      table === null ? [] : table && attempt(() => matchFrom(table)),
    ),
    conversation: attempt(() => conversationFrom(record)),
    ...{ tableNumber, requests, session, origin },
  };
}
