import { check } from 'ssml-check-core';
import { SOUNDS } from '../../lambda/alexa/ssml';
import { plainText, readSsml } from '../../simulator/ssml';

const SOURCES = Object.values(SOUNDS).map((path) => `soundbank://soundlibrary/${path}`);
const BAD_TEXT = /undefined|NaN|\[object|[\d{}$]|\s[,.?]|(?<!\.)\.\.(?!\.)| {2}/;
const BAD_ENGLISH =
  /null|(?<!-)\bone (dice|ones|twos|threes|fours|fives|sixes|aces|games)\b|\b(two|three|four|five|no) (die|ace)\b|\ba ace|\bsixs|\byou (has|is|was|wins)\b/i;

/** Voices and locales that Alexa has gained since the checker was written. */
const NEWER = ['Lucia', 'Mia', 'Penelope', 'Lupe', 'Miguel', 'es-MX', 'es-US'];

const wellFormed = new Set();

async function checkSpeech(speech, mostSeconds, locale) {
  const { ssml } = speech;
  const faults = wellFormed.has(ssml) ? [] : await check(ssml, { platform: 'amazon', locale });
  expect((faults ?? []).filter(({ value }) => !NEWER.includes(value))).toEqual([]);
  wellFormed.add(ssml);
  expect(ssml.length).toBeLessThanOrEqual(8000);
  for (const [, source] of ssml.matchAll(/<audio src="([^"]*)"/g))
    expect(SOURCES).toContain(source);
  expect(ssml).not.toMatch(/<break[^>]*>\s*<break/);
  for (const [voice] of ssml.matchAll(/<voice.*?<\/voice>/g)) {
    expect(voice).not.toMatch(/<(amazon:|emphasis|audio|say-as)/);
  }
  expect(ssml.split('waiting_loop_30s').length - 1).toBeLessThanOrEqual(mostSeconds / 30);
  const text = plainText(readSsml(speech));
  expect(text).not.toMatch(BAD_TEXT);
  if (locale.startsWith('en')) expect(text).not.toMatch(BAD_ENGLISH);
  return text;
}

/** Alexa's limits and SSML rules, and the grammar of counts. */
export async function checkReply(reply, locale = 'en-US') {
  const { outputSpeech, reprompt, shouldEndSession } = reply.response;
  expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(24_000);
  if (!outputSpeech) return;
  const text = await checkSpeech(outputSpeech, 240, locale);
  expect(typeof shouldEndSession).toBe('boolean');
  if (shouldEndSession) {
    expect(reprompt).toBeUndefined();
    expect(text).toMatch(/[.!]$/);
  } else {
    expect(text).toMatch(/\?$/);
    expect(await checkSpeech(reprompt.outputSpeech, 90, locale)).toMatch(/\?$/);
  }
}

export function checked(handler) {
  return async (event) => {
    const reply = await handler(event);
    await checkReply(reply, event.request?.locale);
    return reply;
  };
}
