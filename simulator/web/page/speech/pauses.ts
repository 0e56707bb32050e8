import { MUSIC_SECONDS } from '../../../../lambda/languages/en/say/speech';
import type { Cue } from '../../../ssml';

/** How many seconds a cue holds the game up. An Echo would fill them with music. */
export function waitIn(cue: Cue): number {
  if ('pauseSeconds' in cue) return cue.pauseSeconds;
  return 'sound' in cue && cue.sound === 'music' ? MUSIC_SECONDS : 0;
}

export function pause(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal.addEventListener('abort', () => resolve());
  });
}
