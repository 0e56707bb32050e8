import type { Character } from '../bots/cast';
import { peopleInPlay, uncounted } from '../match/counts';
import { freshShowdowns, isPerson, levelNamed, peoplesDice } from '../match/match';
import type { CupCount, LevelChoice, Match } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import { companyOf } from '../match/modes/own';
import { tableAt } from '../match/modes/tour';
import type { Name, ModeName } from '../match/names';
import { winsAt, type Evening } from '../player/evening';
import type { Player } from '../player/player';
import { viewOf } from '../rules/cups';
import { winnerOf } from '../rules/game';
import { CALLS, type Call, type Move, type Seat, type View } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import { HOSTS } from './hosts';
import { callRefusal } from './moves/attempt';
import { matchInPlay, type State } from './state';

/** A call that is waiting for people to count their real dice. */
export interface Counting {
  readonly call: Call;
  readonly caller: Seat;
  /** The cups so far, if they are being counted one by one. */
  readonly counts: readonly CupCount[];
  /** Whose cup is asked for, or null while it is the total. */
  readonly next: Seat | null;
  /** The highest number that can be the answer. */
  readonly most: number;
  readonly mayGoByCup: boolean;
  readonly recount: boolean;
}

/** A match as seat 0 may know it. */
export interface TableView extends View {
  readonly mode: ModeName;
  readonly stage: number;
  readonly tourTable: number | null;
  /** People hold real dice, which the skill never sees. */
  readonly realCups: boolean;
  /** The result counts toward the career. */
  readonly scored: boolean;
  readonly hints: boolean;
  /** The move that a lesson asks for. */
  readonly coached: Move | null;
  readonly names: readonly Name[];
  /** Null where the table is not the player's to set. */
  readonly level: LevelChoice | null;
  /** Null when the game is over, or is waiting for a count. */
  readonly turn: Seat | null;
  /** The calls that would be accepted now. */
  readonly calls: readonly Call[];
  readonly call: Counting | null;
  /** The rounds that have ended since a person last moved. */
  readonly showdowns: readonly Showdown[];
  readonly lastShowdown: Showdown | null;
  readonly winner: Seat | null;
  readonly mustBid: boolean;
  /** Where in `bids` the bid that a take-back would remove is, or -1. */
  readonly lastPersonsBid: number;
}

/** Everything that speech and screens are made from, besides the acts. */
export interface Scene extends Pick<
  Player,
  'settings' | 'delivery' | 'career' | 'rating' | 'review' | 'tour' | 'daily' | 'tells'
> {
  readonly table: TableView | null;
  readonly household: State['household'];
  readonly tableNumber: number;
  /** The games that are kept, the one in play included. */
  readonly games: readonly ModeName[];
  readonly newcomer: boolean;
  /** What the cups have shown of each character's telling answers. */
  readonly slips: Player['tells'];
  /** Who would sit at the player's next game of their own. */
  readonly company: readonly Character[];
  readonly evening: Evening['wins'];
}

function counting(match: Match, call: Call): Counting {
  const { game, counts, recount } = match;
  const next = (counts && uncounted(match)[0]) ?? null;
  return {
    ...{ call, caller: game.turn, counts: counts ?? [], next, recount },
    most: next === null ? peoplesDice(match) : (game.dice[next] ?? 0),
    mayGoByCup: !counts && peopleInPlay(match).length > 1,
  };
}

function tableView(match: Match): TableView {
  const { game, call } = match;
  const { realCups, hints, settable, tutor } = modeOf(match);
  const inPlay = !call && !isOver(match);
  return {
    ...viewOf(game, match.cups, 0),
    mode: match.mode,
    stage: match.stage,
    tourTable: HOSTS[match.mode].hasStory ? tableAt(match.stage) : null,
    realCups,
    scored: Boolean(HOSTS[match.mode].scored),
    hints,
    coached: tutor && inPlay ? tutor.suggests(match) : null,
    names: match.names,
    level: settable ? levelNamed(match) : null,
    turn: inPlay ? game.turn : null,
    calls: CALLS.filter((each) => inPlay && !callRefusal(match, each)),
    call: call && counting(match, call),
    showdowns: freshShowdowns(match),
    lastShowdown: match.rounds.at(-1) ?? null,
    winner: winnerOf(game),
    mustBid: match.mustBid,
    lastPersonsBid: game.bids.findLastIndex(({ seat }) => isPerson(match, seat)),
  };
}

export function sceneOf(state: State): Scene {
  const match = matchInPlay(state);
  const { settings, delivery, career, rating, review, tour, tells, experience, daily } =
    state.player;
  return {
    ...{ settings, delivery, career, rating, review, tour, daily, tells },
    table: match && tableView(match),
    household: state.household,
    tableNumber: state.tableNumber,
    games: state.matches.map(({ mode }) => mode),
    slips: state.player.answers.slips,
    newcomer: experience.games <= 1,
    company: companyOf(settings, career.played),
    evening: winsAt(state.player.evening, state.conversation.heardAt),
  };
}
