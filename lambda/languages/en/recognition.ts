import type { Recognition } from '../recognition';
import { TENS, UNITS } from './hear/spelling';

const FACES = '(ones|twos|threes|fours|fives|sixes|aces)';
const SOME_BIDS = '(two threes|three fours|four fives|five sixes|six twos|two aces)';
const CAST = '(fox|crow|owl|badger|rabbit|tiger|magpie|otter)';
const COLOURS = '(red|blue|green|yellow|purple|orange)';

const MOVES = `
  (okay|right then|go on then|i think there are|how about|put me down for) ${SOME_BIDS}
  ${SOME_BIDS} (please|i think|your turn|and i'm not lying|beat that)
  (no|no i said|sorry i meant|i don't believe you but|four fours no wait) ${SOME_BIDS}
  (a couple of|a pair of|half a dozen|same number but|switch to) ${FACES}|${FACES}
  (one more|up by one|make it five|four of them|the lowest bid|raise|pass)
  (exactly|there aren't|no way there are) ${SOME_BIDS}|${CAST} is (lying|bluffing)
  undo|take that back|that's not what i said|you misheard me
  (we have|i have|no it was|the count was) (none|one|two|three|four|five)|nobody has any|wrong count
  ${COLOURS} (has two|says four fives|has gone to bed|is joining)
  two plus one|two fours and three aces`;

const NO_MOVES = `
  (last time he had|if i say|i nearly said|he hit) ${SOME_BIDS}|four fives or four sixes
  (not|don't call|i'm not calling|i nearly said|should i call|what if i say) (liar|spot on)
  (don't|i won't|i wouldn't) (call [it]|challenge|doubt it)
  i don't think (he's|she's|you're) (lying|bluffing)|i believe you|no doubt|don't slow down
  pass the salt|two cups of flour|three to four minutes a side|gas mark six|is the oven on
  we need four forks|one more pinch of salt|i'll call my friend|i doubt it's cooked|that's wild
  the dog is lying on the sofa|another layer of cheese|dinner's at five thirty|that sauce is spot on
  can someone get the door while i drain the pasta|four fives are twenty`;

const QUESTIONS = `
  (can i say|what are the chances of|did he say) ${SOME_BIDS}|how many ${FACES} do i (have|need)
  what are the odds|what's the lowest bid|who bid what|are ones wild|what happened last round
  what did everyone have|who won|which rules are we playing|who's at the table|who can i play
  (tell me about|what did|my record against|how many dice has) ${CAST}|what's (fox's|crow's|owl's) tell
  what's my record|how did i do|why did i lose|where am i on the tour|what's the tally
  which game am i in|who lives here|who's playing|how has my week been|what's my rating
  am i getting better|which feats am i missing|was that a mistake|what was my worst move
  how's my club doing|leaderboard|what's the club code|can you see my dice|do my own dice count
  what does (palifico|calza|spot on|dudo|wild|a tell) mean`;

const REQUESTS = `
  (play|new game of|switch to) (dudo|classic|wild ones)
  (turn on|turn off) (palifico|spot on|the sounds)
  (five opponents|three dice each|a quick game|a full game|no wilds)
  play on (easy|normal|hard)|make them (harder|easier)|(play against|add) ${CAST}|different opponents
  be (brief|chatty)|normal (chat|speed)|slow down|speed up|stop whispering|speak up
  play table three|play the second lap|play at my level|next table|daily deal|back to my game|back to the table
  we have real dice with (two|three|four) people [and one bot]|count by cup|that's all|i'm leaving
  (call me|i'm|switch to|add a player called) (sam|alex|maria)|my wife wants to play
  add a player|switch player|switch to player (one|two)|change my name|erase everyone
  (start|join) a club|join club four eight two oh one nine three seven|leave the club
  invite a friend|challenge a friend|remove (penguin|zebra|a member) from the club
  [fox|crow|owl] are you bluffing|what have you got ${CAST}|i don't trust you|you got lucky
  do that|why|what does that mean|what else
  teach me [aces]|skip|let's play|new game|rematch|i give up
  hang on|give me two minutes|i'm back|where were we|i've got to go|we'll finish later
  set a timer for five minutes|forget my scores|erase my record
  thank you|nice one|well played|(hello|you're going down) ${CAST}`;

export const recognition: Recognition = {
  locales: ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'],
  invocationName: "liar's dice",

  plainIntents: {
    'AMAZON.YesIntent': 'yes [please]|yeah|yep|sure',
    'AMAZON.NoIntent': 'no [thanks]|nope',
    'AMAZON.HelpIntent': 'help [me]|what can i say',
    'AMAZON.RepeatIntent': 'repeat [that]|say that again',
    'AMAZON.StopIntent': 'stop|off|shut up',
    'AMAZON.CancelIntent': 'cancel',
    'AMAZON.NavigateHomeIntent': 'go home',
    'AMAZON.PauseIntent': 'pause',
    'AMAZON.ResumeIntent': 'resume|continue',
    'AMAZON.StartOverIntent': 'start (over|again)|restart',
    MyDiceIntent: '[what are|read|tell me] my dice|what do i have|what did i roll',
    StandingBidIntent: "what's the [current|last] bid|what do i have to beat",
    DiceLeftIntent: 'how many dice are (left|there|in play)',
    StandingsIntent: "who's winning|what's the score",
    TurnIntent: 'whose turn is it|is it my (turn|go)',
    HintIntent: '[give me a] hint|what should i do',
    HowToPlayIntent: 'how do (i|you) play|what are the rules',
  },
  storeIntents: { TourIntent: 'play the tour', RealDiceIntent: 'we have real dice' },
  faces: {
    1: "ones|one|one's|1s|aces|ace",
    2: "twos|two|two's|2s|deuces",
    3: "threes|three|three's|3s|treys",
    4: "fours|four|four's|4s",
    5: "fives|five|five's|5s",
    6: "sixes|six|six's|6s",
  },
  bids: `
    [i bid|i'll bid|i say|i'll say|i'll go|i'll go with|let's go|let's say] {quantity} {face}
    (my bid is|raise to|i raise to|make it|bid) {quantity} {face}`,
  notBids: "(not|i'm not saying|i won't say|don't bid|i didn't want) {quantity} {face}",
  calls: `
    liar [liar pants on fire]|you liar|(you're|he's|she's) (lying|bluffing|a liar)|that's a (lie|bluff)
    (i|i'll) call [liar|your bluff|spot on]|call [it]|[i] challenge|i doubt (it|that)|i don't believe (you|it)
    lift the cups|dudo|spot on|calza|calzo|exactly|rubbish|no way|prove it`,
  answers: {
    none: 'none|nothing|nobody|none here|no bots|just me',
    people: '(two|three|four|five|six) (people|players|of us)',
    bots: 'one bot|(two|three|four|five) bots',
    colours: COLOURS,
    characters: CAST,
    ruleSets: 'classic|wild ones|dudo rules',
    levels: 'easy|normal|hard|my level',
    names: 'sam|alex|maria|john|sarah|david|emma|priya|mohammed|wei|olivia|jack',
    codes: 'four eight two oh one nine three seven|forty eight twenty nineteen thirty seven',
  },
  examples: [MOVES, NO_MOVES, QUESTIONS, REQUESTS].join('\n'),

  numbers: [
    ...UNITS,
    ...TENS.flatMap((ten) => [ten, ...UNITS.slice(1, 10).map((unit) => `${ten} ${unit}`)]),
  ],
  launch: /^(please |can you |lets )?(open|launch|start|play|resume|begin|run|load|tell|ask)$/,
  connecting: /^((please|again|now)$|(to|for|about|and|that(?! (is|was) )) )/,
  exit: /^(okay |ok |please )?(exit|quit)( please| now)?$/,
};
