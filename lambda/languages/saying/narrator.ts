import type { Script } from '../../dialogue/banter/script';
import type { Scene, TableView } from '../../dialogue/scene';
import type { Name } from '../../match/names';
import type { Bid, Move, Seat } from '../../rules/round';
import type { Phrasebook } from './phrasebook';

/** What there is to tell, and the words to tell it in. */
export interface Narrator {
  readonly scene: Scene;
  readonly say: Phrasebook;
  readonly cast: Script;
}

export interface AtTable extends Narrator {
  readonly table: TableView;
}

export function atTable(narrator: Narrator): AtTable | null {
  const { table } = narrator.scene;
  return table && { ...narrator, table };
}

export function nameAt({ table }: AtTable, seat: Seat): Name {
  return table.names[seat] ?? 'you';
}

export function bidWords({ say, scene }: Narrator, bid: Bid): string {
  return say.bid(bid, (scene.table ?? scene.settings).rules.set);
}

export function moveWords(narrator: Narrator, move: Move): string {
  return move.move === 'bid' ? bidWords(narrator, move) : narrator.say.calls[move.move];
}

/** The parts, if a condition holds. */
export function when<Part>(condition: unknown, ...parts: readonly Part[]): readonly Part[] {
  return condition ? parts : [];
}
