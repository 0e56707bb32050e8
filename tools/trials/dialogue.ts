import type { Command } from '../../lambda/dialogue/commands';
import { respond } from '../../lambda/dialogue/respond';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, type State } from '../../lambda/dialogue/state';
import type { Language } from '../../lambda/languages/language';
import type { Random } from '../../lambda/rules/random';
import type { Player } from '../arena/player';

/** One turn of the skill's own dialogue, with no handler or store around it. */
export type Turn = (state: State, command: Command) => State;

const SEED_LENGTH = 32;
const FIRST_DAY = 20_833;

/** Each daily deal that is played brings the next day. */
export function dialogueIn({ cast }: Language, seed: string): Turn {
  return (state, command) => {
    const next = respond(state, command, {
      ...{ now: 1_800_000_000_000, heard: state.tableNumber, heardTheQuestion: true },
      dayOf: () => (state.player.daily?.day ?? FIRST_DAY) + 1,
      seed: seed.padEnd(SEED_LENGTH, '0'),
      script: cast,
    });
    return next === 'erase' ? NEW_PLAYER : next;
  };
}

/** The state after each reply, from `start` to the end of its game. Real cups count none. */
export function playOut(turn: Turn, start: State, player: Player, random: Random): State[] {
  const states = [start];
  for (let state = start; ; states.push(state)) {
    const { table } = sceneOf(state);
    if (!table || table.winner !== null) return states;
    if (table.call) state = turn(state, { do: 'number', number: 0, phrasing: 'bare' });
    else {
      const move = player(table, [], random);
      state = turn(
        state,
        move.move === 'bid' ? { do: 'bid', ...move } : { do: 'call', call: move.move },
      );
    }
    if (state.conversation.reply.question.ask === 'confirmMove') state = turn(state, { do: 'yes' });
  }
}
