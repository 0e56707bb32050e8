import { chanceTrue } from '../../../lambda/bots/odds';
import { sceneOf } from '../../../lambda/dialogue/scene';
import type { State } from '../../../lambda/dialogue/state';
import type { Labels, Phrase } from '../../../lambda/languages/labels';
import { isOver } from '../../../lambda/match/modes';
import type { Terms } from '../../../lambda/match/modes/mode';
import { lowestRaises } from '../../../lambda/rules/bids';
import { pick, type Random } from '../../../lambda/rules/random';
import { standingBid } from '../../../lambda/rules/round';
import { gameOf, placeOf, type Change, type Kept } from './changes';
import type { Says } from './words';

/** All that the player means by some words. */
export interface Meaning {
  readonly allows: readonly Change[];
  /** The table that the words may lead to. Without one, the player stays where they are. */
  readonly leadsTo?: Kept;
  /** What must hold once the host has nothing more to ask about it. */
  readonly expects?: (state: State) => boolean;
}

export interface Wish extends Meaning {
  readonly words: string;
}

export interface Speaker {
  readonly random: Random;
  readonly says: Says;
  readonly labels: Labels;
}

type Wisher = (state: State, speaker: Speaker) => Wish;

/** The words that a button says. */
export function wordsOf({ labels }: Speaker, phrase: Phrase): string {
  return labels.phrases[phrase][1];
}

function playing({ matches: [match] }: State): Change[] {
  return match && match.mode !== 'lesson' ? [`play ${match.mode}`, `score ${match.mode}`] : [];
}

/** The family's table while it is in play or being laid, and otherwise the player's own. */
function tableToSet(state: State): 'own' | 'real' {
  return state.conversation.setUp || placeOf(state) === 'real' ? 'real' : 'own';
}

export const move: Wisher = (state, { says, labels }) => {
  const { table } = sceneOf(state);
  const { setUp } = state.conversation;
  if (setUp) {
    const words = setUp.ask === 'people' ? says.twoPeople : says.noBots;
    return { words, allows: ['settings real', 'deal real'], leadsTo: 'real' };
  }
  const allows = playing(state);
  if (!table || table.call) return { words: says.one, allows };
  const [safest] = lowestRaises(table).sort((a, b) => chanceTrue(table, b) - chanceTrue(table, a));
  const standing = standingBid(table);
  const calls =
    standing && (!safest || chanceTrue(table, safest) < 1 - chanceTrue(table, standing));
  const bid = table.coached ?? (calls || !safest ? { move: 'liar' } : safest);
  const words = 'face' in bid ? labels.bid(bid, table.rules.set) : labels.calls.liar[1];
  return { words, allows, ...(table.coached && { leadsTo: placeOf(state) }) };
};

const undo: Wisher = (state, speaker) => {
  const [match] = state.matches;
  const isScoredDeal = match?.mode === 'daily' && isOver(match);
  return { words: wordsOf(speaker, 'undo'), allows: isScoredDeal ? [] : playing(state) };
};

const go: Wisher = (_, speaker) => {
  const mode = pick(['own', 'tour', 'daily'] as const, speaker.random);
  const words = wordsOf(speaker, mode === 'own' ? 'ownGame' : mode);
  const expects = ({ matches }: State): boolean => matches[0]?.mode === mode;
  return { words, allows: [`deal ${mode}`], leadsTo: mode, expects };
};

const goToFamily: Wisher = (state, speaker) => ({
  words: wordsOf(speaker, 'realGame'),
  allows: [],
  ...(gameOf(state, 'real') && { leadsTo: 'real' }),
});

const goToTable: Wisher = ({ player }, { random, labels }) => {
  const table = pick([1, 1, 2, 3, 15], random);
  const words = labels.playTable(table);
  if (table > player.tour.won + 1) return { words, allows: [] };
  const expects = ({ matches }: State): boolean => matches[0]?.stage === table;
  return { words, allows: ['deal tour'], leadsTo: 'tour', expects };
};

const set: Wisher = (state, speaker) => {
  const { says, random } = speaker;
  const [words, holds] = pick<readonly [string, (terms: Terms) => boolean]>(
    [
      [says.easy, ({ level }) => level === 'easy'],
      [says.normal, ({ level }) => level === 'normal'],
      [says.wild, ({ rules }) => rules.set === 'wild'],
      [says.classic, ({ rules }) => rules.set === 'classic'],
      [says.twoDice, ({ rules }) => rules.dice === 2],
      [says.oneDie, ({ rules }) => rules.dice === 1],
      [wordsOf(speaker, 'palificoOn'), ({ rules }) => rules.palifico && rules.set === 'dudo'],
    ],
    random,
  );
  const mode = tableToSet(state);
  const expects = ({ player, conversation }: State): boolean => {
    const { settings } = conversation.setUp ?? player;
    return holds(mode === 'real' ? settings.party : settings);
  };
  return { words, allows: [`settings ${mode}`, `deal ${mode}`], leadsTo: mode, expects };
};

const gather: Wisher = (_, speaker) => {
  const { party, andPalifico } = speaker.says;
  const ways = [party, `${party} ${andPalifico}`, wordsOf(speaker, 'newRealGame')];
  const words = pick(ways, speaker.random);
  const expects = ({ matches, conversation }: State): boolean =>
    words.startsWith(party)
      ? matches[0]?.names.join() === 'red,blue,green'
      : Boolean(conversation.setUp);
  return { words, allows: ['settings real', 'deal real'], leadsTo: 'real', expects };
};

const startAgain: Wisher = (state, speaker) => {
  const mode = placeOf(state) === 'daily' ? 'own' : placeOf(state);
  return { words: wordsOf(speaker, 'newGame'), allows: [`deal ${mode}`], leadsTo: mode };
};

const deliver: Wisher = (_, speaker) => {
  const paces = [wordsOf(speaker, 'slower'), wordsOf(speaker, 'faster')];
  return { words: pick([...speaker.says.styles, ...paces], speaker.random), allows: ['delivery'] };
};

const HARMLESS: readonly Phrase[] = [
  ...(['help', 'repeat', 'wait', 'record', 'resume', 'stop'] as const),
  ...(['basicsLesson', 'acesLesson', 'erase'] as const),
];

const talk: Wisher = (_, speaker) => {
  const lines = [...speaker.says.harmless, ...HARMLESS.map((phrase) => wordsOf(speaker, phrase))];
  return { words: pick(lines, speaker.random), allows: [] };
};

const WISHERS = [go, go, goToFamily, goToTable, set, set, gather, startAgain, deliver, undo];

export function anyWish(state: State, speaker: Speaker): Wish {
  const { random } = speaker;
  const roll = random();
  return (roll < 0.6 ? move : roll < 0.72 ? talk : pick(WISHERS, random))(state, speaker);
}
