import { CHARACTERS } from '../../bots/cast';
import { MODES } from '../../match/modes';
import { COLOURS, type Colour } from '../../match/names';
import { withdraw } from '../../match/play';
import { winsAt } from '../../player/evening';
import type { Settings } from '../../player/settings';
import { MAX_SEATS, MIN_SEATS } from '../../rules/rule-sets';
import type { Act } from '../acts';
import type { Command } from '../commands';
import { dealNewGame, resign } from '../new-game';
import { withSettings } from './requests';
import { activeMode, inLesson, unfinished, type State } from '../state';
import {
  ask,
  note,
  notUnderstood,
  prefaced,
  refuse,
  say,
  tell,
  type Situation,
  type Step,
} from '../step';

export function isAtParty(state: State): boolean {
  return MODES[activeMode(state)].realCups && !inLesson(state) && !state.conversation.setUp;
}

/** At a family's table, "the scores" are the evening's and not the owner's. */
export function hasTally({ state, now }: Situation): boolean {
  return isAtParty(state) && Object.keys(winsAt(state.player.evening, now)).length > 0;
}

/** Bots give up their seats to people, and one keeps a last person company. */
function withPeople(settings: Settings, people: readonly Colour[]): Settings {
  const fitting = settings.party.bots.slice(0, MAX_SEATS - people.length);
  const bots = people.length + fitting.length < MIN_SEATS ? CHARACTERS.slice(0, 1) : fitting;
  return { ...settings, party: { ...settings.party, people, bots } };
}

/** A game in which nobody has moved is laid again, and any other waits for the next. */
function reseat(before: Situation, people: readonly Colour[], news: Act): Step {
  const situation = withSettings(before, withPeople(before.state.player.settings, people));
  const redeals = unfinished(situation.state)?.begun === false;
  return prefaced([news], redeals ? dealNewGame(situation) : say(situation.state));
}

export function join(situation: Situation, named?: Colour): Step {
  const { state } = situation;
  if (!isAtParty(state)) return notUnderstood(state);
  const { people } = state.player.settings.party;
  const name = named ?? COLOURS.find((colour) => !people.includes(colour));
  if (!name) return refuse(state, 'seatsTaken');
  if (people.includes(name)) return say(state, { act: 'party', change: 'seated', name });
  const seated = COLOURS.filter((colour) => colour === name || people.includes(colour));
  return reseat(situation, seated, { act: 'party', change: 'joins', name });
}

/** The colour that a lone word, or "it's Blue", gives in answer to who is leaving. */
export function leaverIn({ pending }: Situation, command: Command): Colour | undefined {
  if (pending.ask !== 'whoLeaves' || (command.do !== 'word' && command.do !== 'iAm')) return;
  return command.colour;
}

export function leave(situation: Situation, name: Colour | undefined, confirmed = false): Step {
  const { state } = situation;
  if (!isAtParty(state)) return notUnderstood(state);
  const { people } = state.player.settings.party;
  // "I'm leaving" is a goodbye only if it leaves nobody behind.
  if (!name)
    return people.length > 1 ? ask(state, 'whoLeaves') : ask(state, 'nothing', note('saved'));
  if (!people.includes(name)) return say(state, { act: 'party', change: 'absent', name });
  const match = unfinished(state);
  const seat = match?.names.indexOf(name) ?? -1;
  const holdsDice = match?.begun && Boolean(match.game.dice[seat]);
  if (holdsDice && !confirmed) return ask(state, { ask: 'leave', name });
  const staying = people.filter((colour) => colour !== name);
  const news = { act: 'party', change: 'left', name } as const;
  if (staying.length === 0) return prefaced([news], resign(state));
  const step = reseat(situation, staying, news);
  if (!match || !holdsDice) return step;
  return prefaced(step.beats, tell(step.state, withdraw(match, seat, state.player.reads)));
}
