import type { BidCommand } from '../dialogue/commands';
import { FACES, type Face } from '../rules/dice';
import { RULE_SETS } from '../rules/rule-sets';
import type { Labels } from './labels';

/** Most turns are a bare bid such as "4 fives", which is not worth loading a parser for. */
export function plainBid(words: string, { faces }: Labels): BidCommand | undefined {
  // From ten on, a number may be a mishearing, which only the parser would notice.
  const [, quantity, said] = /^([1-9]) (\S+)$/.exec(words.toLowerCase()) ?? [];
  const isSaid = (face: Face): boolean =>
    said === String(face) || RULE_SETS.some((set) => said === faces(face, set).toLowerCase());
  const face = FACES.find(isSaid);
  return face && { do: 'bid', quantity: Number(quantity), face };
}
