import type { Intent } from 'ask-sdk-model';
import { readFileSync } from 'node:fs';
import type { Command } from '../../lambda/dialogue/commands';
import type { Position } from '../../lambda/dialogue/position';
import { readIntent } from '../../lambda/alexa/intents';
import { languageCodeOf, languageFor } from '../../lambda/languages';
import { labelOf, ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import { isFace } from '../../lambda/rules/dice';
import type { Bid } from '../../lambda/rules/round';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';

export interface Phrase {
  readonly words: string;
  /** `open`, or the standing bid, as in `bid 3x4`. */
  readonly context: string;
  /** `BID 4x5`, `LIAR`, `CALZA`, `NO_MOVE`, or a command such as `ASK hand` or `DO wait`. */
  readonly meaning: string;
}

/** A phrase, and the request that some Alexa made of it. */
export interface Delivered extends Phrase {
  readonly intent: Intent;
  readonly dropped?: string;
}

export interface Graded extends Delivered {
  /** What the skill took it for, in the notation of `meaning`. */
  readonly taken: string;
  /** `asked` is a move that was heard, but had to be confirmed; `answered` is room talk. */
  readonly grade: 'understood' | 'asked' | 'missed' | 'answered' | 'wrongMove' | 'wrongSetting';
}

const YES: Intent = { name: 'AMAZON.YesIntent', confirmationStatus: 'NONE' };

export const MOVES = /^(BID|LIAR|CALZA)/;
export const KINDS = { Moves: MOVES, Questions: /^ASK/, Requests: /^DO/, 'Room talk': /^NO_MOVE/ };

export function phraseFile(locale: string, set: 'tuned' | 'known-misses' | 'held-out'): string {
  return `test/phrases/${languageCodeOf(locale)}/${set}.tsv`;
}

export function readPhrases(file: string): Phrase[] {
  const rows = readFileSync(file, 'utf8').split(/\r?\n/);
  return rows
    .filter((row) => row !== '' && !row.startsWith('#'))
    .map((row) => row.split('\t'))
    .map(([words = '', context = '', meaning = '']) => ({ words, context, meaning }));
}

/** Whether a command that is no move is what a row's label asks for. */
export function isTakenAs(meaning: string, command: Command): boolean {
  // Every standing bid here is Crow's, so to tell what Crow bid is to tell that.
  const isCrows = command.do === 'ask' && command.topic === 'bids' && command.name === 'crow';
  if (isCrows && meaning === 'ASK bid') return true;
  const detail = 'chat' in command ? command.chat : 'term' in command && command.term;
  return (
    !MOVES.test(meaning) && [labelOf(command), `${labelOf(command)} ${detail}`].includes(meaning)
  );
}

/** Whether the dialogue would act on it at the player's turn without asking first. */
export function changesSomething(command: Command): boolean {
  const acts = ['bid', 'call', 'relative', 'set', 'deliver'].includes(command.do);
  return acts && !('doubtful' in command) && !('amidTalk' in command);
}

/** A stray name gets no answer unless somebody in the house bears it. */
export function isAnswered(command: Command): boolean {
  return !['unclear', 'word', 'iAm'].includes(command.do);
}

function bidNotation({ quantity, face }: Bid): string {
  return `BID ${quantity}x${face}`;
}

export function moveIn(command: Command): string | undefined {
  if (command.do === 'bid') return bidNotation(command);
  return command.do === 'call' ? command.call.toUpperCase() : undefined;
}

function positionFor(context: string): Position {
  const [quantity = 0, face = 0] = context.match(/\d+/g)?.map(Number) ?? [];
  // Nobody opens on aces, so a standing bid on them needs one before it.
  const opening = face === 1 ? [{ seat: 1, quantity: 1, face: 2 } as const] : [];
  return {
    rules: { set: 'dudo', palifico: false, calza: true, dice: 5 },
    palificoRound: false,
    hands: [
      [1, 2, 4, 4, 6],
      [2, 3, 3, 5, 6],
      [1, 2, 4, 5, 5],
    ],
    bids: isFace(face) ? [...opening, { seat: 2, quantity, face }] : [],
  };
}

async function outcome(skill: LocalSkill): Promise<{ move: string | null; settings: string }> {
  const { table, settings, delivery } = await skill.scene();
  const [showdown] = table?.showdowns ?? [];
  const bid = (showdown ?? table)?.bids.find(({ seat }) => seat === 0);
  const move = bid ? bidNotation(bid) : (showdown?.call.toUpperCase() ?? null);
  return { move, settings: JSON.stringify([settings, delivery]) };
}

function send({ device }: LocalSkill, intent: Intent): Promise<unknown> {
  return device.send({ type: 'IntentRequest', dialogState: 'COMPLETED', intent });
}

async function asksAboutLeap(skill: LocalSkill, meaning: string): Promise<boolean> {
  const { question } = (await skill.seenBy({ asked: 'confirmMove' }, true)).reply;
  if (question.ask !== 'confirmMove' || question.doubt !== 'leap') return false;
  return question.move.move === 'bid' && bidNotation(question.move) === meaning;
}

/** Sends a phrase at a table that fits its context, and looks at what became of the table. */
async function grade(skill: LocalSkill, locale: string, phrase: Delivered): Promise<Graded> {
  const { context, meaning, intent } = phrase;
  await skill.startFrom(positionFor(context));
  const before = await outcome(skill);
  const command = readIntent(intent, languageFor(locale));
  await send(skill, intent);
  // The host checks a leap however well it was heard, so the one who meant it says yes.
  const isPlain = MOVES.test(meaning) && changesSomething(command);
  if (isPlain && (await asksAboutLeap(skill, meaning))) await send(skill, YES);
  const { move, settings } = await outcome(skill);
  const taken = move ?? labelOf(command);
  if (move ? move === meaning : isTakenAs(meaning, command)) {
    return { ...phrase, taken, grade: 'understood' };
  }
  if (move) return { ...phrase, taken, grade: 'wrongMove' };
  if (settings !== before.settings) return { ...phrase, taken, grade: 'wrongSetting' };
  if (moveIn(command) === meaning) return { ...phrase, taken, grade: 'asked' };
  if (meaning !== ROOM_TALK) return { ...phrase, taken, grade: 'missed' };
  return { ...phrase, taken, grade: isAnswered(command) ? 'answered' : 'understood' };
}

/** Plays each phrase through the real handler and store, as a player of its own. */
export async function gradeAll(locale: string, phrases: readonly Delivered[]): Promise<Graded[]> {
  const model = loadModel(locale);
  const dynamo = await startEmptyDynamo();
  const graded: Graded[] = [];
  try {
    for (const [index, phrase] of phrases.entries()) {
      const player = { model, player: String(index), locale, seed: '1' };
      graded.push(await grade(createLocalSkill(dynamo.endpoint, player), locale, phrase));
    }
  } finally {
    await dynamo.close();
  }
  return graded;
}
