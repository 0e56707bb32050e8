import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  okay|oh|well|right|all right|yes|now|fine|sure|good|great|cool|lovely|wow|blimey|crikey|gosh|god
  ha|hey|hi|oops|whoops|damn|righto|sorry|thanks|thank you|cheers|listen|look|ugh|go on|come on
  fair enough`;

const VOCATIVES = `
  alexa|mate|man|dude|guys|folks|everyone|buddy|pal|bro|[my] (friend|dear|love)|sir|boss|darling
  honey|sweetheart|baby|babe|yaar|ji|bhai|na|ma'am|sugar|hon|sweetie|pet|chief|lads|boys|son|<elder>
  sunshine|matey|partner|amigo|madam|your (honour|honor|majesty)|old (bean|boy|girl|bird)|you lot`;

const REMARKS = `
  {character}|kids|probably|definitely|surely|obviously|seriously|honestly|easy|boom|eh|huh|again
  only|here|though|it is [then] $|shall we|(isn't|hasn't) it|is (it|that) me
  (me|my (turn|go)) [first|to (start|open)] is it|at a guess|aren't you|[and] you know it|for sure
  i (think|guess|reckon|suppose|know|say|bet|swear|promise|mean it|tell you)|i'm (sure|afraid)
  why [the (hell|heck)] not|(what the|oh|bloody) (hell|heck)|god help me|fingers crossed
  wish me luck|here (goes [nothing]|we go)|there (you|we) go|let's (go|do (it|this))
  let (me|us) (see|think)|tell you what|do one thing|(my|our|<their>) (turn|go|move)
  (back|over) to (me|you)|from (me|my side)|this (time|round)|to (start|open|begin) [with $]
  nice and easy|right you are|starting small|for (starters|openers|luck)
  to (kick [us|things] off|get the ball rolling|keep it simple)|to get [us|things] going
  final answer|(is|that's) my (bid|call)|on the table|in total|altogether|between us|at least
  or (more|whatever|something)|got you|gotcha|(beat|top|take|how about|how do you like) that
  take it or leave it|go big or go home|nice try|what do you (reckon|say) [to that]|hurry up
  thanks very much|indeed|there (it is|they are)|for my sins|at a push
  if (i (may|must|can|have to)|you (please|like|insist|dare|say so)|you'd be so (kind|good))
  if (that's (okay|all right)|it's all the same to you|nobody minds|it's my (go|turn))
  if (i'm wrong|ever there was one|you (can believe it|doubt it))|[and] we all know it
  i can (tell|feel it)|i should (think|say|imagine)|(believe|[whether you] like) it or not
  i mean every word|as i was saying|did you get that|(is that|that's) (all|the best) you've got
  with (pleasure|regret)|[i (might|will|am going to)] regret this|if ever i (heard|saw) one
  [i'll] take my chances`;

/** Negations that are about something else. */
const DENIALS = `
  no (problem|pressure|worries|doubt [about it]|question|idea|clue|less|kidding|lie|bluff|cap|choice)
  no (sweat|fear|regrets|messing|two ways about it|word of a lie)|and no (you|i|we|it|peeking)
  not (one|a die) (more|less|fewer)|not bad|why ever not|without a doubt|when in doubt
  sorry not sorry|no (more no less|guts no glory)
  not (a problem|to worry|this time|today|now|you|on your life)|absolutely not
  [i] (have no|haven't got much|ain't got much) (choice|option)|[if you] don't mind
  [i] don't (know|care|like it|trust <them>)
  [i'm] not (scared|afraid|worried|convinced|falling for (it|that))
  i'm not even (sorry|lying|fibbing)|you (don't|can't) (scare|fool|stop) me
  you're not fooling (me|anyone)|[i] can't (raise [that|it]|go [any] higher|beat that)
  i wasn't born yesterday|can't top that
  don't (worry|laugh|judge me|let me down|mind if i do|be (daft|silly)|{name} (the|your) {name})`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  <they> (said|says|bid|bids|went|is (saying|on|at)|reckons) <aBid>|({character} is|i went) <aBid>
  i (<has>|have got) (<aBid>|no {faces}|none [of (those|them)]|[a few|some|loads of] {faces})
  i (haven't|don't) (got|have) (any [{faces}]|a [single] {oneFace}|one)
  [i|i'll] see <their> <aBid>|not <aCall>|no liar (from me|here|yet|this time)
  i (didn't|never) (say|said|bid) <aBid>
  [i'm|i'll|i do] not [going to] (call|calling|challenge|challenging) [<theBid>] [<aCall>] [yet]
  [i'm|i'll|i do] not [going to] (<say>|<saying>) <aCall> on <theBid>
  [<iWill>] (believe|trust|buy) (<them>|it|that)|i was going to (call|challenge|raise) [<aCall>]
  (i'm|that's|it's) (not|no) (lying|bluffing|kidding|joking|[a] (lie|bluff|liar))|i'm bluffing
  [i dare you to] call (me [a liar|out|on it]|my bluff)
  (i dare you to|don't you dare) (call|challenge) [it|me|<aCall>]|your call|call it a (hunch|day)
  (call|challenge) [it|that|me|liar] if you (dare|want|like)|go ahead and call [it|me]
  [<iWill>] (call|challenge) (<kin>|<elder>|[my|a] friend)|(good|great|nice|what a) (call|bluff)
  <they> (<be> [probably] not|<be> probably|(might|may|could) be) <lying>|<they> <be> <lying> but
  (i'm not (convinced|worried)|i don't (think|know|care)) (<they> <be> <lying>|it's <exact>)
  <they> (hasn't|haven't) got (them|<aBid>)|[it] (is|was) so <exact>
  one two three [four] [five] [six]|one of (the|those|these) ones|challenge accepted
  (for|after) the wait|starter for ten
  <noWay> (i'm|am i|i'd|would i|i'll) [ever] [going to] (<say>|<saying>|<go>|<going>) <aCall>
  (off|enough (of|with)|never mind|done with) (the|your|those) {faces}
  (go up one|[the] next) face [up]`;

export const chatter: Chatter = {
  retraction: `
    no [that's too (many|high|much|low)]|wait|(hang|hold) (on|about)|i mean|or (not|no|rather)
    never mind|(scratch|cancel|forget|strike|scrap|ignore) (that|it|me)
    on second (thought|thoughts)|(just|only|i'm) (kidding|joking)|not really|i take (it|that) back
    i [have] changed my mind`,
  pivot: 'but|so|anyway|anyways|anyhow|therefore',
  filler: `${INTERJECTIONS}${VOCATIVES}
    and|then|please|kindly|just|really|actually|like|instead|from now on|(will|would) you $|for me`,
  aside: REMARKS + DENIALS + MENTIONS,
};

export const negations = 'not|never|no|nobody|neither|nor';

export const ties: Grammar['ties'] = {
  before: `
    is|are|was|were|be|been|he|she|they|who|than|except|the|my|your|his|her|their|those|these|any
    has|have|had|got|gets|need|needs|needed|wants|wanted|see|sees|saw|shows|showed|holds|holding|held
    hit|hits|scored|rolled|rolls|threw|drew|wrote|write|draw|read|made|makes|gave|gives|took|takes
    bought|sold|found|lost|won|beat|kept|keeps|left|regret|hate|went|goes|says|bids|saying|him|rolling
    smashed|struck|clubbed|conceded|awarded|paid|owes|dealt|laid|shouts|shouted|yells|yelled|called`,
  after: 'about|that|who|when|on|in|at|of|from|with|to|is|was|are|were',
};

export const hedges = `
  or|if|unless|whether|when|why|suppose i|supposing|imagine|pretend|example|wish (i|he|she)|wonder
  said|told|thought|heard|apparently|<they> (says|thinks|reckons|calls)|tell (alexa|her|him|your)
  nearly (said|bid|went|called)|almost|was (going|about|thinking)|used to|always|usually|should
  would (be|have|it|you)|could|might|(can|may|shall|did|do) (i|we)|(did|does|do) (<they>|that|it)
  is (it|that)|^ (is|are|was|were|does|did|would|will|who|which|how)|odds|chances|likely|allowed
  legal|lawfully|(last|next) (time|round|game|turn)|one of these days|(i|he|she) once|yesterday
  tomorrow|earlier|later|mean|beats|between|dreamt|dreamed|remember|normally|hypothetically
  in theory|instance|argument|whenever|assume|assuming|disregard|refuse|daren't|dare not|hardly
  rather not|chickened|resisted|decided against|ruled out|avoid|skip|forget|missing|debating|torn
  tempted|considering|[i] (like|likes|love|loves|tend|tends) to`;

const GOODBYES = `
  bye|^ [okay|well|right] good night|good night [<elder>|everyone|all|alexa] $|night night|cheerio
  ta ra|laters|farewell|(see|catch) you|exit|quit|close|cancel $|shut (up|it)|(^|i'm|it) off $
  stop [it|that|now|please|playing] $|stop (the game|there|here|for|skillname|playing we)|go away
  (i'm|we're|that's me) (done|finished) ($|for|here|playing)|(i'm off|going) to bed|out of here
  (^|i|we) [have] (got to|have to|need to|must) (go|run|dash|leave) ($|now|dinner)|^ go home $
  time to go $|(enough|all|do|it|more) for (today|tonight)|enough [dice] for (now|one day)
  that's enough $|call it a (day|night)|leave it there|end [the] game|finish [this] (later|tomorrow)
  (play|playing) (anymore|any more)`;

const PAUSES = `
  pause|suspend|intermission|(freeze|hold|park|save) (the game|it|my place)|keep my place
  on (hold|ice)|(a|quick) [short] break|break time|(^|i'll|will) [be] back (later|in)|(be|take) a while
  (give me|i need|wait for) (a while|a few minutes|half an hour)|pick (this|it) up|carry on tomorrow`;

const ERRANDS = `
  timer|timers|alarm|remind|reminder|wake me|volume|louder|quieter|(^|alexa|please|you) (play|put on)
  (turn|switch|put|dim|brighten) [on|off|up|down] [the|some|my] [{name}] [room] <gadget>
  <gadget> (on|off|to)|(play|put) some|(shopping|grocery|my) list|what's the (weather|forecast|time)
  what time is it`;

export const partings = GOODBYES + PAUSES + ERRANDS;
