import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../lambda/dialogue/commands';
import { languageFor } from '../../lambda/languages';
import type { Exchange } from '../device';
import type { LocalSkill } from '../local-skill';
import { readSsml, type Cue } from '../ssml';
import type { Said, Update } from './protocol';
import { seen } from './update';

const NOTHING: Exchange = { intent: null, response: null, cues: [] };
const LEAVING: readonly Command['do'][] = ['stop', 'pause', 'stepOut'];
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
  /** The words that changed the table or the question, newest first, each with its reply. */
  let played: readonly (Said & { readonly reply: Update })[] = [];
  let reprompt: readonly Cue[] = [];

  async function update({ cues, intent, notice, response }: Exchange): Promise<Update> {
    const sessionOpen = device.isListening();
    const [scene, question] = await Promise.all([skill.scene(), skill.question(sessionOpen)]);
    if (response) reprompt = readSsml(response.reprompt?.outputSpeech);
    const heard = { cues, reprompt, intent, notice: notice ?? null, farewell: false };
    return { ...seen(scene, { acts: [], question }, language), ...heard, sessionOpen, locale };
  }

  async function join(): Promise<Update> {
    const [pending, resting] = await Promise.all([
      skill.question(device.isListening()),
      skill.question(false),
    ]);
    const asking = !isDeepStrictEqual(pending, resting);
    return update(asking ? { ...NOTHING, cues: reprompt } : await device.open());
  }

  /** For words about a table that has gone. They may be a retry of the very words that changed it. */
  async function catchUp({ words, shown }: Said, now: Update): Promise<Update> {
    const { movedOn, notPlayed } = language.labels.page;
    const original = played.find((said) => said.shown === shown && said.words === words)?.reply;
    if (original?.shown === now.shown) return { ...original, sessionOpen: now.sessionOpen };
    // A server that has just started cannot know what the one before it played.
    const refused = !original && played.length > 0;
    const notice = refused ? `“${words.slice(0, LONGEST_QUOTATION)}”: ${notPlayed}` : movedOn;
    return { ...(await join()), notice };
  }

  async function say(said: Said): Promise<Update> {
    const now = await update(NOTHING);
    const behind = said.shown !== now.shown;
    // Silence at a page left behind must not disturb the one that is being played.
    if (said.words.trim() === '') {
      return behind ? { ...now, sessionOpen: false } : update(await device.say(''));
    }
    const meant = language.hear(said.words).do;
    if (behind && !LEAVING.includes(meant)) return catchUp(said, now);
    // Whoever uses this page is talking to this skill, session or no session.
    const answered = await update(
      await device.say(
        now.sessionOpen || /^alexa/i.test(said.words)
          ? said.words
          : `alexa, tell liar's dice ${said.words}`,
      ),
    );
    const reply = { ...answered, farewell: !answered.sessionOpen && meant !== 'wait' };
    if (reply.shown !== now.shown) played = [{ ...said, reply }, ...played].slice(0, REPLIES_KEPT);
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
