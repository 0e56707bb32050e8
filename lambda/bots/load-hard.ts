/** The hard bot, loaded when a hard move, a hint or a verdict first needs it. */
export function hardBot(): typeof import('./hard') {
  return require('./hard');
}
