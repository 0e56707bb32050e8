import { suggest } from '../../bots/advice';
import { moversView, type Match } from '../../match/match';
import { modeOf } from '../../match/modes';
import { readsBySeat, streamForTurn } from '../../match/play';
import { notesOn, withNotes } from '../../player/player';
import { moveKey } from '../../player/review';
import { lowestRaise } from '../../rules/bids';
import type { Move } from '../../rules/round';
import { withPlayer, type State } from '../state';
import { say, type Step } from '../step';

/** It is the same however often it is asked for in a turn. */
function hintedMove(state: State, match: Match): Move {
  const view = moversView(match);
  const best = suggest(view, readsBySeat(match, state.player.reads), streamForTurn(match, 'hint'));
  const lowest = match.mustBid && best.move !== 'bid' ? lowestRaise(view) : null;
  return lowest ? { move: 'bid', ...lowest } : best;
}

/** The hint that the player has had in this turn, if any. */
export function hintGiven(state: State, match: Match): Move | null {
  const { hints } = notesOn(state.player, match.mode);
  const move = hints.length > 0 ? hintedMove(state, match) : null;
  return move && hints.includes(moveKey(match.game, move)) ? move : null;
}

export function hint(state: State, match: Match): Step {
  // The coaching that ends every reply of a lesson is its hint.
  if (modeOf(match).tutor) return say(state);
  const move = hintedMove(state, match);
  const hints = [
    ...new Set([...notesOn(state.player, match.mode).hints, moveKey(match.game, move)]),
  ];
  const noted = withPlayer(state, withNotes(state.player, match.mode, { hints }));
  return say(noted, { act: 'hint', move });
}
