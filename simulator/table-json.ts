import type { TableView } from '../lambda/dialogue/scene';
import { nameWord } from '../lambda/languages/en/say/words';
import { isCharacter } from '../lambda/match/names';

/** The `table` of a `--json` line. Outside programs rely on these names. */
export interface TableJson extends Pick<
  TableView,
  'rules' | 'round' | 'palificoRound' | 'turn' | 'hand' | 'bids' | 'showdowns' | 'winner'
> {
  readonly seats: readonly { readonly name: string; readonly dice: number }[];
}

export function tableJson(table: TableView): TableJson {
  const { rules, round, palificoRound, turn, hand, bids, showdowns, winner } = table;
  const seats = table.names.map((name, seat) => ({
    name: isCharacter(name) ? nameWord(name) : name,
    dice: table.dice[seat] ?? 0,
  }));
  return { rules, round, palificoRound, turn, seats, hand, bids, showdowns, winner };
}
