import type { ui } from 'ask-sdk-model';
import { Parser } from 'htmlparser2';
import { SOUNDS } from '../lambda/alexa/ssml';
import { CHARACTERS, type Character } from '../lambda/bots/cast';
import { languageFor } from '../lambda/languages';
import type { Sound } from '../lambda/languages/saying/speech';

export interface Passage {
  readonly speaker: Character | 'host';
  readonly text: string;
  readonly whispered: boolean;
  /** 1 is the usual speed, and the usual pitch. */
  readonly rate: number;
  readonly pitch: number;
}

/** A stretch of a reply as a device would play it. */
export type Cue = Passage | { readonly sound: Sound } | { readonly pauseSeconds: number };

/** The attributes of every tag that is open. */
type Manner = Readonly<Partial<Record<string, string>>>;

/** Characters may share a voice, and are then told apart by pitch. */
function passage(text: string, manner: Manner): Passage {
  const { voices } = languageFor(manner['xml:lang']).say;
  const pitch = parseFloat(manner.pitch ?? '0');
  const speaker = CHARACTERS.find(
    (name) => voices[name].name === manner.name && (voices[name].pitch ?? 0) === pitch,
  );
  const rate = parseFloat(manner.rate ?? '100') / 100;
  return {
    speaker: speaker ?? 'host',
    text,
    whispered: manner.name === 'whispered',
    rate,
    pitch: 1 + pitch / 100,
  };
}

export function readSsml(speech: ui.OutputSpeech | undefined): Cue[] {
  const cues: Cue[] = [];
  const open: Manner[] = [];
  let text = '';
  const flush = (): void => {
    if (text.trim()) cues.push(passage(text.trim(), Object.assign({}, ...open)));
    text = '';
  };
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        flush();
        const { src, time } = attributes;
        const sound = Object.entries(SOUNDS).find(([, path]) => src?.endsWith(path))?.[0];
        if (sound) cues.push({ sound: sound as Sound });
        if (time) cues.push({ pauseSeconds: parseFloat(time) / 1000 });
        open.push(attributes);
      },
      ontext: (more) => (text += more),
      onclosetag() {
        flush();
        open.pop();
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
