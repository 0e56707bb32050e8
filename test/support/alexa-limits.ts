import { check } from 'ssml-check-core';
import { plainText, readSsml } from '../../simulator/ssml';

const SOUND =
  /^soundbank:\/\/soundlibrary\/(toys_games\/board_games\/board_games_08|human\/amzn_sfx_crowd_applause_01|ui\/gameshow\/amzn_ui_sfx_gameshow_((positive_response|negative_response|intro|outro|waiting_loop_30s)_01))$/;
const BAD_GRAMMAR =
  /undefined|null|NaN|\[object|\d|(?<!-)\bone (dice|ones|twos|threes|fours|fives|sixes|aces|games)\b|\b(two|three|four|five|no) (die|ace)\b|\ba ace|\bsixs|\byou (has|is|was|wins)\b|\s[,.?]|\.\.| {2}/i;

const wellFormed = new Set();

async function checkSpeech(speech, mostSeconds) {
  const { ssml } = speech;
  if (!wellFormed.has(ssml))
    expect(await check(ssml, { platform: 'amazon', locale: 'en-US' })).toBeUndefined();
  wellFormed.add(ssml);
  expect(ssml.length).toBeLessThanOrEqual(8000);
  for (const [, source] of ssml.matchAll(/<audio src="([^"]*)"/g)) expect(source).toMatch(SOUND);
  for (const [voice] of ssml.matchAll(/<voice.*?<\/voice>/g)) {
    expect(voice).not.toMatch(/<(amazon:|emphasis|audio|say-as)/);
  }
  expect(ssml.split('waiting_loop_30s').length - 1).toBeLessThanOrEqual(mostSeconds / 30);
  const text = plainText(readSsml(speech));
  expect(text).not.toMatch(BAD_GRAMMAR);
  return text;
}

/** Alexa's limits and SSML rules, and the grammar of counts. */
export async function checkReply(reply) {
  const { outputSpeech, reprompt, shouldEndSession } = reply.response;
  expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(24_000);
  if (!outputSpeech) return;
  const text = await checkSpeech(outputSpeech, 240);
  expect(typeof shouldEndSession).toBe('boolean');
  if (shouldEndSession) {
    expect(reprompt).toBeUndefined();
    expect(text).toMatch(/[.!]$/);
  } else {
    expect(text).toMatch(/\?$/);
    expect(await checkSpeech(reprompt.outputSpeech, 90)).toMatch(/\?$/);
  }
}

export function checked(handler) {
  return async (event) => {
    const reply = await handler(event);
    await checkReply(reply);
    return reply;
  };
}
