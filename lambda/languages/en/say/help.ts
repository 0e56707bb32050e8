import type { Question } from '../../../dialogue/acts';
import type { Scene, TableView } from '../../../dialogue/scene';
import { lowestRaise } from '../../../rules/bids';
import { bidWords } from './words';

function howToMove(table: TableView): string {
  const lowest = lowestRaise(table);
  if (!lowest) return 'Say liar to lift the cups.';
  const example = bidWords(lowest, table.rules.set);
  if (table.bids.length === 0) return 'Say a number and a face, like two fours.';
  return `Say a higher bid, like ${example}${table.mustBid ? '' : ', or say liar'}.`;
}

function howToAnswer({ table }: Scene, { ask }: Question): string {
  if (ask === 'move' && table) return howToMove(table);
  if (ask === 'count') return 'Add up the matching dice under the real cups, and say the number.';
  if (ask === 'people' || ask === 'bots')
    return 'Say a number; the table seats two to six in all. To play on your own instead, say: back to my game.';
  return 'Say yes or no.';
}

function whatElse({ table }: Scene, { ask }: Question): string {
  if (ask === 'people' || ask === 'bots') return 'You can also choose the rules, as in: play Dudo.';
  if (ask !== 'move' && ask !== 'count') {
    return 'You can also say: how do I play, new game of Dudo with two bots, or we have real dice.';
  }
  return table?.realCups
    ? "You can also say: whose turn is it, how many dice are left, undo, or back to my game. If I've stopped listening, start with: Alexa, tell Liar's Dice."
    : 'You can also say: my dice, hint, how do I play, hang on, or stop. Your game is always saved.';
}

export function help(scene: Scene, question: Question): string {
  const purpose = scene.table ? '' : 'This is a game of bluffing with hidden dice. ';
  return `${purpose}${howToAnswer(scene, question)} ${whatElse(scene, question)}`;
}

/** One short line the first time, and more help after that. */
export function unclear(scene: Scene, question: Question, times: number): string {
  // People round a table talk among themselves, and do not want a lecture for it.
  if (scene.table?.realCups) {
    return times === 2 ? `No move made. ${howToAnswer(scene, question)}` : 'No move made.';
  }
  if (times === 1) return "I didn't catch that.";
  const again = `Sorry, I missed that too. ${howToAnswer(scene, question)}`;
  return times === 2 ? again : `${again} If you're busy, say hang on, or stop.`;
}
