import { LEVELS, type Strength } from '../bots/levels';
import { viewOf, type Cups } from '../rules/cups';
import type { Game } from '../rules/game';
import type { Call, Seat, View } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import { isCharacter, type ModeName, type Name } from './names';

/** With `mine`, each game's bots are set from the player's rating. */
export const LEVEL_CHOICES = [...LEVELS, 'mine'] as const;
export type LevelChoice = (typeof LEVEL_CHOICES)[number];

/** What the whole table knows of a match. */
export interface OpenMatch {
  readonly mode: ModeName;
  /** Which of the mode's games this is: a table of the tour, a day, a lesson. */
  readonly stage: number;
  readonly names: readonly Name[];
  readonly level: Strength;
  /** Empty until the match has ended, as every roll follows from it. */
  readonly seed: string;
  readonly game: Game;
  /** The rounds that have been heard to end, oldest first. */
  readonly rounds: readonly Showdown[];
}

/** The matching dice under one real cup. */
export interface CupCount {
  readonly seat: Seat;
  readonly count: number;
}

/** One game with its secrets, and whatever the game itself is waiting for. */
export interface Match extends OpenMatch {
  /** The level was set from the player's rating. */
  readonly fitted: boolean;
  readonly cups: Cups;
  readonly seed: string;
  /** Names the dice stream, so that a redealt round rolls afresh. */
  readonly deals: number;
  /** A call that is waiting for people to count their real dice. */
  readonly call: Call | null;
  /** The cups so far, if that call is being counted by cup. */
  readonly counts: readonly CupCount[] | null;
  /** The waiting call has been counted once, so all the dice have been seen. */
  readonly recount: boolean;
  /** How many of the rounds have ended since a person last moved. */
  readonly justEnded: number;
  /** What the latest showdown changed, for as long as it can be undone. */
  readonly beforeShowdown: (Pick<Game, 'dice' | 'hadPalifico'> & Pick<Match, 'counts'>) | null;
  /** The finished game that this one follows, for as long as its last count can be corrected. */
  readonly previous: Match | null;
  /** A person has moved, so replacing this match needs their word. */
  readonly begun: boolean;
  /** Seats that have used this round's take-back. */
  readonly tookBack: readonly Seat[];
  /** A bid was taken back, and only another bid may replace it. */
  readonly mustBid: boolean;
  /** The one round that has been voided. */
  readonly voided: number | null;
}

/** A match with nothing under the cups yet. */
export function layMatch(
  laid: Pick<Match, 'mode' | 'stage' | 'names' | 'level' | 'game' | 'seed'> &
    Partial<Pick<Match, 'fitted'>>,
): Match {
  return {
    fitted: false,
    ...laid,
    rounds: [],
    deals: 0,
    cups: laid.names.map(() => []),
    call: null,
    counts: null,
    recount: false,
    justEnded: 0,
    beforeShowdown: null,
    previous: null,
    begun: false,
    tookBack: [],
    mustBid: false,
    voided: null,
  };
}

/** The level as the player would name it, if it has a name. */
export function levelNamed({ level, fitted }: Match): LevelChoice | null {
  return fitted ? 'mine' : typeof level === 'string' ? level : null;
}

export function isPerson({ names }: Pick<Match, 'names'>, seat: Seat): boolean {
  return !isCharacter(names[seat]);
}

export function peoplesDice(match: OpenMatch): number {
  return match.game.dice.reduce((sum, dice, seat) => sum + (isPerson(match, seat) ? dice : 0), 0);
}

/** Whether a person moved in a round. If none did, its bids went unheard. */
export function wasHeard(match: OpenMatch, { bids, caller }: Showdown): boolean {
  return [...bids.map(({ seat }) => seat), caller].some((seat) => isPerson(match, seat));
}

export function moversView({ game, cups }: Match): View {
  return viewOf(game, cups, game.turn);
}

/** The rounds that have ended since a person last moved. */
export function freshShowdowns({ rounds, justEnded }: Match): Showdown[] {
  return rounds.slice(rounds.length - justEnded);
}
