import { once } from 'node:events';
import { decide, type Bot } from '../lambda/bots/decide';
import type { Level } from '../lambda/bots/levels';
import { hardBot } from '../lambda/bots/load-hard';
import { NO_READ, observe, type Read } from '../lambda/bots/reads';
import { chancesOf, drawMove } from '../lambda/bots/weighing';
import { stream } from '../lambda/rules/random';
import type { Move } from '../lambda/rules/round';
import { parseTable, type BotTable } from './bot-table';
import { MAX_LINE_LENGTH } from './lines';

export interface BotOptions {
  readonly level: Level;
  readonly seed: string;
  /** Adds the chance of each move to every answer. Only the hard bot can give these. */
  readonly mix?: boolean;
}

export type Answer =
  (Move & { readonly mix?: ReturnType<typeof chancesOf> }) | { readonly error: string };

interface Acquaintance {
  readonly read: Read;
  /** The showdowns last shown with this name, so that a repeat is not learnt twice. */
  readonly seen: readonly string[];
}

const MAX_NAMES = 10_000;

/** Learns from a table's showdowns, and returns the reads by seat. */
function learn(known: Map<string, Acquaintance>, { view, names, showdowns }: BotTable): Read[] {
  const keys = showdowns.map((showdown) => JSON.stringify(showdown));
  return names.map((name, seat) => {
    if (seat === view.seat) return NO_READ;
    // Namesakes at one table are different players.
    const namesakes = names.slice(1, seat).filter((other) => other === name).length;
    const id = `${namesakes}/${name}`;
    const { read: before = NO_READ, seen = [] } = known.get(id) ?? {};
    const read = showdowns
      .filter((_, index) => !seen.includes(keys[index]!) && keys.indexOf(keys[index]!) === index)
      .reduce((sofar, showdown) => observe(sofar, view.rules, showdown, seat), before);
    // A map keeps insertion order, so the first name is the one met longest ago.
    known.delete(id);
    known.set(id, { read, seen: keys.length > 0 ? keys : seen });
    if (known.size > MAX_NAMES) known.delete(known.keys().next().value!);
    return read;
  });
}

/** A bot that answers one line at a time and remembers its opponents by name. */
export function createAnswerer({ level, seed, mix }: BotOptions): (line: string) => Answer {
  const bot: Bot = { level, character: 'owl' };
  const random = stream(seed, 'bot');
  const known = new Map<string, Acquaintance>();
  return (line) => {
    if (line.length > MAX_LINE_LENGTH) return { error: 'the line is too long' };
    const table = parseTable(line);
    if ('error' in table) return table;
    const reads = learn(known, table);
    if (!mix) return decide(bot, table.view, reads, random);
    const choices = hardBot().hardMix(table.view, reads);
    return { ...drawMove(choices, random), mix: chancesOf(choices) };
  };
}

/** `liars-dice bot`: one table a line in, one move a line out. */
export async function runBot(options: BotOptions, lines: AsyncIterable<string>): Promise<void> {
  const answer = createAnswerer(options);
  for await (const line of lines) {
    const hasRoom = process.stdout.write(`${JSON.stringify(answer(line))}\n`);
    if (!hasRoom) await once(process.stdout, 'drain');
  }
}
