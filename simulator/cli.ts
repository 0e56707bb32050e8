#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { randomBytes } from 'node:crypto';
import { LEVELS, type Level } from '../lambda/bots/levels';
import { runBot } from './bot-command';
import { serveSettings } from './device-settings';
import { inputLines, readText } from './input';
import { startDynamoIn } from './local-dynamo';
import { createLocalSkill, type LocalSkill } from './local-skill';
import { loadModel, LOCALES, recognitionFor } from './model';
import { parsePosition } from './position-file';
import { playInTerminal } from './terminal';
import { UserError } from './user-error';
import { DEFAULT_PORT, serveTable } from './web/server';

interface SkillFlags {
  readonly data: string;
  readonly player: string;
  readonly locale: string;
  readonly voice?: string;
  readonly seed?: string;
  readonly position?: string;
  readonly now?: () => number;
  readonly timeZone?: string;
}

function matching(pattern: RegExp, expected: string): (value: string) => string {
  return (value) => {
    if (!pattern.test(value)) throw new InvalidArgumentError(expected);
    return value;
  };
}

/** An unknown locale gets its language's first, or English. A shell's "en_GB.UTF-8" will do. */
function locale(typed: string): string {
  const [, language, region] =
    /^([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?(?:\.\S+)?$/i.exec(typed) ?? [];
  if (!language) throw new InvalidArgumentError(`Give a locale, such as ${LOCALES.join(', ')}.`);
  const tag = language.toLowerCase() + (region ? `-${region.toUpperCase()}` : '');
  if (LOCALES.includes(tag)) return tag;
  const [nearest = 'en-US'] = recognitionFor(tag).locales;
  console.warn(`warning: playing in ${nearest}, the nearest to ${tag}`);
  return nearest;
}

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) {
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  }
  return Number(value);
}

/** A clock that starts at this time, and runs on. */
function clock(time: string): () => number {
  const start = Date.parse(time);
  // Date.parse also takes "1", and the thirtieth of February.
  const day = time.slice(0, 10);
  if (Number.isNaN(start) || !new Date(day).toJSON()?.startsWith(`${day}T`)) {
    throw new InvalidArgumentError('Give an ISO 8601 time, such as 2027-03-14T18:30:00Z.');
  }
  if (start < 0) throw new InvalidArgumentError('Give a time in 1970 or later.');
  const ahead = start - Date.now();
  return () => Date.now() + ahead;
}

function timeZone(typed: string): string {
  try {
    const name = typed.trim().replaceAll(' ', '_');
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give an IANA time zone, such as Asia/Singapore.');
  }
}

function seedOption(): Option {
  return new Option('--seed <N>', 'the same seed and words give the same game').argParser(
    matching(/^-?\d{1,40}$/, 'Give a whole number.'),
  );
}

function withSkillFlags(command: Command): Command {
  const folder = envPaths('liars-dice', { suffix: '' }).data;
  return command
    .option('--data <DIR>', 'where games are saved', matching(/\S/, 'Give a folder.'), folder)
    .option(
      '--player <NAME>',
      'whose account to use',
      matching(/^.{1,100}$/, 'Give a name of 1 to 100 characters.'),
      'player',
    )
    .option(
      '--voice <ID>',
      'whose voice the device recognises',
      matching(/^.{1,300}$/, 'Give an id of 1 to 300 characters.'),
    )
    .option('--locale <TAG>', LOCALES.join(', '), locale, 'en-US')
    .addOption(seedOption())
    .option('--now <TIME>', "start the skill's clock at this ISO 8601 time", clock)
    .option('--time-zone <ZONE>', "the device's own; by default the locale's main zone", timeZone)
    .option('--position <FILE>', "start from this position, replacing the player's game");
}

/** The first Ctrl-C or the like, which is held back so that the database can be closed. */
function interruption(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
}

async function withSkill(
  flags: SkillFlags,
  use: (skill: LocalSkill) => Promise<void>,
): Promise<void> {
  const file = flags.position;
  const position = file === undefined ? null : parsePosition(await readText(file), file);
  const dynamo = await startDynamoIn(flags.data);
  const settings = flags.timeZone ? await serveSettings(flags.timeZone) : undefined;
  let signal;
  try {
    const model = loadModel(flags.locale);
    const skill = createLocalSkill(dynamo.endpoint, { ...flags, model, settings });
    if (position) await skill.startFrom(position);
    signal = await Promise.race([use(skill), interruption()]);
  } finally {
    settings?.close();
    await dynamo.close();
  }
  if (signal) process.kill(process.pid, signal);
}

const program = new Command('liars-dice').enablePositionalOptions().showSuggestionAfterError(false);

withSkillFlags(program)
  .description(
    "Play Liar's Dice through the Alexa skill. Type what you would say; an empty line is silence.",
  )
  .option('--json', 'print one JSON line for the opening and one for each line of input')
  .hook('preSubcommand', (_, command) => {
    // It would be dropped in silence, and `--data DIR web` would play in the wrong folder.
    const early = program.options.find(
      (option) => program.getOptionValueSource(option.attributeName()) === 'cli',
    );
    if (early) throw new UserError(`Put "${command.name()}" first, before ${early.long}.`);
  })
  .action((flags: SkillFlags & { json?: boolean }) => {
    const [stray] = program.args;
    if (stray !== undefined) throw new UserError(`unknown command '${stray}': see --help`);
    return withSkill(flags, (skill) => playInTerminal(skill, flags, inputLines));
  });

withSkillFlags(program.command('web'))
  .description('serve a table for the browser, on 127.0.0.1')
  .option('--port <N>', 'the port to serve on; 0 takes any free one', port, DEFAULT_PORT)
  .action((flags: SkillFlags & { port: number }) =>
    withSkill(flags, (skill) => serveTable(skill, flags.locale, flags.port)),
  );

program
  .command('bot')
  .description("read one table a line, and write the skill's own bot's move for each")
  .addOption(new Option('--level <LEVEL>', 'how well it plays').choices(LEVELS).default('normal'))
  .addOption(seedOption())
  .option('--mix', 'also list every move that it might have made, with its chance (hard only)')
  .action(({ level, seed, mix }: { level: Level; seed?: string; mix?: boolean }) => {
    if (mix && level !== 'hard') throw new UserError('--mix needs --level hard');
    return runBot({ level, mix, seed: seed ?? randomBytes(16).toString('hex') }, inputLines());
  });

// Last, or the commands would inherit it. The action names the stray word, as Commander does not.
program.allowExcessArguments();

// A reader such as `head` may leave early, and every reply is saved before it is printed.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof UserError)) throw error;
  program.error(`error: ${error.message.replace(/\s+/g, ' ')}`);
});
