import type { Match } from '../../match/match';
import { isOver, MODES } from '../../match/modes';
import type { ModeName } from '../../match/names';
import { LESSONS } from '../../match/modes/lesson';
import { companyOf } from '../../match/modes/own';
import { MAX_PACE, type Delivery, type Settings } from '../../player/settings';
import { MAX_SEATS } from '../../rules/rule-sets';
import type { Act, Note } from '../acts';
import type { Changes, DeliveryChange } from '../commands';
import { startLesson } from '../lessons';
import { dealNewGame, dropQuestion, nextMatch, sameRules, startOrResume } from '../new-game';
import type { SetUp } from '../questions';
import { recap, restingQuestion } from '../recap';
import { applyChanges } from './changes';
import { activeMode, inLesson, matchInPlay, settingsInHand, unfinished } from '../state';
import { withConversation, withMatch, withoutLesson, withPlayer, type State } from '../state';
import { ask, note, prefaced, say, type Situation, type Step } from '../step';

export function withSettings(situation: Situation, settings: Settings): Situation {
  return { ...situation, state: withPlayer(situation.state, { settings }) };
}

/** The table that a setting is for. The tour and the daily deal lay their own. */
function settableMode(state: State): ModeName {
  const mode = state.conversation.setUp ? 'real' : activeMode(state);
  return MODES[mode].settable ? mode : 'own';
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

/** Asks the next of the two real-dice questions, or deals if neither is left. */
export function setUpParty(
  situation: Situation,
  settings: Settings,
  next: SetUp['ask'] | null,
): Step {
  const { state } = situation;
  const asking = withConversation(withoutLesson(state), {
    setUp: { ask: next ?? 'bots', settings },
  });
  if (next) return say(asking, ...(state.conversation.setUp ? [] : [note('realDice')]));
  const idle = idleHouseRules(nextMatch(situation, 'real', settings)).map(note);
  return prefaced(
    idle,
    dealNewGame(withSettings({ ...situation, state: asking }, settings), 'real'),
  );
}

function stillToAsk(
  peopleKnown: boolean,
  { people, bots, cast }: Changes,
  { party }: Settings,
): SetUp['ask'] | null {
  if (!peopleKnown && people === undefined) return 'people';
  return bots !== undefined || cast || party.people.length === MAX_SEATS ? null : 'bots';
}

/** Before the first move a change redeals at once; later it waits, and a restart is offered. */
export function adopt(before: Situation, settings: Settings, newGame = false): Step {
  const { setUp } = before.state.conversation;
  if (setUp) return prefaced([note('okay')], setUpParty(before, settings, setUp.ask));
  const situation = withSettings(before, settings);
  const { state } = situation;
  const mode = settableMode(state);
  const match = unfinished(state, mode);
  const [was, next] = [before.state.player.settings, settings].map((each) =>
    nextMatch(situation, mode, each),
  ) as [Match, Match];
  const idle = idleHouseRules(next)
    .filter((warning) => !idleHouseRules(was).includes(warning))
    .map(note);
  if (newGame && match?.begun)
    return ask(before.state, dropQuestion(state, 'newGame', mode, settings), ...idle);
  if (!newGame && mode !== activeMode(state) && unfinished(state)) {
    return say(state, note('fixedTable'), { act: 'nextGame' }, ...idle);
  }
  if (match && !newGame && sameRules(match, next) && match.names.join() === next.names.join()) {
    const back = withMatch(state, match);
    return say(
      back,
      note('alreadySet'),
      ...idle,
      ...(match === matchInPlay(state) ? [] : recap(back, 0)),
    );
  }
  if (!match?.begun) return prefaced(idle, dealNewGame(situation, mode));
  return ask(state, dropQuestion(state, 'restart', mode, settings), { act: 'nextGame' }, ...idle);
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
  if (MODES[mode].countsFor === 'daily') {
    return current
      ? ask(state, 'ownGame', note('dailyOnce'))
      : startOrResume(situation, 'own', Infinity);
  }
  if (!current) {
    const offered = restingQuestion(state);
    return dealNewGame(situation, mode, offered.ask === 'tourTable' ? offered.table : undefined);
  }
  const stage = MODES[mode].settable ? undefined : current.stage;
  return ask(state, { ...dropQuestion(state, 'newGame', mode, state.player.settings), stage });
}

/** `how` is `ask` for words that only hint at a change, and `newGame` when one was asked for. */
export function changeSettings(
  situation: Situation,
  changes: Changes,
  how?: 'ask' | 'newGame',
): Step {
  const { state, pending } = situation;
  const { setUp } = state.conversation;
  const current = settingsInHand(state);
  const real = changes.real ?? MODES[settableMode(state)].realCups;
  const settings = applyChanges(
    current,
    changes,
    real ? null : companyOf(current, state.player.career.played),
  );
  if ('act' in settings) {
    return { ...say(state, settings), question: pending.ask === 'opponents' ? pending : undefined };
  }
  const changesParty = JSON.stringify(settings.party) !== JSON.stringify(current.party);
  const next = stillToAsk(setUp?.ask === 'bots', changes, settings);
  if (!setUp && (changes.real || changesParty) && unfinished(state, 'real')?.begun) {
    return ask(state, { ask: 'newParty', settings, next: changes.real ? next : null });
  }
  if (changes.palifico && settings.rules.set !== 'dudo') {
    const dudo = { ...settings, rules: { ...settings.rules, set: 'dudo' } } as const;
    return ask(state, { ask: 'dudo', settings: dudo }, note('palificoNeedsDudo'));
  }
  if (how === 'ask' && !changes.real) return ask(state, { ask: 'settings', settings });
  if (changes.real || (setUp && next !== setUp.ask)) return setUpParty(situation, settings, next);
  return adopt(situation, settings, how === 'newGame');
}

export function adoptDelivery(state: State, delivery: Delivery, told: readonly string[]): Step {
  const keys = Object.keys(delivery) as (keyof Delivery)[];
  const changed = keys.filter(
    (key) => told.includes(key) || delivery[key] !== state.player.delivery[key],
  );
  return say(
    withPlayer(state, { delivery }),
    ...changed.map((key): Act => ({ act: 'delivery', changed: key })),
  );
}

export function changeDelivery(state: State, change: DeliveryChange, doubtful = false): Step {
  const { pace: asked, ...rest } = change;
  const { pace } = state.player.delivery;
  const paces = {
    slower: Math.max(pace - 1, -MAX_PACE),
    faster: Math.min(pace + 1, MAX_PACE),
    normal: 0,
  };
  const delivery = { ...state.player.delivery, ...rest, pace: asked ? paces[asked] : pace };
  const differs = JSON.stringify(delivery) !== JSON.stringify(state.player.delivery);
  if (doubtful && differs) return ask(state, { ask: 'delivery', delivery });
  return adoptDelivery(state, delivery, Object.keys(change));
}
