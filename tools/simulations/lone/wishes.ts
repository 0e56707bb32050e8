import { chanceTrue } from '../../../lambda/bots/odds';
import { sceneOf } from '../../../lambda/dialogue/scene';
import type { State } from '../../../lambda/dialogue/state';
import { isOver } from '../../../lambda/match/modes';
import type { Terms } from '../../../lambda/match/modes/mode';
import { lowestRaises } from '../../../lambda/rules/bids';
import { pick, type Random } from '../../../lambda/rules/random';
import { standingBid } from '../../../lambda/rules/round';
import { gameOf, placeOf, type Change, type Kept } from './changes';

/** Something that the player says, and all that they mean by it. */
export interface Wish {
  readonly words: string;
  readonly allows: readonly Change[];
  /** The table that the words may lead to. Without one, the player stays where they are. */
  readonly leadsTo?: Kept;
  /** What must hold once the host has nothing more to ask about it. */
  readonly expects?: (state: State) => boolean;
}

type Wisher = (state: State, random: Random) => Wish;

function playing({ matches: [match] }: State): Change[] {
  return match && match.mode !== 'lesson' ? [`play ${match.mode}`, `score ${match.mode}`] : [];
}

/** The family's table while it is in play or being laid, and otherwise the player's own. */
function tableToSet(state: State): 'own' | 'real' {
  return state.conversation.setUp || placeOf(state) === 'real' ? 'real' : 'own';
}

export const move: Wisher = (state) => {
  const { table } = sceneOf(state);
  const { setUp } = state.conversation;
  if (setUp) {
    const words = setUp.ask === 'people' ? 'two people' : 'no bots';
    return { words, allows: ['settings real', 'deal real'], leadsTo: 'real' };
  }
  const allows = playing(state);
  if (!table || table.call) return { words: 'one', allows };
  const [safest] = lowestRaises(table).sort((a, b) => chanceTrue(table, b) - chanceTrue(table, a));
  const standing = standingBid(table);
  const calls =
    standing && (!safest || chanceTrue(table, safest) < 1 - chanceTrue(table, standing));
  const bid = table.coached ?? (calls || !safest ? { move: 'liar' } : safest);
  const words = 'face' in bid ? `${bid.quantity} ${bid.face}s` : 'liar';
  return { words, allows, ...(table.coached && { leadsTo: placeOf(state) }) };
};

const undo: Wisher = (state) => {
  const [match] = state.matches;
  const isScoredDeal = match?.mode === 'daily' && isOver(match);
  return { words: 'undo', allows: isScoredDeal ? [] : playing(state) };
};

const SWITCHES = { own: 'back to my game', tour: 'play the tour', daily: 'daily deal' } as const;

const go: Wisher = (_, random) => {
  const mode = pick(['own', 'tour', 'daily'] as const, random);
  const expects = ({ matches }: State): boolean => matches[0]?.mode === mode;
  return { words: SWITCHES[mode], allows: [`deal ${mode}`], leadsTo: mode, expects };
};

const goToFamily: Wisher = (state) => ({
  words: 'back to the table',
  allows: [],
  ...(gameOf(state, 'real') && { leadsTo: 'real' }),
});

const goToTable: Wisher = ({ player }, random) => {
  const table = pick([1, 1, 2, 3, 15], random);
  const words = `play table ${table}`;
  if (table > player.tour.won + 1) return { words, allows: [] };
  const expects = ({ matches }: State): boolean => matches[0]?.stage === table;
  return { words, allows: ['deal tour'], leadsTo: 'tour', expects };
};

const SETTINGS: readonly (readonly [string, (terms: Terms) => boolean])[] = [
  ['play on easy', ({ level }) => level === 'easy'],
  ['play on normal', ({ level }) => level === 'normal'],
  ['play with wild ones', ({ rules }) => rules.set === 'wild'],
  ['play classic rules', ({ rules }) => rules.set === 'classic'],
  ['play with two dice each', ({ rules }) => rules.dice === 2],
  ['play with one die each', ({ rules }) => rules.dice === 1],
  ['turn palifico on', ({ rules }) => rules.palifico && rules.set === 'dudo'],
];

const set: Wisher = (state, random) => {
  const [words, holds] = pick(SETTINGS, random);
  const mode = tableToSet(state);
  const expects = ({ player, conversation }: State): boolean => {
    const { settings } = conversation.setUp ?? player;
    return holds(mode === 'real' ? settings.party : settings);
  };
  return { words, allows: [`settings ${mode}`, `deal ${mode}`], leadsTo: mode, expects };
};

const gather: Wisher = (_, random) => {
  const party = 'we have real dice with three people and no bots';
  const words = pick([party, `${party} and palifico`, 'we have real dice'], random);
  const expects = ({ matches, conversation }: State): boolean =>
    words.startsWith(party)
      ? matches[0]?.names.join() === 'red,blue,green'
      : Boolean(conversation.setUp);
  return { words, allows: ['settings real', 'deal real'], leadsTo: 'real', expects };
};

const startAgain: Wisher = (state) => {
  const mode = placeOf(state) === 'daily' ? 'own' : placeOf(state);
  return { words: 'new game', allows: [`deal ${mode}`], leadsTo: mode };
};

const deliver: Wisher = (_, random) => ({
  words: pick(['be brief', 'be chatty', 'speak slower', 'speak faster'], random),
  allows: ['delivery'],
});

/** None of these may change anything, though some bring a question that could. */
const HARMLESS = [
  ...['what are my dice', 'whose turn is it', 'what are the rules', 'help', 'repeat that'],
  ...['thank you', 'hang on', 'pass me the salt', "what's my record", 'where were we', 'stop'],
  ...['teach me', 'teach me aces', 'I give up', 'forget my scores', 'erase my record'],
];

const talk: Wisher = (_, random) => ({ words: pick(HARMLESS, random), allows: [] });

const WISHERS = [go, go, goToFamily, goToTable, set, set, gather, startAgain, deliver, undo];

export function anyWish(state: State, random: Random): Wish {
  const roll = random();
  return (roll < 0.6 ? move : roll < 0.72 ? talk : pick(WISHERS, random))(state, random);
}
