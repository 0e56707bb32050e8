import type { Tip } from '../../dialogue/acts';
import { isYesOrNo } from '../../dialogue/questions';
import type { Question } from '../../dialogue/questions/question';
import type { LessonStep } from '../../match/modes/mode';
import { hasAceRules, lowestRaise, type BidRefusal } from '../../rules/bids';
import { diceInPlay, type Bid } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import { atTable, bidWords, moveWords, when, type AtTable, type Narrator } from './narrator';
import { MUSIC_SECONDS, type Part, type Speech } from './speech';

/** The longest break that Alexa allows, and several in a row may count as one. */
const SILENCE = { pauseSeconds: 10 };

export function lowest(at: AtTable): string {
  const bid = lowestRaise(at.table);
  return at.say.advice.lowest(bid && bidWords(at, bid));
}

/** The reason, then the nearest legal move. */
export function bidRefused(at: AtTable, bid: Bid, { reason, lowestOnFace }: BidRefusal): Speech {
  const { say, table } = at;
  const { refused, wouldTake } = say.advice;
  const { set } = table.rules;
  switch (reason) {
    case 'noDice':
    case 'aceOpening':
      return [refused[reason], lowest(at)];
    case 'tooMany':
      return [refused.tooMany(diceInPlay(table)), lowest(at)];
    case 'faceLocked':
      return [refused.faceLocked(say.faces(calledBid(table).face, set)), lowest(at)];
    case 'sameBid':
      return [refused.sameBid(bidWords(at, bid)), lowest(at)];
    case 'tooLow': {
      const leavingAces = hasAceRules(table) && calledBid(table).face === 1 && bid.face !== 1;
      const nearest = lowestOnFace
        ? wouldTake(say.faces(bid.face, set), lowestOnFace.quantity)
        : lowest(at);
      return [refused.tooLow(bidWords(at, bid), leavingAces), nearest];
    }
  }
}

function howToMove(at: AtTable): Speech {
  const { say, table } = at;
  // A lesson's own instruction follows.
  if (table.coached) return [];
  const example = lowestRaise(table);
  if (!example) return [say.advice.howToCall];
  if (table.bids.length === 0) return [say.advice.howToOpen];
  return [say.advice.howToRaise(bidWords(at, example), table.calls.includes('liar'))];
}

/** Over a standing bid, how to move is put as the question, so that the bid is said only once. */
export function teachingQuestion(at: AtTable): string | null {
  const example = at.table.calls.includes('liar') && lowestRaise(at.table);
  return example ? at.say.talk.raiseOrCall(bidWords(at, example)) : null;
}

export function tip(at: AtTable, which: Tip): Speech {
  if (which !== 'howToMove') return [at.say.advice.tips[which]];
  return teachingQuestion(at) ? [] : howToMove(at);
}

export function coaching(at: AtTable, step: LessonStep, again: boolean): Speech {
  const { say, table } = at;
  if (!table.coached) return [];
  return [
    ...when(!again, say.advice.lesson[step]),
    say.advice.trySaying(moveWords(at, table.coached)),
  ];
}

function howToAnswer(narrator: Narrator, question: Question): Speech {
  const { count, setUp, yesOrNo } = narrator.say.help.howToAnswer;
  const at = atTable(narrator);
  if (question.ask === 'move' && at) return howToMove(at);
  if (question.ask === 'people' || question.ask === 'bots') return [setUp];
  return question.ask === 'count' ? [count] : when(isYesOrNo(question), yesOrNo);
}

export function help(narrator: Narrator, question: Question): Speech {
  const { table } = narrator.scene;
  const { purpose, whatElse } = narrator.say.help;
  const settingUp = question.ask === 'people' || question.ask === 'bots';
  const inPlay = table?.realCups ? 'real' : table?.hints === false ? 'unaided' : 'own';
  const where = settingUp ? 'setUp' : isYesOrNo(question) ? 'betweenGames' : inPlay;
  return [...when(!table, purpose), ...howToAnswer(narrator, question), whatElse[where]];
}

/** Each miss earns fewer words than the last. At a table of real dice, only the first earns any. */
export function unclear({ say, scene }: Narrator, times: number): Speech {
  const { missed } = say.help;
  if (scene.table?.realCups) return when(times === 1, missed.real);
  return [times === 1 ? missed.once : missed.again];
}

export function waiting({ say, scene }: Narrator, seconds: number): Speech {
  if (!scene.delivery.sounds) return [say.help.waiting(0), SILENCE];
  const clips = Math.max(1, Math.ceil(seconds / MUSIC_SECONDS));
  return [say.help.waiting(clips * MUSIC_SECONDS), ...Array<Part>(clips).fill({ sound: 'music' })];
}
