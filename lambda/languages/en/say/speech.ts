import type { Character } from '../../../bots/cast';
import type { Delivery } from '../../../player/settings';
import { CAST } from './cast';

const GAME_SHOW = 'ui/gameshow/amzn_ui_sfx_gameshow_';
export const SOUNDS = {
  dice: 'toys_games/board_games/board_games_08',
  good: `${GAME_SHOW}positive_response_01`,
  bad: `${GAME_SHOW}negative_response_01`,
  applause: 'human/amzn_sfx_crowd_applause_01',
  music: `${GAME_SHOW}waiting_loop_30s_01`,
} as const;
export type Sound = keyof typeof SOUNDS;
export const MUSIC_SECONDS = 30;
const LONGEST_BREAK_SECONDS = 10;

/** A bare string is the host speaking. */
export type Part =
  | string
  | { readonly aside: string }
  | { readonly character: Character; readonly says: string }
  | { readonly sound: Sound };
export type Speech = readonly Part[];

const PERCENT_PER_PACE = 15;

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function soundSsml(sound: Sound, { sounds }: Delivery): string {
  if (sounds) return `<audio src="soundbank://soundlibrary/${SOUNDS[sound]}"/>`;
  const silence = `<break time="${LONGEST_BREAK_SECONDS}s"/>`;
  return sound === 'music' ? silence.repeat(MUSIC_SECONDS / LONGEST_BREAK_SECONDS) : '';
}

function partSsml(part: Part, delivery: Delivery): string {
  const rate = 100 + delivery.pace * PERCENT_PER_PACE;
  const paced = (text: string): string =>
    rate === 100 ? escaped(text) : `<prosody rate="${rate}%">${escaped(text)}</prosody>`;
  if (typeof part === 'string') return paced(part);
  if ('sound' in part) return soundSsml(part.sound, delivery);
  if ('aside' in part) {
    const words = paced(part.aside);
    return delivery.whisper ? `<amazon:effect name="whispered">${words}</amazon:effect>` : words;
  }
  const { voice, locale } = CAST[part.character];
  return `<voice name="${voice}"><lang xml:lang="${locale}">${paced(part.says)}</lang></voice>`;
}

export function toSsml(speech: Speech, delivery: Delivery): string {
  const parts = speech.map((part) => partSsml(part, delivery));
  return `<speak>${parts.filter(Boolean).join(' ')}</speak>`;
}
