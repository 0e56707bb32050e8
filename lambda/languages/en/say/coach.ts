import type { Grounds } from '../../../bots/reasons';
import type { Evidence } from '../../../player/habits';
import type { CoachTalk, Standing } from '../../saying/phrasebook/coach';
import { chanceWords, counted, diceWords, list, numberWord } from './words';

/** "In your last three games, nine of the ten bids that you chose were on your weakest face" */
function facts({ habit, times, of, games }: Evidence, fewer = false): string {
  const span =
    typeof games === 'string'
      ? `in ${games} games`
      : `in your last ${games === 1 ? 'game' : counted(games, 'game')}`;
  const part = times === of ? 'all' : `${times === 0 ? 'none' : numberWord(times)} of the`;
  const share = `${fewer && times > 0 ? 'only ' : ''}${part} ${numberWord(of)}`;
  const were = times === 1 ? 'was' : 'were';
  return `${span}, ${
    {
      neverBluffs: `${share} bids that you chose ${were} your best face or your safest raise`,
      alwaysBluffs: `${share} bids that you chose ${were} on your weakest face`,
      overbids: `${share} bids that you chose ${were} unlikely when a safe one was open`,
      callsTooSoon: `${share} calls that you chose ${were} on a bid with a fair chance`,
      callsTooLate: `you raised ${share} long shots that came your way`,
    }[habit]
  }`;
}

const HABITS = {
  neverBluffs: {
    has: 'hardly ever bluff',
    cure: "So the table can read you: try a face you don't hold, one bid in four.",
    mended: "You've learnt to bluff",
  },
  alwaysBluffs: {
    has: 'bluff too often',
    cure: 'Those fall over when called, so try bidding what you hold.',
    mended: "You've stopped bluffing so much",
  },
  overbids: {
    has: 'bid too high',
    cure: 'Try the smallest raise that your dice back up.',
    mended: "You've stopped overbidding",
  },
  callsTooSoon: {
    has: 'call liar too soon',
    cure: 'When a bid could well be true, try raising it.',
    mended: "You've stopped calling too soon",
  },
  callsTooLate: {
    has: 'call liar too late',
    cure: 'When a bid looks unlikely, try calling it.',
    mended: "You've learnt to call in time",
  },
};

function because(why: Grounds, { bidder, bid }: Standing): string {
  const odds = 'chance' in why ? chanceWords(why.chance) : '';
  switch (why.grounds) {
    case 'exact':
      return `that exact count is ${odds}`;
    case 'unlikely':
      return `going by your dice, the bid is ${why.chance > 0.01 ? 'only ' : ''}${odds}`;
    case 'noRaise':
      return "there's no higher bid";
    case 'cornered':
      return `the bid is ${odds}, but your safest raise is ${chanceWords(why.raise)}`;
    case 'oftenBluffed':
      return `by your dice the bid is ${odds}, but one like that is often a bluff`;
    case 'backed':
      return `by your dice alone, ${bid} is ${odds}, but people bid what they hold. If ${bidder} has ${numberWord(why.holds)}, it's ${chanceWords(why.then)}`;
    case 'passedOn':
      return `by your dice, ${bid} is ${odds}, but a raise costs you nothing unless it's called`;
    case 'bluff':
      return "it's a bluff, to keep them guessing";
    case 'stretch':
      return `it's a stretch, but you hold ${numberWord(why.held)}, and ${bid} is ${chanceWords(why.standing)}, so a call would probably fail`;
    case 'sound':
      return `you hold ${numberWord(why.held)}, and it's ${odds}`;
  }
}

export const coach: CoachTalk = {
  hint: (move, isCall, grounds, standing) =>
    `I'd ${isCall ? 'say' : 'bid'} ${move}: ${because(grounds, standing)}.`,
  noGameYet: "Finish a game, and I'll tell you how you did.",
  nothingNew: "I've nothing new for you until you've played some more.",
  howToHearMore: 'For more, say: what else?',
  habit(evidence, again) {
    const { has, cure } = HABITS[evidence.habit];
    return `You ${again ? 'still ' : ''}${has}: ${facts(evidence)}. ${cure}`;
  },
  mended: (evidence) => `${HABITS[evidence.habit].mended}: ${facts(evidence, true)}. Well done.`,
  allHints: "You played your last game on my hints, so there's nothing of yours in it to judge.",
  noMistake: 'None of your own moves in your last game was a real mistake.',
  noMistakeYet: 'None of your own moves in this game has been a real mistake.',
  maxims: {
    expect:
      "Here's a rule of thumb: expect one in six of the hidden dice to show any face, or one in three with wild ones.",
    listen: 'Listen for a player who comes back to the same face. They usually hold it.',
    pressure:
      'With a strong hand, jump the bidding, so that the hard choice falls to someone else.',
    follow: 'When you have nothing, raise a face that others have bid, and borrow their dice.',
    tells: 'A pet phrase before a bid can give a bluff away, so listen for one.',
    fewDice: 'The fewer dice you have, the more the bidding knows that you do not.',
  },
  outcomes: {
    won: 'You won your last game.',
    unfinished: 'You gave up your last game.',
    playing: "You haven't lost: this game is still on.",
  },
  diceLost: ({ calling, bidding, hinted }) =>
    `You lost ${list([
      ...(calling > 0 ? [`${diceWords(calling)} by calling`] : []),
      ...(bidding > 0 ? [`${diceWords(bidding)} by being caught`] : []),
      ...(hinted > 0 ? [`${diceWords(hinted)} on my hints`] : []),
    ])}.`,
  verdicts: {
    hinted: (story) => `That was my own hint: ${story}.`,
    onTell: (story) => `After that tell, it was a fair call: ${story}.`,
    sound: (story) => `That was a sound move: ${story}.`,
    close: (story) => `That was no real mistake: ${story}.`,
    mistake: (story) => `That was a mistake: ${story}.`,
  },
  noBestMove: 'No move of your own stood out.',
  unlucky: "It just didn't come off.",
  noMoveYet: "You haven't made a move in this game yet.",
  onlyPractice: 'This is only practice, so nothing is a mistake.',
  afterTheDeal: "I'll judge your moves once this deal is over.",
};
