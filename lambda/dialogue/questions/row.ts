import * as v from 'valibot';
import type { LevelChoice } from '../../match/match';
import type { RuleSet } from '../../rules/rule-sets';
import type { Schema } from '../fields';
import type { Scene } from '../scene';
import type { Situation, Step } from '../step';
import type { Kind } from './question';

/** An answer that a button can give. */
export type Button =
  number | 'yes' | 'no' | 'cancel' | 'cancelSetUp' | 'resume' | 'byCup' | RuleSet | LevelChoice;

/** All that there is to know about one question, but for its words. */
export interface Row<Asked> {
  readonly kind: Kind;
  /** The saved form of each thing that it carries. */
  readonly carries: { readonly [Field in Exclude<keyof Asked, 'ask'>]: Schema<Asked[Field]> };
  /** Without this, a yes is no answer. */
  readonly yes?: (situation: Situation, question: Asked) => Step;
  /** Without this, a no leaves everything as it was. */
  readonly no?: (situation: Situation, question: Asked) => Step;
  /** Without this they are yes and no. `moves` are the legal ones. */
  readonly buttons?: (scene: Scene, question: Asked) => 'moves' | readonly Button[];
  /** A tapped bid would be refused, or taken for the number that is wanted. */
  readonly wantsANumber?: boolean;
}

/** The member of a union whose `Tag` can be `Name`. */
export type Tagged<Union, Tag extends keyof Union, Name> = Union extends unknown
  ? Name extends Union[Tag]
    ? Union & Readonly<Record<Tag, Name>>
    : never
  : never;

export type Rows<Asked extends { readonly ask: string }> = {
  readonly [Ask in Asked['ask']]: Row<Tagged<Asked, 'ask', Ask>>;
};

export function numbers(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** The saved form of whichever question the rows have. Only the one that is read is built. */
export function savedForm<Asked>(
  rows: () => Readonly<Record<string, { readonly carries: v.ObjectEntries }>>,
): Schema<Asked> {
  return v.lazy((saved) => {
    const named = v.object({ ask: v.picklist(Object.keys(rows())) });
    return v.is(named, saved)
      ? v.object({ ask: v.string(), ...rows()[saved.ask]?.carries })
      : named;
  }) as Schema<unknown> as Schema<Asked>;
}
