// This file knows two formats as they were written, so it uses none of today's types or code.
import { attempt } from './attempt';
import { withLedgers, type Counted } from './ledgers';

interface Settings {
  readonly rules: object;
  readonly level: string;
  readonly party: object;
}

interface Asked {
  readonly ask: string;
  readonly settings?: Settings;
}

interface Daily {
  readonly day: number;
  readonly streak: number;
}

interface Results {
  readonly daily?: Daily | null;
  readonly habits?: readonly number[];
}

interface Format2 {
  readonly matches: readonly Counted[];
  readonly player: Results & {
    readonly settings: Settings;
    readonly earlier: { readonly results: Results } | null;
  };
  readonly conversation: {
    readonly reply: { readonly question: Asked };
    readonly setUp: Required<Asked> | null;
  };
}

/** The family's table and the player's own shared their rules and level. */
function settingsFrom(settings: Settings): object {
  const { rules, level, party } = settings;
  return { ...settings, party: { ...party, rules, level } };
}

/** Deals had no score. The streak tells which days were played, of the 21 that are now kept. */
function dailyFrom(daily: Daily): object {
  const days = Array.from({ length: Math.min(daily.streak, 21) }, (_, ago) => daily.day - ago);
  const scores = Object.fromEntries(days.map((day) => [day, null]));
  return { ...daily, score: null, moment: null, scores, rested: null };
}

/** A proposal did not say which table it was for, so it lapses. */
function conversationFrom({ conversation }: Format2): object {
  const { reply, setUp: asked } = conversation;
  const setUp = asked && { ...asked, settings: settingsFrom(asked.settings) };
  const question = setUp ?? reply.question;
  return { ...conversation, setUp, reply: { acts: [], question } };
}

/** Each number held a sign's latest moves, of whatever games, as the binary digits after a 1. */
function habitsFrom(signs: readonly number[]): object {
  const digits = signs.map((sign) => sign.toString(2).slice(1));
  const undated = digits.map((moves) => [moves.replaceAll('0', '').length, moves.length]);
  return { games: 0, latest: [], undated: undated.length > 0 ? undated : null };
}

function resultsFrom(results: Results): object {
  const { daily, habits } = { ...results };
  return {
    ...results,
    ...(daily && { daily: attempt(() => dailyFrom(daily)) }),
    ...(habits && { habits: attempt(() => habitsFrom(habits)) }),
  };
}

function earlierFrom({ earlier }: Format2['player']): object | null {
  return earlier && { ...earlier, results: resultsFrom(earlier.results) };
}

export function migrate(record: Format2): object {
  const { player } = record;
  return {
    ...record,
    version: 3,
    player: {
      ...resultsFrom(player),
      answers: { given: {}, thisRound: {}, slips: {} },
      settings: attempt(() => settingsFrom(player.settings)),
      earlier: attempt(() => earlierFrom(player)),
      rating: null,
      coaching: { named: {}, resting: {} },
    },
    matches: attempt(() =>
      record.matches.map((match) => attempt(() => ({ ...withLedgers(match), fitted: false }))),
    ),
    conversation: attempt(() => conversationFrom(record)),
  };
}
