// This file knows two formats as they were written, so it uses none of today's types or code.
import { attempt } from './attempt';

interface Settings {
  readonly rules: object;
  readonly level: string;
  readonly party: object;
}

interface Asked {
  readonly ask: string;
  readonly settings?: Settings;
}

interface Format2 {
  readonly player: { readonly settings: Settings };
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
    player: { ...player, settings: attempt(() => settingsFrom(player.settings)) },
    conversation: attempt(() => conversationFrom(record)),
  };
}
