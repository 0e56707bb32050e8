import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../lambda/dialogue/commands';
import { languageFor } from '../../lambda/languages';
import type { Exchange } from '../device';
import type { LocalSkill } from '../local-skill';
import { readSsml, type Cue } from '../ssml';
import type { Said, Update } from './protocol';
import { seen } from './update';

const NOTHING: Exchange = { intent: null, response: null, cues: [] };
/** These mean the same whatever the page was showing, so a page that is behind may say them. */
const TIMELESS: readonly Command['do'][] = [
  ...(['stop', 'pause', 'stepOut', 'wait'] as const),
  ...(['launch', 'resume', 'repeat', 'help', 'ask', 'define', 'odds', 'hint'] as const),
];
const REPLIES_KEPT = 50;
const LONGEST_QUOTATION = 40;

/** Carries the words of any number of pages to one device. */
export interface Relay {
  readonly open: () => Promise<Update>;
  /** Opens the skill, unless that would cancel a question that some page has been asked. */
  readonly join: () => Promise<Update>;
  readonly say: (said: Said) => Promise<Update>;
}

export function createRelay(skill: LocalSkill, locale: string): Relay {
  const { device } = skill;
  const language = languageFor(locale);
  /** Newest first, each with its reply. */
  let played: readonly (Said & { readonly reply: Update })[] = [];
  let reprompt: readonly Cue[] = [];

  async function update({ cues, intent, notice, response }: Exchange): Promise<Update> {
    const sessionOpen = device.isListening();
    const [scene, acts, question] = await Promise.all([
      skill.scene(),
      skill.acts(),
      skill.question(sessionOpen),
    ]);
    if (response) reprompt = readSsml(response.reprompt?.outputSpeech);
    const heard = { cues, reprompt, intent, notice: notice ?? null, farewell: false };
    return { ...seen(scene, { acts, question }, language), ...heard, sessionOpen, locale };
  }

  async function join(): Promise<Update> {
    const [pending, resting] = await Promise.all([
      skill.question(device.isListening()),
      skill.question(false),
    ]);
    const asking = !isDeepStrictEqual(pending, resting);
    return update(asking ? { ...NOTHING, cues: reprompt } : await device.open());
  }

  /** For words about a table that has gone. They may be the very move that changed it, said again. */
  async function catchUp({ words, shown }: Said, now: Update): Promise<Update> {
    const { movedOn, notPlayed } = language.labels.page;
    const original = played.find(
      (said) =>
        said.shown === shown &&
        said.reply.shown !== shown &&
        isDeepStrictEqual(language.hear(said.words), language.hear(words)),
    )?.reply;
    if (original?.shown === now.shown) return { ...original, sessionOpen: now.sessionOpen };
    // A server that has just started cannot know what the one before it played.
    const refused = !original && played.length > 0;
    const notice = refused ? `“${words.slice(0, LONGEST_QUOTATION)}”: ${notPlayed}` : movedOn;
    return { ...(await join()), notice };
  }

  async function play({ words }: Said): Promise<Update> {
    // Whoever uses this page is talking to this skill, session or no session.
    const reply = await update(await device.tell(words));
    const left = !reply.sessionOpen && !reply.notice && words.trim() !== '';
    return { ...reply, farewell: left && language.hear(words).do !== 'wait' };
  }

  async function say(said: Said): Promise<Update> {
    const now = await update(NOTHING);
    const earlier = played.find(({ id }) => id && id === said.id)?.reply;
    if (earlier?.shown === now.shown) return earlier;
    if (said.shown !== now.shown) {
      // Silence at a page left behind must not disturb the one that is being played.
      if (said.words.trim() === '') return { ...now, sessionOpen: false };
      if (!TIMELESS.includes(language.hear(said.words).do)) return catchUp(said, now);
    }
    const reply = await play(said);
    played = [{ ...said, reply }, ...played].slice(0, REPLIES_KEPT);
    return reply;
  }

  // One at a time, or two clicks could both be checked against the same table.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<Update>): Promise<Update> {
    const done = queue.then(work, work);
    queue = done;
    return done;
  }

  return {
    open: () => inTurn(async () => update(await device.open())),
    join: () => inTurn(join),
    say: (said) => inTurn(() => say(said)),
  };
}
