import { CODE_LENGTH, INVITATION_LASTS, unexpired } from '../../dialogue/club/club';
import { DAY } from '../../match/week';
import { WRONG_CODES_A_DAY, type Club, type Invitation } from '../../dialogue/club/club';
import { stream } from '../../rules/random';
import type { Guesses, Shared, Signpost } from '../../storage/club-store';
import { beside, type Reach } from '../services';
import { changeClub, readClub, untilUnopposed, write, type Outing } from './items';

/** No code begins with a zero, which would be lost if it were heard as one number. */
const LOWEST_CODE = 10 ** (CODE_LENGTH - 1);

function readSignpost({ store, deadline }: Reach, code: string): Promise<Shared<Signpost>> {
  return deadline('club', (signal) => store.clubs().signpost(code, signal));
}

function readGuesses({ store, deadline }: Reach, account: string): Promise<Shared<Guesses>> {
  return deadline('club', (signal) => store.clubs().guesses(account, signal));
}

export async function dropCode(reach: Reach, id: string, ended: Invitation | null): Promise<void> {
  const signpost = ended && (await readSignpost(reach, ended.code));
  if (signpost?.kept?.club === id) await write(reach, signpost, null);
}

/** Opens an invitation, which ends the one before. Null if the club has gone. */
export async function invite(outing: Outing, id: string, club: Club): Promise<Invitation | null> {
  const { request, newSeed, time } = outing;
  // The labels matter only under a fixed seed, where they keep a code from coming twice.
  const random = stream(newSeed(), 'code', request.account, request.id);
  const expires = time + INVITATION_LASTS;
  const claimCode = async (): Promise<string> => {
    const code = String(LOWEST_CODE + Math.floor(random() * 9 * LOWEST_CODE));
    const signpost = await readSignpost(outing, code);
    if (unexpired(signpost.kept, time)) return claimCode();
    await write(outing, signpost, { club: id, expires });
    return code;
  };
  const invitation = { code: await untilUnopposed(claimCode), expires };
  const opened = await changeClub(outing, id, (current) => ({ ...current, invitation }));
  await beside(dropCode(outing, id, club.invitation));
  return opened && invitation;
}

/** Counts this request among the day's guesses, or takes it off. False if none is left. */
function countGuess(outing: Outing, counts: boolean): Promise<boolean> {
  const { request, time, today } = outing;
  return untilUnopposed(async () => {
    const item = await readGuesses(outing, request.account);
    // A day that goes back, by a change of time zone, brings no more guesses.
    const kept = unexpired(item.kept, time);
    const fresh: Guesses = { day: today, requests: [], expires: time + 2 * DAY };
    const guesses = kept && kept.day >= today ? kept : fresh;
    const others = guesses.requests.filter((id) => id !== request.id);
    if (counts && others.length >= WRONG_CODES_A_DAY) return false;
    const requests = counts ? [...others, request.id] : others;
    await write(outing, item, requests.length > 0 ? { ...guesses, requests } : null);
    return true;
  });
}

interface Host {
  readonly id: string;
  readonly club: Club;
}

async function lookUp(outing: Outing, code: string): Promise<Host | null> {
  const id = unexpired((await readSignpost(outing, code)).kept, outing.time)?.club;
  const club = id && unexpired((await readClub(outing, id)).kept, outing.time);
  return club && club.members.length > 0 && club.invitation?.code === code ? { id, club } : null;
}

/** A guess is counted before it is tried, so that neither a race nor a fault gives a free one. */
export async function tryCode(
  outing: Outing,
  code: string,
): Promise<Host | 'wrongCode' | 'tooManyCodes'> {
  if (!(await countGuess(outing, true))) return 'tooManyCodes';
  const giveBack = (): Promise<unknown> => beside(countGuess(outing, false));
  const host = await lookUp(outing, code).catch(async (error: unknown) => {
    await giveBack();
    throw error;
  });
  if (host) await giveBack();
  return host ?? 'wrongCode';
}

export async function forgetGuesses(reach: Reach, account: string): Promise<void> {
  await untilUnopposed(async () => {
    const item = await readGuesses(reach, account);
    if (item.found !== 'nothing') await write(reach, item, null);
  });
}
