import type { Event } from '../match/events';
import { isPerson } from '../match/match';
import { modeOf } from '../match/modes';
import { absorb } from '../player/player';
import type { SpeechStyle } from '../player/settings';
import { winnerOf } from '../rules/game';
import { stream } from '../rules/random';
import type { Seat } from '../rules/round';
import { calledBid } from '../rules/showdown';
import type { Act } from './acts';
import { matchInPlay, withConversation, type State } from './state';
import type { Beat } from './step';
import { LINE_COUNTS, type Line, type Moment } from './vocabulary';

/** The chance of a line at each moment, and how many lines one reply may hold. */
const TALK: Record<SpeechStyle, Record<Moment | 'perReply', number>> = {
  brief: { bid: 0, call: 0, caught: 0, win: 0, out: 0, perReply: 0 },
  normal: { bid: 0.15, call: 0.3, caught: 0.35, win: 1, out: 1, perReply: 1 },
  chatty: { bid: 0.4, call: 0.7, caught: 0.8, win: 1, out: 1, perReply: 3 },
};

export interface Told {
  readonly state: State;
  readonly acts: readonly Act[];
}

/** Adds an act, with a line that this game has not heard if one is due. It looks at no dice. */
function withLine(told: Told, event: Event, seat: Seat, moment: Moment, act: Act): Told {
  const { state, acts } = told;
  const { table } = event;
  const seed = matchInPlay(state)?.seed ?? '';
  const talk = TALK[state.player.delivery.style];
  const used = state.conversation.linesSpoken[`${moment}${seat}`] ?? 0;
  const bids = table.game.bids.length - Number(moment === 'bid');
  if (
    isPerson(table, seat) ||
    modeOf(table).tutor ||
    used >= LINE_COUNTS[moment] ||
    stream(seed, 'wording', moment, table.deals, bids)() >= talk[moment] ||
    (acts.filter((said) => 'line' in said && said.line).length >= talk.perReply &&
      !['win', 'out'].includes(moment))
  ) {
    return { state, acts: [...acts, act] };
  }
  const first = Math.floor(stream(seed, 'wording', moment, seat)() * LINE_COUNTS[moment]);
  const line: Line = [moment, (first + used) % LINE_COUNTS[moment]];
  const linesSpoken = { ...state.conversation.linesSpoken, [`${moment}${seat}`]: used + 1 };
  return {
    state: withConversation(state, { linesSpoken }),
    acts: [...acts, { ...act, line } as Act],
  };
}

function tellEvent(told: Told, event: Event): Told {
  const { state, acts } = told;
  const plainly = (act: Act): Told => ({ state, acts: [...acts, act] });
  switch (event.event) {
    case 'seated':
      return { acts, state: withConversation(state, { linesSpoken: {} }) };
    case 'undone':
      return told;
    case 'dealt':
      return plainly({ act: 'deal' });
    case 'bid': {
      const act = { act: 'bid', seat: event.seat, bid: event.bid } as const;
      if (event.tell) return plainly({ ...act, line: 'tell' });
      return withLine(told, event, event.seat, 'bid', act);
    }
    case 'called': {
      const act = { act: 'call', seat: event.seat, call: event.call } as const;
      return event.call === 'calza' ? plainly(act) : withLine(told, event, event.seat, 'call', act);
    }
    case 'showdown': {
      const { showdown, table } = event;
      const { round } = showdown;
      // A round dealt in this same reply ended before the player's turn, so it gets one sentence.
      const dealtAt = acts.findIndex(({ act }) => act === 'deal');
      if (dealtAt >= 0) {
        return { state, acts: [...acts.slice(0, dealtAt), { act: 'roundInBrief', round }] };
      }
      const seat = showdown.loser ?? showdown.caller;
      const left = table.game.dice[seat] ?? 0;
      const act = { act: 'showdown', round, left } as const;
      if (left > 0 && showdown.loser !== calledBid(showdown).seat) return plainly(act);
      return withLine(told, event, seat, left === 0 ? 'out' : 'caught', act);
    }
    case 'ended':
      return withLine(told, event, winnerOf(event.table.game) ?? 0, 'win', { act: 'gameOver' });
  }
}

/** Folds each event into the player, and turns it into something to say. */
export function tellBeats(start: State, beats: readonly Beat[]): Told {
  return beats.reduce<Told>(
    ({ state, acts }, beat) =>
      'act' in beat
        ? { state, acts: [...acts, beat] }
        : tellEvent({ state: { ...state, player: absorb(state.player, beat) }, acts }, beat),
    { state: start, acts: [] },
  );
}
