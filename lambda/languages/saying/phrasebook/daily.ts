import type { Week } from '../../../player/scores';

export interface DailyTalk {
  readonly scored: (score: number) => string;
  /** The dice that the player and the hard bot each won with, or 0 for a loss. */
  readonly againstPar: (dice: number, par: number) => string;
  /** Opens a result that is asked for later. */
  readonly played: string;
  readonly outcome: (dice: number) => string;
  /** Leads in to the move that cost most. */
  readonly parDiffered: string;
  /** In its place, when no move cost anything. */
  readonly flawless: (won: boolean) => string;
  readonly tookBack: string;
  readonly weekSoFar: (total: number) => string;
  readonly week: (week: Week) => string;
  readonly lastWeek: (week: Week) => string;
  readonly streak: (days: number) => string;
  /** In its place, straight after a day that was missed. */
  readonly streakHeld: (days: number) => string;
  readonly streakEnded: (days: number) => string;
  readonly share: Readonly<Record<'inApp' | 'onScreen', string>>;
  readonly tomorrow: string;
  /** `streak` is what playing today would extend. */
  readonly waiting: (streak: number) => string;
  readonly underWay: string;
  readonly lapsed: string;
}
