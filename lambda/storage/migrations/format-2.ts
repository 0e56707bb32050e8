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

interface Format2 {
  readonly matches: readonly Counted[];
  readonly player: {
    readonly settings: Settings;
    readonly daily: Daily | null;
    readonly earlier: { readonly results: { readonly daily?: Daily | null } } | null;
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
function dailyFrom(daily: Daily | null): object | null {
  if (daily === null) return null;
  const days = Array.from({ length: Math.min(daily.streak, 21) }, (_, ago) => daily.day - ago);
  const scores = Object.fromEntries(days.map((day) => [day, null]));
  return { ...daily, score: null, moment: null, scores, rested: null };
}

function earlierFrom({ earlier }: Format2['player']): object | null {
  const daily = earlier?.results.daily;
  return daily ? { ...earlier, results: { ...earlier.results, daily: dailyFrom(daily) } } : earlier;
}

/** A proposal did not say which table it was for, so it lapses. */
function conversationFrom({ conversation }: Format2): object {
  const { reply, setUp: asked } = conversation;
  const setUp = asked && { ...asked, settings: settingsFrom(asked.settings) };
  const question = setUp ?? reply.question;
  return { ...conversation, setUp, reply: { acts: [], question } };
}

export function migrate(record: Format2): object {
  const { player } = record;
  return {
    ...record,
    version: 3,
    player: {
      ...player,
      answers: { given: {}, thisRound: {}, slips: {} },
      settings: attempt(() => settingsFrom(player.settings)),
      daily: attempt(() => dailyFrom(player.daily)),
      earlier: attempt(() => earlierFrom(player)),
    },
    matches: attempt(() => record.matches.map((match) => attempt(() => withLedgers(match)))),
    conversation: attempt(() => conversationFrom(record)),
  };
}
