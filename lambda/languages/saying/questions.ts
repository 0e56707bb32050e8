import type { Act, Reply } from '../../dialogue/acts';
import type { Question } from '../../dialogue/questions/question';
import { tableOf, type Dropped, type Plan } from '../../dialogue/settings/plan';
import { levelNamed, type Match } from '../../match/match';
import { MODES } from '../../match/modes';
import { tableAt } from '../../match/modes/tour';
import { isCharacter, type Name } from '../../match/names';
import type { Delivery } from '../../player/settings';
import { countMatching } from '../../rules/dice';
import { onesAreWild } from '../../rules/round';
import { MAX_SEATS, MIN_SEATS } from '../../rules/rule-sets';
import { calledBid } from '../../rules/showdown';
import { teachingQuestion } from './advice';
import { CLUB_ASKED } from './club';
import { MOVE_ASKED } from './family';
import { HOUSE_ASKED } from './house';
import { atTable, when, type AtTable, type Narrator, type QuestionWords } from './narrator';
import type { FixedQuestion } from './phrasebook/questions';
import type { Speech } from './speech';
import { hand, standingBidWords } from './table';
import { tourOffer } from './tour';

/** A table's rules in words, and who would sit there besides the player. */
export function termsOf({ say }: Narrator, match: Match): [string, Name[]] {
  const level = match.names.some(isCharacter) ? levelNamed(match) : null;
  const rules = say.rules(match.game.rules, level);
  return [rules, match.names.filter((name) => name !== 'you')];
}

function proposal(narrator: Narrator, { plan }: { readonly plan: Plan }): string {
  const { questions } = narrator.say;
  const [now, next] = [tableOf({ ...plan, settings: narrator.scene.settings }), tableOf(plan)];
  const level = levelNamed(next);
  const onlyLevel =
    JSON.stringify([now.game, now.names]) === JSON.stringify([next.game, next.names]);
  return onlyLevel && level
    ? questions.switchLevel(level)
    : questions.switchTable(...termsOf(narrator, next));
}

/** Names the game that a yes would end, and says if that would be a loss. */
function dropping({ say, scene }: Narrator, drops: Dropped, ask: (game: string) => string): Speech {
  const isTheOnlyGame = scene.games.length === 1 && drops.mode === scene.table?.mode;
  return [
    ...when(drops.loses, say.questions.countsAsLoss),
    ask(say.questions.game(isTheOnlyGame ? null : drops)),
  ];
}

function fixed({ say }: Narrator, { ask }: { readonly ask: FixedQuestion }): string {
  return say.questions.plain[ask];
}

const QUESTION_WORDS: QuestionWords<Question> = {
  ...{ ...MOVE_ASKED, ...HOUSE_ASKED, ...CLUB_ASKED },
  ...{ rules: fixed, opponents: fixed, level: fixed, fullVoice: fixed },
  ...{ playedBefore: fixed, deal: fixed, playAgain: fixed, daily: fixed },
  ...{ lesson: fixed, forget: fixed, clearTally: fixed },
  ...{ whatNow: fixed, startAfresh: fixed },
  nothing: () => [],
  ownGame: ({ say, scene }) => say.questions.ownGame(scene.games.includes('own')),
  people: ({ say }) => say.questions.people,
  bots({ say }, { settings }) {
    const people = settings.party.people.length;
    return say.questions.bots(people, Math.max(MIN_SEATS - people, 0), MAX_SEATS - people);
  },
  dudo: ({ say }) => say.questions.dudo,
  settings: proposal,
  newGame(narrator, { plan, drops }) {
    const movesOn = !MODES[plan.mode].settable && plan.stage !== drops.stage;
    return dropping(narrator, drops, (game) =>
      narrator.say.questions.newGame(game, movesOn ? tableAt(plan.stage) : null),
    );
  },
  restart: (narrator, { drops }) => dropping(narrator, drops, narrator.say.questions.restart),
  resign: (narrator, { drops }) =>
    MODES[drops.mode].realCups
      ? narrator.say.questions.endParty
      : dropping(narrator, drops, narrator.say.questions.resign),
  delivery({ say, scene }, { delivery }) {
    const keys = Object.keys(delivery) as (keyof Delivery)[];
    const changed = keys.find((key) => delivery[key] !== scene.delivery[key]) ?? 'style';
    return say.questions.delivery(changed, delivery, scene.delivery);
  },
  tryLevel: ({ say }, { level }) => say.questions.tryLevel(level),
  tourTable: (narrator, { table }) => tourOffer(narrator, table),
};

/** A hand this small is still in the ear after one bid. */
const SMALL_HAND = 3;

/** These tell of the hand themselves, or answer a player who has the table in mind. */
const NEED_NO_REMINDER: readonly (Act['act'] | undefined)[] = [
  'hand',
  'hint',
  'spelledOut',
  'reply',
];

/** What must be heard just before the question, unless it has just been said. */
function context(at: AtTable, { acts, question }: Reply): Speech {
  const { say, table, scene } = at;
  const last = acts.findLast(({ act }) => act !== 'coaching');
  const bid = standingBidWords(at);
  if (!bid || question.ask === 'count') return [];
  const topic = last?.act === 'answer' ? last.topic : undefined;
  const justSaid =
    acts.at(-1)?.act === 'bid' ||
    topic === 'bid' ||
    (last?.act === 'answer' && topic === 'bids' && !last.name);
  if (question.ask !== 'move')
    return when(
      acts.some(({ act }) => act === 'standing'),
      bid,
    );
  const missedAgain = acts.some((act) => act.act === 'unclear' && act.times > 1);
  if (missedAgain) return when(!table.realCups, bid);
  const justDealt = acts.at(-2)?.act === 'deal' && table.hand.length <= SMALL_HAND;
  const heardHand = justDealt || topic === 'hand' || NEED_NO_REMINDER.includes(last?.act);
  const reminds =
    !heardHand && !table.realCups && !table.coached && scene.delivery.style !== 'brief';
  const held = countMatching(table.hand, calledBid(table).face, onesAreWild(table));
  return [...when(!justSaid, bid), ...when(reminds, { aside: say.table.reminder(held) })];
}

export function closing(narrator: Narrator, reply: Reply): Speech {
  const at = atTable(narrator);
  const last = reply.acts.at(-1);
  const teaching = at && last?.act === 'tip' && last.tip === 'howToMove' && teachingQuestion(at);
  if (teaching) return [...context(at, { ...reply, acts: reply.acts.slice(0, -1) }), teaching];
  return [
    ...(at ? context(at, reply) : []),
    ...[QUESTION_WORDS[reply.question.ask](narrator, reply.question as never, reply)].flat(),
  ];
}

/** Stands alone, for someone who missed the whole reply. */
export function reprompt(narrator: Narrator, question: Question): Speech {
  const at = atTable(narrator);
  if (!at || question.ask !== 'move' || at.table.realCups)
    return closing(narrator, { acts: [], question });
  return [
    ...when(at.scene.newcomer, at.say.help.noRush),
    hand(at, false),
    ...closing(narrator, { acts: [{ act: 'hand', aloud: false }], question }),
  ];
}
