import { writeFeatures } from '../../lambda/bots/hard/features';
import {
  BID_SLOTS,
  LIAR_SLOT,
  menuOf,
  moveAt,
  SLOTS,
  type Menu,
} from '../../lambda/bots/hard/menu';
import { networkFor, type NetworkName } from '../../lambda/bots/hard/network';
import { NO_READ, observe, type Read } from '../../lambda/bots/reads';
import { sensibleMoves } from '../../lambda/bots/sensible';
import { drawIndex, softmax } from '../../lambda/bots/weighing';
import { rollCups, viewOf, type Cups } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf, type Game } from '../../lambda/rules/game';
import type { Random } from '../../lambda/rules/random';
import { nextSeat, onesAreWild, type Move, type View } from '../../lambda/rules/round';
import { countsIn, worthOfCall, writeSecrets } from './critic';
import { learnFromRound, MENU_SIZE, type Decision } from './lessons';
import { drawLineUp, KINDS, type Fixture, type LineUp, type Quirks } from './line-ups';
import { backward, BATCH_STEP, forward, type Model } from './model';

/** The networks in training. A game stops when it needs any other. */
export type Models = ReadonlyMap<NetworkName, Model>;

/** A table that plays game after game. */
export interface Table {
  readonly fixtures: readonly Fixture[];
  readonly place: number;
  lineUp: LineUp;
  game: Game;
  reads: readonly Read[];
}

interface RoundInPlay {
  readonly table: Table;
  readonly cups: Cups;
  readonly counts: readonly number[];
  readonly decisions: Decision[];
  isOver: boolean;
}

interface Question {
  readonly round: RoundInPlay;
  readonly view: View;
  readonly menu: Menu;
  readonly quirks: Quirks;
}

/** How often the same seats play again, so that long-held reads are met too. */
const REMATCH = 0.35;

function firstGame({ rules, entrants }: LineUp, random: Random): Game {
  return newGame(rules, entrants.length, Math.floor(random() * entrants.length));
}

export function openTable(fixtures: readonly Fixture[], place: number, random: Random): Table {
  const lineUp = drawLineUp(fixtures, place, random);
  const reads = lineUp.entrants.map(() => NO_READ);
  return { fixtures, place, lineUp, game: firstGame(lineUp, random), reads };
}

function deal(table: Table, models: Models, random: Random): RoundInPlay {
  const { game, lineUp } = table;
  const hasLearner = lineUp.entrants.some(
    ({ kind }, seat) => kind === 'learner' && game.dice[seat],
  );
  if (!hasLearner || winnerOf(game) !== null || !models.has(networkFor(game))) {
    if (random() < REMATCH) table.game = firstGame(lineUp, random);
    else Object.assign(table, openTable(table.fixtures, table.place, random));
  }
  const cups = rollCups(table.game.dice, random);
  const counts = countsIn(cups, onesAreWild(table.game));
  return { table, cups, counts, decisions: [], isOver: false };
}

function play(round: RoundInPlay, move: Move, temperature: number): void {
  const { table } = round;
  if (move.move === 'bid') {
    table.game = placeBid(table.game, move);
    return;
  }
  const { game, showdown } = liftCups(table.game, move.move, round.cups);
  learnFromRound(round.decisions, showdown, temperature);
  table.reads = table.reads.map((read, seat) => observe(read, game.rules, showdown, seat));
  table.game = game;
  round.isOver = true;
}

/** Plays scripted and forced moves until the network has a choice to make or the round ends. */
function nextQuestion(round: RoundInPlay, temperature: number, random: Random): Question | null {
  const { table, cups } = round;
  while (!round.isOver) {
    const view = viewOf(table.game, cups, table.game.turn);
    const entrant = table.lineUp.entrants[view.seat]!;
    if (entrant.kind !== 'learner') {
      play(round, entrant.play(view, table.reads, random), temperature);
      continue;
    }
    const menu = menuOf(view);
    const [only, another] = menu.open;
    if (another !== undefined) return { round, view, menu, quirks: entrant.quirks };
    play(round, only === undefined ? sensibleMoves(view)[0]! : moveAt(menu, only), temperature);
  }
  return null;
}

function pose({ round, view, menu }: Question, { layers }: Model, index: number): void {
  const { table, cups, counts } = round;
  const features = { table: layers.get('table')!.values, faces: layers.get('faces')!.values };
  writeFeatures(view, table.reads, menu, features, index);
  const next = nextSeat(view, view.seat);
  const nextKind = KINDS.indexOf(table.lineUp.entrants[next]!.kind);
  writeSecrets(view, menu, { cups, counts, next, nextKind }, layers.get('secrets')!.values, index);
}

function withQuirks({ view, menu, quirks }: Question, scores: readonly number[]): number[] {
  const holdings = countsIn([view.hand], onesAreWild(view));
  return menu.open.map((slot, move) => {
    const isBid = slot % SLOTS < BID_SLOTS;
    const slant = isBid ? quirks.candour * (holdings[Math.floor(slot / SLOTS)]! - 1) : 0;
    const suspicion = slot % SLOTS === LIAR_SLOT ? quirks.suspicion : 0;
    return quirks.sharpness * (scores[move]! + slant + suspicion);
  });
}

function answer(question: Question, model: Model, index: number, random: Random): Decision {
  const { round, view, menu, quirks } = question;
  const at = index * MENU_SIZE;
  const allScores = model.layers.get('scores')!.values;
  const allWorths = model.layers.get('worths')!.values;
  const scores = menu.open.map((slot) => allScores[at + slot]!);
  const worths = menu.open.map((slot) => {
    if (slot % SLOTS < BID_SLOTS) return allWorths[at + slot]!;
    return worthOfCall(view, round.counts, slot % SLOTS === LIAR_SLOT ? 'liar' : 'calza');
  });
  const chances = softmax(scores);
  const isQuirky = quirks.sharpness !== 1 || quirks.candour !== 0 || quirks.suspicion !== 0;
  const played = isQuirky ? softmax(withQuirks(question, scores)) : chances;
  const chosen = drawIndex(played, random);
  const luck = played.reduce(
    (lead, chance, move) => lead - chance * worths[move]!,
    worths[chosen]!,
  );
  return { model, index, view, menu, chances, worths, chosen, likelihood: played[chosen]!, luck };
}

/** Plays one round of each table that needs this network, all in step, as one batch. */
function playBatch(
  model: Model,
  rounds: readonly RoundInPlay[],
  temperature: number,
  random: Random,
): number {
  let [used, decisions, live] = [0, 0, rounds];
  for (;;) {
    const questions = live
      .map((round) => nextQuestion(round, temperature, random))
      .filter((question) => question !== null);
    if (questions.length === 0) break;
    const end = used + Math.ceil(questions.length / BATCH_STEP) * BATCH_STEP;
    if (end > model.capacity) throw new RangeError('The rounds outgrew the batch');
    questions.forEach((question, offset) => pose(question, model, used + offset));
    forward(model, used, end);
    for (const output of ['scores', 'worths']) {
      model.layers.get(output)!.slopes.fill(0, used * MENU_SIZE, end * MENU_SIZE);
    }
    questions.forEach((question, offset) => {
      const decision = answer(question, model, used + offset, random);
      const { round, menu } = question;
      round.decisions.push(decision);
      play(round, moveAt(menu, menu.open[decision.chosen]!), temperature);
    });
    [used, decisions] = [end, decisions + questions.length];
    live = questions.map(({ round }) => round);
  }
  backward(model, used);
  return decisions;
}

/** Plays a round at every table and leaves the slopes in the models. Counts the decisions. */
export function playRounds(
  models: Models,
  tables: readonly Table[],
  temperature: number,
  random: Random,
): number {
  const rounds = tables.map((table) => deal(table, models, random));
  const batches = [...models].map(([name, model]) => {
    return { model, batch: rounds.filter(({ table }) => networkFor(table.game) === name) };
  });
  return batches.reduce(
    (sum, { model, batch }) => sum + playBatch(model, batch, temperature, random),
    0,
  );
}
