import * as bid from './bid-words';
import * as call from './call-words';
import type { SlotType } from './intent';
import * as setting from './setting-words';

/** The type of every slot, by the name that samples use. */
export const SLOTS = {
  quantity: 'AMAZON.NUMBER',
  oldQuantity: 'AMAZON.NUMBER',
  quantityWords: 'QUANTITY_WORDS',
  face: 'FACE',
  oldFace: 'FACE',
  otherFace: 'FACE',
  oddFace: 'ODD_FACE',
  aside: 'ASIDE',
  otherAside: 'ASIDE',
  lead: 'LEAD',
  newLead: 'LEAD',
  tail: 'TAIL',
  fix: 'FIX',
  correction: 'CORRECTION',
  step: 'STEP',
  same: 'SAME',
  counter: 'COUNTER',
  call: 'CALL',
  oldCall: 'CALL',
  reaction: 'REACTION',
  otherReaction: 'REACTION',
  callLead: 'CALL_LEAD',
  verdict: 'VERDICT',
  accusation: 'ACCUSATION',
  undo: 'UNDO',
  name: 'NAME',
  colour: 'COLOUR',
  setUp: 'SET_UP',
  optionA: 'OPTION',
  optionB: 'OPTION',
  optionC: 'OPTION',
  optionD: 'OPTION',
  optionE: 'OPTION',
  quickGame: 'QUICK_GAME',
  delivery: 'DELIVERY',
  term: 'TERM',
  unit: 'TIME_UNIT',
  table: 'TABLE',
  talk: 'TALK',
} as const;
export type SlotName = keyof typeof SLOTS;
type CustomType = Exclude<(typeof SLOTS)[SlotName], 'AMAZON.NUMBER'>;

/** Only the model generator calls this, so the word lists stay out of the Lambda bundle. */
export function customTypes(): Readonly<Record<CustomType, SlotType>> {
  return {
    QUANTITY_WORDS: bid.QUANTITY_WORDS,
    FACE: bid.FACE,
    ODD_FACE: bid.ODD_FACE,
    ASIDE: bid.ASIDE,
    LEAD: bid.LEAD,
    TAIL: bid.TAIL,
    FIX: bid.FIX,
    CORRECTION: bid.CORRECTION,
    STEP: bid.STEP,
    SAME: bid.SAME,
    COUNTER: bid.COUNTER,
    CALL: call.CALL,
    REACTION: call.REACTION,
    CALL_LEAD: call.CALL_LEAD,
    VERDICT: call.VERDICT,
    ACCUSATION: call.ACCUSATION,
    UNDO: call.UNDO,
    NAME: setting.NAME,
    COLOUR: setting.COLOUR,
    SET_UP: setting.SET_UP,
    OPTION: setting.optionType(),
    QUICK_GAME: setting.QUICK_GAME,
    DELIVERY: setting.DELIVERY,
    TERM: setting.TERM,
    TIME_UNIT: setting.TIME_UNIT,
    TABLE: setting.TABLE,
    TALK: setting.TALK,
  };
}
