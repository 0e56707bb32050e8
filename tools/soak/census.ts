import { FIRST_PERSON, PLACES, type Person } from '../../lambda/dialogue/house/household';
import type { State } from '../../lambda/dialogue/state';
import { decode } from '../../lambda/storage/record';
import { decodeRoll } from '../../lambda/storage/saved-roll';
import { keyOf, rollKeyOf } from '../../lambda/storage/store';
import type { Rig } from './rig';

/** What the database holds for an account, read behind the skill's back. */
export interface Census {
  readonly people: readonly Person[];
  /** By the id of their owner, who may have left. */
  readonly records: ReadonlyMap<string, State>;
}

export async function takeCensus(rig: Rig, account: string): Promise<Census> {
  const items = await rig.items([rollKeyOf(account), ...PLACES.map((at) => keyOf(account, at))]);
  const roll = items.find(({ id }) => id?.S === rollKeyOf(account));
  const records = items
    .filter((item) => item !== roll)
    .map((item) => decode(item.record?.S).saved)
    .map(({ owner = FIRST_PERSON.id, state }) => [owner, state] as const);
  return {
    people: decodeRoll(roll?.record?.S)?.household.people ?? [FIRST_PERSON],
    records: new Map(records),
  };
}
