import { CHARACTERS } from '../../../../lambda/bots/cast';
import { CAST } from '../../../../lambda/narration/cast';
import type { Passage } from '../../../ssml';

type Speaker = Passage['speaker'];
type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default'>;

/** All different, so that characters who share a voice can still be told apart. */
export const PITCHES: Readonly<Record<Speaker, number>> = {
  host: 1,
  fox: 0.8,
  crow: 1.3,
  owl: 1.15,
  badger: 0.55,
  rabbit: 1.6,
  tiger: 0.7,
  magpie: 1.45,
  otter: 0.9,
};

/** Apple's joke voices, which sing or gurgle and come first in the alphabet. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Each speaker takes an English voice that is still free, in their own accent if there is one. */
export function castVoices<Kind extends Voice>(
  installed: readonly Kind[],
  locale: string,
): Map<Speaker, Kind> {
  const english = installed
    .filter(({ lang, name }) => /^en\b/.test(lang.replace('_', '-')) && !NOVELTY.test(name))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const cast = new Map<Speaker, Kind>();
  let free: Kind[] = [];
  for (const speaker of ['host', ...CHARACTERS] as const) {
    if (free.length === 0) free = english;
    const accent = speaker === 'host' ? locale : CAST[speaker].locale;
    const voice = free.find(({ lang }) => lang.replace('_', '-') === accent) ?? free[0];
    if (voice) cast.set(speaker, voice);
    free = free.filter((other) => other !== voice);
  }
  return cast;
}
