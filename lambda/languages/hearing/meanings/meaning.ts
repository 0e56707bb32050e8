import type { Command } from '../../../dialogue/commands';
import type { Captured, Captures } from '../slots';

/**
 * What a mistake would cost, which decides how much other talk a template can stand.
 *
 * - `die`: a move. Among strays it is played only if the learner takes it as meant.
 * - `change`: among strays it needs the learner to hear the same in the whole utterance.
 * - `answer`: everyday words, which mean something only when they are said alone.
 * - `reply`: a yes or a no. It is like a change, but gives way to anything else in the same breath.
 */
export type Cost = 'die' | 'change' | 'answer' | 'reply';

export interface Meaning {
  readonly cost: Cost;
  /** Given the last of each value, and all of them in order. Nothing, if a needed one is missing. */
  readonly command: (captured: Captured, each: readonly Captured[]) => Command | undefined;
}

export function meaning<Needed extends keyof Captures = never>(
  cost: Cost,
  needs: readonly Needed[],
  command: (captured: Captured & Pick<Captures, Needed>, each: readonly Captured[]) => Command,
): Meaning {
  const isWhole = (captured: Captured): captured is Captured & Pick<Captures, Needed> =>
    needs.every((field) => field in captured);
  return {
    cost,
    command: (captured, each) => (isWhole(captured) ? command(captured, each) : undefined),
  };
}

/** A meaning that captures nothing. */
export function always(cost: Cost, command: Command): Meaning {
  return { cost, command: () => command };
}

export function commandOf(
  { command }: Pick<Meaning, 'command'>,
  captures: readonly Captured[],
): Command | undefined {
  const made = command(Object.assign({}, ...captures), captures);
  // The dialogue spreads what it is given, where an undefined value would erase one.
  return made && JSON.parse(JSON.stringify(made));
}
