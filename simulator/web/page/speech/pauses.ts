import { MUSIC_SECONDS } from '../../../../lambda/languages/saying/speech';
import type { Cue } from '../../../ssml';

/** Anything shorter is a pause for effect. */
const SHORTEST_WAIT_SECONDS = 5;

/** How many seconds a cue holds the game up for the player. An Echo would fill them with music. */
export function waitIn(cue: Cue): number {
  if ('pauseSeconds' in cue && cue.pauseSeconds >= SHORTEST_WAIT_SECONDS) return cue.pauseSeconds;
  return 'sound' in cue && cue.sound === 'music' ? MUSIC_SECONDS : 0;
}

export function pause(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal.addEventListener('abort', () => resolve());
  });
}
