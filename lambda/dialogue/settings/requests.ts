import type { Match } from '../../match/match';
import { isOver, MODES } from '../../match/modes';
import { LESSONS } from '../../match/modes/lesson';
import { companyOf } from '../../match/modes/own';
import type { ModeName } from '../../match/names';
import type { Settings } from '../../player/settings';
import { MAX_SEATS } from '../../rules/rule-sets';
import type { Act, Note } from '../acts';
import type { Changes } from '../commands';
import { HOSTS } from '../hosts';
import { startLesson } from '../lessons';
import { dealNewGame, droppedOf, planFor, sameRules, startOrResume } from '../new-game';
import { restingQuestion } from '../recap';
import { activeMode, inLesson, matchInPlay, settingsInHand, unfinished } from '../state';
import { withConversation, withoutLesson, withPlayer, type State } from '../state';
import { ask, note, prefaced, say, type Situation, type Step } from '../step';
import { applyChanges } from './changes';
import { tableOf, type Plan, type SetUp } from './plan';

export function withSettings(situation: Situation, settings: Settings): Situation {
  return { ...situation, state: withPlayer(situation.state, { settings }) };
}

/** The table that some changes are for. The tour and the daily deal lay their own. */
function modeFor(
  state: State,
  { real = state.conversation.setUp ? true : undefined }: Changes,
): ModeName {
  if (real !== undefined) return real ? 'real' : 'own';
  return MODES[activeMode(state)].settable ? activeMode(state) : 'own';
}

/** House rules that are on but cannot come into play at a table. */
function idleHouseRules({ names, game: { rules } }: Match): Note[] {
  const idle: [boolean, Note][] = [
    [rules.calza && names.length < 3, 'calzaNeedsSeats'],
    [rules.palifico && names.length < 3, 'palificoNeedsSeats'],
    [rules.palifico && rules.dice === 1, 'palificoNeedsDice'],
  ];
  return idle.flatMap(([applies, warning]) => (applies ? [warning] : []));
}

function newlyIdle({ player: { settings } }: State, plan: Plan): Act[] {
  const before = idleHouseRules(tableOf({ ...plan, settings }));
  return idleHouseRules(tableOf(plan))
    .filter((warning) => !before.includes(warning))
    .map(note);
}

/** Lays the table, with nothing more to be confirmed. */
export function carryOut(situation: Situation, plan: Plan): Step {
  const { state } = situation;
  const { mode, stage, settings, next } = plan;
  if (next) {
    const asking = withConversation(withoutLesson(state), { setUp: { ask: next, settings } });
    return say(asking, note(state.conversation.setUp ? 'okay' : 'realDice'));
  }
  return prefaced(
    newlyIdle(state, plan),
    dealNewGame(withSettings(situation, settings), mode, stage),
  );
}

/** Before the first move a setting redeals at once; later it waits, and a restart is offered. */
function adopt(situation: Situation, plan: Plan): Step {
  const { state } = withSettings(situation, plan.settings);
  const idle = newlyIdle(situation.state, plan);
  const match = unfinished(state, plan.mode);
  const next = tableOf(plan);
  const nextGame = { act: 'nextGame', plan } as const;
  if (plan.mode !== activeMode(state) && unfinished(state))
    return say(state, note('fixedTable'), nextGame, ...idle);
  if (match && sameRules(match, next) && match.names.join() === next.names.join()) {
    const back =
      match === matchInPlay(state) ? say(state) : startOrResume({ ...situation, state }, plan.mode);
    return prefaced([note('alreadySet'), ...idle], back);
  }
  if (!match?.begun) return carryOut(situation, plan);
  return ask(state, { ask: 'restart', plan, drops: droppedOf(match) }, nextGame, ...idle);
}

/** Does what was asked for, unless that would drop a game that has been begun. */
export function follow(situation: Situation, plan: Plan): Step {
  const { state } = situation;
  if (!plan.deals) return adopt(situation, plan);
  const match = unfinished(state, plan.mode);
  // A set-up began with the word to drop the family's old game.
  const agreed = state.conversation.setUp && MODES[plan.mode].realCups;
  return match?.begun && !agreed
    ? ask(state, { ask: 'newGame', plan, drops: droppedOf(match) })
    : carryOut(situation, plan);
}

/** "New game" with nothing more is about whatever is being played, a lesson included. */
export function startAgain(situation: Situation): Step {
  const { state } = situation;
  const match = matchInPlay(state);
  if (state.conversation.setUp) return say(state);
  if (match && inLesson(state)) {
    return isOver(match)
      ? startOrResume(situation)
      : startLesson(situation, LESSONS[match.stage] ?? 'basics');
  }
  const mode = activeMode(state);
  const current = unfinished(state, mode);
  if (HOSTS[mode].recalls) {
    return current
      ? ask(state, 'ownGame', note('dailyOnce'))
      : follow(situation, planFor(situation, 'own'));
  }
  if (!current) {
    const offered = restingQuestion(state);
    return dealNewGame(situation, mode, offered.ask === 'tourTable' ? offered.table : undefined);
  }
  const plan = planFor(situation, mode, MODES[mode].settable ? undefined : current.stage);
  return ask(state, { ask: 'newGame', plan, drops: droppedOf(current) });
}

function stillToAsk(
  setUp: SetUp | null,
  { people, bots, cast }: Changes,
  { party }: Settings,
): SetUp['ask'] | null {
  if (setUp?.ask !== 'bots' && people === undefined) return 'people';
  return bots !== undefined || cast || party.people.length === MAX_SEATS ? null : 'bots';
}

/** `how` is `ask` for words that only hint at a change, and `newGame` when one was asked for. */
export function changeSettings(
  situation: Situation,
  changes: Changes,
  how?: 'ask' | 'newGame',
): Step {
  const { state, pending } = situation;
  const { setUp } = state.conversation;
  const mode = modeFor(state, changes);
  const { realCups } = MODES[mode];
  const current = realCups ? settingsInHand(state) : state.player.settings;
  const company = realCups ? null : companyOf(current, state.player.career.played);
  // Palifico is a rule of Dudo, so it brings Dudo with it, and is asked about.
  const needsDudo =
    changes.palifico && (changes.set ?? (realCups ? current.party : current).rules.set) !== 'dudo';
  const settings = applyChanges(
    current,
    needsDudo ? { ...changes, set: 'dudo' } : changes,
    company,
    state.player.rating?.points,
  );
  if ('act' in settings) {
    return { ...say(state, settings), question: pending.ask === 'opponents' ? pending : undefined };
  }
  const setsUp = realCups && Boolean(changes.real ?? setUp);
  const seats = ({ party }: Settings): string => [party.people, party.bots].join();
  const plan: Plan = {
    ...planFor(situation, mode),
    settings,
    deals: how === 'newGame' || setsUp || seats(settings) !== seats(current),
    next: setsUp ? stillToAsk(setUp, changes, settings) : null,
  };
  if (needsDudo) return ask(state, { ask: 'dudo', plan }, note('palificoNeedsDudo'));
  if (how === 'ask' && !changes.real) return ask(state, { ask: 'settings', plan });
  return follow(situation, plan);
}
