import { atRest, happen } from '../match/events';
import { levelNamed, type Match } from '../match/match';
import { isOver, modeOf, MODES } from '../match/modes';
import type { ModeName } from '../match/names';
import { begin, hasLostARound, withdraw } from '../match/play';
import { following } from '../match/take-backs';
import type { Rules } from '../rules/rule-sets';
import { HOSTS } from './hosts';
import { houseLine } from './house/acts';
import { isShared } from './house/household';
import { recap, WHICH_GAME } from './recap';
import type { Dropped, Plan } from './settings/plan';
import { activeMode, matchOf, unfinished, withConversation, withExperience } from './state';
import { withMatch, type State } from './state';
import { ask, note, prefaced, say, tell, type Situation, type Step } from './step';

export function droppedOf(match: Match): Dropped {
  const { mode, stage } = match;
  const loses = Boolean(HOSTS[mode].forfeits) && !isOver(match) && hasLostARound(match);
  return { mode, stage, loses };
}

function nextStage(situation: Situation, mode: ModeName): number {
  return HOSTS[mode].stage?.(situation) ?? 0;
}

/** A new game in a mode, by the settings as they are. */
export function planFor(
  situation: Situation,
  mode: ModeName,
  stage = nextStage(situation, mode),
): Plan {
  return { mode, stage, settings: situation.state.player.settings, deals: true, next: null };
}

export function sameRules(one: Match, other: Match): boolean {
  const keys = Object.keys(one.game.rules) as (keyof Rules)[];
  return (
    levelNamed(one) === levelNamed(other) &&
    keys.every((key) => one.game.rules[key] === other.game.rules[key])
  );
}

/** Leaves any lesson or set-up for a mode's match, if it has one. */
function goTo(before: State, mode: ModeName): State {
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
  const host = HOSTS[mode];
  const bar = host.bars?.(player, stage);
  if (bar) return say(state, bar);
  const recalled = host.recalls?.(player, stage);
  if (recalled) return say(goTo(state, mode), recalled);
  const last = matchOf(state, mode);
  const laid = MODES[mode].lay(player.settings, seed, stage, player.rating?.points);
  const match = following(last, laid);
  const { set } = match.game.rules;
  const withRules = !last || !sameRules(last, match) || set !== 'classic';
  // The tour explains aces itself, when they arrive.
  const meetsAces = set === 'dudo' && !modeOf(match).realCups && !player.experience.knowsAces;
  const knowsAces = player.experience.knowsAces || meetsAces;
  const welcomed = withExperience(withConversation(state, { setUp: null }), {
    welcomed: true,
    knowsAces,
  });
  const arrives = mode !== activeMode(state) && !state.conversation.setUp;
  const gathers = modeOf(match).realCups && (state.conversation.setUp !== null || !last);
  return prefaced(
    [
      ...(last && droppedOf(last).loses
        ? happen(atRest(last), last, { event: 'dropped' }).events
        : []),
      ...(arrives && !host.namesItself ? [WHICH_GAME] : []),
      ...host.opens(player, match, { act: 'seating', withRules, withColours: gathers }),
      ...(meetsAces && !host.hasStory ? [note('aceLesson')] : []),
      ...(gathers ? [note('afterSilence')] : []),
    ],
    tell(welcomed, begin(match, player.reads)),
  );
}

export function startOrResume(
  situation: Situation,
  mode = activeMode(situation.state),
  millisecondsAway = 0,
): Step {
  const match = unfinished(situation.state, mode);
  const isOld = HOSTS[mode].recalls && match?.stage !== nextStage(situation, mode);
  if (!match || (isOld && !match.begun)) return dealNewGame(situation, mode);
  const state = goTo(situation.state, mode);
  return say(state, ...recap(state, millisecondsAway), ...(isOld ? [note('oldDeal')] : []));
}

/** Goes to a mode from anywhere: to its game in progress, or else to a new one. */
export function switchTo(situation: Situation, mode: ModeName, stage?: number): Step {
  const { state } = situation;
  const match = unfinished(state, mode);
  if (MODES[mode].realCups && !matchOf(state, mode)) {
    const elsewhere = isShared(state.household) ? [houseLine('tableElsewhere')] : [];
    return say(state, { act: 'refusal', refusal: 'noRealGame' }, ...elsewhere);
  }
  if (stage !== undefined && stage !== match?.stage) {
    if (!match?.begun || HOSTS[mode].bars?.(state.player, stage))
      return dealNewGame(situation, mode, stage);
    const plan = planFor(situation, mode, stage);
    return ask(state, { ask: 'newGame', plan, drops: droppedOf(match) });
  }
  if (match || !MODES[mode].settable || !matchOf(state, mode))
    return startOrResume(situation, mode, Infinity);
  const back = goTo(state, mode);
  return say(back, ...recap(back, Infinity));
}

/** The player's game is played out without them; a game with real dice is simply put away. */
export function resign(state: State, mode = activeMode(state)): Step {
  const match = unfinished(state, mode);
  if (!match) return say(state);
  if (modeOf(match).realCups) {
    const home = { ...state, matches: state.matches.filter((other) => other !== match) };
    return say(home, note('partyEnded'), ...(home.matches.length > 0 ? recap(home, 0, true) : []));
  }
  return prefaced([note('resigned')], tell(state, withdraw(match, 0, state.player.reads)));
}
