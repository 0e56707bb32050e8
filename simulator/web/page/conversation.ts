import type { Cue, Passage } from '../../ssml';
import type { Update } from '../protocol';
import { captionsOf, heardCaption, questionIn, type Caption } from './captions';
import { request } from './requests';
import { labels } from './setup';
import { listen, listenForAlexa, type Hearing } from './speech/microphone';
import { pause, waitIn } from './speech/pauses';
import { playSound } from './speech/sounds';
import { speak } from './speech/synthesis';

const MUTED = 'liars-dice-muted';
const SLOW_MILLISECONDS = 1000;
/** A request has room for only so much of what was said during an outage. */
const MOST_UNANSWERED_LETTERS = 600;
/** About five minutes of a quiet room. The microphone must not stay on for ever. */
const MOST_LISTENS_WHILE_CLOSED = 40;

export type Activity =
  | { readonly doing: 'nothing' | 'waiting' }
  | { readonly doing: 'speaking'; readonly speaker: Passage['speaker'] }
  | { readonly doing: 'listening'; readonly soFar: string };

export interface Notice {
  readonly text: string;
  readonly retry?: () => void;
}

/** Everything that the page draws. */
export interface Screen {
  readonly update: Update | null;
  readonly captions: readonly Caption[];
  /** The host's latest question. */
  readonly prompt: string | null;
  /** What is in the text box. It stays there until the game has answered it. */
  readonly draft: string;
  readonly activity: Activity;
  readonly notice: Notice | null;
  readonly reply: 'in' | 'due' | 'slow';
  readonly voices: boolean;
  readonly microphone: boolean;
}

export interface Conversation {
  readonly say: (words: string) => void;
  readonly type: (draft: string) => void;
  /** Opens the skill, unless its session is open already. */
  readonly wake: () => void;
  /** Cuts short whatever is being said. */
  readonly skip: () => void;
  readonly dismiss: () => void;
  readonly setVoices: (on: boolean) => void;
  readonly setMicrophone: (on: boolean) => void;
}

const HOST = { speaker: 'host', whispered: false, rate: 1, pitch: 1 } as const;
const IDLE: Activity = { doing: 'nothing' };

/** Says, speaks the reply, listens, and says again. Anything the player does cuts in. */
export function createConversation(draw: (screen: Screen) => void): Conversation {
  let screen: Screen = {
    update: null,
    captions: [],
    prompt: null,
    draft: '',
    activity: IDLE,
    notice: null,
    reply: 'in',
    voices: !localStorage.getItem(MUTED),
    microphone: false,
  };
  let turn = new AbortController();
  let unanswered: readonly string[] = [];

  function show(change: Partial<Screen>): void {
    screen = { ...screen, ...change };
    draw(screen);
  }

  function cutIn(): AbortSignal {
    turn.abort();
    turn = new AbortController();
    show({ activity: IDLE });
    return turn.signal;
  }

  function showReply(update: Update, words: string | null): void {
    const unchanged = update.moment === screen.update?.moment;
    const answered = [words, ...unanswered].includes(screen.draft.trim());
    unanswered = [];
    show({
      update,
      reply: 'in',
      draft: answered ? '' : screen.draft,
      notice: update.notice ? { text: update.notice } : null,
      captions: [...screen.captions, ...captionsOf(update.cues)],
      prompt: questionIn(update.cues) ?? (unchanged ? screen.prompt : null),
      microphone: screen.microphone && !update.farewell,
    });
    void perform(update.cues);
  }

  /** The server takes a silence for the words that are waiting. With none, the skill is opened. */
  function retry(): void {
    void exchange(unanswered.length > 0 ? '' : null);
  }

  /** Someone who has just spoken may speak again. With nobody there, the listening ends. */
  function showFailure(words: string | null): void {
    const hasRoom = [...unanswered, words].join().length <= MOST_UNANSWERED_LETTERS;
    if (words && hasRoom) unanswered = [...unanswered, words];
    const microphone = screen.microphone && Boolean(words);
    const turnedOff = screen.microphone && !microphone;
    const text = turnedOff ? `${labels.noAnswer} ${labels.microphoneOff}` : labels.noAnswer;
    const aloud: Cue[] = screen.microphone ? [{ ...HOST, text }] : [];
    show({ reply: 'in', microphone, notice: { text, retry } });
    void perform(aloud);
  }

  /** No words at all opens the skill. Words about a table that is about to change are not sent. */
  async function exchange(words: string | null): Promise<void> {
    if (screen.reply !== 'in') return;
    cutIn();
    const captions = words ? [...screen.captions, heardCaption(words)] : screen.captions;
    show({ captions, reply: 'due', notice: null });
    const slow = setTimeout(() => show({ reply: 'slow' }), SLOW_MILLISECONDS);
    const shown = screen.update?.shown ?? '';
    const update = await request(words === null ? null : { words, shown, unanswered });
    clearTimeout(slow);
    if (update) showReply(update, words);
    else showFailure(words);
  }

  /** Acts on what the microphone made out, and tells whether the turn is thereby over. */
  function actOn(hearing: Hearing): boolean {
    if (hearing.heard === 'words') void exchange(hearing.words);
    if (hearing.heard === 'failure') show({ microphone: false, notice: { text: hearing.why } });
    return hearing.heard === 'words';
  }

  async function wait(seconds: number, signal: AbortSignal): Promise<void> {
    show({ activity: { doing: 'waiting' } });
    const waiting = new AbortController();
    const either = AbortSignal.any([signal, waiting.signal]);
    if (screen.microphone) void listenForAlexa(either, Infinity).then(actOn);
    await pause(seconds, signal);
    waiting.abort();
  }

  async function attend({ sessionOpen }: Update, signal: AbortSignal): Promise<void> {
    const showSoFar = (soFar: string): void => show({ activity: { doing: 'listening', soFar } });
    showSoFar('');
    const hearing = await (sessionOpen
      ? listen(signal, showSoFar)
      : listenForAlexa(signal, MOST_LISTENS_WHILE_CLOSED));
    if (signal.aborted || actOn(hearing)) return;
    if (hearing.heard === 'silence' && sessionOpen) return void exchange('');
    if (hearing.heard === 'silence') show({ microphone: false, notice: { text: labels.dozed } });
    show({ activity: IDLE });
  }

  function play(cue: Cue, signal: AbortSignal): Promise<void> | undefined {
    const seconds = waitIn(cue);
    if (seconds > 0) {
      // A few bars only, as a browser's microphone would listen to the rest.
      if (screen.voices && 'sound' in cue) void playSound(cue.sound, signal);
      return wait(seconds, signal);
    }
    if (!screen.voices) return undefined;
    if ('sound' in cue) return playSound(cue.sound, signal);
    if ('pauseSeconds' in cue) return pause(cue.pauseSeconds, signal);
    show({ activity: { doing: 'speaking', speaker: cue.speaker } });
    return speak(cue, signal);
  }

  async function perform(cues: readonly Cue[]): Promise<void> {
    const signal = cutIn();
    // A reply that is on its way will be performed in place of this.
    if (screen.reply !== 'in') return;
    for (const cue of cues) {
      await play(cue, signal);
      if (signal.aborted) return;
    }
    if (screen.microphone && screen.update) return attend(screen.update, signal);
    show({ activity: IDLE });
  }

  function wake(): void {
    if (!screen.update?.sessionOpen) retry();
  }

  return {
    say: (words) => void exchange(words),
    type: (draft) => show({ draft }),
    wake,
    skip: () => {
      if (['speaking', 'waiting'].includes(screen.activity.doing)) void perform([]);
    },
    dismiss() {
      unanswered = [];
      show({ notice: null });
    },
    setVoices(voices) {
      localStorage.setItem(MUTED, voices ? '' : 'yes');
      show({ voices });
      if (screen.activity.doing === 'speaking') void perform([]);
    },
    setMicrophone(microphone) {
      show({ microphone, notice: unanswered.length > 0 ? screen.notice : null });
      if (microphone && !screen.update?.sessionOpen) wake();
      else void perform((microphone && screen.update?.reprompt) || []);
    },
  };
}
