/** Loaded on demand, as no move needs it. */
export function clubDialogue(): typeof import('./obey') {
  return require('./obey');
}
