import { LEVELS } from '../../lambda/bots/levels';
import type { Question } from '../../lambda/dialogue/questions';
import type { Scene, TableView } from '../../lambda/dialogue/scene';
import type { Labels, Phrase } from '../../lambda/languages/labels';
import { isCharacter } from '../../lambda/match/names';
import { legalBids } from '../../lambda/rules/bids';
import { FACES } from '../../lambda/rules/dice';
import { CALLS } from '../../lambda/rules/round';
import { MAX_SEATS, MIN_SEATS, RULE_SETS } from '../../lambda/rules/rule-sets';
import type { Board } from '../../lambda/screen/board';
import type { Choice, Choices, Picker } from './protocol';

const WANTS_A_MOVE: readonly Question['ask'][] = ['move', 'raise', 'face', 'quantity'];

export function choiceOf(phrase: Phrase, labels: Labels, look: Choice['look'] = 'quiet'): Choice {
  const [label, words] = labels.phrases[phrase];
  return { label, words, look };
}

function numbers(least: number, most: number): Choice[] {
  return Array.from({ length: most - least + 1 }, (_, index) => {
    const digits = String(least + index);
    return { label: digits, words: digits, look: 'main' };
  });
}

function botsBeside(people: number): Choice[] {
  return numbers(Math.max(MIN_SEATS - people, 0), MAX_SEATS - people);
}

/** A number is the people's total, until cups are being counted one by one. */
function mostToCount({ names, dice, call }: TableView): number {
  const { counts = [], next = null } = call ?? {};
  const uncounted = dice.filter(
    (_, seat) => !isCharacter(names[seat]) && !counts.some((cup) => cup.seat === seat),
  );
  if (counts.length === 0) return uncounted.reduce((total, count) => total + count, 0);
  return next === null ? Math.max(...uncounted) : (dice[next] ?? 0);
}

function answersTo({ table, settings }: Scene, question: Question, labels: Labels): Choice[] {
  const offer = (phrases: readonly Phrase[]): Choice[] =>
    phrases.map((phrase) => choiceOf(phrase, labels, 'main'));
  const cancel = choiceOf('cancel', labels);
  // Setting up real dice is no passing question: it stands until it is given up.
  const giveUp = choiceOf('cancelSetUp', labels);
  const people = ('settings' in question ? question.settings : settings).party.people.length;
  const answers: Partial<Record<Question['ask'], Choice[]>> = {
    count: table ? numbers(0, mostToCount(table)) : [],
    people: [...numbers(1, MAX_SEATS), giveUp],
    bots: [...botsBeside(people), giveUp],
    opponents: [...botsBeside(table?.realCups ? people : 1), cancel],
    rules: [...offer(RULE_SETS), cancel],
    level: [...offer(LEVELS), cancel],
    whatNow: offer(['resume']),
  };
  return answers[question.ask] ?? offer(['yes', 'no']);
}

function pickerAt(table: TableView, labels: Labels): Picker {
  const { coached, rules } = table;
  const bids = legalBids(table).map((bid) => {
    const words = labels.bid(bid, rules.set);
    const look = coached && coached.move !== 'bid' ? ('quiet' as const) : ('main' as const);
    return { ...bid, label: labels.makeBid(words), words, look };
  });
  return {
    faces: FACES.map((face) => ({
      face,
      label: labels.faces(face, rules.set),
      bids: bids.filter((bid) => bid.face === face),
    })),
    first: coached?.move === 'bid' ? coached : (bids[0] ?? null),
    calls: CALLS.filter((call) => call === 'liar' || rules.calza).map((call) => {
      const [label, words] = labels.calls[call];
      return { label, words, look: 'call', disabled: !table.calls.includes(call) };
    }),
  };
}

function asides({ table }: Scene): Phrase[] {
  if (!table) return ['help', 'tour', 'daily', 'newRealGame'];
  if (table.mode === 'lesson') return ['skipLesson', 'repeat', 'help'];
  if (table.realCups) return ['undo', 'tally', 'ownGame'];
  if (table.turn === null) return ['review', 'tour', 'daily', 'undo'];
  return [...(table.hints ? (['hint', 'odds'] as const) : []), 'undo', 'repeat', 'help'];
}

function menu({ settings: { rules } }: Scene): [keyof Labels['menu'], Phrase[]][] {
  const calza = rules.calza ? 'calzaOff' : 'calzaOn';
  const palifico = rules.palifico ? 'palificoOff' : 'palificoOn';
  return [
    ['play', ['newGame', 'ownGame', 'tour', 'daily', 'newRealGame', 'realGame']],
    ['ask', ['hint', 'odds', 'undo', 'review', 'record', 'tourMap', 'tally']],
    ['settings', ['rules', 'level', 'opponents', calza, palifico]],
    ['learn', ['help', 'basicsLesson', 'acesLesson']],
    ['session', ['repeat', 'slower', 'faster', 'wait', 'stop', 'erase']],
  ];
}

/** Every button on the page. Only legal moves and numbers are among them. */
export function choicesAt(scene: Scene, question: Question, board: Board, labels: Labels): Choices {
  const quiet = (phrases: Phrase[]): Choice[] => phrases.map((phrase) => choiceOf(phrase, labels));
  const { table } = scene;
  const moving = table && WANTS_A_MOVE.includes(question.ask);
  // Nobody should move without seeing their hand.
  const covered = moving && Boolean(board.tour ?? board.daily);
  const carryOn = { ...choiceOf('resume', labels, 'main'), label: labels.table.buttons.resume };
  return {
    answers: covered ? [carryOn] : moving ? [] : answersTo(scene, question, labels),
    picker: moving && !covered ? pickerAt(table, labels) : null,
    asides: quiet(asides(scene)),
    menu: menu(scene).map(([group, phrases]) => ({
      heading: labels.menu[group],
      choices: quiet(phrases),
    })),
  };
}
