import { suggest } from '../../bots/advice';
import { moversView, type Match } from '../../match/match';
import { modeOf } from '../../match/modes';
import { readsBySeat, streamForTurn } from '../../match/play';
import { notesOn, withNotes } from '../../player/player';
import { hintKey } from '../../player/review';
import { lowestRaise } from '../../rules/bids';
import type { Move } from '../../rules/round';
import { withPlayer, type State } from '../state';
import { say, type Step } from '../step';

export function hint(state: State, match: Match): Step {
  // The coaching that ends every reply of a lesson is its hint.
  if (modeOf(match).tutor) return say(state);
  const view = moversView(match);
  const best = suggest(view, readsBySeat(match, state.player.reads), streamForTurn(match, 'hint'));
  const lowest = match.mustBid && best.move !== 'bid' ? lowestRaise(view) : null;
  const move: Move = lowest ? { move: 'bid', ...lowest } : best;
  const hints = [...new Set([...notesOn(state.player, match.mode).hints, hintKey(view, move)])];
  const noted = withPlayer(state, withNotes(state.player, match.mode, { hints }));
  return say(noted, { act: 'hint', move });
}
