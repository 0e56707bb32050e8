import assert from 'node:assert/strict';
import { MOST_MEMBERS, type Club, type Member } from '../../lambda/dialogue/club/club';
import type { State } from '../../lambda/dialogue/state';
import { DAYS_IN_A_WEEK, weekOf } from '../../lambda/match/week';
import { decodeClub } from '../../lambda/storage/dynamo-clubs';
import { stateIn } from './ledger';
import type { Rig } from './rig';

export interface Seat {
  readonly id: string;
  readonly club: Club;
  readonly member: Member;
}

/** What the database holds, read behind the skill's back, and what it has been seen to hold. */
export interface ClubCensus {
  /** By account, as are `seats`. */
  records: ReadonlyMap<string, State>;
  seats: ReadonlyMap<string, Seat>;
  /** Accounts that were told they are in a club, and that nobody has since asked to take out. */
  readonly assured: Set<string>;
  readonly stamps: Map<string, string | undefined>;
  readonly joinedIn: Map<string, number>;
  readonly earned: Set<string>;
  readonly firsts: Map<string, number>;
}

export function newCensus(): ClubCensus {
  const seen = { stamps: new Map(), assured: new Set<string>(), earned: new Set<string>() };
  return { ...seen, records: new Map(), seats: new Map(), joinedIn: new Map(), firsts: new Map() };
}

function checkScores(census: ClubCensus, account: string, seat: Seat, today: number): void {
  const { club, daily } = census.records.get(account)!.player;
  const { id, points } = seat.member;
  for (const [day, score] of Object.entries(points)) {
    const first = census.firsts.get(`${id}/${day}`) ?? score;
    census.firsts.set(`${id}/${day}`, first);
    assert.equal(score, first, "a day's first score was replaced");
    assert(census.earned.has(`${account}/${day}/${score}`), 'a score was never earned');
  }
  const since = census.joinedIn.get(account) ?? weekOf(today);
  census.joinedIn.set(account, since);
  const due = club?.posted.filter(
    (day) => weekOf(day) >= since && today - day < 2 * DAYS_IN_A_WEEK,
  );
  for (const day of due ?? []) assert(day in points || !daily?.scores[day], 'a result was lost');
}

/** Reads the whole table, and throws if any club is not as it must be at every moment. */
export async function audit(census: ClubCensus, rig: Rig, today: number): Promise<void> {
  const items = new Map((await rig.everything()).map((item) => [item.id?.S ?? '', item]));
  const accounts = [...items.keys()].filter((key) => !key.includes('/'));
  const read = (key: string): State => {
    const known = census.records.get(key);
    const stamp = items.get(key)?.stamp?.S;
    const isUnchanged = known && census.stamps.get(key) === stamp;
    census.stamps.set(key, stamp);
    return isUnchanged ? known : stateIn(items.get(key));
  };
  census.records = new Map(accounts.map((key) => [key, read(key)]));
  for (const [account, { player }] of census.records) {
    for (const [day, score] of Object.entries(player.daily?.scores ?? {}))
      census.earned.add(`${account}/${day}/${score}`);
  }
  const seats = new Map<string, Seat>();
  for (const key of [...items.keys()].filter((key) => key.startsWith('club/'))) {
    const [id, club] = [key.slice('club/'.length), decodeClub(items.get(key))];
    assert(club, 'a club cannot be read');
    const aliases = new Set(club.members.map(({ alias }) => alias));
    assert(club.members.length <= MOST_MEMBERS, 'a club is over its size');
    assert.equal(aliases.size, club.members.length, 'two members have one name');
    for (const member of club.members) {
      const account = accounts.find((key) => {
        const membership = census.records.get(key)?.player.club;
        return membership?.club === id && membership.member === member.id;
      });
      assert(account, 'an entry is left that no record leads to');
      assert(!seats.has(account), 'someone is in a club twice');
      seats.set(account, { id, club, member });
    }
  }
  for (const [account, { id }] of census.seats) {
    if (seats.get(account)?.id === id) continue;
    assert(!census.assured.has(account), 'a member was dropped');
    census.joinedIn.delete(account);
  }
  for (const [account, seat] of seats) checkScores(census, account, seat, today);
  census.seats = seats;
}
