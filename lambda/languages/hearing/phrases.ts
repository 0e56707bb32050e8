import type { Command } from '../../dialogue/commands';
import type { Chatter, Grammar } from './grammar';
import { MEANINGS, type MeaningName } from './meanings';
import { commandOf, type Cost } from './meanings/meaning';
import type { Pattern } from './patterns';
import { longest, type Match, type Sentence } from './sentence';

interface Span extends Match {
  readonly start: number;
}

export interface Template {
  readonly name: MeaningName;
  readonly pattern: Pattern;
  readonly doubtful: boolean;
}

/** Words that fit a template. */
export interface Meant extends Span {
  readonly is: 'meant';
  readonly template: Template;
  readonly command: Command;
}

export type Phrase = Meant | (Span & { readonly is: keyof Chatter | 'stray' });

const STRAY_COST = 100;
/** A face is seldom beside the point: "add one, five fours" is no bid of one five. */
const STRAY_FACE_COST = 250;

export function templatesOf({ templates }: Grammar, ...costs: Cost[]): Template[] {
  return (Object.keys(MEANINGS) as MeaningName[])
    .filter((name) => costs.includes(MEANINGS[name].cost))
    .flatMap((name) =>
      Object.keys(templates[name]).map((text) => {
        const doubtful = text.startsWith('~');
        return { name, pattern: doubtful ? text.slice(1) : text, doubtful };
      }),
    );
}

export function meantAt({ matches }: Sentence, template: Template, start: number): Meant[] {
  return matches(template.pattern, start).flatMap(({ end, captures }) => {
    const command = end > start && commandOf(MEANINGS[template.name], captures);
    return command ? { is: 'meant', start, end, captures, template, command } : [];
  });
}

/**
 * Most utterances are one template, or "okay" and a bid that is declared to be one. They need not pay
 * for the other templates, the chatter or the learner.
 */
function plainly(
  sentence: Sentence,
  templates: readonly Template[],
  filler: Pattern,
): Meant | undefined {
  const lead = longest(sentence.matches(filler, 0))?.end;
  const isWhole = ({ end }: Meant): boolean => end === sentence.words.length;
  const isDeclared = ({ command, captures }: Meant): boolean =>
    command.do === 'bid' && captures.some(({ declared }) => declared);
  for (const template of templates) {
    if (!sentence.mayFit(template.pattern)) continue;
    const whole =
      meantAt(sentence, template, 0).find(isWhole) ??
      (lead ? meantAt(sentence, template, lead).filter(isDeclared).find(isWhole) : undefined);
    if (whole) return whole;
  }
  return undefined;
}

/**
 * Cuts a sentence into phrases: with the fewest stray words, then the fewest phrases, then the
 * longest first. So "I'm not lying" is one aside, and not two strays and a call. Gives nothing if
 * no template fits anywhere.
 */
export function phrasesOf(
  sentence: Sentence,
  templates: readonly Template[],
  chatter: Partial<Chatter> & Pick<Chatter, 'filler'>,
): Phrase[] {
  const { words, matches } = sentence;
  const plain = plainly(sentence, templates, chatter.filler);
  if (plain) return [plain];
  const likely = templates.filter(({ pattern }) => sentence.mayFit(pattern));
  const meant = words.map((_, at) => likely.flatMap((template) => meantAt(sentence, template, at)));
  if (meant.flat().length === 0) return [];

  const kinds = Object.entries(chatter) as [keyof Chatter, Pattern][];
  const best: { readonly cost: number; readonly phrase: Phrase }[] = [];
  const costFrom = (start: number): number => best[start]?.cost ?? 0;
  for (let start = words.length - 1; start >= 0; start--) {
    const talk = kinds.flatMap(([is, pattern]) =>
      matches(pattern, start).map((match) => ({ is, start, ...match })),
    );
    let phrase: Phrase = { is: 'stray', start, end: start + 1, captures: [] };
    let least =
      (/^\ds$/.test(words[start] ?? '') ? STRAY_FACE_COST : STRAY_COST) + costFrom(start + 1);
    // An aside may be an exception to a template: "one of the ones".
    const asides = talk.filter(({ is }) => is === 'aside');
    for (const other of [...asides, ...(meant[start] ?? []), ...talk]) {
      const cost = 1 + costFrom(other.end);
      if (other.end === start || cost > least) continue;
      if (cost < least || other.end > phrase.end) [phrase, least] = [other, cost];
    }
    best[start] = { cost: least, phrase };
  }
  const phrases: Phrase[] = [];
  for (let next = best[0]; next; next = best[next.phrase.end]) phrases.push(next.phrase);
  return phrases;
}
