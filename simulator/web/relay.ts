import { randomUUID } from 'node:crypto';
import { isStale } from '../../lambda/alexa/log';
import { BROWSER_INTERFACE } from '../../lambda/alexa/request';
import { languageFor } from '../../lambda/languages';
import type { Language } from '../../lambda/languages/language';
import type { Device, Exchange } from '../device';
import { phraseKey, transcribe } from '../hearing';
import type { LocalSkill } from '../local-skill';
import { plainText, readSsml, type Cue } from '../ssml';
import { afterReply, isOpen, readPageSession, sentFrom, STRANGER } from './page-session';
import type { PageSession } from './page-session';
import type { Said, Update } from './protocol';
import { seen } from './update';

const NOTHING: Exchange = { intent: null, response: null, cues: [] };
/** A host that says how to come back by voice must still be listening for it. */
const INVITES_BACK = /Alexa,/;
const LONGEST_QUOTATION = 40;

/** Carries each page's words to the skill, as a session of its own. It remembers nothing. */
export interface Relay {
  readonly open: () => Promise<Update>;
  readonly say: (said: Said) => Promise<Update>;
}

/** After an outage, silence and "try again" stand for the words that are still waiting. */
function wordsMeant({ words, unanswered = [] }: Said, { hear, labels }: Language): string {
  const asksAgain = (said: string): boolean =>
    ['', phraseKey(transcribe(labels.page.tryAgain))].includes(phraseKey(transcribe(said))) ||
    ['repeat', 'start'].includes(hear(said).do);
  if (!asksAgain(words)) return words;
  const waiting = unanswered.findLast((said) => !asksAgain(said) && hear(said).do !== 'unclear');
  return waiting ?? unanswered[0] ?? words;
}

function repromptOf({ reprompt }: PageSession): Cue[] {
  return readSsml({ type: 'SSML', ssml: reprompt });
}

export function createRelay(skill: LocalSkill, locale: string): Relay {
  const language = languageFor(locale);

  async function update(page: PageSession, { cues, intent, notice }: Exchange): Promise<Update> {
    const { scene, reply } = await skill.seenBy(page.attributes, isOpen(page));
    return {
      ...seen(scene, reply, language),
      ...{ cues, intent, locale, notice: notice ?? null, farewell: false },
      shown: JSON.stringify(page),
      reprompt: repromptOf(page),
      sessionOpen: isOpen(page),
    };
  }

  /** Null for `page` if the skill was not asked. */
  async function deliver(
    from: PageSession,
    requestId: string,
    speak: (device: Device) => Promise<Exchange>,
  ): Promise<{ exchange: Exchange; page: PageSession | null; refused: boolean }> {
    let page: PageSession | null = null;
    let refused = false;
    const handler = skill.handlerLoggingTo((line) => (refused = isStale(line)));
    const device = skill.deviceFor({ [BROWSER_INTERFACE]: {} }, async (event) => {
      const sent = sentFrom(from, requestId, event);
      const reply = await handler(sent);
      page = afterReply(sent, reply);
      return reply;
    });
    return { exchange: await speak(device), page, refused };
  }

  async function open(): Promise<Update> {
    const { exchange, page } = await deliver(STRANGER, randomUUID(), (device) => device.open());
    return update(page ?? STRANGER, exchange);
  }

  function silence(from: PageSession): Promise<Update> {
    const page = { ...from, silencesLeft: Math.max(0, from.silencesLeft - 1) };
    return update(page, { ...NOTHING, cues: isOpen(page) ? repromptOf(page) : [] });
  }

  async function say(said: Said): Promise<Update> {
    const from = readPageSession(said.shown);
    const words = wordsMeant(said, language);
    if (words.trim() === '') return silence(from);
    const command = language.hear(words);
    // Every reply changes `shown`, so the same thing said to the same page is a second delivery.
    const requestId = JSON.stringify([said.shown, command]);
    const { exchange, page, refused } = await deliver(from, requestId, (one) => one.tell(words));
    // Words too long to send leave the session as it was, and "exit" ends it.
    const next = page ?? (exchange.notice ? from : { ...from, silencesLeft: 0 });
    const notPlayed = `“${words.slice(0, LONGEST_QUOTATION)}”: ${language.labels.page.notPlayed}`;
    return {
      ...(await update(next, refused ? { ...exchange, notice: notPlayed } : exchange)),
      farewell: !isOpen(next) && !exchange.notice && !INVITES_BACK.test(plainText(exchange.cues)),
    };
  }

  // One at a time, so that what a page is given to draw is what its own reply told.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<Update>): Promise<Update> {
    const done = queue.then(work, work);
    queue = done;
    return done;
  }

  return { open: () => inTurn(open), say: (said) => inTurn(() => say(said)) };
}
