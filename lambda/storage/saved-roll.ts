import * as v from 'valibot';
import { HOUSEHOLD } from '../dialogue/house/household';
import type { Roll } from './store';

const VERSION = 1;

const ROLL = v.object({ version: v.literal(VERSION), household: HOUSEHOLD, request: v.string() });

export function encodeRoll(roll: Roll): string {
  return JSON.stringify(v.parse(ROLL, { version: VERSION, ...roll }));
}

export function decodeRoll(text: string | undefined): Roll | null {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), ROLL), text);
  return success ? { household: output.household, request: output.request } : null;
}
