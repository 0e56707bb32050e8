import type { Passage } from '../../../ssml';
import { sentences } from '../captions';
import { setup } from '../setup';
import { castVoices, pitchOf } from './casting';
import { pause } from './pauses';

const WHISPER_VOLUME = 0.55;
/** A browser with no working voice may never report an end, and the game must go on. */
const LONGEST_SENTENCE_SECONDS = 30;

export const CAN_SPEAK = 'speechSynthesis' in window;

// Chrome starts loading its voices only when it is first asked for them.
if (CAN_SPEAK) speechSynthesis.getVoices();

/** Resolves when the passage has been spoken, could not be, or is cut short. */
export async function speak(passage: Passage, signal: AbortSignal): Promise<void> {
  if (!CAN_SPEAK) return;
  const voice = castVoices(speechSynthesis.getVoices(), setup).get(passage.speaker) ?? null;
  const hush = (): void => speechSynthesis.cancel();
  signal.addEventListener('abort', hush);
  // A sentence at a time, as Chrome's online voices stop dead in a long utterance.
  for (const sentence of sentences(passage.text)) {
    if (signal.aborted) break;
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), {
      voice,
      lang: voice?.lang ?? setup.locale,
      pitch: pitchOf(passage),
      rate: passage.rate,
      volume: passage.whispered ? WHISPER_VOLUME : 1,
    });
    const ended = new Promise((resolve) => (utterance.onend = utterance.onerror = resolve));
    speechSynthesis.speak(utterance);
    await Promise.race([ended, pause(LONGEST_SENTENCE_SECONDS, signal)]);
  }
  signal.removeEventListener('abort', hush);
}
