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
    const stop = (): void => {
      resolve(SILENCE);
      recognition.abort();
    };
    let hearing = SILENCE;
    recognition.onresult = (event) => {
      const results = Array.from(event.results);
      const words = results.map((result) => result[0]?.transcript.trim()).join(' ');
      if (!signal.aborted) onWordsSoFar?.(words);
      if (words && results.at(-1)?.isFinal) hearing = { heard: 'words', words };
    };
    recognition.onerror = ({ error }) => {
      if (error !== 'no-speech') resolve(failure(error));
    };
    recognition.onend = () => {
      signal.removeEventListener('abort', stop);
      resolve(hearing);
    };
    signal.addEventListener('abort', stop);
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
