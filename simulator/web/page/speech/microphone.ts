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
/** About five minutes of a quiet room. The microphone must not stay on for ever. */
const MOST_LISTENS_FOR_ALEXA = 40;

const FAILURES: Partial<Record<SpeechRecognitionErrorCode, string>> = {
  'not-allowed': "The microphone is blocked: allow it in the browser's settings for this page.",
  'audio-capture': 'No microphone was found.',
  network: "The browser's speech service cannot be reached.",
  aborted: 'Something else has taken the microphone.',
};

const Recogniser = window.SpeechRecognition ?? window.webkitSpeechRecognition;
export const CAN_LISTEN = Recogniser !== undefined;

function failure(error?: SpeechRecognitionErrorCode): Hearing {
  const cause = (error && FAILURES[error]) ?? 'Speech recognition does not work in this browser.';
  return { heard: 'failure', why: `${cause} Typing and the buttons still work.` };
}

/** Listens for one utterance. The browser decides how long a silence is. */
export function listen(
  locale: string,
  signal: AbortSignal,
  onWordsSoFar?: (words: string) => void,
): Promise<Hearing> {
  return new Promise((resolve) => {
    if (!Recogniser) return resolve(failure());
    const recognition = Object.assign(new Recogniser(), { lang: locale, interimResults: true });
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
export async function listenForAlexa(locale: string, signal: AbortSignal): Promise<Hearing> {
  for (let listens = 0; listens < MOST_LISTENS_FOR_ALEXA && !signal.aborted; listens++) {
    const hearing = await listen(locale, signal);
    if (hearing.heard === 'failure') return hearing;
    const words = hearing.heard === 'words' && /\balexa\b.*/i.exec(hearing.words)?.[0];
    if (words) return { heard: 'words', words };
  }
  return SILENCE;
}
