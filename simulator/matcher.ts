import type { Intent, Slot } from 'ask-sdk-model';
import { hear, isFiller, type Word } from './hearing';
import type { LanguageModel, ModelIntent, ModelType } from './model';

/** A tree of phrases, one word or slot to a branch. */
interface Tree<Leaf> {
  readonly words: Map<string, Tree<Leaf>>;
  readonly slots: Map<string, Tree<Leaf>>;
  leaf?: Leaf;
}

type Value = { readonly name: string; readonly id: string };

interface Filled {
  readonly name: string;
  readonly words: readonly Word[];
  readonly value?: Value;
}

/** One way of reading the words so far. */
interface Reading {
  readonly unlisted: number;
  readonly skipped: number;
  readonly filled: readonly Filled[];
}

function newTree<Leaf>(): Tree<Leaf> {
  return { words: new Map(), slots: new Map() };
}

function plant<Leaf>(root: Tree<Leaf>, phrase: string, leaf: Leaf): void {
  let tree = root;
  const descend = (branches: Map<string, Tree<Leaf>>, key: string): void => {
    tree = branches.get(key) ?? newTree();
    branches.set(key, tree);
  };
  for (const [index, part] of phrase.split(/[{}]/).entries()) {
    if (index % 2 === 1) descend(tree.slots, part);
    else for (const { text } of hear(part)) descend(tree.words, text);
  }
  tree.leaf ??= leaf;
}

function valueTree({ values }: ModelType): Tree<Value> {
  const tree = newTree<Value>();
  for (const { id, name } of values) {
    const value = { name: name.value, id: id ?? name.value };
    for (const phrase of [name.value, ...(name.synonyms ?? [])]) plant(tree, phrase, value);
  }
  return tree;
}

/** Each listed value that starts at a word: where it ends, and how many fillers it spans. */
function* listedAt(
  tree: Tree<Value>,
  words: readonly Word[],
  at: number,
  skipped = 0,
  started = false,
): Generator<{ end: number; skipped: number; value: Value }> {
  const word = words[at];
  if (!word) return;
  const branch = tree.words.get(word.text);
  if (branch?.leaf) yield { end: at + 1, skipped, value: branch.leaf };
  if (branch) yield* listedAt(branch, words, at + 1, skipped, true);
  if (started && isFiller(word)) yield* listedAt(tree, words, at + 1, skipped + 1, true);
}

function toSlot(type: string, name: string, filled?: Filled): Slot {
  if (!filled) return { name, confirmationStatus: 'NONE' };
  const form = type === 'AMAZON.NUMBER' ? 'text' : 'said';
  const slot: Slot = {
    name,
    confirmationStatus: 'NONE',
    value: filled.words.map((word) => word[form]).join(' '),
  };
  if (type === 'AMAZON.NUMBER') return slot;
  const { value } = filled;
  const authority = {
    authority: `amzn1.er-authority.echo-sdk.local.${type}`,
    status: { code: value ? 'ER_SUCCESS_MATCH' : 'ER_SUCCESS_NO_MATCH' },
    // Alexa leaves `values` out when nothing matched, though its types say otherwise.
    ...(value && { values: [{ value }] }),
  };
  return { ...slot, resolutions: { resolutionsPerAuthority: [authority] } } as Slot;
}

function toIntent({ name, slots }: ModelIntent, { filled }: Reading): Intent {
  const entries = slots?.map((slot) => [
    slot.name,
    toSlot(
      slot.type,
      slot.name,
      filled.find((candidate) => candidate.name === slot.name),
    ),
  ]);
  return {
    name,
    confirmationStatus: 'NONE',
    ...(entries && { slots: Object.fromEntries(entries) }),
  };
}

/**
 * Turns words into an intent from the model alone. Words must fit a sample exactly, but fillers may
 * be dropped and, as on Alexa, a custom slot may take words that are not on its list. The best
 * reading has the fewest such words, then the fewest dropped, then the fewest slots.
 */
export function createMatcher(model: LanguageModel): (words: readonly Word[]) => Intent {
  const types = new Map(model.types.map((type) => [type.name, valueTree(type)]));
  const slotTypes = new Map(
    model.intents.flatMap(({ slots = [] }) => slots.map(({ name, type }) => [name, type] as const)),
  );
  const samples = newTree<ModelIntent>();
  for (const intent of model.intents)
    for (const sample of intent.samples) plant(samples, sample, intent);

  return (words) => {
    let best: { cost: number; intent: ModelIntent; reading: Reading } | undefined;
    const walk = (tree: Tree<ModelIntent>, at: number, reading: Reading): void => {
      const { unlisted, skipped, filled } = reading;
      const cost = unlisted * 1e6 + skipped * 1e4 + filled.length * 1e2;
      if (best && cost > best.cost) return;
      const word = words[at];
      if (!word) {
        // Words that fit no list at all say nothing for the intent whose slot they fell into.
        const order = tree.leaf ? model.intents.indexOf(tree.leaf) : 0;
        const total =
          cost + (unlisted + skipped === words.length ? model.intents.length - order : order);
        if (tree.leaf && (!best || total < best.cost))
          best = { cost: total, intent: tree.leaf, reading };
        return;
      }
      const literal = tree.words.get(word.text);
      if (literal) walk(literal, at + 1, reading);
      for (const [name, rest] of tree.slots) {
        const fill = (end: number, extra: Partial<Reading>, value?: Value): void =>
          walk(rest, end, {
            ...reading,
            ...extra,
            filled: [...filled, { name, words: words.slice(at, end), value }],
          });
        const listed = types.get(slotTypes.get(name) ?? '');
        if (!listed) {
          if (/^(\d[\d:.]*|\?)$/.test(word.text)) fill(at + 1, {});
          continue;
        }
        for (const match of listedAt(listed, words, at))
          fill(match.end, { skipped: skipped + match.skipped }, match.value);
        for (let end = at + 1; unlisted === 0 && end <= words.length; end++)
          fill(end, { unlisted: end - at });
      }
      if (isFiller(word)) walk(tree, at + 1, { ...reading, skipped: skipped + 1 });
    };
    walk(samples, 0, { unlisted: 0, skipped: 0, filled: [] });
    return best
      ? toIntent(best.intent, best.reading)
      : { name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' };
  };
}
