import type { BidCommand, Command } from '../../dialogue/commands';
import { COLOURS } from '../../dialogue/vocabulary';
import { quantityIn, type Slots } from '../slots';
import { castsDoubt } from './hedges';
import { fixed, type Intent } from './intent';

export const QUANTITY = '({quantity}|{quantityWords})';
export const BID = `${QUANTITY} {face}`;
const SLIP = '({oldQuantity} {oldFace}|{oldQuantity}|{oldFace}|{oldCall})';
const FRAME = [
  'lead',
  'newLead',
  'tail',
  'fix',
  'oldQuantity',
  'oldFace',
  'otherFace',
  'oldCall',
  'colour',
  'otherAside',
  'name',
] as const;

function isPlural(slots: Slots): boolean {
  return /(s|force)$/.test(slots.words('face'));
}

/** Whether words that fit a bid are as likely to be something else. */
function readsTwoWays(slots: Slots, corrects: boolean): boolean {
  const worded = slots.words('quantityWords');
  const moves = (['lead', 'newLead'] as const).some(
    (lead) => slots.words(lead) !== '' && slots.id(lead) !== 'says',
  );
  // "Dinner for two", "for once", "go for fives".
  const preposition =
    /^(to|too|for|fore|free|sick|tin|tan)$/.test(worded) && (moves || !isPlural(slots));
  // "I'll have a six", "there are two trees".
  const aboutSomethingElse =
    slots.id('lead') === 'loose' &&
    (/^an?$/.test(worded) || /^(tree|force|once|sex)/.test(slots.words('face')));
  return (
    preposition ||
    aboutSomethingElse ||
    slots.id('lead') === 'wonders' ||
    (!corrects && slipIsUnclear(slots))
  );
}

/** Whether an earlier face in the same breath leaves the last bid in doubt. */
function slipIsUnclear(slots: Slots): boolean {
  if (slots.words('oldFace') === '') return false;
  const [marked, whole] = [slots.words('fix') !== '', slots.words('oldQuantity') !== ''];
  // "One, two, three, four" is counting, and "four fives, no, six" may be six fives.
  if (marked !== whole) return !isPlural(slots);
  // "Go to aces, three aces" says one thing twice; "fives, four sixes" does not.
  return !marked && slots.face('oldFace') !== slots.face();
}

function decodeBid(slots: Slots, corrects?: BidCommand['corrects']): Command | null {
  const [quantity, face] = [quantityIn(slots), slots.face()];
  const strayWords =
    slots.junk(...FRAME, 'quantityWords') ||
    castsDoubt(slots.unlisted('aside'), slots.words('lead'));
  const by = slots.oneOf('colour', COLOURS);
  const saidWilds = /wild|joker/.test(slots.words('face'));
  if (quantity !== undefined && face) {
    const doubtful =
      slots.junk('quantity', 'oddFace') || readsTwoWays(slots, corrects !== undefined);

    return { do: 'bid', quantity, face, doubtful, amidTalk: strayWords, corrects, saidWilds, by };
  }
  if (strayWords || slots.junk('aside', 'oddFace')) return null;
  if (slots.words('face') === 'wild ones') return { do: 'set', changes: { set: 'wild' } };
  if (face)
    return { do: 'face', face, saidWilds, lostQuantity: slots.junk('quantity'), corrects, by };
  if (quantity === undefined) return null;
  const oddFace = Number(slots.id('oddFace'));
  if (Number.isInteger(oddFace)) return { do: 'oddFace', quantity, face: oddFace, by };
  if (!['', '?'].includes(slots.words('face'))) return null;
  const phrasing = corrects ? 'correction' : slots.id('lead') === 'moves' ? 'makeIt' : 'bare';
  return { do: 'number', number: quantity, phrasing, by };
}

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
  const saidNo =
    slots.words('quantity') === '' &&
    slots.id('correction') === undefined &&
    slots.words('quantityWords') === '';
  const number =
    quantityIn(slots) ?? (saidNo && slots.face() && slots.id('counter') ? 0 : undefined);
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
      '{quantity} of a kind [in|of] {face}',

      `[{lead}] ${BID} [{tail}] {name}`,
      `[{lead}] {oldQuantity} {oldFace} [{newLead}] ${BID}`,
      `(i have|i've got|i'm holding) {oldQuantity} {oldFace} (so|[and] {newLead}) {quantity} {face}`,
      `(stay on|stay at|keep it at|stick with|still) {quantity} [but|and] [{newLead}] {face}`,
      '[{lead}] [the] {quantity} (little|lonely|lovely|measly|big fat|whole) {face}|the {quantity} {face}',
      `[{lead}] {oldFace} [{newLead}] ${BID}`,
      `({name}|he|she|you) (said|says|bid) {oldQuantity} {oldFace} [and] {newLead} ${BID}`,
      "(i bid|i'll say|raise to|make it) {quantity} {face}",
      `[{lead}] ${QUANTITY} (dice|die|of them|of the dice) (showing|show|with|are|that are|on) [a] {face}`,
      '[{lead}] {quantity} (x|lots of|number|of the) {face}',
      `[{lead}] {face} [and|{newLead}] ${QUANTITY} of (them|those|em)`,
      `[{lead}] ${SLIP} {fix} [{newLead}] ${BID} [{tail}]`,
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
      "[{aside}] [{lead}|i|i'll|let's] {step} [[on the|of the] {face}|than {name}] [{tail}]",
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
        : { do: 'number', number, phrasing: 'ofThem' };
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
    "[no|wait|sorry] (we|i) (miscounted|counted wrong|got the count wrong)|[no] (wrong count|the count (is|was) wrong|that count (is|was) wrong|that's the wrong count)",
    "[let's|can we] (recount|count again|change the count|correct the count|fix the count)",
  ),
  fixed(
    'RaiseIntent',
    { do: 'raise' },
    "[i|i'll|i want to|i'd like to|let's|i'm going to] (raise|raise it|go higher|make a bid|raise the bid)|higher|i want to bid",
    "i believe (you|him|her|them|it|that)|i don't think (he's|she's|you're|they're) (lying|bluffing)|(he's|she's|you're) (not lying|not bluffing|telling the truth)|(not|don't call|i'm not calling) liar",
  ),
  fixed(
    'LowestRaiseIntent',
    { do: 'lowestRaise' },
    "[bid|i'll bid|i'll take|make|go with] [the] (minimum|lowest|smallest) (bid|raise)|[bid] the minimum|[the] next (face|bid|one) up",
  ),
  fixed(
    'PassIntent',
    { do: 'pass' },
    "[i|i'll|can i] (pass|check|stick|fold)|(skip|pass) my (turn|go)|no bid",
  ),
];
