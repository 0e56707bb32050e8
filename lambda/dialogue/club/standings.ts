import { DAYS_IN_A_WEEK, mondayOf, weekOf } from '../../match/week';
import { hasPlayed } from '../../player/daily';
import { FULL_MARKS, type Scores } from '../../player/scores';
import { unfinished, type State } from '../state';
import type { ClubAct, Standing, Standings, Who } from './acts';
import { isOverEverywhere, type Club } from './club';

/** A club or a household, and which of its people is asking. */
export interface Circle {
  readonly you: Who;
  readonly people: readonly { readonly who: Who; readonly scores: Scores }[];
}

export function circleOf({ members }: Club, you: Who): Circle {
  return { you, people: members.map(({ alias, points }) => ({ who: alias, scores: points })) };
}

function ranked({ people }: Pick<Circle, 'people'>, days: readonly number[]): Standing[] {
  const totals = people.map(({ who, scores }) => ({
    who,
    points: days.reduce((sum, day) => sum + (scores[day] ?? 0), 0),
  }));
  return totals
    .map((one) => ({ ...one, rank: totals.filter(({ points }) => points > one.points).length + 1 }))
    .sort((one, other) => one.rank - other.rank);
}

/** A day's results are held back for as long as the person could still play it. */
function isShown(state: State, day: number, today: number): boolean {
  if (hasPlayed(state.player.daily, day)) return true;
  const begun = unfinished(state, 'daily');
  return day < today && !(begun?.begun && begun.stage === day);
}

function daysShown(state: State, week: number, today: number): number[] {
  const days = Array.from({ length: DAYS_IN_A_WEEK }, (_, weekday) => mondayOf(week) + weekday);
  return days.filter((day) => isShown(state, day, today));
}

export function standingsOn(day: number, circle: Circle, state: State, today: number): Standings {
  const people = circle.people.filter(({ scores }) => typeof scores[day] === 'number');
  return {
    you: circle.you,
    day: isShown(state, day, today) ? ranked({ people }, [day]) : [],
    week: ranked(circle, daysShown(state, weekOf(day), today)),
  };
}

/** A week with no score, or with nobody to beat, has no winners. */
export type Winners = Extract<ClubAct, { news: 'winners' }>;

/** Who won the week before this one. Null while the person has a deal of that week to finish. */
export function lastWinners(
  circle: Circle,
  state: State,
  today: number,
  now: number,
): Winners | null {
  const days = daysShown(state, weekOf(today) - 1, today);
  if (days.length < DAYS_IN_A_WEEK) return null;
  const table = ranked(circle, days);
  const winners = table.filter(({ rank, points }) => rank === 1 && points > 0 && table.length > 1);
  const sunday = mondayOf(weekOf(today)) - 1;
  const mayYetPlay = ({ who }: Standing): boolean =>
    who !== circle.you && circle.people.some((one) => one.who === who && !(sunday in one.scores));
  const best = table[0]?.points ?? 0;
  const isOpen = table.some((one) => mayYetPlay(one) && one.points + FULL_MARKS >= best);
  const final = !isOpen || isOverEverywhere(sunday, now);
  return { act: 'club', news: 'winners', you: circle.you, winners, final };
}
