import type { Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { tourTable } from '../../match/modes/tour';
import { hasAceRules, lowestRaise, refuseBid } from '../../rules/bids';
import { standingBid, type Bid, type Move } from '../../rules/round';
import type { Act, Note, Refusal } from '../acts';
import { hintGiven } from '../coach/hints';
import type { Command } from '../commands';
import { matchInPlay, type State } from '../state';
import { say, type Step } from '../step';
import type { PlainTopic, Term } from '../topics';

// "Do that", "why?" and "what does that mean?" are about the host's last reply. Each comes to
// something to say, or to the command that would have asked for the same in full.

/** What the last reply leaves to be picked up: the latest of its acts for which `find` has it. */
function inLastReply<Found>(state: State, find: (act: Act) => Found | null): Found | null {
  return state.conversation.reply.acts.map(find).findLast((found) => found !== null) ?? null;
}

function advisedIn(act: Act, match: Match): Move | null {
  if (act.act === 'coaching') return modeOf(match).tutor?.suggests(match) ?? null;
  if (act.act === 'spelledOut') return act.advised ?? null;
  return act.act === 'hint' ? act.move : null;
}

/** A bid that the host named as open to the player, without advising it. */
function mentionedIn(act: Act, { game }: Match): Bid | null {
  if (act.act === 'odds') return refuseBid(game, act.bid) ? null : act.bid;
  if (act.act === 'legal') return act.bid;
  if (act.act === 'bidRefused') {
    const { reason, lowestOnFace, lowest } = act.refusal;
    return (reason === 'tooLow' && lowestOnFace) || lowest;
  }
  return act.act === 'answer' && act.topic === 'lowest' ? lowestRaise(game) : null;
}

function roundInPlay(state: State): Match | null {
  const match = matchInPlay(state);
  return match && !isOver(match) && !state.conversation.setUp ? match : null;
}

function commandFor(move: Move): Extract<Command, { do: 'bid' | 'call' }> {
  return move.move === 'bid'
    ? { do: 'bid', quantity: move.quantity, face: move.face }
    : { do: 'call', call: move.move };
}

/** Advice is played. A bid that was only mentioned is offered, and so is an earlier hint. */
export function doThat(state: State): Command | Step {
  const match = roundInPlay(state);
  const move = match && inLastReply(state, (act) => advisedIn(act, match));
  if (move) return commandFor(move);
  const bid = match && inLastReply(state, (act) => mentionedIn(act, match));
  const offer: Move | null = bid ? { move: 'bid', ...bid } : match && hintGiven(state, match);
  return offer
    ? { ...commandFor(offer), doubtful: true }
    : say(state, { act: 'nothingTo', verb: 'do' });
}

/** The term of the game that a fixed line or an answer turns on. */
const TERM_OF: Partial<Record<Note | Refusal | PlainTopic, Term>> = {
  tourOffer: 'tour',
  dailyReady: 'daily',
  dailyIntro: 'daily',
  dailyOnce: 'daily',
  aceLesson: 'aces',
  acesDone: 'aces',
  basicsDone: 'winning',
  voided: 'takeBack',
  realDice: 'realDice',
  noBid: 'liar',
  calzaOff: 'calza',
  calzaTwoSeats: 'calza',
  calzaInPalifico: 'palifico',
  noPassing: 'raise',
  mustBid: 'takeBack',
  countFirst: 'realDice',
  cupsAreReal: 'realDice',
  tableLocked: 'tour',
  noHints: 'daily',
  lowest: 'raise',
  standings: 'winning',
  wilds: 'wild',
  tell: 'tell',
  tour: 'tour',
  rating: 'rating',
  progress: 'rating',
};

function termIn(act: Act): Term | null {
  if (act.act === 'note') return TERM_OF[act.note] ?? null;
  if (act.act === 'refusal') return TERM_OF[act.refusal] ?? null;
  if (act.act === 'answer') return TERM_OF[act.topic] ?? null;
  if (act.act === 'call') return act.call === 'calza' ? 'calza' : null;
  if (act.act === 'bidRefused') return act.refusal.reason === 'faceLocked' ? 'palifico' : 'raise';
  if (act.act === 'ratingNews') return 'rating';
  if (act.act === 'tellShown') return 'tell';
  if (act.act === 'dailyResult' || act.act === 'dailyWeek') return 'score';
  if (act.act === 'missingFeats') return 'tour';
  if (act.act === 'club') return 'club';
  if (act.act !== 'tourRule' || !act.first) return null;
  const { teaches } = tourTable(act.table);
  return teaches === 'bidding' ? 'bid' : (teaches ?? null);
}

const TABLE_TALK: readonly Act['act'][] = [
  ...(['seating', 'tourArrival', 'tourRule', 'deal', 'standing', 'hand', 'bid', 'legal'] as const),
  ...(['note', 'tip', 'coaching', 'remark', 'reply', 'unclear', 'wait'] as const),
];

/** After an act like this, "that" can only be the bid, or the call for one, that ended the reply. */
function isOfTheRound(act: Act): boolean {
  if (act.act === 'answer') return ['bid', 'bids', 'hand'].includes(act.topic);
  return TABLE_TALK.includes(act.act);
}

/** The sum behind the move that was just advised, and with `claim` what its words mean. */
function explainAdvice(state: State, match: Match, claim: boolean): Step | null {
  const advised = inLastReply(state, (act) => advisedIn(act, match));
  const about = advised?.move === 'bid' ? advised : standingBid(match.game);
  if (!advised || !about) return null;
  const bid = { quantity: about.quantity, face: about.face };
  const teachesAces = modeOf(match).tutor && hasAceRules(match.game);
  const term = advised.move === 'bid' ? teachesAces && 'aces' : advised.move;
  const definition: Act[] = claim && term ? [{ act: 'definition', term }] : [];
  return say(state, { act: 'spelledOut', bid, claim, advised }, ...definition);
}

/** The reasons for the last advice, or else the meaning of the last thing that may have puzzled. */
export function explain(state: State, asked: 'why' | 'explain'): Command | Step {
  const { acts } = state.conversation.reply;
  const says = (kind: Act['act']): boolean => acts.some(({ act }) => act === kind);
  const match = roundInPlay(state);
  const claim = asked === 'explain';
  const advice = match && !says('bidRefused') && explainAdvice(state, match, claim);
  if (advice) return advice;
  const odds = inLastReply(state, (act) => (act.act === 'odds' ? act.bid : null));
  if (odds) return say(state, { act: 'spelledOut', bid: odds, claim });
  const term = inLastReply(state, termIn);
  const showdown = says('showdown') || says('roundInBrief');
  if (claim && match?.game.palificoRound && says('deal')) return { do: 'define', term: 'palifico' };
  if (term && (claim || !showdown)) return { do: 'define', term };
  if (showdown) return { do: 'ask', topic: 'lastRound' };
  if (!match || !acts.every(isOfTheRound)) return say(state, { act: 'nothingTo', verb: 'add' });
  const standing = standingBid(match.game);
  if (!standing) return { do: 'define', term: 'bid' };
  return say(state, { act: 'spelledOut', bid: standing, claim: true });
}
