import { CHARACTERS } from '../../../../lambda/bots/cast';
import type { Passage } from '../../../ssml';
import type { Setup } from '../../protocol';

type Speaker = Passage['speaker'];
type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default'>;

const SPEAKERS = ['host', ...CHARACTERS] as const;

/** All different, so that characters who share a voice can still be told apart. */
const PITCHES: Readonly<Record<Speaker, number>> = {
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

/** The skill's own pitch, where it gives one. */
export function pitchOf({ speaker, pitch }: Pick<Passage, 'speaker' | 'pitch'>): number {
  return pitch === 1 ? PITCHES[speaker] : pitch;
}

/** Apple's joke voices, which sing or gurgle and come first in the alphabet. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** A voice of their own accent first, then a free one of the language, then a shared one. */
export function castVoices<Kind extends Voice>(
  installed: readonly Kind[],
  { locale, accents }: Pick<Setup, 'locale' | 'accents'>,
): Map<Speaker, Kind> {
  const [language] = locale.split('-');
  const usable = installed
    .filter(({ lang, name }) => lang.split(/[-_]/)[0] === language && !NOVELTY.test(name))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const cast = new Map<Speaker, Kind>();
  const free = (): Kind[] => usable.filter((voice) => ![...cast.values()].includes(voice));
  for (const speaker of SPEAKERS) {
    const accent = speaker === 'host' ? locale : accents[speaker];
    const voice = free().find(({ lang }) => lang.replace('_', '-') === accent);
    if (voice) cast.set(speaker, voice);
  }
  for (const [index, speaker] of SPEAKERS.entries()) {
    const voice = cast.get(speaker) ?? free()[0] ?? usable[index % usable.length];
    if (voice) cast.set(speaker, voice);
  }
  return cast;
}
