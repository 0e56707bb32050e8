import { housemates, PLACES, type Household } from '../dialogue/house/household';
import { keyOf, type Loaded, type LoadedRoll } from '../storage/store';
import { surely, type Reach, type Turn } from './services';
import { clubs } from './standings';

/** Saves who lives here and who is playing, with the request that made it so. */
export function saveRoll(turn: Turn, roll: LoadedRoll, household: Household): Promise<void> {
  const { account, id } = turn.request;
  return surely(
    turn,
    (signal) => roll.replace({ household, request: id }, signal),
    async (signal) => (await turn.store.loadRoll(account, signal)).kept?.request === id,
  );
}

/** Every record is deleted here. What must go with it goes first, while the record can name it. */
export async function eraseRecord(
  reach: Reach,
  key: string,
  loaded: Loaded,
  forGood = false,
): Promise<void> {
  const { player } = loaded.saved.state;
  if (player.club) await clubs().withdraw(reach, player, forGood);
  const isGone = async (signal: AbortSignal): Promise<boolean> =>
    (await reach.store.load(key, signal)).found === 'nothing';
  return surely(reach, loaded.erase, isGone);
}

/** Tries every place, listed or not. The roll goes last, so that a second try can finish the job. */
export async function eraseAccount(reach: Reach, account: string, forGood = false): Promise<void> {
  const { store, deadline } = reach;
  for (const key of PLACES.map((place) => keyOf(account, place))) {
    const loaded = await deadline('read', (signal) => store.load(key, signal));
    if (loaded.found !== 'nothing') await eraseRecord(reach, key, loaded, forGood);
  }
  const roll = await deadline('read', (signal) => store.loadRoll(account, signal));
  const isGone = async (signal: AbortSignal): Promise<boolean> =>
    (await store.loadRoll(account, signal)).found === 'nothing';
  if (roll.found !== 'nothing') await surely(reach, roll.erase, isGone);
}

/** The user id never comes back, so nothing need be kept against guessing or a second try. */
export async function disable(reach: Reach, account: string): Promise<void> {
  await eraseAccount(reach, account, true);
  await clubs().forgetGuesses(reach, account);
}

/** Takes the person in play off the roll, once their record has gone. */
export function strikeOff(turn: Turn, roll: LoadedRoll, household: Household): Promise<void> {
  const people = housemates(household);
  const next = people.find(({ place }) => place === roll.kept?.household.inPlay) ?? people[0];
  return next
    ? saveRoll(turn, roll, { people, inPlay: next.place })
    : eraseAccount(turn, turn.request.account);
}
