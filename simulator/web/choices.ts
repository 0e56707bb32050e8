import { rowOf } from '../../lambda/dialogue/questions';
import type { Question } from '../../lambda/dialogue/questions/question';
import type { Button } from '../../lambda/dialogue/questions/row';
import type { Scene, TableView } from '../../lambda/dialogue/scene';
import type { Labels, Phrase } from '../../lambda/languages/labels';
import type { ModeName } from '../../lambda/match/names';
import { legalBids } from '../../lambda/rules/bids';
import { FACES } from '../../lambda/rules/dice';
import { CALLS } from '../../lambda/rules/round';
import type { Board } from '../../lambda/screen/board';
import type { Choice, Choices, Picker } from './protocol';

export function choiceOf(phrase: Phrase, labels: Labels, look: Choice['look'] = 'quiet'): Choice {
  const [label, words] = labels.phrases[phrase];
  return { label, words, look };
}

function choiceFor(button: Button, labels: Labels): Choice {
  if (typeof button === 'number') return { label: `${button}`, words: `${button}`, look: 'main' };
  return choiceOf(button, labels, button.startsWith('cancel') ? 'quiet' : 'main');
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
  if (table.coached) return ['skipLesson', 'repeat', 'help'];
  if (table.realCups) return ['undo', 'tally', 'ownGame'];
  if (table.turn === null) return ['review', 'tour', 'daily', 'undo'];
  return [...(table.hints ? (['hint', 'odds'] as const) : []), 'undo', 'repeat', 'help'];
}

/** The entry of the menu that is marked while each mode is in play. */
const LEADS_TO: Readonly<Record<ModeName, Phrase>> = {
  own: 'ownGame',
  real: 'realGame',
  lesson: 'basicsLesson',
  tour: 'tour',
  daily: 'daily',
};

function menu({ table, settings }: Scene): [keyof Labels['menu'], Phrase[]][] {
  const { rules } = table?.realCups ? settings.party : settings;
  const calza = rules.calza ? 'calzaOff' : 'calzaOn';
  const palifico = rules.palifico ? 'palificoOff' : 'palificoOn';
  return [
    ['play', ['newGame', 'ownGame', 'tour', 'daily', 'newRealGame', 'realGame']],
    [
      'ask',
      [
        'hint',
        'odds',
        'undo',
        'lastMove',
        'review',
        'record',
        'rating',
        'tourMap',
        'feats',
        'tally',
      ],
    ],
    ['settings', ['rules', 'level', 'opponents', calza, palifico]],
    ['learn', ['help', 'basicsLesson', 'acesLesson']],
    ['session', ['repeat', 'slower', 'faster', 'wait', 'stop', 'erase']],
  ];
}

/** Every button on the page. Only legal moves and numbers are among them. */
export function choicesAt(scene: Scene, question: Question, board: Board, labels: Labels): Choices {
  const quiet = (phrases: Phrase[]): Choice[] => phrases.map((phrase) => choiceOf(phrase, labels));
  const { table } = scene;
  const buttons = rowOf(question).buttons?.(scene, question) ?? (['yes', 'no'] as const);
  const moving = table && buttons === 'moves';
  // Nobody should move without seeing their hand.
  const covered = moving && Boolean(board.tour ?? board.daily ?? board.club);
  const carryOn = { ...choiceOf('resume', labels, 'main'), label: labels.table.buttons.resume };
  return {
    answers: covered
      ? [carryOn]
      : buttons === 'moves'
        ? []
        : buttons.map((button) => choiceFor(button, labels)),
    picker: moving && !covered ? pickerAt(table, labels) : null,
    asides: quiet(asides(scene)),
    menu: menu(scene).map(([group, phrases]) => ({
      heading: labels.menu[group],
      choices: phrases.map((phrase) => ({
        ...choiceOf(phrase, labels),
        current: table !== null && LEADS_TO[table.mode] === phrase,
      })),
    })),
  };
}
