import type { Advice, Help } from '../../saying/phrasebook/advice';
import { chanceWords, counted, diceWords, numberWord } from './words';

export const advice: Advice = {
  lowest: (bid) => (bid ? `The lowest bid is ${bid}.` : "There's no higher bid."),
  wouldTake: (faces, quantity) => `${faces} would take ${numberWord(quantity)}.`,
  noBidOn: (faces) => `There's no bid on ${faces} now.`,
  refused: {
    noDice: 'A bid needs at least one die.',
    tooMany: (dice) => `There are only ${diceWords(dice)}.`,
    aceOpening: 'Nobody opens on aces.',
    faceLocked: (faces) => `It's palifico, so the face stays ${faces}.`,
    sameBid: (bid) => `${bid} is the bid already.`,
    tooLow: (bid, leavingAces) =>
      `${bid} is too low${leavingAces ? ': leaving aces takes double plus one' : ''}.`,
  },
  allowed: (bid) => `Yes, ${bid} is allowed.`,
  odds: (bid, chance) => `Going by your dice, ${bid} is ${chanceWords(chance)}.`,
  tips: {
    speakUp: 'To end the whisper, say speak up.',
    hangOn: 'If you need a moment, say hang on.',
    takeBack: 'If I ever mishear your bid, say undo.',
    hint: 'You can ask for your dice, the odds, or a hint.',
    askBidder: 'To read an opponent, ask: are you bluffing.',
    beBrief: 'You have the hang of this. For less talk, say: be brief.',
  },
  howToOpen: 'Say a number and a face, like two fours.',
  howToRaise: (example, mayCall) =>
    `Say a higher bid, like ${example}${mayCall ? ', or say liar' : ''}.`,
  howToCall: 'Say liar to lift the cups.',
  lesson: {
    open: 'A bid claims that at least that many dice show that face.',
    raise:
      'Now raise it: more dice of any face, or as many of a higher face. Read bids as numbers, so three fours is thirty-four, and go higher.',
    call: "That's hard to believe, given your dice, so challenge it.",
    toAces: 'To switch to aces, halve the number, rounding up.',
    fromAces: 'To leave aces, double the number and add one.',
  },
  trySaying: (move) => `Try saying: ${move}.`,
};

export const help: Help = {
  purpose: 'This is a game of bluffing with hidden dice.',
  howToAnswer: {
    count: 'Say the total under the real cups, or go cup by cup, as in: Red has two.',
    setUp:
      'Say a number; the table seats two to six in all. To play on your own instead, say: back to my game.',
    yesOrNo: 'Say yes or no.',
  },
  whatElse: {
    setUp: 'You can also choose the rules, as in: play Dudo.',
    betweenGames:
      'You can also say: how do I play, play the tour, daily deal, start a club, or we have real dice.',
    real: "You can also say: whose turn is it, undo, wrong count, or back to my game. If I've stopped listening, start with: Alexa, tell Liar's Dice.",
    own: 'You can also say: my dice, hint, how do I play, hang on, play the tour, daily deal, my club, or stop. Your game is always saved.',
    unaided:
      'You can also say: my dice, how do I play, hang on, back to my game, or stop. The daily deal will keep.',
  },
  missed: {
    once: "I didn't catch that.",
    again: 'Sorry?',
    real: 'No move made.',
  },
  waiting(seconds) {
    if (seconds === 0) return "I'll wait a moment.";
    const length =
      seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
    return `I'll wait ${length}. To cut in, say: Alexa, I'm back.`;
  },
  noRush: 'No rush, your game is saved.',
};
