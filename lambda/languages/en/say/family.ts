import type { FamilyTalk } from '../../saying/phrasebook/family';
import { counted, nameWord, numberWord, tally, whose } from './words';

export const family: FamilyTalk = {
  tookBack: (bid) => `${bid} is taken back.`,
  replacementRefused: (bid, kept) =>
    `${bid} wasn't open to you, so ${kept} stands. To take it back, say undo.`,
  outOfTurn: (name) => `It isn't ${whose(name)} turn.`,
  count: (faces, wilds, several) =>
    `${wilds ? `Counting wild ${wilds}, how` : 'How'} many ${faces} do you have${several ? ' between you' : ''}?`,
  cup(name, faces, left) {
    if (name) return `${nameWord(name)}, how many ${faces}?`;
    return left === 1
      ? `How many ${faces} in the last cup?`
      : `${counted(left, 'cup')} to go. Who's next?`;
  },
  whichFace: (quantity) => `${numberWord(quantity)} of which face?`,
  howMany: (faces) => `How many ${faces}?`,
  offers: (bids) => `${bids.join(', or ')}?`,
  split: (quantity, bid) =>
    `That could be ${numberWord(quantity)} of something. Did you mean ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `Do you still want to say ${move}?`,
      leap: `That's a big jump. Did you mean ${move}?`,
      misheard: isCall ? `Are you saying ${move}?` : `Did you mean ${move}?`,
    })[doubt],
  replace: (name, bid, wasCall) =>
    wasCall
      ? `Is ${nameWord(name)} bidding ${bid}, instead of calling?`
      : `Change ${whose(name)} last bid to ${bid}?`,
  confirmCount: (count, corrects) =>
    corrects
      ? `Change the last round's count to ${numberWord(count)}?`
      : `Is ${numberWord(count)} the total for all your cups?`,
  leave: (name) => `Take ${whose(name)} dice out of this game, and roll again?`,
  cupCounted(name, count) {
    const dice = count === 0 ? 'none' : numberWord(count);
    return name ? `${nameWord(name)} has ${dice}.` : `That cup has ${dice}.`;
  },
  party: {
    left: (name) => `${nameWord(name)} has left the table.`,
    joins: (name) => `Welcome, ${nameWord(name)}. You're in the next game.`,
    seated: (name) => `${nameWord(name)} has a seat already.`,
    absent: (name) => `${nameWord(name)} isn't in this game.`,
  },
  evening: (wins) =>
    wins.length === 0
      ? 'Nobody has won a real-dice game tonight.'
      : `Tonight, ${tally(wins, (count) => counted(count, 'win'))}.`,
};
