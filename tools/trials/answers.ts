import { type Character } from '../../lambda/bots/cast';
import type { Level } from '../../lambda/bots/levels';
import { isBluff } from '../../lambda/bots/tells';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, withPlayer, type State } from '../../lambda/dialogue/state';
import type { Language } from '../../lambda/languages/language';
import { narrate } from '../../lambda/languages/saying/narrate';
import { viewOf } from '../../lambda/rules/cups';
import { standingBid } from '../../lambda/rules/round';
import { dialogueIn, playOut } from './dialogue';
import { mean } from './figures';
import { benchStream, PLAIN_PLAYER } from './sitting';

export const ROUNDS = 300;

interface Answer {
  readonly words: readonly string[];
  readonly bluff: boolean;
}

function wordsOfCast({ say, cast }: Language, state: State): string[] {
  const { speech } = narrate({ scene: sceneOf(state), say, cast }, state.conversation.reply);
  const said = speech.flatMap((part) =>
    typeof part === 'object' && 'says' in part ? part.says : [],
  );
  return (
    said
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** A character's answers in duels with the plain player, who asks about its first bid of a round. */
function answersOf(language: Language, name: Character, level: Level, rounds: number): Answer[] {
  const random = benchStream('answers', name, level);
  const turn = dialogueIn(language, String(random()));
  const answers: Answer[] = [];
  const asking = (state: State): State => {
    const [match] = state.matches;
    const bid = match && standingBid(match.game);
    if (!bid || match.game.bids.length > 2) return state;
    const asked = turn(state, { do: 'quiz' });
    const bluff = isBluff(viewOf(match.game, match.cups, bid.seat), bid);
    answers.push({ words: wordsOfCast(language, asked), bluff });
    return asked;
  };
  const settings = { ...NEW_PLAYER.player.settings, level, opponents: [name], chosen: true };
  for (let state = withPlayer(NEW_PLAYER, { settings }); answers.length < rounds;) {
    const start = asking(turn(state, { do: 'start' }));
    state = playOut((...move) => asking(turn(...move)), start, PLAIN_PLAYER, random).at(-1)!;
  }
  return answers.slice(0, rounds);
}

/** Naive Bayes on words: the higher an answer scores, the more it sounds like a bluff. */
function listenerTo(heard: readonly Answer[]): (answer: Answer) => number {
  const shareWith = (word: string, bluff: boolean): number => {
    const kind = heard.filter((answer) => answer.bluff === bluff);
    return (kind.filter(({ words }) => words.includes(word)).length + 1) / (kind.length + 2);
  };
  return ({ words }) =>
    mean(words.map((word) => Math.log(shareWith(word, true) / shareWith(word, false))));
}

/** How often a listener who has learnt on some rounds ranks a bluff above an honest bid on others. */
export function bluffsRankedHigher(
  language: Language,
  name: Character,
  level: Level,
  rounds = ROUNDS,
): number {
  const answers = answersOf(language, name, level, 2 * rounds);
  const listener = listenerTo(answers.slice(0, rounds));
  const scores = (bluff: boolean): number[] =>
    answers
      .slice(rounds)
      .filter((answer) => answer.bluff === bluff)
      .map(listener);
  const honest = scores(false);
  return mean(
    scores(true).flatMap((one) => honest.map((other) => (Math.sign(one - other) + 1) / 2)),
  );
}
