import type { Coach } from '../../saying/phrasebook/coach';
import { diceWords, numberWord } from './words';

export const coach: Coach = {
  noGameYet: "Finish a game, and I'll tell you how you did.",
  habit({ habit, times, of }) {
    const share =
      times === of
        ? `all of your last ${numberWord(of)}`
        : `${numberWord(times)} of your last ${numberWord(of)}`;
    return {
      neverBluffs: `You hardly ever bluff: ${share} bids were your best face or your safest raise, so the table can read you. Try one bold bluff a game.`,
      alwaysBluffs: `You bluff too often: ${share} bids were on your weakest face, so they fall over when called. Try bidding what you hold.`,
      callsTooSoon: `You call liar too soon: ${share} calls were on a bid with a fair chance. When a bid could well be true, try raising it.`,
      callsTooLate: `You call liar too late: you raised ${share} long shots, and took on the risk yourself. When a bid looks unlikely, try calling it.`,
    }[habit];
  },
  move(move, isCall, over, round) {
    const made = isCall
      ? `saying ${move} to ${over}`
      : over
        ? `bidding ${move} over ${over}`
        : `opening with ${move}`;
    return `${made} in round ${numberWord(round)}`;
  },
  mistake: (made, better) => `Your costliest mistake was ${made}; ${better} was the better play.`,
  best: (made) => `Last game, your best move was ${made}.`,
  losses({ calling, bidding }) {
    const verdict = 'No bad habit stands out.';
    if (calling + bidding === 0) return verdict;
    const lost =
      calling > bidding
        ? `You lost ${diceWords(calling)} on calls that were worth a try.`
        : `You lost ${diceWords(bidding)} on bids that were worth a try.`;
    return `${verdict} ${lost} When it's close, ask for the odds.`;
  },
};
