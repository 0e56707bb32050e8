import type { AttributeValue, UpdateItemInput } from '@aws-sdk/client-dynamodb';
import * as v from 'valibot';
import { IDLE_CLUB_LASTS, type Club, type Points } from '../dialogue/club/club';
import { count, type Schema } from '../dialogue/fields';
import { ALIASES } from '../player/aliases';
import type { ClubStore, Guesses, Posting, Shared, Signpost } from './club-store';
import { newStamp, unchangedSince, type Item, type Table } from './dynamo-table';
import { persist } from './retry';
import { StoreError } from './store';

const VERSION = 1;

const CLUB: Schema<Club> = v.object({
  members: v.array(
    v.object({ id: v.string(), alias: v.picklist(ALIASES), points: v.record(v.string(), count) }),
  ),
  invitation: v.nullable(v.object({ code: v.string(), expires: v.number() })),
  departed: v.array(v.object({ id: v.string(), scores: v.record(v.string(), count) })),
  expires: count,
});
const SIGNPOST: Schema<Signpost> = v.object({ club: v.string(), expires: count });
const GUESSES: Schema<Guesses> = v.object({
  day: count,
  requests: v.array(v.string()),
  expires: count,
});
const RECORD = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    version: v.literal(VERSION),
    members: v.optional(v.array(v.looseObject({ id: v.string() }))),
  }),
);

/** DynamoDB's expiry counts in seconds. */
function seconds(time: number): AttributeValue {
  return { N: String(Math.floor(time / 1000)) };
}

function mapOf<Value>(
  values: Readonly<Record<string, Value>>,
  convert: (value: Value) => unknown,
): Record<string, never> {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, convert(value) as never]),
  );
}

/** Scores and the expiry are attributes of their own, so that a posting can change them unread. */
function encode({ expires, ...rest }: Club | Signpost | Guesses): [text: string, beside: Item] {
  const text = JSON.stringify({ version: VERSION, ...rest }, (key, value: unknown) =>
    key === 'points' ? undefined : value,
  );
  if (!('members' in rest)) return [text, { expires: seconds(expires) }];
  const numbers = (points: Points): Item => mapOf(points, (score) => ({ N: String(score) }));
  const scores = Object.fromEntries(
    rest.members.map(({ id, points }) => [id, { M: numbers(points) }]),
  );
  return [text, { expires: seconds(expires), scores: { M: scores } }];
}

function decode<Contents>(schema: Schema<Contents>, item: Item | undefined): Contents | null {
  const record = v.safeParse(RECORD, item?.record?.S);
  if (!record.success) return null;
  const members = record.output.members?.map((member) => ({
    ...member,
    points: mapOf(item?.scores?.M?.[member.id]?.M ?? {}, ({ N }) => Number(N)),
  }));
  const expires = Number(item?.expires?.N) * 1000;
  const whole = v.safeParse(schema, { ...record.output, members, expires });
  return whole.success ? whole.output : null;
}

export function decodeClub(item: Item | undefined): Club | null {
  return decode(CLUB, item);
}

export function createClubStore({ name, client, get, put, erase }: Table): ClubStore {
  function reader<Contents extends Club | Signpost | Guesses>(
    kind: string,
    schema: Schema<Contents>,
  ): (id: string, signal: AbortSignal) => Promise<Shared<Contents>> {
    return async (id, signal) => {
      const key = `${kind}/${id}`;
      const item = await get(key, signal);
      const kept = decode(schema, item);
      const found = kept ? 'whole' : item ? 'damaged' : 'nothing';
      const unchanged = unchangedSince(item, found);
      return {
        ...{ found, kept },
        erase: (signal) => erase(key, unchanged, signal),
        replace: (next, signal) => put(key, ...encode(next), unchanged, signal),
      };
    };
  }

  async function post(posting: Posting, signal: AbortSignal): Promise<Club | null> {
    const { club, member, points, forget, now } = posting;
    const days = Object.keys(points);
    const path = (day: string | number): string => `scores.#member.#d${day}`;
    const firsts = days.map((day) => `, ${path(day)} = if_not_exists(${path(day)}, :s${day})`);
    const removals = forget.length > 0 ? ` REMOVE ${forget.map(path).join(', ')}` : '';
    const update: UpdateItemInput = {
      TableName: name,
      Key: { id: { S: `club/${club}` } },
      UpdateExpression: `SET stamp = :stamp, expires = :expires${firsts.join('')}${removals}`,
      ConditionExpression: 'attribute_exists(scores.#member) AND expires > :now',
      ExpressionAttributeNames: {
        '#member': member,
        ...Object.fromEntries([...days, ...forget].map((day) => [`#d${day}`, String(day)])),
      },
      ExpressionAttributeValues: {
        ':stamp': newStamp(),
        ':now': seconds(now),
        ':expires': seconds(now + IDLE_CLUB_LASTS),
        ...Object.fromEntries(days.map((day) => [`:s${day}`, { N: String(points[Number(day)]) }])),
      },
      ReturnValues: 'ALL_NEW',
    };
    try {
      const { Attributes } = await persist(() => client('UpdateItem', update, signal), signal);
      const posted = decodeClub(Attributes);
      if (!posted) throw new StoreError('refused', undefined);
      return posted;
    } catch (error) {
      if (error instanceof StoreError && error.fault === 'conflict') return null;
      throw error;
    }
  }

  return {
    club: reader('club', CLUB),
    signpost: reader('code', SIGNPOST),
    guesses: reader('guesses', GUESSES),
    post,
  };
}
