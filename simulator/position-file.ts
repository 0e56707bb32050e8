import * as v from 'valibot';
import type { Position } from '../lambda/dialogue/position';
import { FACES } from '../lambda/rules/dice';
import { DEFAULT_RULES, RULE_SETS } from '../lambda/rules/rule-sets';
import { whyImpossible } from './impossible';
import { UserError } from './user-error';

const whole = v.pipe(v.number(), v.integer());
const face = v.picklist(FACES, 'a face is a number from 1 to 6');

const JSON_TEXT = v.pipe(v.string(), v.parseJson());
const POSITION = v.object({
  rules: v.object({
    set: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(RULE_SETS)),
    palifico: v.optional(v.boolean(), false),
    calza: v.optional(v.boolean(), false),
    dice: v.optional(whole, DEFAULT_RULES.dice),
  }),
  palificoRound: v.optional(v.boolean(), false),
  hands: v.array(v.array(face)),
  bids: v.optional(v.array(v.object({ seat: whole, quantity: whole, face })), []),
});

function impossibility(position: Position): string | null {
  const { rules, hands } = position;
  // A saved game may have the idle rule, but in a file it can only be a slip.
  if (rules.palifico && rules.set !== 'dudo') return 'palifico is only played in dudo';
  const round = { ...position, round: 1, dice: hands.map(({ length }) => length) };
  return whyImpossible(round, 0, hands);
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

export function parsePosition(text: string, file: string): Position {
  const json = checked(file, JSON_TEXT, text);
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
