import { chanceTrue } from '../bots/odds';
import { moversView, type Match } from '../match/match';
import { isOver, modeOf, MODES } from '../match/modes';
import type { Settings } from '../player/settings';
import { refuseBid } from '../rules/bids';
import { standingBid } from '../rules/round';
import { clubDialogue } from './club';
import type { AskCommand } from './commands';
import { hint } from './coach/hints';
import { bestMove, coach, lastMove, whyLost, worstMove } from './coach/review';
import { tellFeats } from './coach/tour';
import { aboutDaily, aboutRecord, aboutWeek } from './daily/results';
import { HOSTS } from './hosts';
import { whoseGame } from './house/people';
import { planFor } from './new-game';
import { matchInPlay, withExperience } from './state';
import { ask, prefaced, refuse, say, type Situation, type Step } from './step';
import type { PlainTopic, Topic } from './topics';

/** The settings of a real-dice table that has been asked for, and has yet to be dealt. */
function beingLaid({ state, pending }: Situation): Settings | undefined {
  const waits = pending.ask === 'dudo' && pending.plan.deals && MODES[pending.plan.mode].realCups;
  return state.conversation.setUp?.settings ?? (waits ? pending.plan.settings : undefined);
}

type TopicCommand<Asked extends Topic = PlainTopic> = Extract<AskCommand, { do: 'ask' }> & {
  readonly topic: Asked;
};
type Answerer<Asked = TopicCommand> = (situation: Situation, command: Asked) => Step;

/** The narrator finds the answer in the scene. */
const plainly: Answerer = ({ state }, { topic, face, name }) =>
  say(state, { act: 'answer', topic, face, name });

/** While a table is being laid, no question is about the game that it interrupted. */
function atTable<Asked>(
  then: (situation: Situation, command: Asked, match: Match) => Step,
): Answerer<Asked> {
  return (situation, command) => {
    const { state } = situation;
    const match = beingLaid(situation) ? null : matchInPlay(state);
    return match ? then(situation, command, match) : refuse(state, 'noGame');
  };
}

function inRound<Asked>(
  then: (situation: Situation, command: Asked, match: Match) => Step,
): Answerer<Asked> {
  return atTable((situation, command, match) =>
    isOver(match) ? refuse(situation.state, 'gameIsOver') : then(situation, command, match),
  );
}

const aboutTheTable: Answerer = (situation, command) => {
  const settings = beingLaid(situation);
  if (!settings) return plainly(situation, command);
  const plan = { ...planFor(situation, 'real'), settings };
  return say(situation.state, { act: 'nextGame', plan });
};

/** Asking again suggests that the whisper was lost, so the second time it is offered up. */
function tellHand(situation: Situation, command: TopicCommand, match: Match): Step {
  const { state } = situation;
  if (modeOf(match).realCups) return refuse(state, 'cupsAreReal');
  if (command.face) return plainly(situation, command);
  const handRequests = Math.min(state.player.experience.handRequests + 1, 3);
  const next = withExperience(state, { handRequests });
  const hand = { act: 'hand', aloud: true } as const;
  return handRequests === 2 && state.player.delivery.whisper
    ? ask(next, 'fullVoice', hand)
    : say(next, hand);
}

const ANSWERS: { readonly [Asked in Topic]: Answerer<TopicCommand<Asked>> } = {
  hand: inRound(tellHand),
  // With a name, it is about what that seat has bid.
  bid: inRound((situation, command) =>
    plainly(situation, command.name ? { ...command, topic: 'bids' } : command),
  ),
  bids: inRound(plainly),
  diceLeft: inRound(plainly),
  turn: inRound(plainly),
  lowest: inRound(plainly),
  standings: atTable(plainly),
  lastRound: atTable(plainly),
  lastHands: atTable(plainly),
  result: atTable(plainly),
  game: aboutTheTable,
  rules: aboutTheTable,
  wilds: aboutTheTable,
  seats: (situation, command) =>
    prefaced(whoseGame(situation.state), aboutTheTable(situation, command)),
  cast: plainly,
  tell: plainly,
  tally: plainly,
  record: (situation, command) =>
    command.name ? plainly(situation, command) : aboutRecord(situation),
  review: coach,
  rating: plainly,
  progress: plainly,
  lastMove,
  whyLost,
  worstMove,
  bestMove,
  tour: plainly,
  feats: ({ state }) => tellFeats(state),
  daily: aboutDaily,
  week: aboutWeek,
  household: plainly,
  club: (situation) => clubDialogue().wishing(situation, { to: 'compare' }),
  clubCode: (situation) => clubDialogue().wishing(situation, { to: 'hearCode' }),
};

const advise = inRound<Exclude<AskCommand, { do: 'ask' | 'define' }>>(
  ({ state }, command, match) => {
    if (command.do === 'legal') {
      if (match.call) return refuse(state, 'countFirst');
      const { bid } = command;
      const refusal = refuseBid(match.game, bid);
      return say(state, refusal ? { act: 'bidRefused', bid, refusal } : { act: 'legal', bid });
    }
    if (modeOf(match).realCups) return refuse(state, 'cupsAreReal');
    if (!modeOf(match).hints) return refuse(state, 'noHints');
    if (command.do === 'hint') return hint(state, match);
    const bid = command.bid ?? standingBid(match.game);
    if (!bid) return refuse(state, 'noBidToRaise');
    return say(state, { act: 'odds', bid, chance: chanceTrue(moversView(match), bid) });
  },
);

/** Answers a question. None changes the table. */
export function answer(situation: Situation, command: AskCommand): Step {
  const { state } = situation;
  if (command.do === 'define') return say(state, { act: 'definition', term: command.term });
  const match = matchInPlay(state);
  // Between games, "any tips?" is for the coach.
  if (command.do === 'hint' && match && isOver(match)) return coach(situation);
  if (command.do !== 'ask') return advise(situation, command);
  const instead =
    match && isOver(match) && !command.name && HOSTS[match.mode].afterwards?.[command.topic];
  const about = (topic: Topic): Step => ANSWERS[topic](situation, { ...command, topic } as never);
  if (!instead) return about(command.topic);
  return say(state, ...instead.flatMap((topic) => about(topic).beats));
}
