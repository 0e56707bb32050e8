import { MAX_PACE, type Delivery } from '../player/settings';
import { MAX_SEATS } from '../rules/rule-sets';
import type { Act, Note } from './acts';
import type { Changes, DeliveryChange } from './commands';
import { dealNewGame, nextTable, unfinishedGame } from './new-game';
import { recap } from './recap';
import { applyChanges } from './setting-changes';
import type { State, Table } from './state';
import { ask, note, prefaced, say, type Situation, type Step } from './step';

function matchesSettings(table: Table, state: State): boolean {
  const { names, rules } = nextTable(state);
  const { set, palifico, calza, dice } = table.game.rules;
  return (
    table.level === state.settings.level &&
    table.names.join() === names.join() &&
    [set, palifico, calza, dice].join() ===
      [rules.set, rules.palifico, rules.calza, rules.dice].join()
  );
}

/** House rules that are on but cannot come into play at the next table. */
function idleHouseRules(state: State): Note[] {
  const { names, rules } = nextTable(state);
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
  const peopleKnown = state.setUp === 'bots' || changes.people !== undefined;
  const botsKnown = namesBots(changes) || state.settings.party.people === MAX_SEATS;
  if (peopleKnown && botsKnown) {
    const party: State = { ...state, active: 'real' };
    return prefaced(idleHouseRules(party).map(note), dealNewGame(party, seed));
  }
  const answered = changes.people !== undefined || changes.real;
  return say(
    { ...state, setUp: peopleKnown ? 'bots' : 'people' },
    ...(answered ? [] : [note('okay')]),
  );
}

export function beginParty(state: State, changes: Changes, seed: string): Step {
  const step = setUpParty(
    { ...state, lesson: null, setUp: 'people' },
    { ...changes, real: true },
    seed,
  );
  return step.state.setUp ? prefaced([note('realDice')], step) : step;
}

/** Before the first move a change redeals at once; later it waits, and a restart is offered. */
export function changeSettings(situation: Situation, changes: Changes, newGame = false): Step {
  const { state: before, seed } = situation;
  const real = changes.real ?? (before.setUp !== null || before.active === 'real');
  const settings = applyChanges(before.settings, changes, real);
  if ('act' in settings) {
    const question = situation.pending.ask === 'opponents' ? situation.pending : undefined;
    return { ...say(before, settings), question };
  }
  const state = { ...before, settings };
  if (changes.real) {
    const inProgress = unfinishedGame({ ...state, active: 'real' })?.begun;
    return inProgress ? ask(state, 'newParty') : beginParty(state, changes, seed);
  }
  if (changes.palifico && settings.rules.set !== 'dudo') {
    return ask(state, 'dudo', note('palificoNeedsDudo'));
  }
  if (state.setUp) return setUpParty(state, changes, seed);
  const table = unfinishedGame(state);
  const known = changes.calza || changes.palifico ? [] : idleHouseRules(before);
  const idle = idleHouseRules(state)
    .filter((warning) => !known.includes(warning))
    .map(note);
  const saidSettings = Object.keys(changes).length > 0;
  if (newGame && table && (table.begun || !saidSettings)) {
    return ask(before, { ask: 'newGame', settings }, ...idle);
  }
  if (table && !newGame && matchesSettings(table, state)) {
    const back = { ...state, lesson: null };
    return say(back, note('alreadySet'), ...idle, ...(state.lesson ? recap(back, 0) : []));
  }
  if (table?.begun) return ask(state, 'restart', { act: 'nextGame' }, ...idle);
  return prefaced(idle, dealNewGame(state, seed));
}

export function changeDelivery(state: State, change: DeliveryChange): Step {
  const { pace: asked, ...rest } = change;
  const { pace } = state.delivery;
  const paces = {
    slower: Math.max(pace - 1, -MAX_PACE),
    faster: Math.min(pace + 1, MAX_PACE),
    normal: 0,
  };
  const delivery = { ...state.delivery, ...rest, pace: asked ? paces[asked] : pace };
  const changed = Object.keys(change) as (keyof Delivery)[];
  return say(
    { ...state, delivery },
    ...changed.map((key): Act => ({ act: 'delivery', changed: key })),
  );
}
