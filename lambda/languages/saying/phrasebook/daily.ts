export interface DailyTalk {
  /** The dice that the player and the hard bot each won with, or 0 for a loss. */
  readonly againstPar: (dice: number, par: number) => string;
  /** Comes before that, when the result is asked for later. */
  readonly played: (dice: number) => string;
  readonly tookBack: string;
  readonly streak: (days: number) => string;
  readonly share: string;
  readonly tomorrow: string;
  /** `streak` is what playing today would extend. */
  readonly waiting: (streak: number) => string;
}
