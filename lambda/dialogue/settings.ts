import type { Match } from '../match/match';
import { modeOf, MODES } from '../match/modes';
import { MAX_PACE, type Delivery } from '../player/settings';
import { MAX_SEATS } from '../rules/rule-sets';
import type { Act, Note } from './acts';
import type { Changes, DeliveryChange } from './commands';
import { dealNewGame } from './new-game';
import { recap } from './recap';
import { applyChanges } from './setting-changes';
import {
  activeMode,
  inLesson,
  unfinished,
  withConversation,
  withMatch,
  withoutLesson,
  withPlayer,
  type State,
} from './state';
import { ask, note, prefaced, say, type Situation, type Step } from './step';

function matchesSettings(match: Match, state: State): boolean {
  const {
    names,
    game: { rules },
  } = modeOf(match).lay(state.player.settings, '');
  const { set, palifico, calza, dice } = match.game.rules;
  return (
    match.level === state.player.settings.level &&
    match.names.join() === names.join() &&
    [set, palifico, calza, dice].join() ===
      [rules.set, rules.palifico, rules.calza, rules.dice].join()
  );
}

/** House rules that are on but cannot come into play at the next table. */
function idleHouseRules(state: State, mode = activeMode(state)): Note[] {
  const {
    names,
    game: { rules },
  } = MODES[mode].lay(state.player.settings, '');
  const idle: [boolean, Note][] = [
    [rules.calza && names.length < 3, 'calzaNeedsSeats'],
    [rules.palifico && names.length < 3, 'palificoNeedsSeats'],
    [rules.palifico && rules.dice === 1, 'palificoNeedsDice'],
  ];
  return idle.flatMap(([applies, warning]) => (applies ? [warning] : []));
}

function namesBots({ bots, cast }: Changes): boolean {
  return bots !== undefined || cast !== undefined;
}

/** Asks whichever of the two real-dice questions is still open, or deals. */
function setUpParty(state: State, changes: Changes, seed: string): Step {
  const peopleKnown = state.conversation.setUp === 'bots' || changes.people !== undefined;
  const botsKnown = namesBots(changes) || state.player.settings.party.people === MAX_SEATS;
  if (peopleKnown && botsKnown) {
    return prefaced(idleHouseRules(state, 'real').map(note), dealNewGame(state, seed, 'real'));
  }
  const answered = changes.people !== undefined || changes.real;
  return say(
    withConversation(state, { setUp: peopleKnown ? 'bots' : 'people' }),
    ...(answered ? [] : [note('okay')]),
  );
}

export function beginParty(state: State, changes: Changes, seed: string): Step {
  const step = setUpParty(
    withConversation(withoutLesson(state), { setUp: 'people' }),
    { ...changes, real: true },
    seed,
  );
  return step.state.conversation.setUp ? prefaced([note('realDice')], step) : step;
}

/** Before the first move a change redeals at once; later it waits, and a restart is offered. */
export function changeSettings(situation: Situation, changes: Changes, newGame = false): Step {
  const { state: before, seed } = situation;
  const real =
    changes.real ?? (before.conversation.setUp !== null || MODES[activeMode(before)].realCups);
  const settings = applyChanges(before.player.settings, changes, real);
  if ('act' in settings) {
    const question = situation.pending.ask === 'opponents' ? situation.pending : undefined;
    return { ...say(before, settings), question };
  }
  const state = withPlayer(before, { settings });
  if (changes.real) {
    const inProgress = unfinished(state, 'real')?.begun;
    return inProgress ? ask(state, 'newParty') : beginParty(state, changes, seed);
  }
  if (changes.palifico && settings.rules.set !== 'dudo') {
    return ask(state, 'dudo', note('palificoNeedsDudo'));
  }
  if (state.conversation.setUp) return setUpParty(state, changes, seed);
  const match = unfinished(state);
  const known = changes.calza || changes.palifico ? [] : idleHouseRules(before);
  const idle = idleHouseRules(state)
    .filter((warning) => !known.includes(warning))
    .map(note);
  const saidSettings = Object.keys(changes).length > 0;
  if (newGame && match && (match.begun || !saidSettings)) {
    return ask(before, { ask: 'newGame', settings }, ...idle);
  }
  if (match && !newGame && matchesSettings(match, state)) {
    const back = withMatch(state, match);
    return say(back, note('alreadySet'), ...idle, ...(inLesson(state) ? recap(back, 0) : []));
  }
  if (match?.begun) return ask(state, 'restart', { act: 'nextGame' }, ...idle);
  return prefaced(idle, dealNewGame(state, seed));
}

export function changeDelivery(state: State, change: DeliveryChange): Step {
  const { pace: asked, ...rest } = change;
  const { pace } = state.player.delivery;
  const paces = {
    slower: Math.max(pace - 1, -MAX_PACE),
    faster: Math.min(pace + 1, MAX_PACE),
    normal: 0,
  };
  const delivery = { ...state.player.delivery, ...rest, pace: asked ? paces[asked] : pace };
  const changed = Object.keys(change) as (keyof Delivery)[];
  return say(
    withPlayer(state, { delivery }),
    ...changed.map((key): Act => ({ act: 'delivery', changed: key })),
  );
}
