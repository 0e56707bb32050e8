import type { Answer, Reply } from '../../dialogue/acts';
import type { Script } from '../../dialogue/banter/script';
import type { Tagged } from '../../dialogue/questions/row';
import type { Scene, TableView } from '../../dialogue/scene';
import type { Situation } from '../../dialogue/step';
import type { Name } from '../../match/names';
import type { Bid, Move, Seat } from '../../rules/round';
import type { Phrasebook } from './phrasebook';
import type { Speech } from './speech';

/** What there is to tell, and the words to tell it in. */
export interface Narrator {
  readonly scene: Scene;
  readonly say: Phrasebook;
  readonly cast: Script;
  readonly surface?: Situation['surface'];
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

/** A reply, and the place in its acts of the one that is being worded. */
export interface Place extends Reply {
  readonly index: number;
}

type Words<Said, Around = Place> = (
  narrator: Narrator,
  said: Said,
  around: Around,
) => Speech | string;

/** The words of each act, question or topic of a union. The compiler asks for any that is missing. */
export type ActWords<Some extends { readonly act: string }> = {
  readonly [Kind in Some['act']]: Words<Tagged<Some, 'act', Kind>>;
};
export type QuestionWords<Some extends { readonly ask: string }> = {
  readonly [Ask in Some['ask']]: Words<Tagged<Some, 'ask', Ask>, Reply>;
};
export type TopicWords<Some extends Answer['topic']> = Readonly<Record<Some, Words<Answer>>>;

/** Words that need a table, and are left out when there is none. */
export function seated<Said, Around>(
  tell: (at: AtTable, said: Said, around: Around) => Speech | string,
): Words<Said, Around> {
  return (narrator, said, around) => {
    const at = atTable(narrator);
    return at ? tell(at, said, around) : [];
  };
}
