import { pause } from './pauses';

interface Jingle {
  readonly wave: OscillatorType;
  readonly noteSeconds: number;
  readonly hertz: readonly number[];
}

/** Stand-ins for Amazon's sound library, which only an Echo can play. Scenery is silent. */
const JINGLES: Readonly<Record<string, Jingle>> = {
  dice: { wave: 'square', noteSeconds: 0.05, hertz: [820, 1240, 700, 1100, 930, 1380, 760] },
  good: { wave: 'triangle', noteSeconds: 0.15, hertz: [659, 988] },
  bad: { wave: 'triangle', noteSeconds: 0.22, hertz: [294, 208] },
  cups: { wave: 'square', noteSeconds: 0.08, hertz: [180, 140] },
  cheer: { wave: 'triangle', noteSeconds: 0.11, hertz: [659, 784, 988, 1319] },
  applause: { wave: 'triangle', noteSeconds: 0.14, hertz: [523, 659, 784, 1047, 784, 1047] },
  fanfare: { wave: 'sawtooth', noteSeconds: 0.16, hertz: [392, 523, 659, 784, 659, 784] },
  bell: { wave: 'sine', noteSeconds: 1, hertz: [440] },
};

let audio: AudioContext | undefined;

export async function playSound(sound: string, signal: AbortSignal): Promise<void> {
  const jingle = JINGLES[sound];
  // Until the first click or key a browser would hold the notes back, and play them late.
  if (!jingle || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of jingle.hertz.entries()) {
    const start = audio.currentTime + index * jingle.noteSeconds;
    const end = start + jingle.noteSeconds;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.002, end);
    const note = new OscillatorNode(audio, { type: jingle.wave, frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
  await pause(jingle.hertz.length * jingle.noteSeconds, signal);
}
