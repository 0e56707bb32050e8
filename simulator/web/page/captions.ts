import type { Cue, Passage } from '../../ssml';
import { setup } from './setup';

export interface Caption {
  readonly speaker: Passage['speaker'] | 'you';
  readonly passages: readonly Pick<Passage, 'text' | 'whispered'>[];
}

export function heardCaption(text: string): Caption {
  return { speaker: 'you', passages: [{ text, whispered: false }] };
}

/** One caption for each change of speaker. */
export function captionsOf(cues: readonly Cue[]): Caption[] {
  const captions: Caption[] = [];
  for (const cue of cues.filter((cue) => 'text' in cue)) {
    const earlier = captions.at(-1)?.speaker === cue.speaker ? captions.pop() : undefined;
    captions.push({ speaker: cue.speaker, passages: [...(earlier?.passages ?? []), cue] });
  }
  return captions;
}

export function sentences(text: string): string[] {
  const segmenter = new Intl.Segmenter(setup.locale, { granularity: 'sentence' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment.trim());
}

/** The question that a reply ends with, if it has one. */
export function questionIn(cues: readonly Cue[]): string | null {
  const last = cues.findLast((cue) => 'text' in cue);
  const text = last && sentences(last.text).at(-1);
  return text?.endsWith('?') ? text : null;
}
