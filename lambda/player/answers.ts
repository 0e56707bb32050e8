import type { Character } from '../bots/cast';
import type { Event } from '../match/events';
import type { ModeName } from '../match/names';
import type { Face } from '../rules/dice';
import type { Seat } from '../rules/round';
import { tellsAfter, type Tells } from './acquaintance';

/** A bot has been asked about its bid on a face, and `slipped` if its answer was a tell. */
export interface Answered {
  readonly seat: Seat;
  readonly face: Face;
  readonly slipped: boolean;
}

/** What the player has had from speaking to the cast. */
export interface Answers {
  /** How often each has replied, so that its next reply is another. */
  readonly given: Readonly<Partial<Record<Character, number>>>;
  readonly thisRound: Readonly<Partial<Record<ModeName, readonly Answered[]>>>;
  readonly slips: Tells;
}

export const NO_ANSWERS: Answers = { given: {}, thisRound: {}, slips: {} };

export function slipsThisRound({ thisRound }: Answers, mode: ModeName): Answered[] {
  return (thisRound[mode] ?? []).filter(({ slipped }) => slipped);
}

export function withoutRound(answers: Answers, mode: ModeName): Answers {
  const others = Object.entries(answers.thisRound).filter(([asked]) => asked !== mode);
  return { ...answers, thisRound: Object.fromEntries(others) };
}

/** The cups show what lay behind this round's answers. A round that is dealt again shows nothing. */
export function answersAfter(answers: Answers, event: Event): Answers {
  const { table } = event;
  if (event.event === 'dealt') return withoutRound(answers, table.mode);
  if (event.event !== 'showdown') return answers;
  const slipped = slipsThisRound(answers, table.mode);
  const slips = tellsAfter(answers.slips, table, event.showdown, slipped);
  return { ...withoutRound(answers, table.mode), slips };
}
