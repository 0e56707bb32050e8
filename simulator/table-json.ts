import type { TableView } from '../lambda/dialogue/scene';
import type { Labels } from '../lambda/languages/labels';
import { isCharacter } from '../lambda/match/names';

/** The `table` of a `--json` line. Outside programs rely on these names. */
export interface TableJson extends Pick<
  TableView,
  'mode' | 'rules' | 'round' | 'palificoRound' | 'turn' | 'hand' | 'bids' | 'showdowns' | 'winner'
> {
  readonly tourTable?: number;
  readonly seats: readonly { readonly name: string; readonly dice: number }[];
}

export function tableJson(table: TableView, labels: Labels): TableJson {
  const { mode, rules, round, palificoRound, turn, hand, bids, showdowns, winner } = table;
  const tourTable = table.tourTable ?? undefined;
  const seats = table.names.map((name, seat) => ({
    name: isCharacter(name) ? labels.name(name) : labels.name(name).toLowerCase(),
    dice: table.dice[seat] ?? 0,
  }));
  return {
    mode,
    tourTable,
    rules,
    round,
    palificoRound,
    turn,
    seats,
    hand,
    bids,
    showdowns,
    winner,
  };
}
