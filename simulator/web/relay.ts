import { createHash } from 'node:crypto';
import type { Exchange } from '../device';
import type { LocalSkill } from '../local-skill';
import type { Said, Update } from './protocol';

const STALE = 'The table had changed since this page showed it, so that was not played.';
const ONE_SHOT = "alexa, tell liar's dice";
const NOTHING: Exchange = { intent: null, response: null, cues: [] };

/** Carries the words of any number of pages to one device. */
export interface Relay {
  readonly open: () => Promise<Update>;
  readonly say: (said: Said) => Promise<Update>;
}

export function createRelay(skill: LocalSkill, locale: string): Relay {
  const { device } = skill;

  async function update({ cues, intent, notice }: Exchange): Promise<Update> {
    const { table, tableNumber, settings } = await skill.scene();
    const sessionOpen = device.isListening();
    const question = await skill.question(sessionOpen);
    const shown = createHash('sha256')
      .update(JSON.stringify([tableNumber, table, question]))
      .digest('base64url');
    const outcome = { cues, intent, notice: notice ?? null };
    return { table, settings, question, shown, sessionOpen, locale, ...outcome };
  }

  async function say({ words, shown }: Said): Promise<Update> {
    const silent = words.trim() === '';
    const now = await update(NOTHING);
    if (shown !== now.shown) {
      // Silence at a page left behind must not disturb the one that is being played.
      if (silent) return { ...now, sessionOpen: false };
      return update({ ...(await device.open()), notice: STALE });
    }
    const exchange = await device.say(words);
    const ignored = !now.sessionOpen && !silent && !exchange.intent && !exchange.notice;
    // Whoever presses a button on this page is talking to this skill, session or no session.
    return update(ignored ? await device.say(`${ONE_SHOT} ${words}`) : exchange);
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
    say: (said) => inTurn(() => say(said)),
  };
}
