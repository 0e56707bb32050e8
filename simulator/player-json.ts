import type { Scene } from '../lambda/dialogue/scene';

/** The `player` of a `--json` line. Outside programs rely on these names. */
export interface PlayerJson {
  readonly daily: { readonly par: number } | null;
}

export function playerJson({ daily }: Scene, today: number): PlayerJson {
  return { daily: daily?.day === today ? { par: daily.par } : null };
}
