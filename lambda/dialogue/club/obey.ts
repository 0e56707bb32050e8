import type { ClubCommand } from '../commands';
import { notUnderstood, type Situation, type Step } from '../step';

export function obeyClub({ state }: Situation, _command: ClubCommand): Step {
  return notUnderstood(state);
}
