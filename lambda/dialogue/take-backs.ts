import { refuseBid } from '../rules/bids';
import { sameBid, type Bid } from '../rules/round';
import { calledBid } from '../rules/showdown';
import type { Doubt, Refusal } from './acts';
import type { BidCommand } from './commands';
import { isLeap, playMove, tryBid } from './moves';
import { beginPlay, deal, endPlay, playBots } from './play';
import { withTable, type State, type Table } from './state';
import { ask, note, prefaced, refuse, say, type Step } from './step';
import { isOver, isPerson, lastPersonsBid } from './table';
import { isLesson } from './vocabulary';

/** What taking back a person's last move would do. */
type TakeBack =
  | { readonly undo: 'bid'; readonly table: Table; readonly bid: Bid }
  | { readonly undo: 'call' | 'round'; readonly table: Table }
  | { readonly undo: 'nothing'; readonly why: Refusal };

/** The table as it was when the latest call was made, if no person has moved since. */
export function beforeShowdown(table: Table): Table | null {
  const showdown = table.showdowns.at(-1);
  if (!showdown || !table.lastRound) return null;
  const { round, palificoRound, bids, caller: turn, call, hands: cups } = showdown;
  const { dice, hadPalifico } = table.lastRound;
  const game = { rules: table.game.rules, round, palificoRound, dice, bids, turn, hadPalifico };
  return { ...table, game, cups, call, showdowns: table.showdowns.slice(0, -1), lastRound: null };
}

function unjudged(table: Table): Table {
  return { ...table, call: null, tried: false, review: { ...table.review, latest: null } };
}

function voidRound(table: Table): TakeBack {
  const [first] = table.showdowns;
  const called = beforeShowdown(table);
  if (!first || !called || !table.begun) return { undo: 'nothing', why: 'nothingToTakeBack' };

  const { seat } = calledBid(called.game);
  if (isLesson(table) || !isPerson(table, seat) || table.showdowns.at(-1)?.loser !== seat) {
    return { undo: 'nothing', why: isPerson(table, first.caller) ? 'callIsFinal' : 'roundIsOver' };
  }
  if (table.voided) return { undo: 'nothing', why: 'voidUsed' };
  const game = { ...called.game, bids: [], turn: called.game.bids[0]?.seat ?? seat };
  return { undo: 'round', table: { ...unjudged(called), game, voided: true } };
}

function planTakeBack(table: Table): TakeBack {
  const { game } = table;
  const index = lastPersonsBid(table);
  const bid = game.bids[index];
  // With real dice a call shows nothing of the bots' until the count, so it can still be unsaid.
  const unsaysCall = table.call !== null && isPerson(table, game.turn);
  const seat = unsaysCall ? game.turn : bid?.seat;
  if (table.mustBid) return { undo: 'nothing', why: 'takeBackUsed' };
  if (seat === undefined) return voidRound(table);
  if (table.tookBack.includes(seat)) return { undo: 'nothing', why: 'takeBackUsed' };
  const used = { ...unjudged(table), tookBack: [...table.tookBack, seat] };
  if (unsaysCall || !bid) return { undo: 'call', table: used };
  const rewound = { ...game, bids: game.bids.slice(0, index), turn: seat };
  const { quantity, face } = bid;
  return { undo: 'bid', bid: { quantity, face }, table: { ...used, game: rewound, mustBid: true } };
}

function carryOut(state: State, plan: TakeBack): Step {
  switch (plan.undo) {
    case 'nothing':
      return refuse(state, plan.why);
    case 'bid':
      return say(withTable(state, plan.table), { act: 'tookBack', bid: plan.bid });
    case 'call':
      return say(withTable(state, plan.table), note('callTakenBack'));
    case 'round':
      return prefaced(
        [note('voided')],
        endPlay(state, playBots(deal(beginPlay(state, plan.table)))),
      );
  }
}

export function takeBack(state: State, table: Table, certain: boolean): Step {
  const plan = planTakeBack(table);
  return certain || plan.undo === 'nothing' ? carryOut(state, plan) : ask(state, 'takeBack');
}

/** Swaps a person's last bid for another. An illegal replacement changes nothing. */
export function replaceBid(state: State, table: Table, bid: Bid, confirmed: boolean): Step {
  const plan = planTakeBack(table);
  if (plan.undo === 'call') {
    const unsaid = carryOut(state, plan);
    return prefaced(unsaid.acts, tryBid(unsaid.state, plan.table, bid));
  }
  if (plan.undo !== 'bid') return carryOut(state, plan);
  if (refuseBid(plan.table.game, bid)) {
    return say(state, { act: 'replacementRefused', bid, kept: plan.bid });
  }
  if (!confirmed && isLeap(plan.table, bid)) return ask(state, { ask: 'replace', bid });
  return prefaced(
    [{ act: 'tookBack', bid: plan.bid }],
    playMove(state, plan.table, { move: 'bid', ...bid }),
  );
}

/** The bid that was last read back to a person, even if its round has since ended. */
export function bidReadBack(table: Table): Bid | undefined {
  const bids = table.showdowns[0]?.bids ?? table.game.bids;
  return table.begun && !table.mustBid
    ? bids.findLast(({ seat }) => isPerson(table, seat))
    : undefined;
}

/** "No, four sixes" may correct the last bid played, or a later one that was not, or be new. */
export function hearCorrection(state: State, table: Table, said: BidCommand, doubt?: Doubt): Step {
  const bid = { quantity: said.quantity, face: said.face };
  const earlier = bidReadBack(table);
  const plan = planTakeBack(table);
  const canBid = !table.call && !isOver(table);
  const raisesNow = canBid && !refuseBid(table.game, bid);
  const nothingPlayed = !earlier && table.showdowns.length === 0;
  if (canBid && (nothingPlayed || !table.begun || (table.tried && raisesNow))) {
    return tryBid(state, table, bid, doubt);
  }
  const certain = !doubt && !table.tried && (said.corrects === 'surely' || !raisesNow);
  if (plan.undo === 'nothing' && canBid && said.corrects === 'maybe') {
    return tryBid(state, table, bid, 'misheard');
  }
  if (earlier && sameBid(earlier, bid) && plan.undo !== 'call')
    return say(state, note('heardRight'));
  if (certain || plan.undo === 'nothing') return replaceBid(state, table, bid, false);
  if (plan.undo !== 'bid') return ask(state, 'takeBack');
  if (!refuseBid(plan.table.game, bid)) return ask(state, { ask: 'replace', bid });
  return canBid ? tryBid(state, table, bid, 'misheard') : replaceBid(state, table, bid, false);
}
