import { createInterface } from 'node:readline';
import { createColors } from 'picocolors';
import { CHARACTERS, type Character } from '../lambda/bots/cast';
import { languageCodeOf, languageFor } from '../lambda/languages';
import { dayOf } from '../lambda/turn/day';
import { mainZoneOf } from '../lambda/turn/zone';
import type { Exchange } from './device';
import type { LocalSkill } from './local-skill';
import { playerJson } from './player-json';
import { plainText, type Cue } from './ssml';
import { tableJson } from './table-json';

// Left to itself, picocolors would colour a pipe too, on Windows and wherever CI is set.
const colours = createColors(Boolean(process.stdout.isTTY) && process.stdout.hasColors());

const PAINT: Record<Character | 'host', (text: string) => string> = {
  host: colours.cyan,
  fox: colours.red,
  crow: colours.blueBright,
  owl: colours.yellow,
  badger: colours.green,
  rabbit: colours.magenta,
  tiger: colours.yellowBright,
  magpie: colours.magentaBright,
  otter: colours.greenBright,
};

/** Breaks text between words, and keeps the column of names clear. */
function wrapped(text: string, indent: number, columns: number): string {
  const line = new RegExp(`\\S.{0,${Math.max(columns - indent - 1, 0)}}(?= |$)|\\S+`, 'g');
  return (text.match(line) ?? []).join(`\n${' '.repeat(indent)}`);
}

/** One line for each change of speaker, wrapped if given a width. */
export function transcript(cues: readonly Cue[], locale?: string, columns?: number): string[] {
  const { name, page, terminal } = languageFor(locale).labels;
  const indent = 1 + Math.max(...[page.host, ...CHARACTERS.map(name)].map(({ length }) => length));
  // Sounds have names only in English.
  const noise = (sound: string): string => (languageCodeOf(locale) === 'en' ? `[${sound}]` : '♪');
  const lines: { speaker: Character | 'host'; words: string[] }[] = [];
  for (const cue of cues) {
    if ('pauseSeconds' in cue) continue;
    const speaker = 'text' in cue ? cue.speaker : 'host';
    const heard = 'text' in cue ? cue.text : noise(cue.sound);
    const words = 'text' in cue && cue.whispered ? `(${terminal.whispers}: ${heard})` : heard;
    const last = lines.at(-1);
    if (last?.speaker === speaker) last.words.push(words);
    else lines.push({ speaker, words: [words] });
  }
  return lines.map(({ speaker, words }) => {
    const label = speaker === 'host' ? page.host : name(speaker);
    const text = columns ? wrapped(words.join(' '), indent, columns) : words.join(' ');
    return PAINT[speaker](label.padEnd(indent) + text);
  });
}

interface TerminalFlags {
  readonly locale: string;
  readonly json?: boolean;
  readonly now?: () => number;
  readonly timeZone?: string;
}

async function jsonLine(
  skill: LocalSkill,
  exchange: Exchange,
  flags: TerminalFlags,
): Promise<string> {
  const { locale, now = Date.now, timeZone = mainZoneOf(locale) } = flags;
  const scene = await skill.scene();
  const { table, settings, delivery } = scene;
  return JSON.stringify({
    intent: exchange.intent,
    speech: plainText(exchange.cues),
    response: exchange.response,
    table: table && tableJson(table, languageFor(locale).labels),
    player: (await skill.hasRecord())
      ? playerJson(scene, await skill.club(), now(), dayOf(now(), timeZone))
      : null,
    settings: { ...settings, ...delivery },
  });
}

/** What a person types, with line editing, and a prompt if there is somewhere to show it. */
async function* typedLines(output?: NodeJS.WriteStream): AsyncGenerator<string> {
  const input = createInterface({ input: process.stdin, output, prompt: '> ' });
  let ended = false;
  input.on('close', () => (ended = true)).prompt();
  try {
    for await (const line of input) {
      yield line;
      if (!ended) input.prompt();
    }
    // Ctrl-C and Ctrl-D leave the cursor after the prompt.
    output?.write('\n');
  } finally {
    input.close();
  }
}

/** Opens the skill, then plays one line of standard input at a time until it ends. */
export async function playInTerminal(
  skill: LocalSkill,
  flags: TerminalFlags,
  pipedLines: () => AsyncIterable<string>,
): Promise<void> {
  const { locale, json } = flags;
  const { device } = skill;
  const { hear, labels } = languageFor(locale);
  const interactive = Boolean(process.stdin.isTTY);
  const show = async (exchange: Exchange): Promise<void> => {
    if (exchange.notice) console.error(exchange.notice);
    const lines = json
      ? [await jsonLine(skill, exchange, flags)]
      : transcript(exchange.cues, locale, process.stdout.columns);
    for (const line of lines) console.log(line);
  };
  const isFarewell = (line: string, { intent }: Exchange): boolean =>
    /^AMAZON\.(Stop|Cancel)Intent$/.test(intent ?? '') ||
    /^\W*(stop|exit|quit)\W*$/i.test(line) ||
    hear(line).do === 'stop';

  await show(await device.open());
  const lines = interactive ? typedLines(json ? undefined : process.stdout) : pipedLines();
  for await (const line of lines) {
    if (!interactive && !json) console.log(`> ${line.slice(0, 80).replace(/\p{Cc}/gu, ' ')}`);
    const exchange = await device.say(line);
    await show(exchange);
    if (device.isListening()) continue;
    if (interactive && isFarewell(line, exchange)) break;
    if (!json) console.log(colours.dim(`(${labels.terminal.closed})`));
  }
}
