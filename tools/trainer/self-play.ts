import { writeFeatures } from '../../lambda/bots/hard/features';
import {
  BID_SLOTS,
  LIAR_SLOT,
  menuOf,
  moveAt,
  SLOTS,
  type Menu,
} from '../../lambda/bots/hard/menu';
import { weightsOf } from '../../lambda/bots/hard/policy';
import { sensibleMoves } from '../../lambda/bots/sensible';
import { drawIndex, softmax } from '../../lambda/bots/weighing';
import { rollCups, viewOf, type Cups } from '../../lambda/rules/cups';
import { placeBid } from '../../lambda/rules/game';
import type { Random } from '../../lambda/rules/random';
import { nextSeat, onesAreWild, type Move, type View } from '../../lambda/rules/round';
import type { Showdown } from '../../lambda/rules/showdown';
import { countsIn, worthOfCall, writeSecrets } from './critic';
import { learnFromRound, MENU_SIZE, type Decision } from './lessons';
import { KINDS, type Entrant, type Quirks } from './line-ups';
import { backward, BATCH_STEP, forward, type Model } from './model';
import { endRound, readyTable, type Table } from './table';

interface RoundInPlay {
  readonly table: Table;
  readonly cups: Cups;
  readonly counts: readonly number[];
  readonly decisions: Decision[];
  showdown: Showdown | null;
}

/** A choice that waits for a network. */
interface Question {
  readonly round: RoundInPlay;
  readonly view: View;
  readonly menu: Menu;
  readonly entrant: Extract<Entrant, { kind: 'learner' | 'frozen' }>;
}

function deal(table: Table, random: Random): RoundInPlay {
  readyTable(table, random);
  const cups = rollCups(table.game.dice, random);
  const counts = countsIn(cups, onesAreWild(table.game));
  return { table, cups, counts, decisions: [], showdown: null };
}

function play(round: RoundInPlay, move: Move): void {
  const { table, cups } = round;
  if (move.move === 'bid') table.game = placeBid(table.game, move);
  else round.showdown = endRound(table, move.move, cups);
}

/** Plays scripted and forced moves until a network has a choice to make or the round ends. */
function nextQuestion(round: RoundInPlay, random: Random): Question | null {
  const { table, cups } = round;
  while (!round.showdown) {
    const view = viewOf(table.game, cups, table.game.turn);
    const entrant = table.lineUp.entrants[view.seat]!;
    if ('play' in entrant) {
      play(round, entrant.play(view, table.reads, random));
      continue;
    }
    const menu = menuOf(view);
    const [only, another] = menu.open;
    if (another !== undefined) return { round, view, menu, entrant };
    play(round, only === undefined ? sensibleMoves(view)[0]! : moveAt(menu, only));
  }
  return null;
}

function pose({ round, view, menu, entrant }: Question, { layers }: Model, index: number): void {
  const { table, cups, counts } = round;
  const features = { table: layers.get('table')!.values, faces: layers.get('faces')!.values };
  writeFeatures(view, table.reads, menu, features, index);
  if (entrant.kind === 'frozen') return;
  const next = nextSeat(view, view.seat);
  const nextKind = KINDS.indexOf(table.lineUp.entrants[next]!.kind);
  writeSecrets(view, menu, { cups, counts, next, nextKind }, layers.get('secrets')!.values, index);
}

function scoresFor({ menu }: Question, { layers }: Model, index: number): number[] {
  const { values } = layers.get('scores')!;
  return menu.open.map((slot) => values[index * MENU_SIZE + slot]!);
}

function withQuirks({ view, menu }: Question, quirks: Quirks, scores: readonly number[]): number[] {
  const holdings = countsIn([view.hand], onesAreWild(view));
  return menu.open.map((slot, move) => {
    const isBid = slot % SLOTS < BID_SLOTS;
    const slant = isBid ? quirks.candour * (holdings[Math.floor(slot / SLOTS)]! - 1) : 0;
    const suspicion = slot % SLOTS === LIAR_SLOT ? quirks.suspicion : 0;
    return quirks.sharpness * (scores[move]! + slant + suspicion);
  });
}

function decide(
  question: Question,
  quirks: Quirks,
  model: Model,
  index: number,
  random: Random,
): Decision {
  const { round, view, menu } = question;
  const at = index * MENU_SIZE;
  const allWorths = model.layers.get('worths')!.values;
  const scores = scoresFor(question, model, index);
  const worths = menu.open.map((slot) => {
    if (slot % SLOTS < BID_SLOTS) return allWorths[at + slot]!;
    return worthOfCall(view, round.counts, slot % SLOTS === LIAR_SLOT ? 'liar' : 'calza');
  });
  const chances = softmax(scores);
  const isQuirky = quirks.sharpness !== 1 || quirks.candour !== 0 || quirks.suspicion !== 0;
  const played = isQuirky ? softmax(withQuirks(question, quirks, scores)) : chances;
  const chosen = drawIndex(played, random);
  const luck = played.reduce(
    (lead, chance, move) => lead - chance * worths[move]!,
    worths[chosen]!,
  );
  return { model, index, view, menu, chances, worths, chosen, likelihood: played[chosen]!, luck };
}

/** Which open slot is played. A frozen network plays as the skill would, and learns nothing. */
function choose(question: Question, model: Model, index: number, random: Random): number {
  const { round, entrant } = question;
  if (entrant.kind === 'frozen') {
    return drawIndex(weightsOf(scoresFor(question, model, index)), random);
  }
  const decision = decide(question, entrant.quirks, model, index, random);
  round.decisions.push(decision);
  return decision.chosen;
}

/** Answers questions as one batch, from row `first` of the model. Returns the next free row. */
function answer(
  questions: readonly Question[],
  model: Model,
  first: number,
  random: Random,
): number {
  const end = first + Math.ceil(questions.length / BATCH_STEP) * BATCH_STEP;
  if (end > model.capacity) throw new RangeError('The rounds outgrew the batch');
  questions.forEach((question, offset) => pose(question, model, first + offset));
  forward(model, first, end);
  questions.forEach((question, offset) => {
    const { round, menu } = question;
    play(round, moveAt(menu, menu.open[choose(question, model, first + offset, random)]!));
  });
  return end;
}

/** Plays a round at every table, all in step, and leaves the slopes in the learner's model. */
export function playRounds(
  learner: Model,
  tables: readonly Table[],
  temperature: number,
  random: Random,
): void {
  const rounds = tables.map((table) => deal(table, random));
  const modelOf = ({ entrant }: Question): Model =>
    entrant.kind === 'frozen' ? entrant.model : learner;
  let used = 0;
  while (rounds.some(({ showdown }) => !showdown)) {
    const questions = rounds
      .map((round) => nextQuestion(round, random))
      .filter((question) => question !== null);
    for (const model of new Set(questions.map(modelOf))) {
      const batch = questions.filter((question) => modelOf(question) === model);
      if (model === learner) used = answer(batch, model, used, random);
      else answer(batch, model, 0, random);
    }
  }
  for (const output of ['scores', 'worths']) {
    learner.layers.get(output)!.slopes.fill(0, 0, used * MENU_SIZE);
  }
  for (const { decisions, showdown } of rounds) learnFromRound(decisions, showdown!, temperature);
  backward(learner, used);
}
