import type { OpenMatch } from '../../match/match';
import { DAY } from '../../match/week';
import { modeOf } from '../../match/modes';
import { isCharacter } from '../../match/names';
import { wasBluff } from '../../player/acquaintance';
import { costliestHabit } from '../../player/habits';
import type { Player } from '../../player/player';
import { seatsInPlay, type Seat } from '../../rules/round';
import { calledBid, type Showdown } from '../../rules/showdown';
import type { Fact } from './script';
import { HOSTS } from '../hosts';

function those(facts: Partial<Record<Fact, boolean>>): Fact[] {
  return (Object.keys(facts) as Fact[]).filter((fact) => facts[fact]);
}

/** What the table can see between a speaker and another seat. */
export function tableFacts(
  player: Player,
  { names, game }: OpenMatch,
  speaker: Seat,
  other?: Seat,
): Fact[] {
  const party = other === undefined ? undefined : names[other];
  const habit = party === 'you' ? costliestHabit(player.habits)?.habit : undefined;
  return [
    ...(party === 'you' || isCharacter(party) ? [party] : []),
    ...(habit ? [habit] : []),
    ...those({
      lastDie: game.dice[speaker] === 1,
      theirLastDie: other !== undefined && game.dice[other] === 1,
      duel: names.length > 2 && seatsInPlay(game).length === 2,
    }),
  ];
}

export function showdownFacts(table: OpenMatch, showdown: Showdown): Fact[] {
  const bid = calledBid(showdown);
  const margin = showdown.count - bid.quantity;
  return those({
    exact: margin === 0,
    oneShort: margin === -1,
    farOff: Math.abs(margin) >= 3,
    bluff: wasBluff(table, showdown, bid),
  });
}

/** What a speaker remembers of the player, from `before` this game and with it `now` counted. */
export function historyFacts(before: Player, now: Player, table: OpenMatch, speaker: Seat): Fact[] {
  const name = table.names[speaker];
  if (modeOf(table).realCups || !isCharacter(name)) return [];
  const streak = HOSTS[table.mode].scored ? now.career.streak : 0;
  const { career, tour, met, daily } = before;
  // Only the latest daily deal's outcome is kept, so any earlier one may have been a win.
  const mayHaveWonADeal = daily && (daily.dice > 0 || Object.keys(daily.scores).length > 1);
  return those({
    firstMeeting: !met[name],
    wonLastTime: met[name] === 'theyWon',
    lostLastTime: met[name] === 'youWon',
    winStreak: streak >= 2,
    losingStreak: streak <= -3,
    firstWin:
      career.won + tour.won === 0 && !mayHaveWonADeal && !Object.values(met).includes('youWon'),
  });
}

export function absenceFacts(millisecondsAway: number): Fact[] {
  const days = millisecondsAway / DAY;
  return those({ daysAway: days >= 2 && days < 21, weeksAway: days >= 21 });
}
