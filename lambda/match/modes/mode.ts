import type { Character } from '../../bots/cast';
import type { Strength } from '../../bots/levels';
import { strengthToSuit } from '../../bots/strengths';
import { newGame, type Game } from '../../rules/game';
import { pick, stream } from '../../rules/random';
import type { Move } from '../../rules/round';
import type { Rules } from '../../rules/rule-sets';
import type { LevelChoice, Match } from '../match';
import type { Colour, Name } from '../names';

export interface Terms {
  readonly rules: Rules;
  readonly level: LevelChoice;
}

/** The table with real dice, which has terms of its own. */
export interface Party extends Terms {
  readonly people: readonly Colour[];
  readonly bots: readonly Character[];
}

/** What the next game will be, in the modes that leave it to the player. */
export interface Settings extends Terms {
  readonly opponents: readonly Character[];
  /** The player picked these opponents, so the company does not change by itself. */
  readonly chosen: boolean;
  readonly party: Party;
}

export type LessonStep = 'open' | 'raise' | 'call' | 'toAces' | 'fromAces';
export type Steer = 'raiseFirst' | 'callNow' | 'stayLow' | 'tryAces' | 'leaveAces';

/** Plays the other seat from a script, for one round, and tells the learner what to try. */
export interface Tutor {
  readonly step: (match: Match) => LessonStep;
  readonly suggests: (match: Match) => Move;
  /** Why a legal move would skip the point of the lesson, or null if it is welcome. */
  readonly steers: (match: Match, move: Move) => Steer | null;
  readonly replies: (match: Match) => Move;
}

/** A way to play. Code elsewhere asks the mode, and does not test its name. */
export interface Mode {
  /** Who sits where, and by which rules. */
  readonly lay: (settings: Settings, seed: string, stage: number, rating?: number) => Match;
  /** The player's settings decide that. */
  readonly settable: boolean;
  /** People roll their own dice, and are asked for the count. */
  readonly realCups: boolean;
  /** The bots use what they have learnt of the player, and learn more. */
  readonly reads: boolean;
  readonly hints: boolean;
  /** Whether it has a game of this number. Without this, it has them all. */
  readonly hasStage?: (stage: number) => boolean;
  readonly tutor?: Tutor;
}

export function strengthOf({ rules, level }: Terms, seats: number, rating?: number): Strength {
  return level === 'mine' ? strengthToSuit({ rules, seats }, rating) : level;
}

/** The bots and the game that the player's terms call for. */
export function onTerms(
  terms: Terms,
  names: readonly Name[],
  seed: string,
  rating?: number,
): Pick<Match, 'names' | 'level' | 'fitted' | 'game' | 'seed'> {
  const level = strengthOf(terms, names.length, rating);
  const game = gameFor(names, terms.rules, seed);
  return { names, level, fitted: terms.level === 'mine', game, seed };
}

/** A new game for some seats, whose opener is drawn at random. */
export function gameFor(names: readonly Name[], rules: Rules, seed: string): Game {
  const palifico = rules.palifico && rules.set === 'dudo';
  const opener = pick([...names.keys()], stream(seed, 'opener'));
  return newGame({ ...rules, palifico }, names.length, opener);
}
