// The player knows a question only by its words, so what they agree to is read from the speech.
import type { State } from '../../../lambda/dialogue/state';
import { KEPT, placeOf, type Change, type Kept } from './changes';
import type { Wish } from './wishes';

const NAMES: Readonly<Record<Kept, RegExp>> = {
  own: /your own/i,
  real: /real.dice/i,
  tour: /\btable (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/i,
  daily: /daily deal|today's deal/i,
};

export function names(speech: string, mode: Kept): boolean {
  return NAMES[mode].test(speech);
}

export function questionIn(speech: string): string {
  return /[^.!?]*\?$/.exec(speech)?.[0] ?? '';
}

export function isAboutErasing(speech: string): boolean {
  return /erase/i.test(questionIn(speech));
}

/** Whether the question holds up something that the player has just asked for. */
export function holdsUp(speech: string): boolean {
  return /\bdrop\b|switch to/i.test(questionIn(speech));
}

function gameNamed(question: string, state: State): Kept {
  const [, dropped = question] = /\bdrop (.*?)(?: and |\?)/i.exec(question) ?? [];
  return KEPT.find((mode) => names(dropped, mode)) ?? placeOf(state);
}

/** What a yes means, after some speech that followed a wish. */
export function yesTo(speech: string, state: State, wish: Wish): Wish {
  const question = questionIn(speech);
  const place = placeOf(state);
  const game = gameNamed(question, state);
  const yes = (allows: readonly Change[], leadsTo?: Kept): Wish => ({
    words: 'yes',
    allows,
    leadsTo,
  });
  if (/\bdrop\b/i.test(question)) {
    const loss: Change[] = /as a loss/.test(speech) ? [`score ${game}`] : [];
    return { ...wish, ...yes([...wish.allows, `drop ${game}`, ...loss], wish.leadsTo) };
  }
  if (/switch to/i.test(question)) {
    const offered = !wish.allows.some((change) => change.startsWith('settings'));
    return offered ? yes(['settings own', 'deal own'], 'own') : { ...wish, words: 'yes' };
  }
  if (/give up/i.test(question)) return yes([`play ${game}`, `score ${game}`]);
  if (/for everyone/i.test(question))
    return yes(['drop real', 'deal real'], placeOf({ ...state, matches: state.matches.slice(1) }));
  if (/forget|tally/i.test(question)) return yes(['score own', 'score real']);
  if (/whisper|brief/i.test(question)) return yes(['delivery']);
  if (/this time|your level/i.test(question)) return yes(['settings own', 'deal own'], 'own');
  if (/take back|did you mean|still want|are you saying|count/i.test(question))
    return yes([`play ${place}`, `score ${place}`]);
  return /again|ready|before|on to|back to|daily|lap/i.test(question)
    ? yes([`deal ${game}`], game)
    : yes([]);
}
