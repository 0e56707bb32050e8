import type { Command } from '../../dialogue/commands';
import { quantityIn, type Slots } from '../slots';
import { decodeBid } from './bid-reading';
import { fixed, type Intent } from './intent';

export const QUANTITY = '({quantity}|{quantityWords})';
export const BID = `${QUANTITY} {face}`;
const SLIP = '({oldQuantity} {oldFace}|{oldQuantity}|{oldFace}|{oldCall})';

function decodeRelative(slots: Slots): Command | null {
  const unsureFace = slots.words('face') !== '' && !slots.face();
  if (unsureFace || slots.junk('name', 'aside', 'lead', 'tail', 'quantity', 'step', 'same'))
    return null;
  const [face, quantity] = [slots.face(), slots.number('quantity')];
  const step = slots.oneOf('step', ['1', '2', '3', 'perhaps']);
  const doubtful =
    (step === 'perhaps' && !face) || slots.oneOf('lead', ['wonders', 'loose']) !== undefined;
  if (step) return { do: 'relative', more: Number(step) || 1, face, doubtful };
  if (slots.id('same') === 'number' && face) return { do: 'relative', more: 0, face, doubtful };
  const sameFace = slots.id('same') === 'face' && quantity !== undefined;
  return sameFace ? { do: 'relative', more: 0, quantity, doubtful } : null;
}

function decodeCount(slots: Slots): Command | null {
  // "We have no fives" is the one sample without a quantity.
  const saidNo = slots.words('quantity') + slots.words('quantityWords') === '';
  const number = saidNo && slots.face() && slots.id('counter') ? 0 : quantityIn(slots);
  if (number === undefined || slots.junk('counter', 'correction', 'face', 'tail')) return null;
  const corrects = slots.id('correction') !== undefined || slots.id('counter') === 'recount';
  return { do: 'number', number, phrasing: corrects ? 'recount' : 'have', face: slots.face() };
}

export const BID_INTENTS: readonly Intent[] = [
  {
    name: 'BidIntent',
    samples: [
      `[{aside}] [{lead}] ${BID} [{tail}]`,
      `{aside} {otherAside} [{lead}] ${BID}`,
      '(okay|right|all right|sorry|fine) {name} [{lead}] {quantity} {face}',
      '(on|in|for|stick with|stay on|keep the|same face) {face} [and|but] {lead} {quantity}',
      '{quantity} of a kind [in|of] {face}',
      `[{lead}] ${BID} [{tail}] {name}`,
      `[{lead}] {oldQuantity} {oldFace} [eh|huh|{aside}] [{newLead}] ${BID}`,
      "(i have|i've got|i'm holding) {oldQuantity} {oldFace} (so|[and] {newLead}) {quantity} {face}",
      `(stay on|stay at|keep it at|stick with|still) {quantity} [but|and] [{newLead}] {face}`,
      '[{lead}] [the] {quantity} (little|lonely|lovely|measly|big fat|whole) {face}',
      'the {quantity} {face}',
      `[{lead}] {oldFace} [{newLead}] ${BID}`,
      `({name}|he|she|you) (said|says|bid) {oldQuantity} {oldFace} [and] {newLead} ${BID}`,
      "(i bid|i'll say|raise to|make it) {quantity} {face}",
      `[{lead}] ${QUANTITY} (dice|die|of them|of the dice) (showing|show|with|are|that are|on) [a] {face} [on|up]`,
      '[{lead}] {quantity} (x|lots of|number|of the) {face}',
      `[{lead}] {face} [and|{newLead}] ${QUANTITY} of (them|those|em)`,
      `[{lead}] ${SLIP} {fix} [{newLead}] ${BID} [{tail}]`,
      '{oldQuantity} {oldFace} {fix} {otherFace} {quantity} {face}',
      '[{lead}] {quantity} {oldFace} {fix} {face}',
      `[i|i'll] see (your|the|those|that) {oldQuantity} {oldFace} [and] [{newLead}] ${BID}`,
      `{colour} [says|bids|{lead}] ${BID}`,
      `[{lead}] ${QUANTITY} {oddFace}`,
      `[{aside}] [{lead}] (${QUANTITY}|{face})`,
      '[{lead}] {quantity} (of something|dice showing)',
    ],
    decode: (slots) => decodeBid(slots),
  },
  {
    name: 'CorrectBidIntent',
    samples: [
      `{correction} [{newLead}] ${BID} [{tail}]`,
      `{correction} (${QUANTITY}|{face})`,
      `[{correction}] ${BID} (not|instead of|rather than) ({oldQuantity} {oldFace}|{oldQuantity}|{oldFace})`,
      `[no] not ({oldQuantity} {oldFace}|{oldQuantity}|{oldFace} [{otherFace}]) [{correction}] ${BID}`,
      '[{correction}] {face} not {oldFace}',
    ],
    decode: (slots) =>
      slots.junk('correction')
        ? null
        : decodeBid(slots, slots.oneOf('correction', ['surely']) ?? 'maybe'),
  },
  {
    name: 'RelativeBidIntent',
    samples: [
      "[{aside}] [{lead}|i|i'll|let's] {step} [[on the|of the] {face}|than {name}] [{tail}|to that bid]",
      '[{aside}] [{lead}] {same} ({face}|{quantity} [of them]) [{tail}]',
      '[{lead}] ({face}|{quantity}) {same}',
    ],
    decode: decodeRelative,
  },
  {
    name: 'OfThemIntent',
    samples: [`[{lead}] ${QUANTITY} of (them|those|these|em)`],
    decode: (slots) => {
      const number = quantityIn(slots);
      return number === undefined || slots.junk('lead')
        ? null
        : {
            do: 'number',
            number,
            phrasing: 'ofThem',
            declared: /\b(bid|raise|make|go|say)\b/.test(slots.words('lead')),
          };
    },
  },
  {
    name: 'CountIntent',
    samples: [
      `[{correction}] {counter} ${QUANTITY} [{face}|of them] [{tail}]`,
      '{counter} no {face}',
      `${QUANTITY} (between us|in total|in all|altogether)`,
    ],
    decode: decodeCount,
  },
  fixed(
    'RecountIntent',
    { do: 'recount' },
    '[no|wait|sorry] (we|i) (miscounted|counted wrong|got the count wrong)',
    "[no] (wrong count|the count (is|was) wrong|that count (is|was) wrong|that's the wrong count)",
    "[let's|can we] (recount|count again|change the count|correct the count|fix the count)",
  ),
  fixed(
    'RaiseIntent',
    { do: 'raise' },
    "[i|i'll|i want to|i'd like to|let's|i'm going to] (raise|raise it|go higher|make a bid|raise the bid)",
    'higher|i want to bid',
    'i believe (you|him|her|them|it|that)',
    "i don't think (he's|she's|you're|they're) (lying|bluffing)",
    "(he's|she's|you're) (not lying|not bluffing|telling the truth)",
    "(not|don't call|i'm not calling) liar",
  ),
  fixed(
    'LowestRaiseIntent',
    { do: 'lowestRaise' },
    "[bid|i'll bid|i'll take|make|go with] [the] (minimum|lowest|smallest) (bid|raise)",
    '[bid] the minimum|[the] next (face|bid|one) up',
  ),
  fixed(
    'PassIntent',
    { do: 'pass' },
    "[i|i'll|can i] (pass|check|stick|fold)|(skip|pass) my (turn|go)|no bid",
  ),
];
