import { isGameWord, type Token } from '../../lambda/languages/hearing/features';
import { ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import type { Reading } from '../../lambda/languages/hearing/readings';
import { pick, stream } from '../../lambda/rules/random';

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
const LONGEST_REMARK = 7;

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
  const moves = whole.filter((row) => row.readings[0]?.cost === 'die' && isDistinct(row));
  const [bids, calls] = [moves.filter(isBid), moves.filter((row) => !isBid(row))];
  const aMove = (): Row => pick(random() < 0.6 ? bids : calls, random);
  const everyday = whole.filter((row) => row.readings[0]?.cost !== 'answer' && !isDistinct(row));
  const questions = rows.filter(({ label }) => label.startsWith('ASK'));

  /** "The onions are burning, four fives", and the other way round. */
  const joined = (...parts: Row[]): Row => ({
    words: parts.map(({ words }) => words).join(' '),
    label: parts.find(({ label }) => label !== ROOM_TALK)?.label ?? ROOM_TALK,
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
    ...some(questions, 0.1).map((question) => joined(pick(remarks, random), question)),
    ...talk.flatMap(countingFaces),
    ...some(talk, 0.3).map(spliced),
    ...some(questions, 0.25).flatMap(aboutSomethingElse),
  ];
}
