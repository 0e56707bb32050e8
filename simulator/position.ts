import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { setPosition, type Position } from '../lambda/dialogue/position';
import type { Store } from '../lambda/storage/store';
import { biddingFault, type BidFault } from '../lambda/rules/bids';
import { FACES } from '../lambda/rules/dice';
import { seatsInPlay } from '../lambda/rules/round';
import {
  DEFAULT_RULES,
  MAX_DICE,
  MAX_SEATS,
  MIN_SEATS,
  RULE_SETS,
} from '../lambda/rules/rule-sets';
import { UserError } from './user-error';

const LARGEST_FILE_BYTES = 100_000;

const whole = v.pipe(v.number(), v.integer());
const face = v.picklist(FACES, 'a face is a number from 1 to 6');
const seats = `there must be ${MIN_SEATS} to ${MAX_SEATS} hands`;
const startingDice = `seats start with 1 to ${MAX_DICE} dice`;

const JSON_TEXT = v.pipe(v.string(), v.parseJson());
const POSITION = v.object({
  rules: v.object({
    set: v.picklist(RULE_SETS),
    palifico: v.optional(v.boolean(), false),
    calza: v.optional(v.boolean(), false),
    dice: v.optional(
      v.pipe(whole, v.minValue(1, startingDice), v.maxValue(MAX_DICE, startingDice)),
      DEFAULT_RULES.dice,
    ),
  }),
  palificoRound: v.optional(v.boolean(), false),
  hands: v.pipe(
    v.array(v.array(face)),
    v.minLength(MIN_SEATS, seats),
    v.maxLength(MAX_SEATS, seats),
  ),
  bids: v.optional(v.array(v.object({ seat: whole, quantity: whole, face })), []),
});

const BID_FAULTS: Record<BidFault | 'outOfTurn', string> = {
  outOfTurn: 'is out of turn: bids go round the seats that have dice, and leave seat 0 to move',
  noDice: 'is for less than one die',
  tooMany: 'is for more dice than are in play',
  aceOpening: 'opens on aces',
  faceLocked: 'changes the face in a palifico round',
  sameBid: 'repeats the bid before it',
  tooLow: 'does not beat the bid before it',
};

function impossibility(position: Position): string | null {
  const { rules, palificoRound, hands } = position;
  const round = { ...position, round: 1, dice: hands.map(({ length }) => length) };
  const live = seatsInPlay(round);
  if (round.dice.some((dice) => dice > rules.dice))
    return `a hand has more than the ${rules.dice} starting dice`;
  if (live[0] !== 0) return 'seat 0 is to move, but has no dice';
  if (live.length < MIN_SEATS) return 'only one seat has dice';
  if (rules.palifico && rules.set !== 'dudo') return 'palifico is only played in dudo';
  if (
    palificoRound &&
    !(rules.palifico && rules.dice > 1 && live.length > 2 && round.dice.includes(1))
  ) {
    return 'a palifico round needs the palifico rule, three seats with dice, and one that has dropped to one die';
  }
  const fault = biddingFault(round, 0);
  return fault && `bid ${fault.index + 1} ${BID_FAULTS[fault.reason]}`;
}

function readText(file: string): string {
  try {
    if (statSync(file).size > LARGEST_FILE_BYTES)
      throw new Error(`it is over ${LARGEST_FILE_BYTES} bytes`);
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

function checked<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const read = v.safeParse(schema, input);
  if (read.success) return read.output;
  const [issue] = read.issues;
  const where = v.getDotPath(issue);
  const what = issue.input === undefined ? 'missing' : issue.message;
  throw new UserError(`${file} is not a position: ${where ? `${where}: ` : ''}${what}`);
}

export function readPosition(file: string): Position {
  const json = checked(file, JSON_TEXT, readText(file));
  const position = checked(file, POSITION, json);
  const reason = impossibility(position);
  if (reason) throw new UserError(`${file} is an impossible position: ${reason}.`);
  // A misspelt optional field would otherwise give a different game without a word.
  const written = json as Position;
  const ignored = [
    ...Object.keys(written).filter((field) => !(field in position)),
    ...Object.keys(written.rules).filter((field) => !(field in position.rules)),
  ];
  if (ignored.length > 0) console.warn(`warning: ${file}: ignoring ${ignored.join(', ')}`);
  return position;
}

export async function savePosition(
  store: Store,
  userId: string,
  position: Position,
  seed: string,
  now: number,
): Promise<void> {
  const signal = AbortSignal.timeout(10_000);
  const { saved, replace } = await store.load(userId, signal);
  await replace({ ...saved, state: setPosition(saved.state, position, seed, now) }, signal);
}
