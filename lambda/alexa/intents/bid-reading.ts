import type { BidCommand, Command } from '../../dialogue/commands';
import { COLOURS } from '../../match/names';
import { quantityIn, type Slots } from '../slots';
import { castsDoubt } from './hedges';

/** The slots round a bid. Unlisted words in any of them make it part of some other talk. */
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
  // "I'll have a six", "there are two trees", "give me two fives".
  const banknotes =
    /\b(give|gimme|get)\b/.test(slots.words('lead')) && /^(ones|fives)$/.test(slots.words('face'));
  const aboutSomethingElse =
    slots.id('lead') === 'loose' &&
    (banknotes ||
      /^an?$/.test(worded) ||
      /^(tree|freeze|force|once|sex)/.test(slots.words('face')));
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
  // "Go to aces, three aces" says one thing twice, and "four, four fives" is a stammer.
  const earlier = slots.face('oldFace');
  const stammer =
    earlier === quantityIn(slots) && !slots.words('oldFace').endsWith('s') && isPlural(slots);
  return !marked && earlier !== slots.face() && !stammer;
}

/** The words that declare a bid, if they could not as well be about food. */
function declaredBy(slots: Slots): string {
  const natural = isPlural(slots) || slots.number('quantity') === 1;
  return natural && slots.id('lead') !== 'loose' ? slots.words('lead') : '';
}

export function decodeBid(slots: Slots, corrects?: BidCommand['corrects']): Command | null {
  const [quantity, face] = [quantityIn(slots), slots.face()];
  const strayWords =
    slots.junk(...FRAME, 'quantityWords') || castsDoubt(slots.unlisted('aside'), declaredBy(slots));
  const by = slots.oneOf('colour', COLOURS);
  const saidWilds = /wild|joker/.test(slots.words('face'));
  if (quantity !== undefined && face) {
    const doubtful =
      slots.junk('quantity', 'oddFace') || readsTwoWays(slots, corrects !== undefined);

    return {
      do: 'bid',
      quantity,
      face,
      doubtful,
      amidTalk: strayWords,
      corrects,
      saidWilds,
      by,
      soundsLike: quantity % 10 === 0 ? { quantity: quantity / 10, face } : undefined,
    };
  }
  if (strayWords || slots.junk('aside', 'oddFace')) return null;
  if (slots.words('face') === 'wild ones') return { do: 'set', changes: { set: 'wild' } };
  if (face)
    return { do: 'face', face, saidWilds, lostQuantity: slots.junk('quantity'), corrects, by };
  if (quantity === undefined) return null;
  const oddFace = Number(slots.id('oddFace'));
  if (Number.isInteger(oddFace))
    return {
      do: 'oddFace',
      quantity,
      soundsLike: oddFace === 8 ? { quantity, face: 1 } : undefined,
      by,
    };
  if (!['', '?'].includes(slots.words('face'))) return null;
  const phrasing = corrects ? 'correction' : slots.id('lead') === 'moves' ? 'makeIt' : 'bare';
  return { do: 'number', number: quantity, phrasing, by };
}
