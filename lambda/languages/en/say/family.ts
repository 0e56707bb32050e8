import type { Name } from '../../../match/names';
import type { FamilyTalk } from '../../saying/phrasebook/family';
import { counted, list, nameWord, numberWord, tally, whose } from './words';

function howMany(count: number): string {
  return count === 0 ? 'none' : numberWord(count);
}

function countOf(name: Name, late: boolean): string {
  return `${whose(name)} count${late ? ' in the last round' : ''}`;
}

export const family: FamilyTalk = {
  tookBack: (bid) => `${bid} is taken back.`,
  replacementRefused: (bid, kept) =>
    `${bid} wasn't open to you, so ${kept} stands. To take it back, say undo.`,
  outOfTurn: (name) => `It isn't ${whose(name)} turn.`,
  count: (faces, wilds, several) =>
    `${wilds ? `Counting wild ${wilds}, how` : 'How'} many ${faces} do you have${several ? ' between you' : ''}?`,
  cup: (name, faces, wilds) =>
    `${nameWord(name)}, how many ${faces}${wilds ? `, counting ${wilds}` : ''}?`,
  whichFace: (quantity) => `${numberWord(quantity)} of which face?`,
  howMany: (faces) => `How many ${faces}?`,
  offers: (bids) => `${list(bids, 'disjunction')}?`,
  split: (quantity, bid) =>
    `That could be ${numberWord(quantity)} of something. Did you mean ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `Do you still want to say ${move}?`,
      leap: `That's a big jump. Did you mean ${move}?`,
      misheard: isCall ? `Are you saying ${move}?` : `Did you mean ${move}?`,
    })[doubt],
  readings: {
    bid: (name, bid) =>
      name === 'you' ? `Did you mean ${bid}?` : `Is ${nameWord(name)} bidding ${bid}?`,
    replace: (name, bid) => `Change ${whose(name)} last bid to ${bid}?`,
    replaceCall: (name, bid) => `Is ${nameWord(name)} bidding ${bid}, instead of calling?`,
    takeBack: (name, bid) => `Take back ${whose(name)} ${bid ?? 'call'}?`,
    void: (name, bid) => `Did I mishear ${whose(name)} ${bid}, and shall I void that round?`,
    total: (count, late) =>
      late
        ? `Change the last round's count to ${howMany(count)}?`
        : `Is that ${howMany(count)} in all?`,
    cups: (cups, late) => `${late ? 'In the last round, ' : ''}${cups}. Is that right?`,
    changeCup: (name, count, late) => `Change ${countOf(name, late)} to ${howMany(count)}?`,
    otherCup: (name, not) => `Was that ${whose(name)} cup, and not ${whose(not)}?`,
    strike: (name, late) => `Take back ${countOf(name, late)}?`,
    recount: (late) => (late ? 'Count the last round again?' : 'Start the count again?'),
  },
  whoLeaves: 'Which colour is leaving?',
  leave: (name) => `Take ${whose(name)} dice out of this game, and roll again?`,
  cups: (cups) =>
    list(cups.map(([name, count], at) => `${nameWord(name)}${at ? '' : ' has'} ${howMany(count)}`)),
  cupStruck: (name) => `${whose(name)} count is taken back.`,
  nothingToCount: 'The cups are counted once somebody has called.',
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
