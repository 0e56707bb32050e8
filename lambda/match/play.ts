import { decide } from '../bots/decide';
import { NO_READ, type Read } from '../bots/reads';
import { showsTell } from '../bots/tells';
import { rollCups } from '../rules/cups';
import { liftCups, placeBid } from '../rules/game';
import { stream, type Random } from '../rules/random';
import { nextSeat, seatsInPlay, type Call, type Move, type Seat } from '../rules/round';
import { atRest, happen, type Played } from './events';
import { isPerson, moversView, peoplesDice, type Match } from './match';
import { isOver, modeOf } from './modes';
import { isCharacter, type Name } from './names';

/** What the bots have learnt of each seat. */
export type Reads = Readonly<Partial<Record<Name, Read>>>;

/** Spot on wins dice back, so a game has no longest length. */
const ROUNDS_KEPT = 24;

export function readsBySeat(match: Match, reads: Reads): Read[] {
  return match.names.map((name) => (modeOf(match).reads && reads[name]) || NO_READ);
}

export function streamForTurn(match: Match, purpose: string): Random {
  return stream(match.seed, purpose, match.deals, match.game.bids.length);
}

function roll(match: Match): Match {
  const isReal = (seat: Seat): boolean => modeOf(match).realCups && isPerson(match, seat);
  const deals = match.deals + 1;
  // A stream to each seat, so that its dice do not depend on how the others have fared.
  const cups = match.game.dice.flatMap((count, seat) =>
    rollCups([isReal(seat) ? 0 : count], stream(match.seed, 'dice', deals, seat)),
  );
  return { ...match, deals, cups, tookBack: [], mustBid: false };
}

function botsMove(match: Match, reads: Reads): { readonly move: Move; readonly tell: boolean } {
  const { tutor } = modeOf(match);
  if (tutor) return { move: tutor.replies(match), tell: false };
  const character = match.names[match.game.turn];
  if (!isCharacter(character)) throw new Error("It is not a bot's turn");
  const [bot, view] = [{ level: match.level, character }, moversView(match)];
  const move = decide(bot, view, readsBySeat(match, reads), streamForTurn(match, 'bots'));
  const tell = move.move === 'bid' && showsTell(bot, view, move, streamForTurn(match, 'tells'));
  return { move, tell };
}

/** Plays the bots on, unheard, to find the winner. */
function finish(played: Played): Played {
  let { match } = played;
  while (!isOver(match)) {
    if (match.game.bids.length === 0) match = roll(match);
    // Nobody hears these rounds, so they are not worth the hard bot's thinking time.
    const { move } = botsMove({ ...match, level: 'normal' }, {});
    const game =
      move.move === 'bid'
        ? placeBid(match.game, move)
        : liftCups(match.game, move.move, match.cups).game;
    match = { ...match, game };
  }
  const cleared = { ...match, cups: match.names.map(() => []), mustBid: false };
  return happen(played, cleared, { event: 'ended' });
}

function dealOrFinish(played: Played): Played {
  const { match } = played;
  if (isOver(match) || peoplesDice(match) === 0) return finish(played);
  return happen(played, roll(match), { event: 'dealt' });
}

function showDown(played: Played, call: Call, peoplesCount: number): Played {
  const before = played.match;
  const { dice, hadPalifico } = before.game;
  const { game, showdown } = liftCups(before.game, call, before.cups, peoplesCount);
  const match: Match = {
    ...before,
    game,
    cups: before.names.map(() => []),
    call: null,
    counts: null,
    recount: false,
    rounds: [...before.rounds, showdown].slice(-Math.max(ROUNDS_KEPT, before.justEnded + 1)),
    justEnded: before.justEnded + 1,
    beforeShowdown: { dice, hadPalifico, counts: before.counts },
    previous: null,
  };
  const lifted = happen(played, match, { event: 'showdown', showdown });
  return modeOf(match).tutor ? lifted : dealOrFinish(lifted);
}

function makeMove(played: Played, move: Move, tell = false): Played {
  const { match } = played;
  const seat = match.game.turn;
  if (move.move === 'bid') {
    const bid = { quantity: move.quantity, face: move.face };
    const game = placeBid(match.game, bid);
    return happen(played, { ...match, game }, { event: 'bid', seat, bid, tell });
  }
  const call = move.move;
  const called = happen(played, { ...match, call }, { event: 'called', seat, call });
  return modeOf(match).realCups ? called : showDown(called, call, 0);
}

/** Lets the bots move until a person is needed or the match is over. */
function playBots(played: Played, reads: Reads): Played {
  const { match } = played;
  if (isOver(match) || match.call || isPerson(match, match.game.turn)) return played;
  const { move, tell } = botsMove(match, reads);
  return playBots(makeMove(played, move, tell), reads);
}

/** Rolls for a round that has no bids yet, and plays up to a person's turn. */
export function deal(played: Played, reads: Reads): Played {
  return playBots(dealOrFinish(played), reads);
}

/** A first round that would end before any person had moved is dealt again: nobody has seen it. */
export function begin(match: Match, reads: Reads): Played {
  const begun = deal(happen(atRest(match), match, { event: 'seated' }), reads);
  const isCutShort = begun.events.some(({ event }) => event === 'called');
  return isCutShort ? begin({ ...match, deals: match.deals + 1 }, reads) : begun;
}

/** A person's legal move, and then the bots'. */
export function play(match: Match, seat: Seat, move: Move, reads: Reads): Played {
  if (seat !== match.game.turn || match.call) throw new Error('A move out of turn');
  // People may notice a wrong count only once one of them has opened the next round.
  const beforeShowdown =
    modeOf(match).realCups && match.justEnded > 0 ? match.beforeShowdown : null;
  const previous = match.begun ? null : match.previous;
  const moving = { ...match, beforeShowdown, previous, justEnded: 0, begun: true, mustBid: false };
  return playBots(makeMove(atRest(moving), move), reads);
}

/** Ends the round whose call was waiting for the people's count. */
export function settle(played: Played, count: number, reads: Reads): Played {
  const { call } = played.match;
  if (!call) throw new Error('There is no call to settle');
  return playBots(showDown(played, call, count), reads);
}

/** Takes a seat's dice off the table. The round is dealt again, or played out without people. */
export function withdraw(match: Match, seat: Seat, reads: Reads): Played {
  const dice = match.game.dice.with(seat, 0);
  const opener = match.game.bids[0]?.seat ?? match.game.turn;
  const turn = opener === seat ? nextSeat({ dice }, seat) : opener;
  const palificoRound =
    match.game.palificoRound && turn === opener && seatsInPlay({ dice }).length > 2;
  const game = { ...match.game, dice, bids: [], palificoRound, turn };
  const uncalled = { call: null, counts: null, recount: false };
  const cleared = { ...uncalled, justEnded: 0, beforeShowdown: null, previous: null };
  return deal(atRest({ ...match, ...cleared, game }), reads);
}

/** Whether a round has gone against the player, even one that was then voided. */
export function hasLostARound({ game, rounds, voided }: Match): boolean {
  const lostADie = game.dice[0] !== game.rules.dice || rounds.some(({ loser }) => loser === 0);
  return lostADie || voided !== null;
}
