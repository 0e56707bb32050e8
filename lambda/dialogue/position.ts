import { CHARACTERS } from '../bots/cast';
import { MODES } from '../match/modes';
import { withoutNotes } from '../player/player';
import type { Hand } from '../rules/dice';
import type { Round } from '../rules/round';
import { NO_CONVERSATION, withExperience, withMatch, withPlayer, type State } from './state';

/** Round one of a game with the player to move, every hand given. */
export interface Position extends Pick<Round, 'rules' | 'palificoRound' | 'bids'> {
  readonly hands: readonly Hand[];
}

/** Replaces the player's own game with a position that is known to be possible. */
export function setPosition(state: State, position: Position, seed: string, now: number): State {
  const { rules, palificoRound, bids, hands } = position;
  const { settings: before } = state.player;
  const opponents = [...new Set([...before.opponents, ...CHARACTERS])].slice(0, hands.length - 1);
  const settings = { ...before, rules, opponents };
  const dice = hands.map(({ length }) => length);
  const hadPalifico = dice.flatMap((count, seat) => (count === 1 ? [seat] : []));
  const match = {
    ...MODES.own.lay(settings, seed, 0, state.player.rating?.points),
    game: { rules, round: 1, palificoRound, dice, bids, turn: 0, hadPalifico },
    cups: hands.map((hand) => hand.toSorted()),
    begun: true,
  };
  const seated = withPlayer(state, {
    ...withoutNotes(state.player, 'own'),
    settings,
    earlier: null,
  });
  return {
    ...withMatch(withExperience(seated, { welcomed: true }), match),
    tableNumber: state.tableNumber + 1,
    conversation: { ...NO_CONVERSATION, heardAt: now },
  };
}
