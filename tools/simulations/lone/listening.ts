// The player knows a question only by its words, so what they agree to is read from the speech.
import type { State } from '../../../lambda/dialogue/state';
import { KEPT, placeOf, type Change } from './changes';
import type { Meaning } from './wishes';
import type { Cues } from './words';

/** The last sentence, if it is a question. */
export function questionIn(speech: string): string {
  return /[^.!?]*\?$/.exec(speech)?.[0] ?? '';
}

/** Whether the question holds up something that the player has just asked for. */
export function holdsUp(cues: Cues, speech: string): boolean {
  return [cues.drop, cues.switch].some((cue) => cue.test(questionIn(speech)));
}

/** What a yes means, after some speech that followed a wish. */
export function yesTo(cues: Cues, speech: string, state: State, wish: Meaning): Meaning {
  const question = questionIn(speech);
  const asks = (cue: RegExp): boolean => cue.test(question);
  const place = placeOf(state);
  const naming = cues.drop.exec(question)?.[1] ?? question;
  const game = KEPT.find((mode) => cues.games[mode].test(naming)) ?? place;
  const ownTable: Meaning = { allows: ['settings own', 'deal own'], leadsTo: 'own' };
  if (asks(cues.drop)) {
    const loss: Change[] = cues.loss.test(speech) ? [`score ${game}`] : [];
    return { ...wish, allows: [...wish.allows, `drop ${game}`, ...loss] };
  }
  if (asks(cues.switch))
    return wish.allows.some((change) => change.startsWith('settings')) ? wish : ownTable;
  if (asks(cues.giveUp)) return { allows: [`play ${game}`, `score ${game}`] };
  if (asks(cues.endParty)) {
    const leadsTo = placeOf({ ...state, matches: state.matches.slice(1) });
    return { allows: ['drop real', 'deal real'], leadsTo };
  }
  if (asks(cues.forget)) return { allows: ['score own', 'score real'] };
  if (asks(cues.delivery)) return { allows: ['delivery'] };
  if (asks(cues.tryLevel)) return ownTable;
  // A round that is reopened brings its game back, in place of a rematch with no move in it.
  if (asks(cues.count) || (asks(cues.move) && place === 'real'))
    return { allows: ['play real', 'score real', 'deal real'] };
  if (asks(cues.move)) return { allows: [`play ${place}`, `score ${place}`] };
  return asks(cues.play) ? { allows: [`deal ${game}`], leadsTo: game } : { allows: [] };
}
