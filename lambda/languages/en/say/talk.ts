import type { TellSeen } from '../../../player/acquaintance';
import type { CastTalk } from '../../saying/phrasebook/talk';
import { bidWords, diceWords, facesWord, nameWord, numberWord, timesWords, whose } from './words';

function outcome({ heard, bluffs }: TellSeen): string {
  if (bluffs === 0) return 'with no bluff behind it so far';
  const always = ['', '', ' both times'][heard] ?? ' every time';
  const often = bluffs === heard ? always : ` ${timesWords(bluffs)}`;
  return `and it was a bluff${often}`;
}

export const talk: CastTalk = {
  replies: () => require('../cast/replies').REPLIES,
  tellShown: (name, tell) =>
    `Did you notice? ${nameWord(name)} said "${tell}" on a bluff, with none in hand.`,
  tellSeen: (name, tell, seen) =>
    `You've heard ${nameWord(name)} say "${tell}" ${timesWords(seen.heard)}, ${outcome(seen)}.`,
  slipSeen: (name, giveaway, seen) =>
    `When you asked, ${nameWord(name)} has ${giveaway} ${timesWords(seen.heard)}, ${outcome(seen)}.`,
  noneSeen: (name) =>
    `You haven't caught ${name ? `${whose(name)} tell` : 'a tell at this table'} yet. Listen for a pet phrase before a bid, or ask: are you bluffing.`,
  noneOnHard: 'On hard, nobody gives anything away.',
  onlyTheyKnow: (name) => `Only ${nameWord(name)} can say.`,
  claim: (bid, set, dice, wild) =>
    `${bidWords(bid, set)} means at least ${numberWord(bid.quantity)} among all ${diceWords(dice)} on the table${wild ? `, counting wild ${facesWord(1, set)}` : ''}.`,
  needs(bid, held, missing, unseen) {
    if (missing === 0) return `You hold ${numberWord(held)}, so ${bid} is certain.`;
    const hidden = unseen === 1 ? 'the last hidden die' : `the ${diceWords(unseen)} you can't see`;
    return held === 0
      ? `You hold none, so it all rests on ${hidden}.`
      : `You hold ${numberWord(held)}, so it needs ${numberWord(missing)} more from ${hidden}.`;
  },
  usually: (count) => `Expect ${count === 0 ? 'none' : `about ${numberWord(count)}`} there.`,
  nothingTo: { do: "I haven't suggested a move.", add: "I've nothing to add to that." },
  raiseOrCall: (example) => `Will you bid higher, like ${example}, or say liar?`,
};
