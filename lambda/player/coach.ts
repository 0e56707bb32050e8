import { evidenceOf, HABITS, habitsSince, hasHabit } from './habits';
import type { Count, Evidence, Habit, Habits } from './habits';
import type { Moment } from './moments';
import type { Review } from './review';

/** Advice that holds for anyone, for when the player's own games have nothing new to show. */
export const MAXIMS = ['expect', 'listen', 'pressure', 'follow', 'tells', 'fewDice'] as const;
export type Maxim = (typeof MAXIMS)[number];

/** One thing that the coach has to say. */
export type Point =
  | { readonly point: 'habit'; readonly evidence: Evidence; readonly again: boolean }
  | { readonly point: 'mended'; readonly evidence: Evidence }
  | { readonly point: 'worst' | 'best'; readonly moment: Moment }
  | { readonly point: 'allHints' | 'noMistake' }
  | { readonly point: 'maxim'; readonly maxim: Maxim };

/** What the coach remembers having said. Times are counted in `Habits.games`. */
export interface Coaching {
  /** When each habit was last named, and the count quoted, which goes once it has mended. */
  readonly named: Readonly<
    Partial<Record<Habit, { readonly at: number; readonly quoted: Count | null }>>
  >;
  /** Until when each point rests, by its `keyOf`. */
  readonly resting: Readonly<Record<string, number>>;
}

export const NO_COACHING: Coaching = { named: {}, resting: {} };

const GAMES_OF_REST = 4;
/** A fall of this many standard errors is seldom luck. */
const CLEAR_FALL = 2;
const FEWEST_CHANCES = 3;

function keyOf(point: Point): string {
  if ('evidence' in point) return `${point.point} ${point.evidence.habit}`;
  if ('moment' in point) return `${point.point} ${movedKey(point.moment)}`;
  return point.point === 'maxim' ? point.maxim : point.point;
}

function movedKey({ round, over, move }: Moment): string {
  return [round, ...Object.values(over ?? {}), ...Object.values(move)].join('');
}

/** The usual test of two proportions. */
function hasFallen(before: Count, now: Count): boolean {
  const pooled = (before.times + now.times) / (before.of + now.of);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / before.of + 1 / now.of));
  const fall = before.times / before.of - now.times / now.of;
  return now.of >= FEWEST_CHANCES && fall > CLEAR_FALL * error;
}

/** Once a habit has been named, only the games since then count for or against it. */
function pointOn(habit: Habit, all: Habits, { named }: Coaching): Point | null {
  const { at, quoted } = named[habit] ?? {};
  const habits = at === undefined ? all : habitsSince(all, at);
  const evidence = evidenceOf(habits, habit);
  if (hasHabit(habits, habit)) return { point: 'habit', evidence, again: Boolean(quoted) };
  return quoted && hasFallen(quoted, evidence) ? { point: 'mended', evidence } : null;
}

function pointsIn({ best, worst, course }: Review): Point[] {
  return [
    ...(worst ? [{ point: 'worst', moment: worst } as const] : []),
    ...(best ? [{ point: 'best', moment: best } as const] : []),
    ...(!worst && course?.chosen !== 0 ? [{ point: 'noMistake' } as const] : []),
  ];
}

/** Praise and excuses are said on the way to a point that the player can use. */
const PRELUDES: readonly Point['point'][] = ['allHints', 'mended'];

/** What to say next about the player's game: nothing that was said in the last few games. */
export function nextPoints(coaching: Coaching, habits: Habits, review: Review): Point[] {
  const { chosen, hinted = 0 } = review.course ?? {};
  const points: Point[] = [
    ...(chosen === 0 && hinted > 0 ? [{ point: 'allHints' } as const] : []),
    ...HABITS.flatMap((habit) => pointOn(habit, habits, coaching) ?? []),
    ...pointsIn(review),
  ];
  // A maxim a game is plenty, and so they last until the first has had its rest.
  const maxim = MAXIMS[habits.games % MAXIMS.length]!;
  const fresh = [...points, { point: 'maxim', maxim } as const].filter(
    (point) => (coaching.resting[keyOf(point)] ?? 0) <= habits.games,
  );
  const isPrelude = ({ point }: Point): boolean => PRELUDES.includes(point);
  const prelude = fresh.find(isPrelude);
  return [prelude, fresh.find((point) => !isPrelude(point))].filter((point) => point !== undefined);
}

export function afterSaying(coaching: Coaching, points: readonly Point[], games: number): Coaching {
  const named = points.flatMap((point) => {
    if (!('evidence' in point)) return [];
    const { habit, times, of } = point.evidence;
    const mended = { at: coaching.named[habit]?.at ?? games, quoted: null };
    return [[habit, point.point === 'habit' ? { at: games, quoted: { times, of } } : mended]];
  });
  const resting = [
    ...Object.entries(coaching.resting).filter(([, until]) => until > games),
    ...points.map((point) => [keyOf(point), games + GAMES_OF_REST]),
  ];
  return {
    named: { ...coaching.named, ...Object.fromEntries(named) },
    resting: Object.fromEntries(resting),
  };
}
