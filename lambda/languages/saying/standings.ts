import type { ClubNews, Standing, Standings, Who } from '../../dialogue/club/acts';
import { when, type Narrator } from './narrator';
import type { ClubTalk, Entry } from './phrasebook/club';
import type { Speech } from './speech';

/** More than this cannot be followed by ear. A house has at most eight, and hears them all. */
const MOST_NAMED = 3;
const MOST_READ_OUT = 5;
/** Long enough to write two digits down. */
const PAUSE = { pauseSeconds: 0.7 };

export function inPairs(say: ClubTalk, code: string): Speech {
  const pairs = code.match(/../g) ?? [];
  return pairs.flatMap((pair, index) => [
    [...pair].map((digit) => say.digit(Number(digit))).join(' ') +
      (index < pairs.length - 1 ? '...' : '.'),
    PAUSE,
  ]);
}

export function entriesOf(
  { say, scene }: Pick<Narrator, 'say' | 'scene'>,
  table: readonly Standing[],
  you: Who,
): Entry[] {
  const nameOf = (who: Who): string =>
    typeof who === 'string'
      ? say.club().aliases[who]
      : (scene.household.people.find(({ place }) => place === who)?.name ?? say.house.unnamed(who));
  return table.map((one) => ({ ...one, who: nameOf(one.who), isYou: one.who === you }));
}

function someOf(say: ClubTalk, entries: readonly Entry[]): string[] {
  const names = entries.map(({ who }) => who);
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 1), say.others(names.length - MOST_NAMED + 1)];
}

function dayInClub(say: ClubTalk, day: readonly Entry[]): Speech {
  const rank = day.find(({ isYou }) => isYou)?.rank;
  if (!rank) return [];
  if (day.length === 1) return [say.firstToPlay];
  const ranking = (wanted: (other: number) => boolean): Entry[] =>
    day.filter((one) => !one.isYou && wanted(one.rank));
  const shared = ranking((other) => other === rank).length > 0;
  const beaten = ranking((other) => other > rank);
  const leaders = ranking((other) => other === 1);
  const names = { beaten: someOf(say, beaten), leaders: someOf(say, leaders) };
  return [say.place({ rank, of: day.length, shared, ...names })];
}

function tellDay(narrator: Narrator, { you, day, week }: Standings): Speech {
  const say = narrator.say.club();
  const played = entriesOf(narrator, day, you);
  if (typeof you === 'string') return dayInClub(say, played);
  const others = played.filter(({ isYou }) => !isYou);
  const rivals = entriesOf(narrator, week, you).filter(({ isYou, points }) => isYou || points > 0);
  return [
    ...(others.length > 0 ? [say.housematesScored(others)] : []),
    ...when(rivals.length > 1, say.week('house', rivals)),
  ];
}

function tellWeek(narrator: Narrator, { you, day, week }: Standings): Speech {
  const say = narrator.say.club();
  const all = entriesOf(narrator, week, you);
  const where = typeof you === 'string' ? 'club' : 'house';
  const rest = where === 'club' ? all.slice(MOST_READ_OUT) : [];
  return [
    say.week(where, all.slice(0, all.length - rest.length)),
    ...rest.filter(({ isYou }) => isYou).map((own) => say.yourWeek(own, all.length)),
    ...when(day.length === 0 && all.length > 1, say.heldBack),
  ];
}

export function tellNews(narrator: Narrator, told: ClubNews): Speech | string {
  const say = narrator.say.club();
  switch (told.news) {
    case 'line':
      return say.lines[told.line];
    case 'joined':
      return say.joined(say.aliases[told.alias], told.members);
    case 'code':
      return [say.codeIs, ...inPairs(say, told.code), say.codeLasts(told.days)];
    case 'removed':
      return say.removed(say.aliases[told.alias]);
    case 'removable':
      return say.removable(told.aliases.map((alias) => say.aliases[alias]));
    case 'firstStands':
      return say.firstStands(told.points);
    case 'day':
      return tellDay(narrator, told.standings);
    case 'week':
      return tellWeek(narrator, told.standings);
    case 'winners':
      return say.won(entriesOf(narrator, told.winners, told.you), told.final);
  }
}
