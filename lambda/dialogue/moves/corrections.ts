import { freshShowdowns, isPerson, type Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { deal } from '../../match/play';
import { latestMovers, planTakeBack, type TakeBack } from '../../match/take-backs';
import { refuseBid } from '../../rules/bids';
import { sameBid, type Bid, type Seat } from '../../rules/round';
import type { BidCommand, MoveCommand } from '../commands';
import { isLeap, playMove, tryBid } from './attempt';
import type { Doubt, MoveQuestion } from './acts';
import type { State } from '../state';
import { ask, isLatest, isRecent, note, prefaced, refuse, say, tell, unplayed } from '../step';
import type { Situation, Step } from '../step';

function carryOut(state: State, plan: TakeBack): Step {
  switch (plan.undo) {
    case 'nothing':
      return refuse(state, plan.why);
    case 'bid':
      return unplayed(prefaced([{ act: 'tookBack', bid: plan.bid }], tell(state, plan.played)));
    case 'call':
      return unplayed(prefaced([note('callTakenBack')], tell(state, plan.played)));
    case 'round':
      return unplayed(
        prefaced([note('voided')], tell(state, deal(plan.played, state.player.reads))),
      );
  }
}

export function takeBack(situation: Situation, match: Match, certain: boolean): Step {
  const { state } = situation;
  const plan = planTakeBack(match, isRecent(situation));
  return certain || plan.undo === 'nothing' ? carryOut(state, plan) : ask(state, 'takeBack');
}

function wouldStand(match: Match, bid: Bid): boolean {
  const steered = modeOf(match).tutor?.steers(match, { move: 'bid', ...bid });
  return !refuseBid(match.game, bid) && !steered;
}

function canReplace(match: Match, seat: Seat, bid: Bid): boolean {
  const plan = planTakeBack(match, false, seat);
  return plan.undo !== 'nothing' && wouldStand(plan.played.match, bid);
}

/** Swaps a seat's last move for a bid. An illegal replacement changes nothing. */
export function replaceMove(situation: Situation, match: Match, seat: Seat, bid: Bid): Step {
  const { state } = situation;
  const plan = planTakeBack(match, false, seat);
  if (plan.undo === 'nothing') return refuse(state, plan.why);
  const { match: rewound } = plan.played;
  if (!wouldStand(rewound, bid)) {
    if (plan.undo === 'bid') return say(state, { act: 'replacementRefused', bid, kept: plan.bid });
    return { ...tryBid(situation, rewound, bid), fate: undefined };
  }
  return prefaced(
    carryOut(state, plan).beats,
    playMove(situation, rewound, { move: 'bid', ...bid }),
  );
}

/** The bid that was last read back to a person, even if its round has since ended. */
function bidReadBack(match: Match): Bid | undefined {
  const bids = freshShowdowns(match)[0]?.bids ?? match.game.bids;
  return match.begun && !match.mustBid
    ? bids.findLast(({ seat }) => isPerson(match, seat))
    : undefined;
}

/** "No, sixes" or "I said five" puts the other half of the last bid with it. */
export function asCorrection(
  { state, pendingKind }: Situation,
  match: Match,
  command: MoveCommand,
): BidCommand | null {
  if (command.do === 'bid') return command.corrects ? command : null;
  const earlier = bidReadBack(match);
  if (!earlier || state.conversation.lastSaid !== 'played' || pendingKind === 'clarification')
    return null;
  const correction = { ...earlier, do: 'bid', corrects: 'surely', doubtful: true } as const;
  if (command.do === 'face' && command.corrects) return { ...correction, face: command.face };
  if (command.do === 'number' && command.phrasing === 'correction') {
    return { ...correction, quantity: command.number };
  }
  return null;
}

/** Whose words a correction may be: the last mover's, or at a shared table the one's before. */
function speakers(match: Match, { by }: BidCommand): Seat[] {
  const movers = [...new Set(latestMovers(match).slice(0, 2))];
  return movers.filter((seat) => !by || match.names[seat] === by);
}

/** Offers each seat's move in turn, the bid before the call that followed it. */
function askWhose(seats: readonly Seat[], bid: Bid, last?: MoveQuestion): MoveQuestion | undefined {
  return seats.reduce<MoveQuestion | undefined>(
    (otherwise, seat) => ({ ask: 'replace', seat, bid, otherwise }),
    last,
  );
}

/** "I said four sixes" is the move now, unless the last thing said was played. */
export function hearCorrection(
  situation: Situation,
  match: Match,
  said: BidCommand,
  doubt?: Doubt,
): Step {
  const { state } = situation;
  const bid = { quantity: said.quantity, face: said.face };
  const wasPlayed = state.conversation.lastSaid === 'played' && match.begun && !match.mustBid;
  const isMover = !said.by || said.by === match.names[match.game.turn];
  const canBid = !match.call && !isOver(match) && isMover;
  const raisesNow = canBid && !refuseBid(match.game, bid);
  if (!wasPlayed && raisesNow) return tryBid(situation, match, bid, doubt);

  const candidates = speakers(match, said);
  const [latest] = candidates;
  const earlier = bidReadBack(match);
  const personCalled = match.call !== null && isPerson(match, match.game.turn);
  if (wasPlayed && earlier && sameBid(earlier, bid) && !personCalled)
    return say(state, note('heardRight'));
  // "No, four sixes" may as well be a new bid, with a "no" for the one before.
  const sure =
    wasPlayed && !doubt && isLatest(situation) && (said.corrects === 'surely' || !raisesNow);
  const possible = candidates.filter((seat) => canReplace(match, seat, bid));
  // A call and the bid that it was called on come too close together to tell apart.
  const twoSpeakers = personCalled && candidates.length > 1;
  if (sure && !twoSpeakers && latest !== undefined && possible.includes(latest)) {
    const plan = planTakeBack(match, false, latest);
    const leaps = plan.undo !== 'nothing' && isLeap(plan.played.match, bid);
    if (!leaps) return replaceMove(situation, match, latest, bid);
  }
  const asNewBid = {
    ask: 'confirmMove',
    move: { move: 'bid', ...bid },
    doubt: 'misheard',
  } as const;
  const question = askWhose(
    twoSpeakers ? possible : possible.slice(0, 1),
    bid,
    raisesNow ? asNewBid : undefined,
  );
  if (question && possible.length > 0) return ask(state, question);

  const plan = planTakeBack(match, isRecent(situation), latest);
  const nothingToUndo =
    plan.undo === 'nothing' && (said.corrects === 'maybe' || !isRecent(situation));
  if (canBid && (!wasPlayed || nothingToUndo)) return tryBid(situation, match, bid, 'misheard');
  if (latest !== undefined) return replaceMove(situation, match, latest, bid);
  if (said.by && latestMovers(match).length > 0)
    return say(state, { act: 'outOfTurn', name: said.by });
  return takeBack(situation, match, sure);
}
