import type { Tip } from '../../../dialogue/acts';
import type { TableView } from '../../../dialogue/scene';
import type { LessonStep } from '../../../match/modes/mode';
import { hasAceRules, lowestRaise, type BidRefusal } from '../../../rules/bids';
import { countMatching } from '../../../rules/dice';
import { diceInPlay, onesAreWild, standingBid, type Bid, type Move } from '../../../rules/round';
import { calledBid } from '../../../rules/showdown';
import { bidWords, capital, chanceWords, diceWords, facesWord, numberWord } from './words';

export function lowestWords(table: TableView, lowest: Bid | null): string {
  return lowest
    ? `The lowest bid is ${bidWords(lowest, table.rules.set)}.`
    : "There's no higher bid.";
}

/** The reason, then the nearest legal move. */
export function bidRefused(table: TableView, bid: Bid, refusal: BidRefusal): string {
  const { set } = table.rules;
  const lowest = lowestWords(table, refusal.lowest);
  const tried = capital(bidWords(bid, set));
  switch (refusal.reason) {
    case 'noDice':
      return `A bid needs at least one die. ${lowest}`;
    case 'tooMany':
      return `There are only ${diceWords(diceInPlay(table))}. ${lowest}`;
    case 'aceOpening':
      return `Nobody opens on aces. ${lowest}`;
    case 'faceLocked':
      return `It's palifico, so the face stays ${facesWord(calledBid(table).face, set)}. ${lowest}`;
    case 'sameBid':
      return `${tried} is the bid already. ${lowest}`;
    case 'tooLow': {
      const onFace = refusal.lowestOnFace;
      const fromAces = hasAceRules(table) && calledBid(table).face === 1 && bid.face !== 1;
      const why = fromAces ? 'is too low: leaving aces takes double plus one' : 'is too low';
      const needed =
        onFace && `${capital(facesWord(bid.face, set))} would take ${numberWord(onFace.quantity)}.`;
      return `${tried} ${why}. ${needed ?? lowest}`;
    }
  }
}

export function odds(table: TableView, bid: Bid, chance: number): string {
  return `Going by your dice, ${bidWords(bid, table.rules.set)} is ${chanceWords(chance)}.`;
}

export function hint(table: TableView, move: Move, chance: number): string {
  const likely = chanceWords(chance);
  if (move.move !== 'bid') {
    if (move.move === 'calza') return `I'd say spot on: that exact count is ${likely}.`;
    return chance < 0.5
      ? `I'd say liar: going by your dice, the bid is ${chance > 0.01 ? 'only ' : ''}${likely}.`
      : `I'd say liar: the bid is ${likely}, but raising looks riskier.`;
  }
  const held = countMatching(table.hand, move.face, onesAreWild(table));
  const advice = `I'd bid ${bidWords(move, table.rules.set)}`;
  if (held === 0) return `${advice}: it's a bluff, to keep them guessing.`;
  // The odds from one's own dice ignore the bidding, so a low figure would not explain the move.
  if (chance < 0.5 && standingBid(table)) {
    return `${advice}: it's a stretch, but you hold ${numberWord(held)}, and calling looks worse.`;
  }
  return `${advice}: you hold ${numberWord(held)}, and it's ${likely}.`;
}

export function tip(table: TableView, which: Tip): string {
  switch (which) {
    case 'howToMove':
      return standingBid(table)
        ? 'Say a higher bid, or say liar.'
        : 'Say a number and a face, like two fours.';
    case 'lowestRaise':
      return lowestWords(table, lowestRaise(table));
    case 'hangOn':
      return 'If you need a moment, say hang on.';
    case 'takeBack':
      return 'If I ever mishear your bid, say undo.';
    case 'hint':
      return 'You can ask for your dice, the odds, or a hint.';
  }
}

export function coaching(table: TableView, step: LessonStep): string {
  const suggestion = table.coached;
  if (suggestion?.move !== 'bid')
    return "That's hard to believe, given your dice. Challenge it: say liar.";
  const words = bidWords(suggestion, table.rules.set);
  switch (step) {
    case 'open':
      return `A bid claims that at least that many dice show that face. Try saying: ${words}.`;
    case 'toAces':
      return `To switch to aces, halve the number, rounding up. Try saying: ${words}.`;
    case 'fromAces':
      return `To leave aces, double the number and add one. Try saying: ${words}.`;
    default:
      return `Now raise it: more dice of any face, or as many of a higher face. Read bids as numbers, so three fours is thirty-four, and go higher. Try saying: ${words}.`;
  }
}
