import type { Passage } from '../../ssml';
import type { Update } from '../protocol';
import { captionsOf, heardCaption, questionCue, type Caption } from './captions';
import { request } from './requests';
import { listen, listenForAlexa, type Hearing } from './speech/microphone';
import { pause, waitIn } from './speech/pauses';
import { playSound } from './speech/sounds';
import { speak } from './speech/synthesis';

const UNREACHABLE = 'The game did not answer. Check that it is still running, then try again.';
const DOZED = 'Nobody has called for a while, so the microphone is off.';
const MUTED = 'liars-dice-muted';

export type Activity =
  | { readonly doing: 'nothing' | 'waiting' }
  | { readonly doing: 'speaking'; readonly speaker: Passage['speaker'] }
  | { readonly doing: 'listening'; readonly soFar: string };

/** Everything that the page draws. */
export interface Screen {
  readonly update: Update | null;
  readonly captions: readonly Caption[];
  /** The host's latest question. */
  readonly prompt: Passage | null;
  readonly activity: Activity;
  readonly notice: string | null;
  readonly repliesDue: number;
  readonly voices: boolean;
  readonly microphone: boolean;
}

export interface Conversation {
  readonly say: (words: string) => void;
  /** Opens the skill, unless its session is open already. */
  readonly wake: () => void;
  /** Cuts short whatever is being said. */
  readonly skip: () => void;
  readonly setVoices: (on: boolean) => void;
  readonly setMicrophone: (on: boolean) => void;
}

const IDLE: Activity = { doing: 'nothing' };

/** Says, speaks the reply, listens, and says again. Anything the player does cuts in. */
export function createConversation(draw: (screen: Screen) => void): Conversation {
  let screen: Screen = {
    update: null,
    captions: [],
    prompt: null,
    activity: IDLE,
    notice: null,
    repliesDue: 0,
    voices: !localStorage.getItem(MUTED),
    microphone: false,
  };
  let turn = new AbortController();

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

  async function exchange(words: string | null): Promise<void> {
    const said = words === null ? null : { words, shown: screen.update?.shown ?? '' };
    cutIn();
    if (words) show({ captions: [...screen.captions, heardCaption(words)] });
    show({ repliesDue: screen.repliesDue + 1 });
    const update = await request(said).catch(() => null);
    const repliesDue = screen.repliesDue - 1;
    if (!update) return show({ repliesDue, notice: UNREACHABLE, microphone: false });
    const unchanged = update.shown === screen.update?.shown;
    show({
      update,
      repliesDue,
      notice: update.notice,
      captions: [...screen.captions, ...captionsOf(update.cues)],
      prompt: questionCue(update.cues) ?? (unchanged ? screen.prompt : null),
      microphone: screen.microphone && !/^AMAZON\.(Stop|Cancel)Intent$/.test(update.intent ?? ''),
    });
    return perform(update.cues);
  }

  /** Acts on what the microphone made out, and tells whether the turn is thereby over. */
  function actOn(hearing: Hearing): boolean {
    if (hearing.heard === 'words') void exchange(hearing.words);
    if (hearing.heard === 'failure') show({ microphone: false, notice: hearing.why });
    return hearing.heard === 'words';
  }

  async function wait(seconds: number, locale: string, signal: AbortSignal): Promise<void> {
    show({ activity: { doing: 'waiting' } });
    const waiting = new AbortController();
    const either = AbortSignal.any([signal, waiting.signal]);
    if (screen.microphone) void listenForAlexa(locale, either).then(actOn);
    await pause(seconds, signal);
    waiting.abort();
  }

  async function attend({ sessionOpen, locale }: Update, signal: AbortSignal): Promise<void> {
    const showSoFar = (soFar: string): void => show({ activity: { doing: 'listening', soFar } });
    showSoFar('');
    const hearing = await (sessionOpen
      ? listen(locale, signal, showSoFar)
      : listenForAlexa(locale, signal));
    if (signal.aborted || actOn(hearing)) return;
    if (hearing.heard === 'silence' && sessionOpen) return exchange('');
    if (hearing.heard === 'silence') show({ microphone: false, notice: DOZED });
    show({ activity: IDLE });
  }

  async function perform(cues: Update['cues']): Promise<void> {
    const signal = cutIn();
    const { update, repliesDue } = screen;
    // A reply that is on its way will be performed in place of this.
    if (!update || repliesDue > 0) return;
    for (const cue of cues) {
      const seconds = waitIn(cue);
      if (seconds > 0) await wait(seconds, update.locale, signal);
      else if (screen.voices && 'sound' in cue) await playSound(cue.sound, signal);
      else if (screen.voices && 'text' in cue) {
        show({ activity: { doing: 'speaking', speaker: cue.speaker } });
        await speak(cue, update.locale, signal);
      }
      if (signal.aborted) return;
    }
    if (screen.microphone) return attend(update, signal);
    show({ activity: IDLE });
  }

  function wake(): void {
    if (!screen.update?.sessionOpen) void exchange(null);
  }

  return {
    say: (words) => void exchange(words),
    wake,
    skip: () => {
      if (['speaking', 'waiting'].includes(screen.activity.doing)) void perform([]);
    },
    setVoices(voices) {
      localStorage.setItem(MUTED, voices ? '' : 'yes');
      show({ voices });
      if (screen.activity.doing === 'speaking') void perform([]);
    },
    setMicrophone(microphone) {
      show({ microphone, notice: null });
      if (microphone && !screen.update?.sessionOpen) wake();
      else void perform(microphone && screen.prompt ? [screen.prompt] : []);
    },
  };
}
