import { COLOURS, type Name } from '../match/names';
import { newGame } from '../rules/game';
import { pick, stream } from '../rules/random';
import { nextSeat } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import { careerOf } from './career';
import { beginPlay, deal, endPlay, finish, playBots } from './play';
import { recap } from './recap';
import type { State, Table } from './state';
import { note, prefaced, say, type Step } from './step';
import { isOver, layTable } from './table';

/** The seats and rules that the settings give the next game. */
export function nextTable({ settings, active }: State): { names: Name[]; rules: Rules } {
  const { rules, opponents, party } = settings;
  return {
    names:
      active === 'real'
        ? [...COLOURS.slice(0, party.people), ...party.bots]
        : ['you', ...opponents],
    rules: { ...rules, palifico: rules.palifico && rules.set === 'dudo' },
  };
}

export function unfinishedGame(state: State): Table | null {
  const table = state[state.active];
  return table && !isOver(table) ? table : null;
}

/** Replaces the active game with a new one from the settings. */
export function dealNewGame(before: State, seed: string): Step {
  const { active, settings, experience } = before;
  const { names, rules } = nextTable(before);
  const opener = pick([...names.keys()], stream(seed, 'opener'));
  const table = layTable(active, names, settings.level, newGame(rules, names.length, opener), seed);
  const knowsAces = experience.knowsAces || (rules.set === 'dudo' && active === 'own');
  const state: State = {
    ...before,
    career: active === 'own' ? careerOf(before) : before.career,
    experience: { ...experience, welcomed: true, knowsAces },
    lesson: null,
    setUp: null,
  };
  const withLevel = settings.level !== (before[active]?.level ?? 'normal');
  return prefaced(
    [
      { act: 'seating', withLevel },
      ...(knowsAces === experience.knowsAces ? [] : [note('aceLesson')]),
      ...(before.setUp ? [note('afterSilence')] : []),
    ],
    endPlay(state, playBots(deal(beginPlay(state, table)))),
  );
}

/** Leaves any lesson or set-up for the active game, dealing one if need be. */
export function startOrResume(before: State, seed: string): Step {
  const active = before.real ? before.active : 'own';
  const state = { ...before, active, lesson: null, setUp: null };
  return unfinishedGame(state) ? say(state, ...recap(state, 0)) : dealNewGame(state, seed);
}

/** The player's game is played out without them; a game with real dice is simply put away. */
export function resign(state: State): Step {
  const table = unfinishedGame(state);
  if (!table) return say(state);
  if (table.kind === 'real') {
    const home: State = { ...state, real: null, active: 'own' };
    return say(home, note('partyEnded'), ...(unfinishedGame(home) ? recap(home, 0) : []));
  }
  const dice = table.game.dice.with(0, 0);
  const game = { ...table.game, dice, bids: [], palificoRound: false, turn: nextSeat({ dice }, 0) };
  const play = beginPlay(state, { ...table, game, showdowns: [] });
  return prefaced([note('resigned')], endPlay(state, finish(play)));
}
