import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  okay|oh|well|right|all right|yes|now|fine|sure|good|great|cool|lovely|wow|blimey|crikey|gosh|god
  ha|hey|hi|oops|whoops|damn|righto|sorry|thanks|thank you|cheers|listen|look|ugh|go on|come on
  fair enough`;

const VOCATIVES = `
  alexa|mate|man|dude|guys|folks|everyone|buddy|pal|bro|[my] (friend|dear|love)|sir|boss|darling
  honey|sweetheart|baby|babe|yaar|ji|bhai|na|ma'am|sugar|hon|sweetie|pet|chief|lads|boys|son|<elder>
  sunshine|partner|madam|old (bean|boy)|you lot`;

const REMARKS = `
  {character}|kids|probably|definitely|surely|obviously|seriously|honestly|easy|eh|huh|again
  only|here|though|it is [then] $|shall we|(isn't|hasn't) it|is (it|that) me
  (me|my (turn|go)) [first|to (start|open)] is it|aren't (you|i)|[and] you know it
  i (think|guess|reckon|suppose|know|say|bet|swear|promise|mean it|tell you)|i'm (sure|afraid)
  why [the (hell|heck)|ever] not|here (goes [nothing]|we go)|there (you|we) go|let's (go|do (it|this))
  let (me|us) (see|think)|(my|our|<their>) (turn|go|move)|(back|over) to (me|you)|for sure
  from (me|my side)|this (time|round)|to (start|open|begin) [with $]|for (starters|openers|luck)
  final answer|(is|that's) my (bid|call)|on the table|in total|between us|at least
  or (more|whatever|something)|got you|gotcha|(beat|top|take|how about|how do you like) that
  take it or leave it|there (it is|they are)
  if (i (may|must|can|have to)|you (please|like|insist|dare|say so)|you'd be so (kind|good))
  if (that's (okay|all right)|it's all the same to you|nobody minds|it's my (go|turn))
  if (i'm wrong|ever (there was|i (heard|saw)) one|you (can believe it|doubt it|are asking))
  i should (think|say|imagine)|(believe|[whether you] like) it or not
  is that (all|the best) you've got|i mean every word|[thanks] very much [indeed]|to get [us|things] going
  [i'll] take my chances|with (pleasure|regret)|(right you|here we) are|i wasn't born yesterday`;

/** Negations that are about something else. */
const DENIALS = `
  no (problem|pressure|worries|doubt [about it]|question|idea|clue|less|kidding|lie|bluff|cap|choice)
  no (sweat|fear|regrets|messing|two ways about it|word of a lie)|and no (you|i|we|it|peeking)
  not (one|a die) (more|less|fewer)|not bad|without a doubt|no more no less|sorry not sorry
  not (a problem|to worry|this time|today|now|you)|[if you] don't mind
  [i] don't (know|care|like it|trust <them>)|[i'm] not (scared|afraid|worried|convinced)
  you (don't|can't) (scare|fool|stop) me|[i] can't (raise [that|it]|go [any] higher|(beat|top) that)
  don't (worry|laugh|judge me|mind if i do|be (daft|silly)|you forget it)`;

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
  (i dare you to|don't you dare) (call|challenge) [it|me|<aCall>]|your call|call it a (hunch|day)|i can tell
  (call|challenge) [it|that|me|liar] if you (dare|want|like)|go ahead and call [it|me]
  [<iWill>] (call|challenge) (<kin>|<elder>|[my|a] friend)|(good|great|nice|what a) (call|bluff)
  <they> (<be> [probably] not|<be> probably|(might|may|could) be) <lying>|<they> <be> <lying> but
  (i'm not (convinced|worried)|i don't (think|know|care)) (<they> <be> <lying>|it's <exact>)
  <they> (hasn't|haven't) got (them|<aBid>)|[it] (is|was) so <exact>
  one two three [four] [five] [six]|one of (the|those|these) ones|a single one|challenge accepted
  (for|after) the wait|(call|calls) for|you call that|[when|if|never] in doubt
  <noWay> (i'm|am i|i'd|would i|i'll) [ever] [going to] (<say>|<saying>|<go>|<going>) <aCall>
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
    bought|sold|found|lost|won|kept|keeps|left|regret|hate|went|goes|says|saying|him|rolling
    paid|dealt|shouts|shouted|yells|yelled|called|calling|of|phone|expected|received|leave`,
  after: 'about|that|who|when|on|in|at|of|from|with|to|is|was|are|were',
};

export const hedges = `
  or|if|unless|whether|when|why|suppose i|supposing|imagine|pretend|example|for (this|a) {number}|wish (i|he|she)|wonder
  said|told|thought|heard|apparently|<they> (says|thinks|reckons|calls)|tell (alexa|her|him|your)
  nearly (said|bid|went|called)|almost|was (going|about|thinking)|used to|always|usually|should
  would (be|have|it)|(he|she|{character}) would|meant|could|might|(can|may|shall|did|do) (i|we)|(did|does|do) (<they>|that|it)
  is (it|that)|^ (is|are|was|were|does|did|would|will|who|which|how)|odds|chances|likely|allowed
  legal|(last|next) (time|round|game|turn)|one (day|of these days)|(i|he|she) once|yesterday
  tomorrow|earlier|later|mean|beats|between|dreamt|dreamed|normally|hypothetically|as though
  in theory|instance|whenever|assume|assuming|refuse|daren't|dare not|hardly
  rather not|decided against|ruled out|avoid|skip|missing|debating|torn
  tempted|considering|[i] (like|likes|love|loves|tend|tends) to`;

const GOODBYES = `
  bye|^ [okay|well|right] good night|(thanks|you|and|alexa|fun|game) good night|night night|cheerio
  good night (<elder>|everyone|all|alexa) $
  (^|okay|thanks|right|i'll|and) see you|see you (later|soon|tomorrow|next)
  ta ra|laters|farewell|catch you|exit|quit|close|cancel $|shut (up|it)|(^|i'm|it) off $
  stop [it|that|now|please|playing] $|stop (the game|there|here|for|skillname|playing we)|go away
  (i'm|we're|that's me) (done|finished) ($|for|here|playing)|(i'm off|going) to bed|out of here
  (^|i|we) [have] (got to|have to|need to|must) (go|run|dash|leave) ($|now|dinner)|^ go home $
  time to go $|(enough|all|do|it|more) for (today|tonight)|enough [dice] for (now|one day)
  that's enough $|call it a (day|night)|leave it there|end [the] game|finish [this] (later|tomorrow)
  (play|playing) (anymore|any more)`;

const PAUSES = `
  pause|suspend|intermission|(freeze|hold|park|save) (the game|it|my place)|keep my place
  on (hold|ice)|(^|take|need|have|for) a [short] break|quick break|break time|(^|i'll|will) [be] back (later|in)|(be|take) a while
  (give me|i need|^ wait for) (a while|a few minutes|half an hour)|pick (this|it) up|carry on tomorrow`;

const ERRANDS = `
  timer|timers|alarm|remind|reminder|wake me|volume|louder|quieter|(^|alexa|please|you) (play|put on)
  (turn|switch|put|dim|brighten) [on|off|up|down] [the|some|my] [{name}] [room] <gadget>
  <gadget> (on|off|to)|(play|put) some|(shopping|grocery|my) list|what's the (weather|forecast|time)
  what time is it`;

export const partings = GOODBYES + PAUSES + ERRANDS;
