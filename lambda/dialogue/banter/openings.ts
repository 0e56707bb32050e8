import type { Event } from '../../match/events';
import { isPerson, type OpenMatch } from '../../match/match';
import { isOver } from '../../match/modes';
import { isCharacter } from '../../match/names';
import type { Player } from '../../player/player';
import { winnerOf } from '../../rules/game';
import { seatsInPlay, type Seat } from '../../rules/round';
import { calledBid, type Showdown } from '../../rules/showdown';
import type { Opening } from './choose';
import { absenceFacts, historyFacts, showdownFacts, tableFacts } from './facts';
import type { Cue, Fact } from './script';

function opening({ names }: OpenMatch, seat: Seat, cue: Cue, facts: readonly Fact[]): Opening[] {
  const speaker = names[seat];
  return isCharacter(speaker) ? [{ speaker, cue, facts }] : [];
}

/** `underWay` is for a return to a game in progress, whose players have met already. */
export function greetings(
  player: Player,
  table: OpenMatch,
  millisecondsAway: number,
  underWay: boolean,
): Opening[] {
  const seats = isOver(table) ? [...table.names.keys()] : seatsInPlay(table.game);
  return seats.flatMap((seat) => {
    const history = historyFacts(player, player, table, seat);
    return opening(table, seat, 'greet', [
      ...history.filter((fact) => !(underWay && fact === 'firstMeeting')),
      ...(underWay || !history.includes('firstMeeting') ? absenceFacts(millisecondsAway) : []),
      ...tableFacts(player, table, seat, 0),
    ]);
  });
}

function afterShowdown(player: Player, table: OpenMatch, showdown: Showdown): Opening[] {
  const { loser, caller, call } = showdown;
  const bidder = calledBid(showdown).seat;
  const peopleLeft = seatsInPlay(table.game).some((seat) => isPerson(table, seat));
  // The end of the game has lines of its own.
  if (loser === null || isOver(table) || !peopleLeft) return [];
  const winner = loser === caller ? bidder : caller;
  const between = (seat: Seat, cue: Cue, other: Seat): Opening[] =>
    opening(table, seat, cue, [
      ...tableFacts(player, table, seat, other),
      ...showdownFacts(table, showdown),
    ]);
  if (table.game.dice[loser] === 0 && !isPerson(table, loser)) return between(loser, 'out', winner);
  const onlookers = seatsInPlay(table.game).filter((seat) => seat !== loser && seat !== winner);
  const watching = onlookers.flatMap((seat) => between(seat, 'watched', loser));
  if (call === 'calza') return watching;
  return [
    ...between(loser, loser === caller ? 'misjudged' : 'caught', winner),
    ...between(winner, loser === caller ? 'upheld' : 'caughtThem', loser),
    ...watching,
  ];
}

/** Who might speak at an event, given the player as they were before it and now are. */
export function openingsAt(
  event: Event,
  before: Player,
  now: Player,
  millisecondsAway: number,
): Opening[] {
  const { table } = event;
  const { bids } = table.game;
  switch (event.event) {
    case 'seated':
      return greetings(now, table, millisecondsAway, false);
    case 'bid':
      return opening(
        table,
        event.seat,
        'bid',
        tableFacts(now, table, event.seat, bids.at(-2)?.seat),
      );
    case 'called': {
      const facts = tableFacts(now, table, event.seat, bids.at(-1)?.seat);
      return event.call === 'liar' ? opening(table, event.seat, 'call', facts) : [];
    }
    case 'showdown':
      return afterShowdown(now, table, event.showdown);
    case 'ended': {
      const winner = winnerOf(table.game) ?? 0;
      const won = !isPerson(table, winner);
      const seat = won ? winner : (table.rounds.at(-1)?.loser ?? winner);
      return opening(table, seat, won ? 'won' : 'beaten', historyFacts(before, now, table, seat));
    }
    case 'dealt':
    case 'tookBack':
    case 'dropped':
    case 'undone':
      return [];
  }
}
