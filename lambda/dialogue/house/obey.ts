import type { HouseCommand } from '../commands';
import { notUnderstood, type Situation, type Step } from '../step';

export function obeyHouse({ state }: Situation, _command: HouseCommand): Step {
  return notUnderstood(state);
}
