import * as v from 'valibot';
import { NEW_PLAYER, NO_CONVERSATION, type State } from '../dialogue/state';
import { NEWCOMER, type Player } from '../player/player';
import { count, type Schema } from '../dialogue/fields';
import { CONVERSATION } from './saved-conversation';
import { MATCH, packMatch } from './saved-match';
import { PLAYER } from './saved-player';
import type { Loaded, Saved } from './store';

type Json = Readonly<Record<string, unknown>>;
interface Migration {
  readonly migrate: (record: Json) => Json;
}

/** The first turns format 1 into format 2, and so on. Each is loaded only if it is needed. */
const MIGRATIONS: readonly (() => Migration)[] = [
  () => require('./migrations/format-1'),
  () => require('./migrations/format-2'),
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export const UNSAVED: Saved = { state: NEW_PLAYER, requests: [], session: '', origin: '' };

const OBJECT = v.looseObject({});
const JSON_OBJECT = v.pipe(v.string(), v.parseJson(), OBJECT);
const ZONE = v.object({ device: v.string(), name: v.nullable(v.string()), askedAt: v.number() });
const RECEIPTS = v.object({
  requests: v.array(v.string()),
  session: v.string(),
  origin: v.optional(v.string(), ''),
  owner: v.optional(v.string()),
  zone: v.fallback(v.optional(ZONE), undefined),
});
const PLAYER_PARTS = Object.keys(PLAYER) as (keyof Player)[];

export function encode({ state, ...receipts }: Saved): string {
  const matches = state.matches.map(packMatch);
  // The household is lent to the state for a turn, and saved in the roll.
  return JSON.stringify({
    version: FORMAT_VERSION,
    ...state,
    household: undefined,
    matches,
    ...receipts,
  });
}

/** Checks the lasting parts of a state that differ from one that has already been read. */
export function willReadBack({ player, matches }: State, known: State): boolean {
  return (
    PLAYER_PARTS.every(
      (part) => player[part] === known.player[part] || v.is(PLAYER[part], player[part]),
    ) && matches.every((match) => known.matches.includes(match) || v.is(MATCH, packMatch(match)))
  );
}

function migrated(record: Json): Json {
  const migration = typeof record.version === 'number' && MIGRATIONS[record.version - 1];
  return migration ? migrated(migration().migrate(record)) : record;
}

/** Reads a record. A lasting part that cannot be read is damage, and gives way to a new player's. */
export function decode(text: string | undefined): Pick<Loaded, 'found' | 'saved'> {
  let damaged = false;
  const read = <Part>(schema: Schema<Part>, value: unknown, instead: Part): Part => {
    const { success, output } = v.safeParse(schema, value, { abortEarly: true });
    damaged ||= !success;
    return success ? output : instead;
  };
  const record = migrated(read<Json>(JSON_OBJECT, text, {}));
  const player = read<Json>(OBJECT, record.player, {});
  const parts = PLAYER_PARTS.map((part) => [
    part,
    read<unknown>(PLAYER[part], player[part], NEWCOMER[part]),
  ]);
  const state: State = {
    household: NEW_PLAYER.household,
    player: Object.fromEntries(parts),
    matches: read(v.array(v.unknown()), record.matches, []).flatMap(
      (match) => read(v.nullable(MATCH), match ?? {}, null) ?? [],
    ),
    tableNumber: read(count, record.tableNumber, 0),
    conversation: v.parse(v.fallback(CONVERSATION, NO_CONVERSATION), record.conversation),
  };
  const receipts = read(RECEIPTS, record, { requests: [], session: '', origin: '' });
  const { version } = record;
  if (version === FORMAT_VERSION && !damaged)
    return { found: 'whole', saved: { state, ...receipts } };
  const newer = typeof version === 'number' && version > FORMAT_VERSION;
  return { found: newer ? 'newer' : 'damaged', saved: { ...UNSAVED, state } };
}
