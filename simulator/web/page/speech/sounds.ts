import type { Sound } from '../../../../lambda/languages/saying/speech';
import { pause } from './pauses';

interface Jingle {
  /** Noise is a hiss, cut off above each note. */
  readonly wave: OscillatorType | 'noise';
  readonly noteSeconds: number;
  readonly hertz: readonly number[];
}

/** Stand-ins for Amazon's sound library, which only an Echo can play. */
const JINGLES: Readonly<Record<Sound, Jingle>> = {
  dice: { wave: 'square', noteSeconds: 0.05, hertz: [820, 1240, 700, 1100, 930, 1380, 760] },
  good: { wave: 'triangle', noteSeconds: 0.15, hertz: [659, 988] },
  bad: { wave: 'triangle', noteSeconds: 0.22, hertz: [294, 208] },
  cups: { wave: 'square', noteSeconds: 0.08, hertz: [180, 140] },
  cheer: { wave: 'triangle', noteSeconds: 0.11, hertz: [659, 784, 988, 1319] },
  applause: { wave: 'triangle', noteSeconds: 0.14, hertz: [523, 659, 784, 1047, 784, 1047] },
  fanfare: { wave: 'sawtooth', noteSeconds: 0.16, hertz: [392, 523, 659, 784, 659, 784] },
  music: { wave: 'sine', noteSeconds: 0.4, hertz: [523, 659, 587, 784] },
  bell: { wave: 'sine', noteSeconds: 1, hertz: [440] },
  door: { wave: 'sawtooth', noteSeconds: 0.07, hertz: [90, 98, 112, 130, 155, 185, 170] },
  boat: { wave: 'sawtooth', noteSeconds: 0.3, hertz: [82, 73, 87] },
  drum: { wave: 'noise', noteSeconds: 0.2, hertz: [700, 500, 9000] },
  water: { wave: 'noise', noteSeconds: 0.8, hertz: [1400, 900] },
  fire: { wave: 'noise', noteSeconds: 0.07, hertz: [5000, 600, 3500, 7000, 500, 800, 4200, 6000] },
  crowd: { wave: 'noise', noteSeconds: 0.18, hertz: [700, 950, 600, 1100, 800, 650] },
  thunder: { wave: 'noise', noteSeconds: 0.7, hertz: [500, 220] },
};

let context: AudioContext | undefined;

function noise(audio: AudioContext): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  // Loud, as the filter takes most of it away.
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 6 - 3);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}

export async function playSound(sound: Sound, signal: AbortSignal): Promise<void> {
  // Until the first click or key a browser would hold the notes back, and play them late.
  if (!navigator.userActivation.hasBeenActive) return;
  const audio = (context ??= new AudioContext());
  const { wave, noteSeconds, hertz } = JINGLES[sound];
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + noteSeconds;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.002, end);
    const note =
      wave === 'noise' ? noise(audio) : new OscillatorNode(audio, { type: wave, frequency });
    const shaped =
      wave === 'noise' ? note.connect(new BiquadFilterNode(audio, { frequency })) : note;
    shaped.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
  await pause(hertz.length * noteSeconds, signal);
}
