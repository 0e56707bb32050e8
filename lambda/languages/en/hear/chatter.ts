import type { Chatter } from '../../hearing/grammar';

const INTERJECTIONS = `
  okay|oh|well|right|all right|yes|now|fine|sure|good|great|cool|lovely|wow|blimey|crikey|gosh|god
  ha|hey|hi|oops|whoops|damn|righto|sorry|thanks|thank you|cheers|listen|look|ugh|go on|come on|fair enough`;

const VOCATIVES = `
  alexa|mate|man|dude|guys|folks|everyone|buddy|pal|bro|[my] (friend|dear|love)|sir|boss|darling
  honey|sweetheart|baby|babe|yaar|ji|bhai|na|lads|boys|son|<elder>`;

const REMARKS = `
  {character}|why not|here (goes [nothing]|we go)|there (you|we) go|let's (go|see|do (it|this))
  i mean it|no (problem|pressure|idea|clue|guts no glory|worries|doubt|question|less|kidding|lie|bluff|choice)|(what the|oh|bloody) (hell|heck)
  i (think|guess|reckon|suppose|know|say|bet|swear|promise|tell you)|i'm (sure|afraid)|shall we
  (my|our|<their>) (turn|go|move)|(back|over) to (me|you)|(for|from) me|this (time|round)|it is
  to (start|open|begin) [with]|final answer|(is|that's) my (bid|call)|(beat|top|take|how about) that
  on the table|in total|altogether|at least|or more|fingers crossed|wish me luck|got you|gotcha
  i (don't|can't) (know|care)|i have no (choice|option)|i'm not (scared|afraid|worried)|never mind
  (why|why the (hell|heck)) not|[if you] don't mind [if i do]|not (a problem|to worry|this time|today|now|you)
  no (cap|more no less|doubt about it)|absolutely not|you (don't|can't) (scare|fool) me|eh|huh
  you're not fooling (me|anyone)|i don't trust <them>|(isn't|hasn't) it|aren't you|or (whatever|something)
  [i] can't (raise [that|it]|go [any] higher|beat that)|if (i (may|must|can)|you (please|like|insist))
  (go up one|[the] next) face [up]|don't (let me down|worry|laugh)|(i'm|i) not even (sorry|lying|fibbing)
  one of the ones|hurry up|god help me|take it or leave it|from my side|not on your life|don't judge me
  kids|probably|definitely|surely|obviously|seriously|honestly|easy|nice try|boom|only|again|here|though`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  (<they>|i) (said|says|bid|bids|went|is (saying|on|at)|reckons) <aBid>|{character} is <aBid>
  i (<has>|have got) (<aBid>|no {faces}|none [of (those|them)]|[a few|some|loads of] {faces})
  i (haven't|don't) (got|have) (any [{faces}]|a [single] {oneFace}|one)|[i|i'll] see <their> <aBid>
  not (liar|<exact>)|no liar (from me|here|yet|this time)|one two three [four] [five] [six]
  [i'm|i'll|i do] not [going to] (call|calling|challenge|challenging) [it|that|<them>|liar] [yet]
  <they> <be> <lying> but|(it|that) is so <exact>|[<iWill>] (believe|trust|buy) (<them>|it|that)|i was going to (call|challenge|raise)
  (i'm|that's|it's) (not|no) (lying|bluffing|kidding|joking|[a] (lie|bluff|liar))|i'm bluffing
  [i dare you to] call (me [a liar|out|on it]|my bluff)|i dare you to (call|challenge) [it|me|liar]
  [<iWill>] (call|challenge) (<kin>|<elder>|[my|a] friend)|(good|great|nice|what a) (call|bluff)
  i (didn't|never) (say|said|bid) <aBid>|<they> (hasn't|haven't) got them|go ahead and call [it|me]
  (call|challenge) [it|that|me|liar] if you (dare|want|like)|i don't think <they> <be> <lying>
  <they> (<be> [probably] not|<be> probably|(might|may|could) be) <lying>`;

export const chatter: Chatter = {
  retraction: `
    no|wait|(hang|hold) on|i mean|or (not|rather)|(just|only) (kidding|joking)|not really
    (scratch|cancel|forget|strike|scrap|ignore) (that|it)|on second (thought|thoughts)`,
  pivot: 'but|so|anyway|anyways|anyhow|therefore',
  filler: `${INTERJECTIONS}${VOCATIVES}
    and|then|please|kindly|just|really|actually|like|instead|from now on|will you|would you|for me`,
  aside: `${REMARKS}${MENTIONS}`,
};

export const negations = 'not|never|no|nobody|neither|nor';

export const hedges = `
  or|if|unless|whether|suppose i|supposing|imagine|pretend|wish|wonder
  said|told|thought|heard|nearly|almost|was (going|about|thinking)|used to|always|usually|should
  would (be|have|it|you)|could|might|(can|may|shall|did|do) (i|we)|(did|does) <they>|is (it|that)
  (last|next) (time|round|game|turn)|yesterday|tomorrow|earlier|later|odds|chances|likely|mean
  ^ (is|are|was|were|do|does|did|would|will|why|who|when|which|how)|do you|<they> (says|thinks|reckons)|tell
  avoid|skip|missing|regret|(like|likes|love|loves|tend|tends) to|allowed|legal|lawfully`;
