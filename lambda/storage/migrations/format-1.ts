// This file knows two formats as they were written, so it uses none of today's types or code.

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
  readonly lastRound: { showdown: Showdown; dice: unknown; hadPalifico: unknown } | null;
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

type Format1 = Readonly<Record<'own' | 'real' | 'lesson', Table | null>> & {
  readonly career: Career;
  readonly reply: { readonly question: { readonly ask: string } };
  readonly [unchanged: string]: unknown;
};

/** A damaged part comes out as `false`, which no schema accepts, and spares the others. */
function attempt<Part>(convert: () => Part): Part | false {
  try {
    return convert();
  } catch {
    return false;
  }
}

function packHands(hands: readonly number[][]): string {
  return hands.map((hand) => hand.join('')).join();
}

function matchFrom(table: Table): object {
  const { kind, showdowns, lastRound } = table;
  const rounds = showdowns.length === 0 && lastRound ? [lastRound.showdown] : showdowns;
  return {
    ...table,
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
  const before = { career, review: career.review };
  const unscored = attempt(() => !own?.scored && own?.game.dice.filter(Boolean).length === 1);
  if (!own || !unscored) return { ...before, earlier: null };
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
    review: reviewSoFar(own),
    earlier: before,
  };
}

/** Moves were judged as they were made, and the rounds that they came from were not kept. */
function notesFrom(own: Table): object {
  return { own: { ...reviewSoFar(own), hints: [], judged: own.lastRound?.showdown.round ?? 0 } };
}

function conversationFrom({ reply, setUp, heardAt, misses }: Format1): object {
  const { question } = reply;
  return { reply: { acts: [], question }, setUp, heardAt, misses, tried: false, linesSpoken: {} };
}

export function migrate(record: Format1): object {
  const { settings, delivery, experience, reads, lesson, own, real } = record;
  const { tableNumber, requests, session, origin } = record;
  const notes = (own && attempt(() => notesFrom(own))) || {};
  const results = attempt(() => resultsFrom(record));
  const tables = record.active === 'real' ? [lesson, real, own] : [lesson, own, real];
  return {
    version: 2,
    player: { settings, delivery, experience, reads, notes, ...results },
    matches: tables.flatMap((table) => (table === null ? [] : attempt(() => matchFrom(table)))),
    conversation: attempt(() => conversationFrom(record)),
    ...{ tableNumber, requests, session, origin },
  };
}
