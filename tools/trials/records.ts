import type { Changes, Command } from '../../lambda/dialogue/commands';
import {
  matchInPlay,
  NEW_PLAYER,
  withMatch,
  withPlayer,
  type State,
} from '../../lambda/dialogue/state';
import { language } from '../../lambda/languages/en';
import { isPerson } from '../../lambda/match/match';
import { isOver } from '../../lambda/match/modes';
import { lowestRaise } from '../../lambda/rules/bids';
import { placeBid, type Game } from '../../lambda/rules/game';
import { diceInPlay, standingBid } from '../../lambda/rules/round';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { encode } from '../../lambda/storage/record';
import { dialogueIn } from './dialogue';

const DIGEST = 'x'.repeat(10);
const RECEIPTS = { requests: Array<string>(8).fill(DIGEST), session: DIGEST, origin: DIGEST };

export function recordBytes(state: State): number {
  return Buffer.byteLength(encode({ state, ...RECEIPTS }));
}

export function largestRecord(states: Iterable<State>): number {
  let largest = 0;
  for (const state of states) largest = Math.max(largest, recordBytes(state));
  return largest;
}

function obey(state: State, command: Command, seed = ''): State {
  return dialogueIn(language, seed)(state, command);
}

function newGame(state: State, changes: Changes, seed?: string): State {
  const asked = obey(state, { do: 'newGame', changes }, seed);
  const playing = ['move', 'count'].includes(asked.conversation.reply.question.ask);
  return playing ? asked : obey(asked, { do: 'yes' }, seed);
}

/** Creeps up by the lowest raise, which makes for long rounds. */
function nextCommand(state: State): Command | null {
  const table = matchInPlay(state);
  if (!table || isOver(table)) return null;
  if (table.call) return { do: 'number', number: 0, phrasing: 'bare' };
  const raise = lowestRaise(table.game);
  const tooHigh = (standingBid(table.game)?.quantity ?? 0) > diceInPlay(table.game) / 4;
  return raise && !tooHigh ? { do: 'bid', ...raise } : { do: 'call', call: 'liar' };
}

function* play(start: State, mostTurns: number): Generator<State, State> {
  let state = start;
  yield state;
  for (let turn = 0; turn < mostTurns; turn++) {
    const command = nextCommand(state);
    if (!command) break;
    yield (state = obey(state, command));
  }
  return state;
}

/** Every state of one player's games at the default table. */
export function* career(games: number): Generator<State> {
  let state = NEW_PLAYER;
  for (let game = 0; game < games; game++) {
    state = yield* play(newGame(state, {}), Infinity);
  }
}

/** As if every seat had made the lowest raise for as long as a person could still move after it. */
function drawnOut(state: State): State {
  const table = matchInPlay(state);
  if (!table || isOver(table) || table.call) return state;
  let game: Game = { ...table.game, bids: [] };
  let longest = table.game;
  for (let raise = lowestRaise(game); raise; raise = lowestRaise(game)) {
    game = placeBid(game, raise);
    if (isPerson(table, game.turn)) longest = game;
  }
  return withMatch(state, { ...table, game: longest });
}

/** Leaves the table in play as large as it gets: well reviewed, then after its longest round. */
function swollen(start: State): State[] {
  const played = [...play(start, 12)].filter((state) => !matchInPlay(state)?.call);
  return played.flatMap((state) => {
    const long = drawnOut(state);
    const called = obey(long, { do: 'call', call: 'liar' });
    const counted = [...play(called, matchInPlay(called)?.call ? 1 : 0)];
    return [long, ...counted];
  });
}

function largest(states: readonly State[]): State {
  return states.reduce((one, other) => (recordBytes(other) > recordBytes(one) ? other : one));
}

/**
 * A veteran's record with every mode under way: the tour's fullest table, the daily deal, six seats
 * of their own, six with real dice, and a lesson. At all but the last every legal bid has been
 * made, which no bot would allow.
 */
export function worstCases(start: State): State[] {
  const tour = { ...start.player.tour, won: 10, feats: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };
  const onTour = largest(swollen(obey(withPlayer(start, { tour }), { do: 'switch', to: 'tour' })));
  const veteran = largest(swollen(obey(onTour, { do: 'switch', to: 'daily' })));
  return RULE_SETS.flatMap((set) =>
    [1, 6].flatMap((people) => {
      const rules = { set, calza: true, palifico: set === 'dudo' };
      const own = largest(swollen(newGame(veteran, { ...rules, bots: 5 })));
      const party = newGame(own, { ...rules, real: true, people, bots: 6 - people });
      const both = largest(swollen(party));
      const lesson = obey(both, { do: 'teach', lesson: 'aces' });
      return [both, ...play(lesson, 5), ...swollen(lesson)];
    }),
  );
}
