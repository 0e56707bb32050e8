import type { Reason } from '../../../bots/reasons';
import type { MomentTalk } from '../../saying/phrasebook/coach';
import { chanceWords, diceWords, numberWord } from './words';

function because(why: Reason): string {
  switch (why.reason) {
    case 'likely':
    case 'unlikely':
      return `by your dice, their bid was ${chanceWords(why.chance)}`;
    case 'exact':
      return `by your dice, that exact count was ${chanceWords(why.chance)}`;
    case 'riskyRaise':
      return `by your dice, your raise was ${chanceWords(why.chance)}`;
    case 'safeRaise':
      return `it was ${chanceWords(why.chance)}, and so safer than a call`;
    case 'safer':
      return `it was ${chanceWords(why.chance)}, and yours was ${chanceWords(why.yours)}`;
    case 'backed':
      return 'people tend to bid what they hold, so theirs was likelier than it looked';
    case 'oftenBluffed':
      return 'a bid like theirs is often a bluff';
    case 'harder':
      return 'it was harder for the next player to answer';
  }
}

export const moments: MomentTalk = {
  story({ move, isCall, over }, held) {
    const raised = over ? `raised ${over} to ${move}` : `opened with ${move}`;
    const deed = isCall ? `said ${move} to ${over}` : raised;
    return held
      ? `you held ${held.hand}, with ${diceWords(held.dice)} in play, and ${deed}`
      : `you ${deed}`;
  },
  round: (round, lastGame) => `${numberWord(round)}${lastGame ? ' of your last game' : ''}`,
  frames: {
    plain: (round, story) => `In round ${round}, ${story}.`,
    worst: (round, story) => `Your costliest mistake came in round ${round}: ${story}.`,
    fatal: (round, story) => `It ended in round ${round}: ${story}.`,
    best: (round, story) => `Your best move came in round ${round}: ${story}.`,
  },
  odds: (bid, chance) => `By your dice, ${bid} was ${chanceWords(chance)}.`,
  better: (move, reason) => `The better move was ${move}${reason ? `: ${because(reason)}` : ''}.`,
};
