import type { Scene } from '../lambda/dialogue/scene';

/** The `player` of a `--json` line. Outside programs rely on these names. */
export interface PlayerJson {
  readonly rating: number | null;
  readonly daily: { readonly par: number } | null;
}

export function playerJson({ rating, daily }: Scene, today: number): PlayerJson {
  return {
    rating: rating?.points ?? null,
    daily: daily?.day === today ? { par: daily.par } : null,
  };
}
