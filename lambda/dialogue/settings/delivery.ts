import { MAX_PACE, type Delivery } from '../../player/settings';
import type { Act } from '../acts';
import type { DeliveryChange } from '../commands';
import { withPlayer, type State } from '../state';
import { ask, say, type Step } from '../step';

export function adoptDelivery(state: State, delivery: Delivery, told: readonly string[]): Step {
  const keys = Object.keys(delivery) as (keyof Delivery)[];
  const changed = keys.filter(
    (key) => told.includes(key) || delivery[key] !== state.player.delivery[key],
  );
  return say(
    withPlayer(state, { delivery }),
    ...changed.map((key): Act => ({ act: 'delivery', changed: key })),
  );
}

export function changeDelivery(state: State, change: DeliveryChange, doubtful = false): Step {
  const { pace: asked, ...rest } = change;
  const { pace } = state.player.delivery;
  const paces = {
    slower: Math.max(pace - 1, -MAX_PACE),
    faster: Math.min(pace + 1, MAX_PACE),
    normal: 0,
  };
  const delivery = { ...state.player.delivery, ...rest, pace: asked ? paces[asked] : pace };
  const differs = JSON.stringify(delivery) !== JSON.stringify(state.player.delivery);
  if (doubtful && differs) return ask(state, { ask: 'delivery', delivery });
  return adoptDelivery(state, delivery, Object.keys(change));
}
