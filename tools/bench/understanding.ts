import { readFileSync } from 'node:fs';
import { INTENTS } from '../../lambda/alexa/intents';
import { readSlots } from '../../lambda/alexa/slots';
import type { Position } from '../../lambda/dialogue/position';
import type { TableView } from '../../lambda/dialogue/scene';
import { isFace } from '../../lambda/rules/dice';
import { hear, phraseKey } from '../../simulator/hearing';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { createMatcher } from '../../simulator/matcher';
import { loadModel } from '../../simulator/model';

export interface Phrase {
  readonly words: string;
  /** `open`, or the standing bid, as in `bid 3x4`. */
  readonly context: string;
  readonly meaning: string;
}

export interface Graded extends Phrase {
  /** What the skill took it for, in the notation of `meaning`. */
  readonly taken: string;
  readonly grade: 'understood' | 'missed' | 'wrongMove';
}

const model = loadModel('en-US');
const match = createMatcher(model);

export function readPhrases(file: string): Phrase[] {
  const rows = readFileSync(file, 'utf8').split(/\r?\n/);
  return rows
    .filter((row) => row !== '' && !row.startsWith('#'))
    .map((row) => row.split('\t'))
    .map(([words = '', context = '', meaning = '']) => ({ words, context, meaning }));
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

function playersMove(table: TableView | null): string | null {
  const [showdown] = table?.showdowns ?? [];
  const bid = (showdown ?? table)?.bids.find(({ seat }) => seat === 0);
  if (bid) return `BID ${bid.quantity}x${bid.face}`;
  return showdown ? showdown.call.toUpperCase() : null;
}

/** What some words ask for, such as `ASK hand` or `DO wait`. */
export function requestIn(words: string): string {
  const { name, slots } = match(hear(words));
  const command = INTENTS.find((intent) => intent.name === name)?.decode(readSlots(slots));
  if (command?.do === 'ask') return `ASK ${command.topic}`;
  const action = command?.do ?? 'unclear';
  return `${['define', 'legal', 'odds', 'hint'].includes(action) ? 'ASK' : 'DO'} ${action}`;
}

/** Says a phrase at a table that fits its context, and looks at what became of the table. */
export async function grade(skill: LocalSkill, phrase: Phrase): Promise<Graded> {
  await skill.startFrom(positionFor(phrase.context));
  await skill.device.send({
    type: 'IntentRequest',
    dialogState: 'COMPLETED',
    intent: match(hear(phrase.words)),
  });
  const move = playersMove((await skill.scene()).table);
  const taken = move ?? requestIn(phrase.words);
  const right = taken === phrase.meaning || (!move && phrase.meaning === 'NO_MOVE');
  return { ...phrase, taken, grade: right ? 'understood' : move ? 'wrongMove' : 'missed' };
}

function share(graded: readonly Graded[], kinds: RegExp): string {
  const all = graded.filter(({ meaning }) => kinds.test(meaning));
  const right = all.filter(({ grade }) => grade === 'understood').length;
  return `${right} of ${all.length} (${Math.round((100 * right) / all.length)}%)`;
}

export async function benchUnderstanding(): Promise<void> {
  const dynamo = await startEmptyDynamo();
  const graded: Graded[] = [];
  for (const [index, phrase] of readPhrases('test/phrases/held-out.tsv').entries()) {
    const player = { model, player: String(index), locale: 'en-US', seed: '1' };
    graded.push(await grade(createLocalSkill(dynamo.endpoint, player), phrase));
  }
  await dynamo.close();
  const key = ({ words }: Phrase): string => phraseKey(hear(words));
  const tuned = new Set(readPhrases('test/phrases/tuned.tsv').map(key));
  const sets = [graded, graded.filter((phrase) => !tuned.has(key(phrase)))];
  const row = (measure: string, figure: (set: Graded[]) => string): void =>
    console.log(`| ${measure} | ${sets.map(figure).join(' | ')} |`);
  console.log('\nUnderstanding of held-out phrases, in the simulator\n');
  console.log('| Measure | All phrases | Only wholly new ones |\n| --- | --- | --- |');
  row(
    'Wrong moves',
    (set) => `${set.filter(({ grade }) => grade === 'wrongMove').length} in ${set.length}`,
  );
  row('Moves understood first time', (set) => share(set, /^(BID|LIAR|CALZA)/));
  row('Questions and requests understood', (set) => share(set, /^(ASK|DO)/));
}
