import { atRest, happen } from '../match/events';
import type { Match } from '../match/match';
import { modeOf, MODES } from '../match/modes';
import type { ModeName } from '../match/names';
import { begin, isForfeit, withdraw } from '../match/play';
import type { Settings } from '../player/settings';
import type { Rules } from '../rules/rule-sets';
import { HOSTS } from './hosts';
import type { Question } from './questions';
import { recap } from './recap';
import { activeMode, matchOf, unfinished, withConversation, withExperience } from './state';
import { withMatch, type State } from './state';
import { ask, note, prefaced, refuse, say, tell, type Situation, type Step } from './step';

export function nextStage(situation: Situation, mode: ModeName): number {
  return HOSTS[mode].stage?.(situation) ?? 0;
}

/** The table that some settings would bring next. */
export function nextMatch(situation: Situation, mode: ModeName, settings: Settings): Match {
  return MODES[mode].lay(settings, '', nextStage(situation, mode));
}

export function sameRules(one: Match, other: Match): boolean {
  const keys = Object.keys(one.game.rules) as (keyof Rules)[];
  return (
    one.level === other.level && keys.every((key) => one.game.rules[key] === other.game.rules[key])
  );
}

/** Leaves any lesson or set-up for a mode's match, if it has one. */
export function goTo(before: State, mode: ModeName): State {
  const match = matchOf(before, mode);
  const state = withConversation(before, { setUp: null });
  return match ? withMatch(state, match) : state;
}

/** Replaces a mode's match with a new one. */
export function dealNewGame(
  situation: Situation,
  mode = activeMode(situation.state),
  stage = nextStage(situation, mode),
): Step {
  const { state, seed } = situation;
  const { player } = state;
  const bar = HOSTS[mode].bars?.(player, stage);
  if (bar) return say(unfinished(state) && bar.act === 'refusal' ? state : goTo(state, mode), bar);
  const match = MODES[mode].lay(player.settings, seed, stage);
  const last = matchOf(state, mode);
  const { set } = match.game.rules;
  const withRules = !last || !sameRules(last, match) || set !== 'classic';
  // The tour explains aces itself, when they arrive.
  const meetsAces = set === 'dudo' && !modeOf(match).realCups && !player.experience.knowsAces;
  const knowsAces = player.experience.knowsAces || meetsAces;
  const welcomed = withExperience(withConversation(state, { setUp: null }), {
    welcomed: true,
    knowsAces,
  });
  return prefaced(
    [
      ...(last && isForfeit(last) ? happen(atRest(last), last, { event: 'dropped' }).events : []),
      ...HOSTS[mode].opens(player, match, { act: 'seating', withRules }),
      ...(meetsAces && !HOSTS[mode].hasStory ? [note('aceLesson')] : []),
      ...(state.conversation.setUp && modeOf(match).realCups ? [note('afterSilence')] : []),
    ],
    tell(welcomed, begin(match, player.reads)),
  );
}

/** The question to ask before a mode's unfinished game is dropped for another. */
export function dropQuestion(
  state: State,
  ask: 'newGame' | 'restart',
  mode: ModeName,
  settings: Settings,
): Extract<Question, { loses: boolean }> {
  const match = unfinished(state, mode);
  return { ask, mode, settings, loses: match !== null && isForfeit(match) };
}

export function startOrResume(
  situation: Situation,
  mode = activeMode(situation.state),
  millisecondsAway = 0,
): Step {
  const match = unfinished(situation.state, mode);
  const isOld = HOSTS[mode].lapses && match?.stage !== nextStage(situation, mode);
  if (!match || (isOld && !match.begun)) return dealNewGame(situation, mode);
  const state = goTo(situation.state, mode);
  return say(state, ...recap(state, millisecondsAway), ...(isOld ? [note('oldDeal')] : []));
}

/** Goes to a mode from anywhere: to its game in progress, or else to a new one. */
export function switchTo(situation: Situation, mode: ModeName, stage?: number): Step {
  const { state } = situation;
  const match = unfinished(state, mode);
  if (MODES[mode].realCups && !matchOf(state, mode)) return refuse(state, 'noRealGame');
  if (stage !== undefined && stage !== match?.stage) {
    const drops = match?.begun && !HOSTS[mode].bars?.(state.player, stage);
    if (!drops) return dealNewGame(situation, mode, stage);
    return ask(state, { ...dropQuestion(state, 'newGame', mode, state.player.settings), stage });
  }
  if (match || !MODES[mode].settable || !matchOf(state, mode))
    return startOrResume(situation, mode, Infinity);
  const back = goTo(state, mode);
  return say(back, ...recap(back, Infinity));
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
