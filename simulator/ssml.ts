import type { ui } from 'ask-sdk-model';
import { Parser } from 'htmlparser2';
import { CHARACTERS, type Character } from '../lambda/bots/cast';
import { CAST } from '../lambda/languages/en/say/cast';
import { SOUNDS } from '../lambda/languages/en/say/speech';

export interface Passage {
  readonly speaker: Character | 'host';
  readonly text: string;
  readonly whispered: boolean;
  /** 1 is the usual speed. */
  readonly rate: number;
}

/** A stretch of a reply as a device would play it. */
export type Cue = Passage | { readonly sound: string } | { readonly pauseSeconds: number };

export function readSsml(speech: ui.OutputSpeech | undefined): Cue[] {
  const cues: Cue[] = [];
  const manners: Omit<Passage, 'text'>[] = [{ speaker: 'host', whispered: false, rate: 1 }];
  let text = '';
  const flush = (): void => {
    const manner = manners.at(-1);
    if (manner && text.trim()) cues.push({ ...manner, text: text.trim() });
    text = '';
  };
  const parser = new Parser(
    {
      onopentag(tag, { name, rate, src, time }) {
        flush();
        const outer = manners.at(-1);
        if (!outer) return;
        const sound = Object.entries(SOUNDS).find(([, path]) => src?.endsWith(path))?.[0];
        if (sound) cues.push({ sound });
        if (time) cues.push({ pauseSeconds: parseFloat(time) });
        manners.push({
          speaker: CHARACTERS.find((character) => CAST[character].voice === name) ?? outer.speaker,
          whispered: outer.whispered || tag === 'amazon:effect',
          rate: rate ? parseFloat(rate) / 100 : outer.rate,
        });
      },
      ontext: (more) => (text += more),
      onclosetag() {
        flush();
        manners.pop();
      },
    },
    { xmlMode: true },
  );
  parser.end(speech?.type === 'SSML' ? speech.ssml : '');
  return cues;
}

export function plainText(cues: readonly Cue[]): string {
  return cues.flatMap((cue) => ('text' in cue ? cue.text : [])).join(' ');
}
