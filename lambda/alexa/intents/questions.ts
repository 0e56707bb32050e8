import type { Command } from '../../dialogue/commands';
import { NAMES, TERMS, type Topic } from '../../dialogue/vocabulary';
import type { Bid } from '../../rules/round';
import { quantityIn, type Slots } from '../slots';
import { BID } from './bids';
import { fixed, type Intent, type Patterns } from './intent';

const TELL_ME =
  '[can you|could you] (tell me|remind me|remind me of|read|read me|give me|repeat|say)';
const WHAT_IS = "(what's|what was|tell me|remind me of)";
const THEY = '(he|she|they|you)';

function question(name: string, topic: Topic, ...samples: Patterns): Intent {
  const decode = (slots: Slots): Command | null =>
    slots.junk('face', 'name')
      ? null
      : { do: 'ask', topic, face: slots.face(), name: slots.oneOf('name', NAMES) };
  return { name, samples, decode };
}

function bidIn(slots: Slots): Bid | undefined {
  const [quantity, face] = [quantityIn(slots), slots.face()];
  return quantity !== undefined && face ? { quantity, face } : undefined;
}

export const QUESTION_INTENTS: readonly Intent[] = [
  question(
    'MyDiceIntent',
    'hand',
    `[${TELL_ME}|what are|what were|what's|what was|show me|check|can i hear|i forgot|i've forgotten|i missed] my (dice|hand|roll|numbers) [again]`,
    'what [dice] (do i have|have i got|did i roll|did i get|am i holding) [again]',
    "[tell me|remind me] what (my dice are|my hand is|i have|i rolled|i've got)",
    "what's (in my hand|under my cup|in my cup)|dice|dice again",
    'how many {face} (do i have|have i got|did i roll|am i holding|i have|do i hold|are in my hand)',
    '(do i have|have i got|did i roll) (any|a) {face}|count my {face}|{talk} my dice [again]',
    'what (did i roll|have i got|do i have|are my dice) {talk}|how many {face} (do i have|have i got) {talk}|{talk} my hand|(do i have|have i got) any {face} {talk}|[what are] my {face}',
    'what [all] dice {talk}|which dice (do i have|have i got)|what am i (holding|having|sitting on)',
  ),
  question(
    'StandingBidIntent',
    'bid',
    `(${WHAT_IS}|repeat|say) the [current|last|standing|latest|highest] (bid|bet) [again|at|to beat]`,
    '[the] (current|last|standing) bid|[tell me|remind me] what the [last|current] bid (is|was)',
    `what (do i have|have i got|do i need) to beat|what am i beating|what are we (on|up to|at)|what did ${THEY} [just] bid`,
    `(did ${THEY} [just] (say|bid)|was (that|it)|is the bid|was the bid|who (said|bid)) ${BID}`,
    `did {name} (say|bid) ${BID}|who bid last|whose bid is (it|that)|who made (the last|that) bid`,
    "what's the (bid|current bid|last bid) {talk}|{talk} (the|that) [last|current] bid|where's the (bid|bidding) [at]|what was (his|her|that|their) bid|how many {face} (was it|was that|did (he|she|they) say)",
    'how many did (he|she|they) (bid|say)|was (that|it) {quantity} {face} or {talk}|what are we (up to|on|at) {talk}',
  ),
  question(
    'BidsIntent',
    'bids',
    'what (has|have|did) (everyone|everybody|they all|the others|people) (bid|said|say) [so far]',
    `who (bid|said|has bid) what|(what are|what were|${TELL_ME}|go through|list) [all] the bids [so far|again|this round]`,
    "[the] (bid|bidding) history|[all] the bids|bids so far|what's been bid [so far]|how did the bidding go|what did i (bid|say)|what was my [last] bid",
    'what (did|has) {name} [just] (bid|say|said|been bidding)|what was {name} [last] bid',
    "(has|did) (anyone|anybody|someone|{name}) (bid|say|said|mention) [any|on] {face} [yet]|who's (bid|been bidding) {face}|{talk} (all the bids|the bids|the bidding|bid so far)|what has everyone {talk}|who (opened|started) [the bidding]",
    'what did (everyone|everybody|they all) (say|bid) {talk}|how many [{face}] did {name} (bid|say)|what did {talk} bid',
  ),
  question(
    'DiceLeftIntent',
    'diceLeft',
    'how many dice [are|are there] [left|in play|on the table|in total|in the game|altogether|still in|remaining|remain|in all]',
    'how many dice (do i have|have i got|does everyone have|has everyone got|do they have|do the others have|does each player have|do we have|are we playing with) [left]',
    "how many (are left|in play|left)|who has how many [dice]|who's got how many [dice]|[what's the] (dice count|total)|dice (left|in play)|total dice|who's (out|left|still in)",
    'how many [dice] (does {name} have|has {name} got) [left]|is {name} (out|still in)',
    'how many dice {talk}|{talk} (number of dice|dice count|dice left|dice are left)',
    '{talk} how many dice [are there|are left]|are there [still] {quantity} dice [left]',
  ),
  question(
    'StandingsIntent',
    'standings',
    "who's (winning|ahead|leading|in the lead|losing|in front|behind)|who has the (most|fewest|least) dice|am i (winning|losing|ahead)",
    "[what's|what are|tell me] the (score|scores|standings)|score|standings|how am i doing|how are we doing|where do i stand",
    "who's (winning|ahead|leading|losing) {talk}|{talk} (the score|the standings|winning)|who's (last|got the most dice|on top|doing best)",
    "how's (everyone|everybody|it) (doing|going|looking) [{talk}]|am i (behind|last|first|in the lead)",
  ),
  question(
    'TurnIntent',
    'turn',
    "is it (my|our) (turn|go) [yet]|(whose|who's) (turn|go) [is it]|who's (next|up|after me)|is it me|am i up|who goes (next|first)|(what|which) round (is it|is this|are we on)|are you waiting for me",
    "(whose|who's) (turn|go) {talk}|{talk} my (turn|go)|is it {name} (turn|go)|who (starts|opens)",
    'is it my {talk}|who (goes|is|plays) (after|before) me|do i go',
  ),
  question(
    'LowestBidIntent',
    'lowest',
    "(what's|tell me) the (lowest|minimum|smallest) [legal|possible] [bid|raise] [i can (bid|make)]",
    'what can i bid|how low can i go|what bids can i make|what beats (that|it)|what would beat (that|it)',
    'how many {face} (do i need|would i need|would it take|can i bid|do i have to bid|must i bid) [to bid]',
    "what's the (lowest|minimum) [bid] (on|in|for) {face}|can i (bid|switch to|go to|change to|say|open on|open with) {face}",
    "[the] (lowest|minimum|smallest) (bid|raise) (on|in|for|with) {face}|what's the (lowest|minimum|smallest|least) {talk}|how many {face} {talk} (beat that|beat it|need)|how many {face} to beat (that|it)|how high do i (have|need) to go|what do i (need|have) to (bid|say)",
    "how many {face} do i (have|need) to (say|bid)|{talk} (have to bid|can i bid)|what's the next (bid|one) up|can i go (down|up|back) to {face}",
  ),
  question(
    'WildsIntent',
    'wilds',
    '(are|do) [the] (ones|aces) [still] (wild|count|count as wild) [right now|this round|in this game|at the moment|here]',
    "is (anything|one|a one) wild|are there [any] wilds|what's wild|are wilds on|are we playing [with] (wilds|wild ones)|do wilds count",
    '(are|do) [the] (ones|aces) {talk}|is anything wild {talk}|{talk} wild (right now|this round|in this game)|do [my] (ones|aces) count [as {face}]',
    '(which|what) (number|face|dice) (is|are) [the] (wild|joker|jokers)',
  ),
  question(
    'LastRoundIntent',
    'lastRound',
    'what [just] happened [last round|in the last round|there|last time|just then]|[tell me about|recap|what about] [the] last round',
    'why did (i|he|she|they|{talk}) lose [that|a die|that one|that round|a dice]|how did i lose [that]|did i (lose|win) [that|a die|that round]',
    'who (lost|won) (that|the last round|that round|last round|a die|that one)|who lost|how many were there|what was the count|(was he|was she|were they) (lying|bluffing)',
    '{talk} (last round|last time|previous round|a die)|what happened {talk}|why did i lose {talk}|who called [liar|it]|who lost {talk}|how many {face} were there [{talk}]|{talk} who lost (that|that one)',
    'how did (that|the) [last] round (end|go)|how did i lose {talk}',
  ),
  question(
    'LastHandsIntent',
    'lastHands',
    'what did (everyone|everybody|they|they all|the others|we all|he|she|{name}) (have|roll|hold) [last round|last time]',
    "(what were|tell me|read|read out|show me) (everyone's|everybody's|their|all the|the other) (dice|hands)|who had what|what (everyone|they all) had|what did i have [last round]",
    'what (does {name} have|has {name} got)|what (do they|does everyone) have',
    "{talk} (the hands|their dice|everyone's dice|their hands) [from] [last round|last time]|what did (everyone|they all|they) have {talk}|what (was|were) {name} (dice|hand|holding)",
    'what dice did {talk}',
  ),
  question(
    'ResultIntent',
    'result',
    "[tell me] who won [the game|the last game|in the end]|[what's|what was|tell me] the (result|final score)|who's the winner|did i win the game|is the game over",
  ),
  question(
    'RulesInForceIntent',
    'rules',
    '(what|which) (rules|game|version|level|difficulty) (are we|am i) (playing|using|on|playing by|playing on|playing with)',
    'what are (the|my) [current] settings|what are the (current|house) rules|(what|which) (level|difficulty) is (this|it)|is (palifico|spot on|calza) (on|allowed)|is this [a] palifico [round]|can i (call|say) (spot on|calza|exact)',
    'is (palifico|spot on|calza) (on|allowed|enabled|turned on) {talk}|are we (playing|using) [with] (palifico|spot on|calza|dudo|classic|perudo)|(what|which) rules {talk}|is this (dudo|classic|perudo)',
    'is this (dudo|classic|perudo) {talk}|{talk} house rules [on|are on]',
  ),
  question(
    'SeatsIntent',
    'seats',
    "who's (at the table|playing|here|in the game|in this game)|who am i (playing|playing against|playing with|up against)|who are (my opponents|the players|we playing)|how many (players|opponents|bots) are there",
    "who am i (playing|up against) {talk}|who else is (playing|here|at the table)|how many (of us are|people are) playing|who's (playing|at the table) {talk}|(name|list) the players",
    'is {name} (playing|here|in this game|at the table)',
  ),
  question(
    'CastIntent',
    'cast',
    "(who's|tell me about|describe|what about) {name}|what's {name} like|how does {name} play|does {name} bluff",
    'who [else] can i play [against|with]|(who are|list|tell me about) [all] the (characters|bots|cast)|(what|which) (characters|bots|opponents) are there',
    "(does|is|how does|tell me about) {name} {talk}|what (kind|sort|type) of player is {name}|what's {name} (style|personality|tell)",
  ),
  question(
    'RecordIntent',
    'record',
    "how many (games|times) have i (won|lost|played)|how many wins [do i have]|[what's|what are|tell me] my (record|stats|statistics|streak|best streak|winning streak|wins|scores)|am i on a streak",
    "[what's] my (record|score) against {name}|how (do i do|have i done|am i doing) against {name}|how (many times|often) have i beaten {name}",
    'how many (games|wins) {talk}|{talk} my (record|stats|streak)|have i ever (won|beaten {name})',
  ),
  question(
    'ReviewIntent',
    'review',
    'how did i (do|play) [last game|in that game]|(review|analyse|analyze) (my|the|that) [last] game|what was my (best move|worst move|biggest mistake|costliest mistake)|(where did i go|what did i do) wrong|did i (play well|make any mistakes)',
    'how did i (do|play) {talk}|{talk} (best move|worst move|mistake|mistakes)|how was my (game|play)|rate my (game|play)|was that a good (game|move)',
    'what should i have {talk}|did i play {talk}|was that a (good|bad) (call|bid)|what could i have done better',
  ),
  {
    name: 'LegalIntent',
    samples: [
      `(can i|could i|may i|am i allowed to|is it legal to|is it okay to|can we) (say|bid|do|go|go to|raise to|open with|make it|call) ${BID}`,
      `(is|are|would) ${BID} [be] (legal|allowed|okay|enough|high enough|higher|valid|a legal bid|a valid bid|a raise|work)`,
      `(does|do|would) ${BID} beat (that|it|{oldQuantity} {oldFace})|is ${BID} higher than (that|{oldQuantity} {oldFace})`,
    ],
    decode: (slots) => {
      const bid = bidIn(slots);
      return bid ? { do: 'legal', bid } : null;
    },
  },
  {
    name: 'OddsIntent',
    samples: [
      `[what are the|what's the|tell me the|give me the] (odds|chances|chance|probability|likelihood) [(of|on|for) (that|it)|that's true|it's true]`,
      `[what are the|what's the] (odds|chances|chance|probability|likelihood) (of|on|for|there are|that there are|of there being|of at least) ${BID}`,
      `how (likely|safe|risky) (is|are) (that|it|the bid|that bid|${BID})|how likely is it [that] there are ${BID}`,
      `(is|are) ${BID} (likely|safe|risky|a good bid|a safe bid|a good idea)|is (that|it) likely|[do you think] (are there|could there be) ${BID}`,
      "what are (the|my) (odds|chances) {talk}|how likely {talk}|(odds|chance|chances) (of|on) {talk}|what's the (chance|probability) {talk}",
      `(should i|shall i|what if i) (bid|say|go|try|go with|raise to) ${BID} [or {talk}]`,
    ],
    decode: (slots) =>
      slots.junk('quantity', 'quantityWords', 'face') ? null : { do: 'odds', bid: bidIn(slots) },
  },
  fixed(
    'HintIntent',
    { do: 'hint' },
    "[give me|can i have|can i get|i need|i'd like|can you give me|got] (a hint|a tip|a clue|a suggestion|some advice)|hint|any (hints|tips|advice|ideas|suggestions)",
    "what (would you|should i|shall i) (do|bid|play|say)|what do you (think|suggest|recommend|reckon)|what's (the best|my best|a good) (move|bid|play)|help me (decide|out|choose|bid)|i'm stuck|i don't know [what to (do|bid)]",
    '(should|shall|do) i (call|say|challenge|raise|bid) [liar|spot on|it|that|him|her|his bluff|her bluff] [or (raise|bid|call|not)]',
    "(is he|is she|are they|is {name}|do you think (he's|she's|they're)|do you think {name} is) (lying|bluffing|a liar|telling the truth)|is (that|it) a (bluff|lie)|would you call [liar|it|that]|can i call liar",
    '{talk} (a hint|a tip|suggest something|what should i (do|bid))|what should i {talk}|should i {talk}|suggest [me] (something|a bid|a move)|advise me',
    '{talk} i should (do|bid|call|challenge|raise)|what would you {talk}|do you think i should {talk}',
  ),
  {
    name: 'DefineIntent',
    samples: [
      "(what's|what are|explain|define|tell me about|what do you mean by|what's the meaning of|remind me about|what are the rules (for|of|on)) {term}",
      'what (does|do) {term} (mean|do)|how (does|do) {term} work|what {term} means|when (can i|do i|is) (say|call|use) {term}',
      "what happens (if|when) i (say|call) {term} [{talk}]|what's meant by {term}|(what's|what are|explain) {term} {talk}",
    ],
    decode: (slots) => {
      const term = slots.oneOf('term', TERMS);
      return term ? { do: 'define', term } : null;
    },
  },
  fixed(
    'HowToPlayIntent',
    { do: 'define', term: 'game' },
    'how (do i|do you|do we|to) (play|win) [this|this game]|[what are|tell me|explain|read|remind me of] the rules [again]|rules|instructions|how does (it|this) work|what happens (if|when) {talk}',
  ),
  fixed(
    'HowToRaiseIntent',
    { do: 'define', term: 'raise' },
    "how do i (bid|raise)|what (counts as|makes) a (raise|higher bid)|which bids are higher|why (can't i (bid|say) that|is that too low|not)",
  ),
];
