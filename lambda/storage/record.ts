import * as v from 'valibot';
import { NEW_PLAYER, type State, type Table } from '../dialogue/state';
import type { PlacedBid } from '../rules/round';
import { PARTS, RECEIPTS } from './schema';
import type { Loaded, Saved } from './store';

/** Raise this for any change that an older release could not read, and migrate in `decode`. */
export const FORMAT_VERSION = 1;

export const UNSAVED: Saved = { state: NEW_PLAYER, requests: [], session: '', origin: '' };

const JSON_OBJECT = v.pipe(v.string(), v.parseJson(), v.looseObject({}));

function packBids(round: { readonly bids: readonly PlacedBid[] }): object {
  const bids = round.bids.map(({ seat, quantity, face }) => `${seat}:${quantity}x${face}`);
  return { ...round, bids: bids.join(' ') };
}

function packTable(table: Table | null): object | null {
  if (!table) return null;
  const { game, showdowns, lastRound } = table;
  return {
    ...table,
    game: packBids(game),
    showdowns: showdowns.map(packBids),
    lastRound: lastRound && { ...lastRound, showdown: packBids(lastRound.showdown) },
  };
}

function pack(state: State): Record<keyof State, unknown> {
  const [own, real, lesson] = [state.own, state.real, state.lesson].map(packTable);
  return { ...state, own, real, lesson };
}

export function encode({ state, ...receipts }: Saved): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...pack(state), ...receipts });
}

/** Checks the parts of a state that differ from one that has already been read. */
export function willReadBack(state: State, known: State): boolean {
  const packed = pack(state);
  const parts = Object.keys(PARTS) as (keyof State)[];
  return parts.every((part) => state[part] === known[part] || v.is(PARTS[part], packed[part]));
}

/** Reads a record. A part that cannot be read is replaced with a new player's. */
export function decode(text: string | undefined): Pick<Loaded, 'found' | 'saved'> {
  const json = v.safeParse(JSON_OBJECT, text);
  if (!json.success) return { found: 'damaged', saved: UNSAVED };
  const { version } = json.output;
  const readable = Object.entries(PARTS).flatMap(([part, schema]) => {
    const read = v.safeParse(schema, json.output[part], { abortEarly: true });
    return read.success ? [[part, read.output]] : [];
  });
  const state: State = { ...NEW_PLAYER, ...Object.fromEntries(readable) };
  const receipts = v.safeParse(RECEIPTS, json.output);
  if (
    version === FORMAT_VERSION &&
    receipts.success &&
    readable.length === Object.keys(PARTS).length
  ) {
    return { found: 'whole', saved: { state, ...receipts.output } };
  }
  const newer = typeof version === 'number' && version > FORMAT_VERSION;
  return { found: newer ? 'newer' : 'damaged', saved: { ...UNSAVED, state } };
}
