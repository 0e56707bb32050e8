import { CHARACTERS } from '../bots/cast';
import type { Event } from '../match/events';
import { wasHeard, type OpenMatch } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import { isCharacter } from '../match/names';
import { withLineHeard } from '../player/acquaintance';
import { absorb, type Player } from '../player/player';
import type { SpeechStyle } from '../player/settings';
import { stream, type Random } from '../rules/random';
import type { Showdown } from '../rules/showdown';
import type { Act } from './acts';
import type { LineId } from './banter/acts';
import { chooseLine, type Chosen } from './banter/choose';
import { greetings, openingsAt } from './banter/openings';
import { lineId, type Script } from './banter/script';
import { HOSTS } from './hosts';
import { LONG_AGO } from './recap';
import { matchInPlay, withPlayer, type State } from './state';
import type { Beat } from './step';

/** The chance of a line at each event, and how many of those one reply may hold. */
const TALK: Record<SpeechStyle, Partial<Record<Event['event'], number>> & { perReply: number }> = {
  brief: { perReply: 0 },
  normal: { seated: 1, bid: 0.03, called: 0.15, showdown: 0.3, ended: 1, perReply: 1 },
  chatty: { seated: 1, bid: 0.4, called: 0.7, showdown: 1, ended: 1, perReply: 3 },
};

export interface Told {
  readonly state: State;
  readonly acts: readonly Act[];
}

interface Occasion {
  readonly script: Script;
  readonly now: number;
  readonly millisecondsAway: number;
}

function adding({ state, acts }: Told, ...more: readonly Act[]): Told {
  return { state, acts: [...acts, ...more] };
}

function saying({ state, acts }: Told, line: LineId, act: Act): Told {
  const linesHeard = withLineHeard(state.player.linesHeard, line);
  return { state: withPlayer(state, { linesHeard }), acts: [...acts, act] };
}

function remarking(told: Told, chosen: Chosen | null): Told {
  return chosen ? saying(told, chosen.line, { act: 'remark', ...chosen }) : told;
}

/** Wording has a stream of its own, which depends on no hidden die. */
function wording({ state, acts }: Told, ...labels: readonly (string | number)[]): Random {
  return stream(
    matchInPlay(state)?.seed ?? '',
    'wording',
    state.tableNumber,
    acts.length,
    ...labels,
  );
}

function lineAt(told: Told, event: Event, before: Player, occasion: Occasion): Chosen | null {
  const { player } = told.state;
  const talk = TALK[player.delivery.style];
  const random = wording(told, event.event);
  const framing = event.event === 'seated' || event.event === 'ended';
  const spoken = told.acts.filter((act) => 'line' in act || act.act === 'tellShown').length;
  const quiet = framing ? HOSTS[event.table.mode].hasStory : spoken >= talk.perReply;
  if (quiet || modeOf(event.table).tutor) return null;
  const openings = openingsAt(event, before, player, occasion.millisecondsAway);
  const isParting = openings.some(({ cue }) => cue === 'out');
  if (!isParting && random() >= (talk[event.event] ?? 0)) return null;
  return chooseLine(occasion.script, openings, player.linesHeard, random);
}

/** The player was once two dice behind, and this showdown has brought them level. */
function isComeback({ game, rounds }: OpenMatch, { hands }: Showdown): boolean {
  const behind = ([own = 0, ...others]: readonly number[]): number => Math.max(...others) - own;
  const behindIn = (cups: Showdown['hands']): number => behind(cups.map(({ length }) => length));
  const wasFarBehind = rounds.some((round) => behindIn(round.hands) >= 2);
  return Boolean(hands[0]?.length) && wasFarBehind && behindIn(hands) > 0 && behind(game.dice) <= 0;
}

/** The host points out a character's tell on its first bluff, and then leaves it to be learnt. */
function tellShown(before: Player, { tells, delivery }: Player): Act[] {
  const speaker = CHARACTERS.find((name) => tells[name]?.bluffs && !before.tells[name]?.bluffs);
  return speaker && delivery.style !== 'brief' ? [{ act: 'tellShown', speaker }] : [];
}

function tellEvent(told: Told, event: Event, before: Player, occasion: Occasion): Told {
  const { table } = event;
  const { player } = told.state;
  const withRemark = (so: Told): Told => remarking(so, lineAt(so, event, before, occasion));
  const withLeadIn = (act: Extract<Act, { act: 'bid' | 'call' }>): Told => {
    const chosen = lineAt(told, event, before, occasion);
    return chosen ? saying(told, chosen.line, { ...act, line: chosen.line }) : adding(told, act);
  };
  switch (event.event) {
    case 'seated':
      return withRemark(told);
    case 'dealt':
      return adding(told, { act: 'deal' });
    case 'bid': {
      const act = { act: 'bid', seat: event.seat, bid: event.bid } as const;
      const name = table.names[event.seat];
      if (!event.tell || !isCharacter(name)) return withLeadIn(act);
      const line = lineId(occasion.script[name].tell);
      return saying(told, line, { ...act, line });
    }
    case 'called':
      return withLeadIn({ act: 'call', seat: event.seat, call: event.call });
    case 'showdown': {
      const { showdown } = event;
      const { round } = showdown;
      if (!wasHeard(table, showdown) && !modeOf(table).realCups)
        return adding(told, { act: 'roundInBrief', round });
      const left = table.game.dice[showdown.loser ?? showdown.caller] ?? 0;
      const act = { act: 'showdown', round, left, comeback: isComeback(table, showdown) } as const;
      return withRemark(adding(told, act, ...(isOver(table) ? [] : tellShown(before, player))));
    }
    case 'ended': {
      const closing = HOSTS[table.mode].closes?.(before, player, table) ?? [];
      return adding(withRemark(adding(told, { act: 'gameOver' })), ...closing);
    }
    case 'tookBack':
    case 'dropped':
    case 'undone':
      return told;
  }
}

function tellAct(before: Told, act: Act, { script, millisecondsAway }: Occasion): Told {
  const told = adding(before, act);
  const { player } = told.state;
  const match = matchInPlay(told.state);
  const missed = act.act === 'note' && act.note === 'welcomeBack' && millisecondsAway >= LONG_AGO;
  if (!missed || !match || modeOf(match).tutor || player.delivery.style === 'brief') return told;
  const openings = greetings(player, match, millisecondsAway, true);
  return remarking(told, chooseLine(script, openings, player.linesHeard, wording(told)));
}

/** A round that is dealt and over within one reply gets one sentence, so its moves go untold. */
function isUntold(beats: readonly Beat[], index: number): boolean {
  const kindOf = (beat: Beat): string => ('event' in beat ? beat.event : '');
  const kinds = beats.map(kindOf);
  const dealtAt = kinds.lastIndexOf('dealt', index);
  const isMove = ['dealt', 'bid', 'called'].includes(kinds[index] ?? '');
  return isMove && dealtAt >= 0 && kinds.includes('showdown', index);
}

/** One tell slips out in a game at most, or they would be catchphrases. */
function asHeard(event: Event, { linesHeard: [thisGame = ''] }: Player, script: Script): Event {
  if (event.event !== 'bid' || !event.tell) return event;
  const heardOne = CHARACTERS.some((name) => thisGame.includes(lineId(script[name].tell)));
  return { ...event, tell: !heardOne };
}

/** Folds each event into the player, and turns it into something to say. */
export function tellBeats(start: State, beats: readonly Beat[], occasion: Occasion): Told {
  return beats.reduce<Told>(
    (told, beat, index) => {
      if ('act' in beat) return tellAct(told, beat, occasion);
      const { player: before } = told.state;
      const event = asHeard(beat, before, occasion.script);
      const absorbed = {
        ...told,
        state: {
          ...told.state,
          player: absorb(before, event, HOSTS[event.table.mode], occasion.now),
        },
      };
      return isUntold(beats, index) ? absorbed : tellEvent(absorbed, event, before, occasion);
    },
    { state: start, acts: [] },
  );
}
