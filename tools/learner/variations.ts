import { isGameWord, type Token } from '../../lambda/languages/hearing/features';
import { ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import type { Reading } from '../../lambda/languages/hearing/readings';
import { pick, stream } from '../../lambda/rules/random';
import { MOVES } from '../trials/phrases';

export interface Row {
  readonly words: string;
  readonly label: string;
}

/** A row, as the parser took it. */
export interface ParsedRow extends Row {
  readonly spelt: readonly string[];
  readonly tokens: readonly Token[];
  readonly readings: readonly Reading[];
}

const UNSEEN_WORD = 'xqzj';
const A_FACE = '5s';
const LONGEST_REMARK = 9;
/** "One more" may be about anything, unlike "I'll go one more". */
const LONGEST_EVERYDAY_BID = 3;

/** The words on each side of a move, if some are strays and the move is the only game talk. */
function framesOf({ spelt, tokens, readings }: ParsedRow): { lead: Row; tail: Row }[] {
  const move = readings.find(({ cost }) => cost === 'die');
  if (!move?.phrases.some(({ is }) => is === 'stray')) return [];
  const { start, end } = move.phrase;
  const isOnlyMove = tokens.every(
    (token, at) => (at >= start && at < end) || !(isGameWord(token) || token.word === '{number}'),
  );
  if (!isOnlyMove || !tokens.some(isGameWord)) return [];
  const part = (words: string[]): Row => ({ words: words.join(' '), label: ROOM_TALK });
  return [{ lead: part(spelt.slice(0, start)), tail: part(spelt.slice(end)) }];
}

/** Rows made from rows, for what no list could hold enough of. */
export function variations(rows: readonly ParsedRow[]): Row[] {
  const random = stream('variations');
  const some = <Item>(items: readonly Item[], share: number): Item[] =>
    items.filter(() => random() < share);

  const isBid = ({ label }: Row): boolean => label === 'BID';

  const talk = rows.filter(
    ({ label, spelt, readings }) =>
      label === ROOM_TALK && spelt.length > 2 && readings.every(({ cost }) => cost !== 'die'),
  );
  const remarks = talk.filter(({ spelt }) => spelt.length <= LONGEST_REMARK);
  const whole = rows.filter(({ readings: [first] }) => first?.company === 'none');
  const isDistinct = ({ tokens }: ParsedRow): boolean => tokens.some(isGameWord);
  const isMove = (row: ParsedRow): boolean =>
    row.readings[0]?.cost === 'die' &&
    (isDistinct(row) || (isBid(row) && row.spelt.length > LONGEST_EVERYDAY_BID));
  const moves = whole.filter(isMove);
  const [bids, calls] = [moves.filter(isBid), moves.filter((row) => !isBid(row))];
  const aMove = (): Row => pick(random() < 0.6 ? bids : calls, random);
  const everyday = whole.filter(
    (row) => row.readings[0]?.cost !== 'answer' && !isDistinct(row) && !isMove(row),
  );
  const questions = rows.filter(({ label }) => label.startsWith('ASK'));
  const requests = rows.filter(({ label, spelt, readings: [first] }) => {
    const isPlain = first ? first.company === 'none' && first.cost === 'change' : true;
    return /^DO (?!chat)/.test(label) && isPlain && spelt.length > 2;
  });
  const frames = rows.filter(({ label }) => MOVES.test(label)).flatMap(framesOf);
  const leads = frames.map(({ lead }) => lead).filter(({ words }) => words);
  const unmeant = rows.filter((row) => row.label === ROOM_TALK && framesOf(row).length > 0);

  /** "The onions are burning, four fives", and the other way round. */
  const joined = (...parts: Row[]): Row => ({
    words: parts.map(({ words }) => words).join(' '),
    label: parts.find(({ label }) => label !== ROOM_TALK)?.label ?? ROOM_TALK,
  });

  const withRemark = (row: Row): Row =>
    random() < 0.5 ? joined(pick(remarks, random), row) : joined(row, pick(remarks, random));

  /** There is no end to what people say round a move, so a new word is no reason to doubt one. */
  const blurred = ({ words, label }: Row): Row => ({
    words: words.replace(/\S{4,}/g, (word) => (random() < 0.4 ? UNSEEN_WORD : word)),
    label,
  });

  /** "We need four forks" is as little a bid with fives in it. */
  const countingFaces = ({ spelt, tokens }: ParsedRow): Row[] => {
    const at = tokens.slice(0, -1).findIndex(({ word }) => word === '{number}');
    return at < 0 ? [] : [{ words: spelt.with(at + 1, A_FACE).join(' '), label: ROOM_TALK }];
  };

  /** Everyday words in the thick of another sentence are part of that sentence. */
  const spliced = ({ spelt }: ParsedRow): Row => {
    const cut = 1 + Math.floor(random() * (spelt.length - 1));
    const [head, tail] = [spelt.slice(0, cut), spelt.slice(cut)];
    const { words } = pick(everyday, random);
    const parts = pick(
      [
        [head, words, tail],
        [head, words],
        [words, tail],
      ],
      random,
    );
    return { words: parts.flat().join(' '), label: ROOM_TALK };
  };

  /** "How many eggs do I have" is not about the dice. */
  const aboutSomethingElse = ({ spelt, tokens }: ParsedRow): Row[] => {
    const words = spelt.map((word, at) => (tokens[at]?.kind === 'game' ? UNSEEN_WORD : word));
    const namesMore = tokens.some(({ word }) => word.startsWith('{'));
    return words.includes(UNSEEN_WORD) && !namesMore
      ? [{ words: words.join(' '), label: ROOM_TALK }]
      : [];
  };

  return [
    ...some(remarks, 0.6).map((remark) => joined(remark, aMove())),
    ...some(remarks, 0.5).map((remark) => joined(aMove(), remark)),
    ...some(moves, 0.05).map((move) => joined(move, { words: UNSEEN_WORD, label: ROOM_TALK })),
    ...frames.map(({ lead, tail }) => joined(blurred(lead), aMove(), blurred(tail))),
    // No lead makes a move of what is supposed or reported.
    ...some(unmeant, 0.4).map((row) => joined(pick(leads, random), row)),
    ...some(questions, 0.2).map(withRemark),
    ...some(requests, 0.6).map(withRemark),
    ...some(talk, 0.6).flatMap(countingFaces),
    ...some(talk, 0.3).map(spliced),
    ...some(questions, 0.25).flatMap(aboutSomethingElse),
  ];
}
