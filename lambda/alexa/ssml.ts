import type { Phrasebook } from '../languages/saying/phrasebook';
import type { Part, Sound, Speech, Voice } from '../languages/saying/speech';
import type { Delivery } from '../player/settings';

const GAME_SHOW = 'ui/gameshow/amzn_ui_sfx_gameshow_';

export const SOUNDS: Readonly<Record<Sound, string>> = {
  dice: 'toys_games/board_games/board_games_08',
  cups: 'foley/amzn_sfx_glass_on_table_01',
  good: `${GAME_SHOW}positive_response_01`,
  bad: `${GAME_SHOW}negative_response_01`,
  cheer: 'human/amzn_sfx_crowd_cheer_med_01',
  applause: 'human/amzn_sfx_crowd_applause_01',
  fanfare: 'musical/amzn_sfx_trumpet_bugle_03',
  music: `${GAME_SHOW}waiting_loop_30s_01`,
  door: 'foley/amzn_sfx_wooden_door_creaks_open_01',
  water: 'nature/amzn_sfx_ocean_wave_1x_01',
  fire: 'home/amzn_sfx_fireplace_crackle_01',
  crowd: 'ambience/amzn_sfx_crowd_bar_01',
  bell: 'musical/amzn_sfx_church_bell_1x_01',
  boat: 'boats_ships/wood_boat/wood_boat_01',
  thunder: 'nature/amzn_sfx_thunder_rumble_01',
  drum: 'musical/amzn_sfx_drum_and_cymbal_01',
};

const PERCENT_PER_PACE = 15;

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function spoken(
  text: string,
  { pace }: Delivery,
  { pitch = 0, rate = 0 }: Partial<Voice> = {},
): string {
  const speed = 100 + pace * PERCENT_PER_PACE + rate;
  const manner =
    (speed === 100 ? '' : ` rate="${speed}%"`) +
    (pitch ? ` pitch="${pitch > 0 ? '+' : ''}${pitch}%"` : '');
  return manner ? `<prosody${manner}>${escaped(text)}</prosody>` : escaped(text);
}

function partSsml(part: Part, delivery: Delivery, voices: Phrasebook['voices']): string {
  if (typeof part === 'string') return spoken(part, delivery);
  if ('pauseSeconds' in part) return `<break time="${part.pauseSeconds * 1000}ms"/>`;
  if ('sound' in part) {
    return delivery.sounds ? `<audio src="soundbank://soundlibrary/${SOUNDS[part.sound]}"/>` : '';
  }
  if ('aside' in part) {
    const words = spoken(part.aside, delivery);
    return delivery.whisper ? `<amazon:effect name="whispered">${words}</amazon:effect>` : words;
  }
  const voice = voices[part.character];
  const words = spoken(part.says, delivery, voice);
  return `<voice name="${voice.name}"><lang xml:lang="${voice.locale}">${words}</lang></voice>`;
}

export function toSsml(speech: Speech, delivery: Delivery, voices: Phrasebook['voices']): string {
  const parts = speech.map((part) => partSsml(part, delivery, voices));
  return `<speak>${parts.filter(Boolean).join(' ')}</speak>`;
}
