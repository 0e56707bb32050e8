import type { CallCommand, NumberCommand, Share, SharesCommand } from '../../../dialogue/commands';
import type { Captured } from '../slots';
import { always, meaning, type Meaning } from './meaning';

function bid(surely?: 'surely'): Meaning {
  return meaning('die', ['number', 'face'], ({ number, face, corrects, saidWilds, by }) => {
    // "Forty fives" is what "four fives" often sounds like.
    const soundsLike = /^[1-9]0$/.test(`${number}`) ? { quantity: number / 10, face } : undefined;
    const said = { quantity: number, face, saidWilds, soundsLike, by };
    return { do: 'bid', ...said, corrects: surely ?? corrects };
  });
}

function call(fields: Omit<CallCommand, 'do'>): Meaning {
  return meaning('die', [], ({ number, face, character, colour, by }) => {
    const on = number !== undefined && face ? { quantity: number, face } : undefined;
    return { do: 'call', ...fields, on, accused: character ?? colour, by };
  });
}

function numberSaid(phrasing: NumberCommand['phrasing']): Meaning {
  return meaning('answer', ['number'], ({ number, face, declared, by }) => ({
    do: 'number',
    number,
    phrasing,
    face,
    declared: phrasing === 'ofThem' ? declared : undefined,
    by,
  }));
}

function correctsCup({ corrects, apologised }: Captured): SharesCommand['corrects'] {
  return corrects && (apologised ? 'maybe' : 'surely');
}

/** Each number is a share of the owner last named, and takes the face that follows it. */
function sharesIn(each: readonly Captured[]): Share[] {
  return each.flatMap(({ number }, index) => {
    if (number === undefined) return [];
    const of = each.slice(0, index).findLast(({ owner }) => owner)?.owner ?? 'us';
    return { of, count: number, face: each[index + 1]?.face };
  });
}

export const MOVES = {
  bid: bid(),
  /** Said to be what was bid before, in words that `{correction}` cannot hold: "Red said ...". */
  bidAgain: bid('surely'),
  more: meaning('die', ['number'], ({ number, face }) => ({ do: 'relative', more: number, face })),
  another: meaning('die', [], ({ face }) => ({ do: 'relative', more: 1, face })),
  sameNumber: meaning('die', ['face'], ({ face }) => ({ do: 'relative', more: 0, face })),
  sameFace: meaning('die', ['number'], ({ number }) => ({
    do: 'relative',
    more: 0,
    quantity: number,
  })),
  liar: call({ call: 'liar' }),
  /** The bare word, where it is a rare call and may as well name the rule set. */
  dudoOrRules: call({ call: 'liar', namesDudo: 'maybe' }),
  dudo: call({ call: 'liar', namesDudo: 'ifAsked' }),
  liarOrNo: call({ call: 'liar', asAnswer: 'no' }),
  liarOrYes: call({ call: 'liar', asAnswer: 'yes' }),
  calza: call({ call: 'calza' }),
  calzaOrYes: call({ call: 'calza', asAnswer: 'yes' }),
};

/** Halves of bids, counts of real dice, and what else is said in place of a move. */
export const PARTS_OF_MOVES = {
  takeBack: always('change', { do: 'takeBack' }),
  recount: always('change', { do: 'recount' }),
  byCup: always('change', { do: 'byCup' }),
  shares: meaning('answer', ['number'], (captured, each) => ({
    do: 'shares',
    shares: sharesIn(each),
    corrects: correctsCup(captured),
  })),
  /** In the past tense, it may replace a cup that was counted. */
  pastShares: meaning('answer', ['number'], (captured, each) => ({
    do: 'shares',
    shares: sharesIn(each),
    corrects: correctsCup(captured) ?? 'maybe',
  })),
  equalShares: meaning('answer', ['number'], ({ number, face, ...rest }, each) => ({
    do: 'shares',
    shares: each.flatMap(({ owner }) => (owner ? { of: owner, count: number, face } : [])),
    corrects: correctsCup(rest),
  })),
  myShare: meaning('answer', ['number'], ({ number, face, ...rest }) => ({
    do: 'shares',
    shares: [{ of: 'me', count: number, face }],
    corrects: correctsCup(rest),
  })),
  nobodyHas: meaning('answer', [], ({ face }) => ({
    do: 'number',
    number: 0,
    phrasing: 'have',
    face,
  })),
  /** The words are "no, one" as well as "nobody", which only English confuses. */
  noOne: always('answer', { do: 'number', number: 1, phrasing: 'correction', orNone: true }),
  number: numberSaid('bare'),
  correctedTotal: numberSaid('recount'),
  correctedNumber: numberSaid('correction'),
  makeIt: numberSaid('makeIt'),
  ofThem: numberSaid('ofThem'),
  total: numberSaid('have'),
  face: meaning('answer', ['face'], ({ face, saidWilds, corrects, by }) => ({
    do: 'face',
    face,
    saidWilds,
    corrects,
    by,
  })),
  /** A quantity was said, but not made out. */
  someFaces: meaning('answer', ['face'], ({ face }) => ({ do: 'face', face, lostQuantity: true })),
  oddFace: meaning('answer', ['number'], ({ number, nearFace }) => ({
    do: 'oddFace',
    quantity: number,
    soundsLike: nearFace && { quantity: number, face: nearFace },
  })),
  lowestRaise: always('answer', { do: 'lowestRaise' }),
  raise: always('answer', { do: 'raise' }),
  pass: always('answer', { do: 'pass' }),
  thatsAll: always('answer', { do: 'thatsAll' }),
  /** Words that could be a call, or a question to the bidder. */
  quizOrCall: meaning('answer', [], ({ character }) => ({
    do: 'quiz',
    name: character,
    mayCall: true,
  })),
};
