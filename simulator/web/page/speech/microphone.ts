import { labels, setup } from '../setup';

/** The part of the Web Speech API that TypeScript's own types leave out. */
interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult: (event: SpeechRecognitionEvent) => void;
  onerror: (event: SpeechRecognitionErrorEvent) => void;
  onend: () => void;
  start: () => void;
  abort: () => void;
}

declare global {
  interface Window {
    readonly SpeechRecognition?: new () => Recognition;
    readonly webkitSpeechRecognition?: new () => Recognition;
  }
}

export type Hearing =
  | { readonly heard: 'words'; readonly words: string }
  | { readonly heard: 'silence' }
  | { readonly heard: 'failure'; readonly why: string };

const SILENCE: Hearing = { heard: 'silence' };

/** Some recognisers never say that a result is final, and listen until they are told to stop. */
const END_OF_SPEECH_MILLISECONDS = 1500;

const FAILURES: Partial<Record<SpeechRecognitionErrorCode, string>> = {
  'not-allowed': labels.blocked,
  'audio-capture': labels.noMicrophone,
  network: labels.noSpeechService,
  aborted: labels.microphoneTaken,
};

const Recogniser = window.SpeechRecognition ?? window.webkitSpeechRecognition;
export const CAN_LISTEN = Recogniser !== undefined;

function failure(error?: SpeechRecognitionErrorCode): Hearing {
  const cause = (error && FAILURES[error]) ?? labels.noRecognition;
  return { heard: 'failure', why: `${cause} ${labels.buttonsStillWork}` };
}

/** A result may add to the one before it, or begin the same words again with more. */
function bestReading(results: SpeechRecognitionResultList): string {
  const firstWord = (words: string): string | undefined =>
    /\p{L}+|\d/u.exec(words.toLowerCase())?.[0];
  return Array.from(results, (result) => result[0]?.transcript.trim() ?? '')
    .filter(Boolean)
    .filter(
      (words, index, all) =>
        !all.slice(index + 1).some((later) => firstWord(later) === firstWord(words)),
    )
    .join(' ');
}

/** Listens for one utterance. The browser decides how long a silence is. */
export function listen(
  signal: AbortSignal,
  onWordsSoFar?: (words: string) => void,
): Promise<Hearing> {
  return new Promise((resolve) => {
    if (!Recogniser) return resolve(failure());
    const recognition = Object.assign(new Recogniser(), {
      lang: setup.locale,
      interimResults: true,
    });
    let hearing = SILENCE;
    let quiet: ReturnType<typeof setTimeout> | undefined;
    const end = (result: Hearing): void => {
      clearTimeout(quiet);
      signal.removeEventListener('abort', cutOff);
      resolve(result);
    };
    const stop = (result: Hearing): void => {
      end(result);
      recognition.abort();
    };
    const cutOff = (): void => stop(SILENCE);
    recognition.onresult = ({ results }) => {
      const words = bestReading(results);
      if (!words || signal.aborted) return;
      onWordsSoFar?.(words);
      hearing = { heard: 'words', words };
      clearTimeout(quiet);
      quiet = setTimeout(() => stop(hearing), END_OF_SPEECH_MILLISECONDS);
    };
    recognition.onerror = ({ error }) => end(error === 'no-speech' ? hearing : failure(error));
    recognition.onend = () => end(hearing);
    signal.addEventListener('abort', cutOff);
    recognition.start();
  });
}

/** As an Echo does between sessions, lets everything pass that is not said to Alexa. */
export async function listenForAlexa(signal: AbortSignal, mostListens: number): Promise<Hearing> {
  for (let listens = 0; listens < mostListens && !signal.aborted; listens++) {
    const hearing = await listen(signal);
    if (hearing.heard === 'failure') return hearing;
    const words = hearing.heard === 'words' && /\balexa\b.*/i.exec(hearing.words)?.[0];
    if (words) return { heard: 'words', words };
  }
  return SILENCE;
}
