import { modeOf, MODES, type ModeName } from '../match/modes';
import { begin, withdraw } from '../match/play';
import { recap } from './recap';
import {
  activeMode,
  matchOf,
  unfinished,
  withConversation,
  withExperience,
  withMatch,
  type State,
} from './state';
import { note, prefaced, say, tell, type Step } from './step';

/** Replaces a mode's match with a new one. */
export function dealNewGame(before: State, seed: string, mode = activeMode(before)): Step {
  const { settings, experience, reads } = before.player;
  const match = MODES[mode].lay(settings, seed);
  const meetsAces = match.game.rules.set === 'dudo' && !modeOf(match).realCups;
  const knowsAces = experience.knowsAces || meetsAces;
  const welcomed = withExperience(before, { welcomed: true, knowsAces });
  const withLevel = settings.level !== (matchOf(before, mode)?.level ?? 'normal');
  return prefaced(
    [
      { act: 'seating', withLevel },
      ...(knowsAces === experience.knowsAces ? [] : [note('aceLesson')]),
      ...(before.conversation.setUp ? [note('afterSilence')] : []),
    ],
    tell(withConversation(welcomed, { setUp: null }), begin(match, reads)),
  );
}

/** Leaves any lesson or set-up for a mode's match, if it has one. */
export function goTo(before: State, mode: ModeName): State {
  const match = matchOf(before, mode);
  const state = withConversation(before, { setUp: null });
  return match ? withMatch(state, match) : state;
}

export function startOrResume(before: State, seed: string, mode = activeMode(before)): Step {
  const state = goTo(before, mode);
  return unfinished(state, mode) ? say(state, ...recap(state, 0)) : dealNewGame(state, seed, mode);
}

/** The player's game is played out without them; a game with real dice is simply put away. */
export function resign(state: State): Step {
  const match = unfinished(state);
  if (!match) return say(state);
  if (modeOf(match).realCups) {
    const home = { ...state, matches: state.matches.filter((other) => other !== match) };
    return say(home, note('partyEnded'), ...(unfinished(home) ? recap(home, 0) : []));
  }
  return prefaced([note('resigned')], tell(state, withdraw(match, 0, state.player.reads)));
}
