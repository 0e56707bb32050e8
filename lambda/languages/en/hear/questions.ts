import type { Term } from '../../../dialogue/topics';
import { tagged, type Pattern, type Rule } from '../../hearing/grammar';

const TERM_WORDS: Readonly<Record<Term, Pattern>> = {
  game: "liar's dice|liars dice|this game|the (goal|aim|point|object|objective)",
  bid: 'a bid|bidding',
  raise: 'a raise|raise|raises|raising|the (order|bid order)|a higher bid',
  liar: '[calling] liar|calling|a (call|challenge)|challenge|challenging',
  calza: '[calling] <calza>|exactly',
  palifico: '[a] <palifico>',
  aces: '[bidding [on]] aces|an ace|the ace (rule|rules)|pacos|a paco',
  classic: 'classic [rules]',
  wild: 'wild ones|wilds|a wild [one]|jokers|ones',
  dudo: '<dudo> [rules]',
  face: 'a face|face|faces|a (deuce|trey)|deuces|treys',
  hand: 'a hand',
  round: '[a] round|rounds',
  showdown: '[a|the] showdown|cups up',
  bluff: 'a bluff|bluff|bluffing',
  tell: 'a tell|tell|tells',
  winning: 'winning|losing|being out',
  levels: '[the] [difficulty] levels|(hard|easy) mode',
  takeBack: 'a take back|undo|take backs',
  realDice: 'real dice [mode]|referee mode',
  tour: 'the tour',
  daily: '[the|a] daily [deal|challenge|game]|par',
};

export const QUESTION_LISTS: Readonly<Record<string, Pattern>> = {
  term: tagged('term', TERM_WORDS),
  everyone:
    'everyone [else]|everybody [else]|they all|the others|the rest|people|we all|you all|each (player|person|of them|of us)|the bots',
  lastRound: '(last|previous|that) (round|time|hand|showdown)|in the end|just (now|then)',
  odds: 'odds|chances|chance|probability|likelihood|likely|probable|percentage|plausible',
  bidVerb: '<sayVerb>|<goVerb>|do|get [away with]|have',
  lowest: 'lowest|fewest|minimum|smallest|least|cheapest|min',
  many: 'how (many|much)',
};

/** The narrower of two questions comes first. */
export const QUESTIONS: readonly Rule[] = [
  [
    'ask:tell',
    `<their> (tell|tells|giveaway)|<name> (have|has|got) (a|any) (tell|tells)|(tell|know|spot) (if|when) <name> is (lying|bluffing)|gives <name> away|(what|which|any) tells (have|do|did|so far|$)|(tell|tells) (for|of|does) <name>`,
  ],
  [
    'define',
    `
    what (does|do) [the word|it mean to (call|say)] (<term>|wild {term=wild}|bid {term=bid}|call {term=liar}) (mean|do)|<term> (means [what]|meaning|what does (that|it) mean|what is that) $|what <term> (means|is $)
    (meaning of|meant by|mean by|define|explain|definition of) [what] (<term>|wild {term=wild}|the game)|what <be> [this] <term> (<end>|about|for|all about|thing|rule|in)
    how (does|do) <term> work|(tell me|remind me) about <term> <end>|rules (for|of|on|about|with) <term>|when (can|do) (i|you) (say|call|use) <term>
    what happens (if|when|after) [i|you|we|someone] (say|call|calls|says) (<term>|$ {term=liar})|what happens (if|when) ... (wrong|right) {term=liar}
    what happens (if|when) ... (run out|last die|no dice|lose|out) {term=winning}|how (do|does|can) (i|you|we|someone) (win|lose) (<end>|this|the|a) {term=winning}|difference between [the] (<term>|easy {term=levels})
    how (do|can) (i|you|we) ((bid|raise|make a bid) {term=raise}|(call|challenge) (<end>|liar|a|someone) {term=liar})|(counts as|makes) a (raise|higher bid|valid bid) {term=raise}|which bids are higher {term=raise}
    (why (can not i|can i not) (bid|say)|why is that (too low|not)|can i (go|bid) (lower|down|less) (<end>|on|in)|do i (have|need) to (raise|go higher|bid higher|go up)|(can i|(able|allowed) to) (change|switch|keep) [the] [same] (face|faces|number)|<be> <faces> higher than) {term=raise}`,
  ],
  [
    'ask:tour',
    `(where|how|what|which) ... (on|in|of|through|along|with) the tour|how is (the|my) tour|tour (progress|status|map)|(what|which) table (am i|are we|is (this|next))|<many> tables|(the|this table's|a|my) (feat|feats) <end>`,
  ],
  [
    'ask:daily',
    `(my|the) daily [deal] (streak|result|score)|(how|what|have i|did i) ... <daily>|what (is|was) (the|today's) par|what was par|share (my|the|today's) (result|score)|<many> days (in a row|running)`,
  ],
  [
    'ask:tally',
    `tally|(who|<many>) ... (won|wins|winning|games) ... (tonight|this evening)|who (has|is) (won|got) [the] most (games|wins|$)|(tonight's|evening's) (score|scores|wins)|(score|scores) (for|of) (the (evening|night)|tonight)|(score|won|ahead|doing) tonight|<many> (games|wins) (has|does) (<colour>|<everyone>)`,
  ],
  [
    'legal',
    `
    ((can|could|may) (i|we|you|one)|(am i|are we|are you) (allowed|permitted|able) to|is it (legal|okay|allowed|possible|valid|all right|(against|within) the rules) (to|if i)) [still|*ly] <bidVerb> <aBid>
    <aBid> [be|is that|would that be|is it|is] [still] [a|an] (legal|allowed|(against|within) the rules|okay $|enough|high enough|higher|valid|raise $|work|permitted|possible|too low|count as !(a|an|<face>))
    (does|do|would|will|can) <aBid> (beat|top)|(would|will) (it|you) (take|accept|allow) <aBid>|<aBid> (can i (say|bid|do)|does that (beat|work))|^ can i <aBid>|i can <bidVerb> <aBid> or not|(would|will|does|do) ... (let|allow) me [to] <bidVerb> <aBid>|(am i|are we) allowed <aBid>`,
  ],
  [
    'hint',
    `(should|shall|do) i ... or (call|raise|bid|challenge|not|liar|say|go)|(better|best) to (raise|call|bid|challenge)|(call|raise) or (call|raise)`,
  ],
  [
    'odds',
    `
    <odds> ... (<aBid>|lying|bluffing)|<aBid> ... <odds>|how (safe|risky|good) ... <aBid>|(is|are|would) <aBid> [be] [a|too] (safe|risky|good|bad|sensible|smart|wise|crazy|realistic|reasonable)
    (are there|could there be|think there <be>) <aBid>|((should|shall) i|what if i|think i should) (<bidVerb>|said|went [with]) <aBid>
    (the|my|what) (odds|chances|probability|likelihood) (<end>|of (that|it|this|<them>|there|the bid|being|winning)|on|that|it|he|she|they|if|are|is|like|<name>)|^ (odds|chances|probability)|(what is the|^) chance (of|that|it|he|she|<name>|$)
    how (likely|probable|plausible|safe|risky|believable) (is|are|$)|is (that|it|the bid|that bid) (likely|probable|plausible|realistic|safe) (<end>|that|there|he|she|<name>|to (call|bid|raise|be))|<many> <faces> ... (average|expect|expected|likely|probably)`,
  ],
  [
    'ask:lastRound',
    `
    (why|how|how come) [did] (i|<they>) (lose|lost) (that|a|the|my|his|her|another) (die|dice|round|one|$)|(why|how come|how) [did] <they> (lose|lost)|why did i lose that <end>
    (why|how come) (do|am|have) i ... (fewer|less|down|only)|what happened (<end>|<lastRound>|in (the|that)|to my (die|dice)|with (the|that))|who (lost|called|challenged|got caught|was right) (<end>|a|the|that|it|last|liar|who|me|just|<name>)
    who won (that (round|one|call|challenge)|the [last] (round|call|challenge|showdown)|last round|that $)|did (i|<they>) (lose|win) (a (die|dice)|that (round|one|$)|the [last] round)|<many> [<faces>] (were there|there were|was it in the end)|what was the (count|actual)
    (was|were) <they> (lying|bluffing|right|telling)|was (i right|it a (bluff|lie))|how did (that|the) [last] (round|one (end|go))|(about|recap|repeat|explain|was) [the] last (round|showdown) !is|^ [the] last (round|showdown) $`,
  ],
  [
    'ask:review',
    `
    how (did|was) i (do|play|playing|get on)|how (well|badly) did i|why (did|do) i (lose|keep losing|always lose)|^ [a|game] review <end>|(review|analyse|analyze|rate|critique|assess) (my|the|that) [last] (game|play|match|performance|moves)
    (give me|have|get|want|any) [a|some] (review|feedback|coaching)|my (best|worst|biggest|costliest) (mistake|blunder)|was my (best|worst) (move|bid|call)|(did|do|am) i (go|do|doing|going) wrong|i did wrong|did i (play|make (a|any) (mistake|mistakes))
    how was my (game|play)|was that a (good|bad|smart) (game|move|call|bid)|(should|could) i have (done|bid|called|said|played)|(can|could|do) i (improve|(get|do|play) better)|coach me !what|my (weakness|weaknesses|mistakes|bad habit|habits)`,
  ],
  [
    'ask:record',
    `
    <many> (games|times|wins|matches) ... (won|lost|played|win|beaten|beat|have i|do i|i have) [<name>]|my [win|winning|best|current|longest|overall|win loss] (record|stats|statistics|streak|wins|scores|rate|ratio|title|rank|win loss) [(against|with|versus) <name>]
    on a [winning|losing] streak|(do|done|doing|score) against <name>|(have|did) i ever (won|win|(beaten|beat) <name>)|have i beaten <name>|how often (do|have) i|^ (stats|statistics|record|wins and losses) $|how am i doing (overall|in general)`,
  ],
  [
    'ask:lastHands',
    `
    what [dice|hands|hand] did (<everyone>|<they>) (have|roll|hold|get)|(<everyone> is|<their>|all the|the other|the others) (dice|hands|hand) (<end>|from|last|were|was|in)|who had (what|... <faces>)|what (<everyone>|<they>) had
    what had (<everyone>|<name>) got|what (was|were) (<everyone>|<they>) (holding|hiding)|what did i have <lastRound>|what (does|do|has|have) (<everyone>|he|she|they|<name>) (have|got)|<many> <faces> did (<they>|<everyone>) have|the hands`,
  ],
  [
    'ask:lowest',
    `
    <lowest> ... (on|in|for|with) <faces>|<many> <faces> ... (need|needed|take|have to|must|can i|to beat|to bid)|(can (i|we|you)|(am i|are we|are you|is it) (allowed|legal|okay|permitted|possible) to) (<bidVerb>|go (down|back) to) <faces>
    <lowest> [legal|possible|next|valid] (bid|raise|i can|i could|i have|i need|i am|thing|<many>)|what is the <lowest> <end>|what (can|could|must) i (bid|raise)|how (low|high) (can|do|must) i|(what|which) bids (can|are (legal|allowed))
    what (would beat|beats)|what do i (need|have) to (bid|say|raise)|(get|come|switch|move) (off|from|out of) <faces> &<asks>|^ [the] <lowest> [legal] bid $|(what is|is) the next (bid|one|step) up|<many> ... (have|need) to (bid|say)`,
  ],
  [
    'hint',
    `
    (hint|hints)|(a|any|some|your|need) (tip|tips|pointer|clue|clues|suggestion|suggestions|advice|ideas|pointers|recommendation) (<end>|(on|for) (this|what|my (hand|bid|move))|for me|what)|^ (advice|suggestion|tip|clue)|(advise|guide) me <end>|(point|nudge|steer) me in the right direction|what now coach
    what (should|shall|would|do) (i|you|we) (do|bid|play|call|pick|choose|(go|open|start|lead) (with|for|on)) (<end>|in my|if you|next|with)|what (should|shall) (i|we) say|what would you say|what do you (think|suggest|recommend|reckon|advise) <end>|what i should (do|bid|say)
    (best|good|smart|right|safest|safe) (move|bid|play|option|thing to (do|bid)) (here|now|for me)|(what is|what would be|tell me) (the|my|a) (best|good|smart|right|safest|safe|smartest) (move|bid|play|option|thing|call)
    help me (decide|out !(how|what are)|choose|bid|pick|with (this|my) (one|bid|move))|i am stuck|(know|sure|idea) what to (do|bid)|(do not know|not sure) what to (do|bid)|^ i do not know $|(suggest|recommend) [me] (something|a [*] (move|bid))
    ((should|shall|do) i|i should|would you) (call|challenge|raise|bid|bluff|doubt|believe|trust|say (liar|spot on)|go higher) (<end>|liar|spot|it|that|this|<them>|<their>|or|higher)
    (<be> <they>|think <they> <be>|reckon <they> <be>|whether <they> <be>) (lying|bluffing|a liar|telling the truth|fibbing) <end>|is (that|it|this) a (bluff|lie)`,
  ],
  [
    'ask:wilds',
    `
    (are|do|does|is) [the|my|a] (ones|aces|one|wilds|anything|jokers) [still] (wild|count|counting|jokers|on|in play|included)|are there [any] (wilds|jokers)|what (is|are) [the] wild|(playing|using) [with] <wilds>
    (which|what) (number|face|dice|one) <be> [the] (wild|joker|jokers)|(ones|aces) [are] [still] wild (right|or|in|this|here|are)|(does that|do you) (include|count) [the] (ones|aces|wilds)|(if|whether) (ones|aces) are wild`,
  ],
  [
    'ask:diceLeft',
    `
    <many> [dice] (does|has|do|have) (<name>|he|she|they|<everyone>) [still] (have|got|left)|<many> dice [...] <name>|<many> dice|<many> (are left|left|in play|are there (left|in|altogether|$)|do i have left|have i got left|are we down to)
    who (has|is got) <many>|count the dice|dice (count|left|in play|remaining|remain|total|are left|on the table)|(total|number of) dice|what is the total <end>|who is (out|left|still (in|playing)) <end>|is <name> (out|still in)|<name> (is down to|has|has got|is on) <many> !<faces>|are there [still] #count dice`,
  ],
  [
    'ask:hand',
    `
    <many> <faces> ... (i|my|me|mine)|(do i have|have i got|did i (roll|get)|have i|got) (any|a|an|some) <face> <end>|(my|of my) <faces> <end>|my (dice|die|roll|numbers|hand|cup) (<end>|are|is|was|were|once|one more|back|out|to me|look|for me|this)
    what [all] [dice|numbers|hand] (do i have|have i got|did i (roll|get|throw)|am i (holding|having|sitting on|working with)|i (have|rolled|got|am holding|am having)) (<end>|got|in|under|this|left)|(what|which) [all] dice (do|have|did|am|i)
    (have|take) a peek $|(check|see|show me|look at) my (dice|hand)|^ (dice|hand) [again|please] $|(read|repeat) [me] the dice|what (are|were) (they|mine) <end>|what have i <end>`,
  ],
  [
    'ask:bids',
    `
    what (has|have|did|is) <everyone> [been] (bid|said|say|bidding)|who [has|is] (bid|said) what|(the|all|previous|other|earlier) bids|bids (so far|this round)|(bid|bidding) history|the bidding (<end>|go|gone|so far|this round|for me|been)|been bid
    what (did|have) i (bid|say|said) <end>|what was my [last] bid|what (did|has) <name> [and <name>] (bid|say|said|been bidding|open|go)|what (was|is) <name> is [last] bid|<many> [<faces>] did <name> (bid|say)
    (has|did) (anyone|anybody|someone|<name>) (bid|say|said|mention|mentioned|called) [any|on] <faces>|who (is|has) [been] (bid|bidding) <faces>|who (opened|started) (<end>|the (bidding|round))`,
  ],
  [
    'ask:bid',
    `
    (what|where|repeat|say|tell|remind|read|hear|catch|missed|forgot|forgotten) ... (the|that|his|her|their|your) [current|last|standing|latest|highest|previous|high|top] (bid|bet)|(current|last|standing|latest|highest) (bid|bet)|^ [the] bid (again|please)|^ the bid $
    what (do i have|have i got|do i need|am i trying|is there) to beat|what am i [meant to be|supposed to be] (beating|up against|raising)|what am i (meant|supposed) to beat|where (is|has) the bidding|(what|where) are we (on|up to|at) (<end>|in)|what (did|was it) (he|she|they) [just] (bid|say|said)|what did you bid|what was bid
    (did <they> (say|bid)|was (that|it)|(is|was) the bid|who (said|bid)|is it|are we (on|at)) (<aBid>|<faces> or)|who (bid|went) last|whose bid (was|is that|$)|who made (the|that) [last] bid|who (bid|said) that|<many> [<faces>] (was (it|that)|did (he|she|they|you) (say|bid))|^ <many> [<faces>] $|^ #count what $`,
  ],
  [
    'ask:result',
    'who won (<end>|the [last] game|in the end|that game|overall)|the (result|final score|winner) <end>|did i win (<end>|the)|is (the game|it) (over|finished) <end>',
  ],
  [
    'ask:standings',
    `
    who is [currently|coming|running] (winning|first <end>|second <end>|ahead|leading|in the lead|losing|in front|behind|last|on top|doing best|in first)|who (has|is got|has got) [the] (most|fewest|least)|am i (beating|ahead of|behind|losing to) <them>|am i [still] (winning|losing|ahead|behind|last|first|in the lead|leading)
    (the|^) [current] (score|scores|standings|scoreboard|leaderboard) <end>|how (am i|are we|is <everyone>) (doing|looking|getting on)|how is (it|the game) (going|looking)|where (do|does) (i|we|things|<everyone>) stand|how do (things|we) stand|state of (play|the game)`,
  ],
  [
    'ask:turn',
    `
    (whose|who is) (turn|go|move|bid|chance) (<end>|is it (<end>)|it is)|is it (my|our|<their>) (turn|go|move|chance|bid)|^ [it is] my (turn|go) [is it|right] $|is it [up to|on|back to] me <end>|am i (up|next) !against|who is (next|up|after me|before me|to play|bidding) <end>
    who (goes|plays|bids|comes) (next|first|after|before|now)|who (starts|opens)|(what|which) round|(you|we) waiting (for|on) me|do i (go|start) <end>|when is my (turn|go)|am i (supposed|meant) to (be bidding|bid|go|play) <end>`,
  ],
  [
    'ask:rules',
    `
    (what|which) [house] (rules|game|version|variant|level|difficulty|mode|rule set|settings) [level] (are we|am i|is (this|it)|are (on|these|in)|do we|we are)|(the|my) [current] settings|(current|house) rules|what is the (difficulty|level)|what (level|difficulty) are (the|these|they)
    (is|are) (<palifico>|<calza>) [still] (on|off|allowed|*ed|in|active|available|a thing)|(do we have|have we got|is there) (<palifico>|<calza>)|is (this|it) [a] (<palifico>|<dudo>|classic|(on|set to) <level>|<level> mode)|can (i|we) (call|say|use) <calza>|are we (playing|using|on) [with|on] (<palifico>|<calza>|<dudo>|classic|<level>)`,
  ],
  [
    'ask:seats',
    `
    who [else|all] <be> (at the table|playing|here|in (the|this) game)|who [all] (am i|are we) (playing|up against|against)|who are (my opponents|the (players|others|opponents|other players))|at the table $
    is it [only] (me|us) [and] <character>|<many> (players|opponents|bots|of us|people are playing|are playing)|(name|list|introduce) (the [other] players|my opponents|everyone)|is <name> (playing|here|in this game)`,
  ],
  [
    'ask:cast',
    `
    (who is|about|describe|introduce) <character> (<end>|is (personality|style))|what is <character> (like|is (style|personality|deal|strategy))|^ (how does|does|is) <character> !(winning|losing|ahead|leading|behind|in the lead) !&(dice|when)|(kind|sort|type) of (player|opponent|bot) is <character>|^ <character> $
    who [else|all] can i play|(who are|list|about|meet) [all] the (characters|bots|cast)|(what|which) [other] (characters|bots|opponents)|who bluffs|(opponents|bots|characters|who) ... (i|we) (can|could) (pick|choose)|(anybody|anyone|who|someone|somebody) (else|other than|besides|apart from) ... (play|take on|face|challenge)`,
  ],
  [
    'teach',
    `
    (teach me|learn|show me) [about|how to (play|bid)] [the] (aces|ace rules|<dudo>) {lesson=aces}|(ace|aces|dudo) (lesson|tutorial) {lesson=aces}|lesson (on|about) aces {lesson=aces}
    (teach (me|us|him|her|them|(my|our|the) *)|show (me|us) how|(want|like|love|need) to learn|can (i|we) learn) (<end>|how <end>|[how] to play (<end>|this|liar)|the (game|rules|basics)|it works|this|liar)|(never|have not) played (<end>|before|this|it|liar)|(i am|we are) (new|a beginner|beginners) (<end>|(to|at) (this|it|the game)|can|show)|(my|our|^) first time <end>
    do not know (how to play|the rules)|show me the ropes|(^|the|a|do|start|play) tutorial <end>|(guided|practice) (round|game)|(beginner|beginners) [is] (lesson|guide)|(a|the) lesson $|(walk|talk|guide|take) me through (it|a|the game|this !round)`,
  ],
  [
    'define',
    `how (do|does) (i|you|we|one) play (<end>|this|the game|liar|it)|how to play (<end>|this|the game|liar)|the rules (<end>|of (the|this) game|are|to me)|^ [the] (rules|instructions)|the instructions <end>|how (does (it|this|the game|this game) work|(it|this|the game) works)`,
  ],
  [
    'repeat',
    `
    (say|tell me|read|run|go over|hear) [all [of]] (that|it|this) [all] [by me|past me] (again|one more time|once more)|say again|(tell|say) once (again|more)|repeat (<end>|all|everything|that|it|this|yourself|what|the (last|question))|come again|pardon|what was (that|the (question|last (bit|thing|part))) <end>
    what (did|would|was that|was it) you (say|said|ask|asked)|(ask|tell) me [that] (again|once more|one more time) $|(that|it) (repeated|said again)|repeating (that|it)|what was that question|^ one more time <end>|i did not understand <end>
    what you said|(did not|could not|can not) [quite] (hear|catch|get) (<end>|over|that|you|it|what|a (word|thing)|any)|missed (that|it|what)|was not (listening|paying attention)
    ^ sorry [the|my] * [*] (was|is) (on|running|going|too loud|barking|boiling)|(was|is) too (loud|noisy)`,
  ],
  [
    'help',
    `
    (^|need [some]|can you|please|get [some]|some|could you|alexa|here|okay) help [me|us] <end>|help $|help menu|what (can|do) (i|we) (say|do|ask) (<end>|to you|you)|what (else|things) can (i|you)|what can you (do|help)|^ what [*] [of] [*] (can|may|am) i [allowed to] ask|^ (what now|now what|options|menu|commands) <end>
    i am [so|a bit] (lost|confused)|no idea what is (going on|happening)|i do not (understand|get it) <end>|(the|what|my|which|voice) (commands|options) (<end>|are|can|do)|(supposed|meant) to (say|do)|know what to say`,
  ],
];
