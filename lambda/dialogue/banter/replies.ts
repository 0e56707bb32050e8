import type { Character } from '../../bots/cast';
import { slipsWhenAsked } from '../../bots/tells';
import type { Match } from '../../match/match';
import { isOver } from '../../match/modes';
import { isCharacter } from '../../match/names';
import { streamForTurn } from '../../match/play';
import type { Answered } from '../../player/answers';
import { viewOf } from '../../rules/cups';
import { standingBid, type PlacedBid } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import type { ChatCommand, QuizCommand } from '../commands';
import { hearMove } from '../moves/hear';
import { matchInPlay, withPlayer, type State } from '../state';
import { note, prefaced, refuse, say, type Situation, type Step } from '../step';
import type { ReplyKind } from './acts';

function reply(state: State, speaker: Character, kind: ReplyKind): Step {
  const { answers } = state.player;
  const given = answers.given[speaker] ?? 0;
  const counted = { ...answers, given: { ...answers.given, [speaker]: given + 1 } };
  return say(withPlayer(state, { answers: counted }), { act: 'reply', speaker, kind, given });
}

/** The character whose voice was heard last, or else the one who sits before the player. */
function lastToSpeak({ conversation }: State, { names, game }: Match): Character | undefined {
  const speakers = conversation.reply.acts.map((act) =>
    'speaker' in act
      ? act.speaker
      : act.act === 'bid' || act.act === 'call'
        ? names[act.seat]
        : null,
  );
  const stillIn = names.filter((_, seat) => game.dice[seat]);
  return [...names, ...stillIn, ...speakers].findLast((name) => name !== null && isCharacter(name));
}

/** The character who came off best in the last showdown. */
function lastToWin({ names, rounds }: Match): Character | undefined {
  const showdown = rounds.at(-1);
  if (!showdown) return undefined;
  const { caller, loser } = showdown;
  const winner = names[loser === caller ? calledBid(showdown).seat : caller];
  return isCharacter(winner) ? winner : undefined;
}

/** Whoever is named answers, even from away from the table. Otherwise it is whoever seems meant. */
export function chat(state: State, { chat: kind, name }: ChatCommand): Step {
  const match = matchInPlay(state);
  const lucky = match && kind === 'luck' ? lastToWin(match) : undefined;
  const speaker = name ?? lucky ?? (match && lastToSpeak(state, match));
  if (speaker) return reply(state, speaker, kind);
  return say(state, note(kind === 'thanks' ? 'youAreWelcome' : 'okay'));
}

function answerFor(state: State, match: Match, speaker: Character, bid: PlacedBid): Step {
  const { answers } = state.player;
  const { seat, face } = bid;
  const earlier = answers.thisRound[match.mode] ?? [];
  if (earlier.some((answered) => answered.seat === seat)) return reply(state, speaker, 'brushOff');
  const view = viewOf(match.game, match.cups, seat);
  const slips = slipsWhenAsked(match.level, view, bid, streamForTurn(match, `answer ${seat}`));
  // The hard bot's manner means nothing, so it is kept out of what the player has seen.
  const answered: Answered = { seat, face, slipped: slips && match.level !== 'hard' };
  const thisRound = { ...answers.thisRound, [match.mode]: [...earlier, answered] };
  const noted = withPlayer(state, { answers: { ...answers, thisRound } });
  return reply(noted, speaker, slips ? 'slip' : 'steady');
}

/** A character who is named answers for its latest bid, and otherwise the standing bidder does. */
function askBidder(state: State, match: Match, named?: Character): Step {
  const { names, game } = match;
  if (named && !game.dice[names.indexOf(named)])
    return say(state, { act: 'answer', topic: 'diceLeft', name: named });
  const bid = game.bids.findLast(({ seat }) => !named || names[seat] === named);
  if (!bid)
    return named ? reply(state, named, 'noBid') : say(state, { act: 'answer', topic: 'bid' });
  const name = names[bid.seat] ?? 'you';
  return isCharacter(name)
    ? answerFor(state, match, name, bid)
    : say(state, { act: 'noReply', name });
}

/** Asking costs nothing. Words that could as well be a call end on the question whether they are. */
export function quiz(situation: Situation, { name, mayCall }: QuizCommand): Step {
  const { state } = situation;
  const match = state.conversation.setUp ? null : matchInPlay(state);
  if (!match) return refuse(state, 'noGame');
  if (isOver(match)) return refuse(state, 'gameIsOver');
  if (match.call) return refuse(state, 'countFirst');
  const asked = askBidder(state, match, name);
  const bid = standingBid(match.game);
  if (!mayCall || !bid || (name && match.names[bid.seat] !== name)) return asked;
  const call = { do: 'call', call: 'liar', doubtful: true } as const;
  return prefaced(asked.beats, hearMove({ ...situation, state: asked.state }, call));
}
