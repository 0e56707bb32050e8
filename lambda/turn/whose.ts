import type { Command } from '../dialogue/commands';
import { ALONE, FIRST_PERSON, housemates, personInPlay, PLACES } from '../dialogue/house/household';
import { withVoice, type Household, type Person } from '../dialogue/house/household';
import { isAtRealTable } from '../dialogue/house/people';
import { isHouseQuestion } from '../dialogue/house/questions';
import { LONG_AGO } from '../dialogue/recap';
import { NEW_PLAYER, type State } from '../dialogue/state';
import { keyOf, StoreError, type Loaded, type LoadedRoll } from '../storage/store';
import { isOpening } from './bookmark';
import type { Request } from './request';
import { beside, type Reach, type Services } from './services';

type Caller = Pick<Request, 'account' | 'voice' | 'command' | 'id' | 'bookmark'> &
  Partial<Pick<Request, 'device'>>;

/** One person's record, with their household in its state. */
export interface Opened extends Loaded {
  /** The household's own item, if this turn had to read it. */
  readonly roll?: LoadedRoll;
  /** Why this is not the person whom the session was with. */
  readonly instead?: 'gone' | 'switched';
}

const HOUSE_COMMANDS: readonly Command['do'][] = ['callMe', 'addPerson', 'switchPerson', 'iAm'];

/** Whether the words may change who lives here, or who is playing. */
export function mayChangeHousehold({ command, bookmark }: Caller): boolean {
  return HOUSE_COMMANDS.includes(command.do) || isHouseQuestion(bookmark.asked);
}

function needsRoll(caller: Caller): boolean {
  const { command, bookmark } = caller;
  const asksWho = command.do === 'ask' && command.topic === 'household';
  const erases = command.do === 'eraseEveryone' || bookmark.asked === 'erase';
  return asksWho || erases || isOpening(bookmark) || mayChangeHousehold(caller);
}

function load({ store, deadline }: Reach, account: string, place: number): Promise<Loaded> {
  return deadline('read', (signal) => store.load(keyOf(account, place), signal));
}

function loadRoll({ store, deadline }: Reach, account: string): Promise<LoadedRoll> {
  return deadline('read', (signal) => store.loadRoll(account, signal));
}

function housed(loaded: Loaded, household: Household, owner = loaded.saved.owner): Loaded {
  const { saved } = loaded;
  return { ...loaded, saved: { ...saved, owner, state: { ...saved.state, household } } };
}

/** If the roll is damaged its names are lost, but every record is found again by its place. */
async function recounted(reach: Reach, account: string): Promise<Household> {
  const people: Person[] = [];
  for (const place of PLACES) {
    const { found, saved } = await load(reach, account, place);
    const id = saved.owner ?? FIRST_PERSON.id;
    if (found !== 'nothing') people.push({ ...FIRST_PERSON, place, id });
  }
  return people[0] ? { people, inPlay: people[0].place } : ALONE;
}

/** The record of the person in play. What a former owner of the place left there is not theirs. */
export async function recordOf(
  reach: Reach,
  account: string,
  household: Household,
  known?: Loaded,
): Promise<Loaded> {
  const { place, id } = personInPlay(household);
  const loaded = known ?? (await load(reach, account, place));
  const { found, saved } = loaded;
  if (found !== 'whole' || (saved.owner ?? FIRST_PERSON.id) === id)
    return housed(loaded, household, id);
  // Only a roll that is read after the record can show which of the two is out of date.
  const { people = [] } = (await loadRoll(reach, account)).kept?.household ?? {};
  if (!people.some((person) => person.id === id)) throw new StoreError('conflict', undefined);
  const fresh = { state: NEW_PLAYER, requests: [], session: '', origin: '' };
  return housed({ ...loaded, found: 'nothing', saved: fresh }, household, id);
}

/** While the `last` person played on another Echo, the family may have been round this one. */
async function tableOnThisEcho(
  last: State,
  device: string | undefined,
  now: number,
  at: (place: number) => Promise<Opened>,
): Promise<Opened | undefined> {
  const [lastDevice = device] = last.conversation.heardBy;
  if (!device || lastDevice === device) return undefined;
  const records = await Promise.all(
    housemates(last.household).map(({ place }) => beside(at(place))),
  );
  return records
    .flatMap((record) => record ?? [])
    .find(({ saved: { state } }) => {
      const { heardBy, heardAt } = state.conversation;
      return isAtRealTable(state) && heardBy.includes(device) && now - heardAt < LONG_AGO;
    });
}

/**
 * Finds whose turn this is. A session remembers that, and a record with no `owner` has no roll
 * beside it, so nearly every turn needs only its first read.
 */
export async function open(reach: Reach & Pick<Services, 'now'>, caller: Caller): Promise<Opened> {
  const { account, bookmark, device } = caller;
  const known = bookmark.household ?? ALONE;
  const expected = personInPlay(known);
  const first = await load(reach, account, known.inPlay);
  const { owner } = first.saved;
  const isSettled = bookmark.household ? owner === expected.id && !needsRoll(caller) : !owner;
  if (first.found === 'whole' && isSettled) return housed(first, known);

  const roll = await loadRoll(reach, account);
  if (roll.found === 'nothing') {
    const lone = known.inPlay === 1 ? first : await load(reach, account, 1);
    const instead = expected.id === FIRST_PERSON.id ? undefined : 'gone';
    return { ...housed(lone, ALONE, lone.saved.owner && FIRST_PERSON.id), roll, instead };
  }
  const household = roll.kept?.household ?? (await recounted(reach, account));
  const at = async (inPlay: number): Promise<Opened> => {
    const loaded = inPlay === known.inPlay ? first : undefined;
    return { ...(await recordOf(reach, account, { ...household, inPlay }, loaded)), roll };
  };
  if (bookmark.household || bookmark.origin) {
    const switched = roll.kept?.request === caller.id && household.inPlay !== known.inPlay;
    const stillHere = household.people.some(
      ({ id, place }) => id === expected.id && place === expected.place,
    );
    if (stillHere && !switched) return at(known.inPlay);
    return { ...(await at(household.inPlay)), instead: stillHere ? 'switched' : 'gone' };
  }
  // Whoever is nearest reopens a game with real dice, so there the voice does not decide.
  const last = await at(household.inPlay);
  const speaker = withVoice(household, caller.voice)?.place ?? household.inPlay;
  const switched = roll.kept?.request === caller.id;
  if (switched) return { ...last, instead: 'switched' };
  if (isAtRealTable(last.saved.state)) return last;
  const table = await tableOnThisEcho(last.saved.state, device, reach.now(), at);
  return table ?? (speaker === household.inPlay ? last : at(speaker));
}
