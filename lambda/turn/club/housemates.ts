import type { Circle } from '../../dialogue/club/standings';
import type { State } from '../../dialogue/state';
import { recordOf } from '../whose';
import type { Outing } from './items';

/** Housemates' scores are read from their own records, so there is nothing to post or to erase. */
export async function houseCircle(outing: Outing, state: State): Promise<Circle> {
  const { household } = state;
  const stateAt = async (inPlay: number): Promise<State> =>
    inPlay === household.inPlay
      ? state
      : (await recordOf(outing, outing.request.account, { ...household, inPlay })).saved.state;
  const people = household.people.map(async ({ place }) => ({
    who: place,
    scores: (await stateAt(place)).player.daily?.scores ?? {},
  }));
  return { you: household.inPlay, people: await Promise.all(people) };
}
