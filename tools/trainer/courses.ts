import type { PackedNetwork } from '../../lambda/bots/hard/network';
import { crowdFixtures, DUEL_FIXTURES, exploiterFixtures, type Entrant } from './line-ups';
import { frozen, type Course } from './training';

/** Both networks end at one temperature, which puts their scores on one scale for `valuesOf`. */
const FROM_NOTHING = {
  rate: { first: 2e-3, last: 4e-5 },
  temperature: { first: 0.1, last: 0.02 },
};

export function duelCourse(steps: number): Course {
  return { ...FROM_NOTHING, fixtures: DUEL_FIXTURES, steps };
}

export function crowdCourse(steps: number, exploiters: readonly Entrant[]): Course {
  return { ...FROM_NOTHING, fixtures: crowdFixtures(exploiters), steps };
}

/** Its opponents cannot adapt, so an exploiter ends with next to no reward for variety. */
export function exploiterCourse(steps: number, target: PackedNetwork): Course {
  return {
    fixtures: exploiterFixtures(frozen(target)),
    steps,
    rate: { first: 1e-3, last: 5e-5 },
    temperature: { first: 0.04, last: 0.004 },
  };
}
