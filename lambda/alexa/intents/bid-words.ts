import type { SlotType } from './intent';

/** A closed list: fuzzy matching would turn flour into four. */
export const FACE: SlotType = {
  1: [
    'ones',
    "one|one's|1s|once|wons|aces|ace|ace's|aises|pacos|paco|singles|wilds|wild|wild ones|wild aces",
    'wild cards|jokers',
  ],
  2: ['twos', "two|two's|2s|toos|too's|to's|tos|tues|twoes|deuces|deuce|duces"],
  3: ['threes', "three|three's|3s|trees|freeze|tree's|frees|treys|trey"],
  4: ['fours', "four|four's|4s|force|fores|fors|for's|faws"],
  5: ['fives', "five|five's|5s|fife|fifes|fyves|fibes|fibs|faves|vives"],
  6: ['sixes', "six|six's|6s|sexes|sex|sicks|sixers|sixs|sixths|sickses"],
};

export const ODD_FACE: SlotType = {
  0: ['zeros|zeroes|blanks'],
  7: ['sevens|seven'],
  8: ['eights|eight|ates'],
  9: ['nines|nine'],
  10: ['tens'],
  11: ['elevens'],
  12: ['twelves'],
};

/** AMAZON.NUMBER takes no synonyms, so other ways to say a quantity have this type. */
export const QUANTITY_WORDS: SlotType = {
  0: ['none', 'not any|not one|nil|nought|none at all|nothing'],
  1: ['a single', 'a|an|the one|single|a lone|one single|won|juan'],
  2: ['a couple of', 'a couple|couple of|a pair [of]|pair of|a brace of|double|to|too|tu'],
  3: ['trip', 'triple|trips|treble|a trio of|a hat trick of|tree|free'],
  4: ['quad', 'quadruple|for|fore|faux'],
  5: ['fife', 'hive'],
  6: ['half a dozen', 'a half dozen|half dozen|sex|sicks|sick'],
  8: ['ate'],
  9: ['nein'],
  10: ['tin|tan'],
  12: ['a dozen', 'dozen'],
};

const I_WILL =
  "(i|i'll|i'd|i shall|i'm going to|i want to|i'd like to|let's|let me|we|we'll|i'll have to|i have to|i've got to|i'd better|going to|imma|i'ma|i'm going to have to|i think i'll|i guess i'll|i'd rather|may as well|might as well)";
const THERE_ARE =
  "(there's|there are|there must be|there'll be|there's got to be|there have to be|there should be)";

/** A word or two of thinking aloud, before the bid proper. */
export const ASIDE: SlotType = {
  aside: [
    'in that case',
    "from my side|for my (turn|go|bid)|(let's|i'll) keep it (low|safe|small|going)",
    "i (won't|will not|can't) call [it|that|you]|i was going to (call|challenge) [it] but",
    "(i'll|i) (believe|trust) (you|that|it)|sounds (right|fair|good)",
    "that's (fair|believable|plausible)|could be|your call|(let's|i'll) make it interesting",
    '(time|got) to (raise|bluff|go up)',
    "i'm here|is it me|i've got no choice|i'll|i",
    "to begin with|sorry about that|i'm not calling (that|it|you)|i'm going to risk it and",
    "i'll risk it and",
    'all right|all righty|righto|righty|okey dokey|very well|great|lovely|brilliant|perfect|sweet',
    'excellent|beauty|gosh|goodness|wow|whoa|yikes|blimey|crikey|jeez|god|dear|my|boy|ugh|ha|aha',
    'yep|yup|yes yes|yeah nah|chalo|acha|accha|achha|arre|haan|theek hai',
    '(sod|screw|stuff|blow|damn|dang|darn) it|what the (heck|hell)|whatever|never mind|no worries',
    'no choice|i have no choice|fingers crossed|wish me luck|here goes nothing|go big|big bid',
    "bold move|tough one|tricky|that's (tough|tricky|easy|fine)|easy (one|peasy)",
    'nice and (easy|low|safe|simple)|(play|playing) it safe|to be safe',
    "(let's|i'll) (play it safe|keep it simple|start (small|low|easy)|be (brave|bold)|go big|risk it|push it|raise|go higher)",
    "keep it simple|(start|starting) (small|low)|i'm raising|i raise|i'm not calling|not calling",
    'where was i|hang on|hold on|wait|one (sec|second)|quickly|quick|first [of all]|next|finally',
    "on second thoughts|come on|go on then|my hands are wet|i'm ready|ready|got it|i see|i know",
    "i'm in|you're on|watch this|try this|how's this",
    'yes|fine|and|but|sure|go on|good|cool|easy|nice|wow|look|listen|probably|definitely|why not',
    'no problem|yes but',
    "i (think|guess|reckon|suppose|believe|feel)|let's see|let me (see|think)|(my|our) (turn|go)",
    'is it my (turn|go)|you know [what]|tell you what',
    "i'm back|here goes|here we go|this time|for me|to start [with]|for starters|i believe you",
    "i'll buy that|fair enough|i'll risk it|i'm feeling lucky",
  ],
};

/**
 * The words before a bid. `loose` ones could as well be about food, and after `moves`, "to" and
 * "for" are not two and four.
 */
export const LEAD: SlotType = {
  says: [
    'i bid',
    `${I_WILL} (bid|say|bet|claim|guess|call|try|declare|offer|risk|chance|choose|pick|have a (go|crack|stab) (at|with)) [at least]`,
    "(i'm|we're) (bidding|saying|guessing|calling|betting|feeling|claiming|playing)",
    '(my|our) [opening|first|next|new] (bid|guess|bet|call|raise|move|answer) [is|will be]',
    'so|okay|anyway|but no|reckon|guess|i did|i bed|i bit|eye bid|bid|bidding|say|try|bet|at least',
    'minimum|how about|opening bid|first bid',
    "(put me down|mark me down) for|it's got to be|[it] has to be|it must be|must be",
    "i'll go ahead and (say|bid)|got to be|it'll [have to] be",
    "(chuck|put|stick|count) (us|me) (down|in) for|call it|let's call it",
  ],
  loose: [
    'there are',
    `[i think|i reckon|i bet|i say|i believe|i'd say|i'll say|i guess|i'm sure|i'm guessing|i claim] [that] ${THERE_ARE} [at least]`,
    `[${I_WILL}] (do|take|put|put in)|let's have|i'll have|give me|gimme|let me (get|have)`,
    'lemme get',
  ],
  moves: [
    'raise to',
    `[${I_WILL}] go [with|for|to|up|up to|on to|ahead with|back to|in with|higher|higher with|straight to]`,
    `[${I_WILL}] (raise|up|bump|push|increase|step|crank) [it|that|you|the bid] [up] [to]`,
    `[${I_WILL}] (switch|change|move|swap|jump|take it|take that|bring it|drop) [it|over|up] (to|into)`,
    `[${I_WILL}] (open|start|begin|lead|kick off) [off|us off|the bidding] [with|on|at]`,
    `[${I_WILL}] make (it|that|mine|the bid|my bid)`,
    `[${I_WILL}] (counter|come back|answer|beat that|top that|raise|stick|respond) with`,
    "[i'm] (going|raising|opening|starting|switching|changing|moving|upping|bumping|making) [it] [up] [to|with|for|on]",
    "(i|i'll) see (that|you|your bid) and (raise [you|it] [to]|go|say|bid|make it)",
    "(i'll|let's) (play it safe|be safe|stay safe|take a (chance|punt|risk)|try my luck|gamble|bluff|push my luck|follow|continue|carry on) (with|on|and (say|bid|go))",
    "back to|on to|over to|i'll (plump|opt|settle|shoot) for",
  ],
  wonders: [
    "what about|maybe|perhaps|i'm thinking|it's|that's|is it|it could be|might be|i want|i need",
    'i wonder',
  ],
};

export const TAIL: SlotType = {
  bid: [
    'for me',
    "shall we|are there|whatever|no less|and that's (final|the truth|my bid|that)",
    "if you (like|please|dare)|all day|easy|easily|is what i (say|bid)|i'll say|i'd say",
    'should do [it]|and no more|and be done with it|go|done|there|here|today|ha|yes|for now',
    "on that [one]|to that|on this one|darling|dear|folks|everyone|boss|bro|let's say|shall we say",
    'fingers crossed|wish me luck|here goes|what do you say|have that|deal with it|for the win',
    'i (think|reckon|guess|suppose|say|bet|believe)|is (my|our) (bid|guess|bet|call)|it is',
    'this time|from (me|my side)|only',
    'at least|minimum|or more|on the table|in (total|all|play)|total|out there|altogether',
    'between (us|us all|all of us)|all together',
    'to (start|open|begin) [with|us off]|for starters|[try and] (beat|top) that|final answer',
    "why not|that's my bid|let's go|thank you|cheers",
    'your (turn|go|move)|over to you|how about that|take that|instead|probably|i mean it|go on',
    'for sure|definitely|surely|obviously',
    "i'm (sure|afraid)|no question|will do|sounds good|lock it in|there you go|call me if you dare",
    'my friend|buddy|pal|sir|love|baby|eh|na',
  ],
};

/** Between a slip and what was meant, in one breath. */
export const FIX: SlotType = {
  fix: [
    'no wait',
    "[no|wait|no wait] that's (too (many|high|low)|wrong|not right|no good) [make it]",
    "(no|wait) (i'll change that|let me change that|change that|let me think)|i take that back",
    'my (bad|mistake)|oh no|whoops|or no|or actually|or better|no hang on wait',
    'better make (it|that)',
    '[no|sorry|wait|oops|hang on|hold on] [no|sorry|wait|actually] (i mean|i meant|make that|make it|scratch that|change that to)',
    '[no|sorry|wait|oops|actually|hang on|hold on] (no|sorry|wait|oops|actually|hang on|hold on)',
    'or rather|rather|correction|nope|nah|no no no|forget that|cancel that|strike that|never mind',
    'on second thoughts|on second thought|not that',
  ],
};

export const CORRECTION: SlotType = {
  surely: [
    'i said',
    "[no|nope|no no|sorry|wait|no wait|wrong|that's wrong|you misheard [me]|you heard wrong|that's not what i said|undo [that]] (i said|i meant|i meant to say|we said|my bid was|it was|that was|it should be|that should be|that should have been)",
    '[no] (correct|change) my [last] bid to|[no] correct that to|correction|no i bid',
  ],
  maybe: [
    'no',
    '[no|sorry|oops] (nope|no no|sorry|wait|oops|actually|i mean)|no (make|change) (it|that) [to]',
    '(sorry|wait|oops) make (it|that)|change that to|scratch that|wait no',
  ],
};

const more = (number: string): string[] => [
  `${number} more [die|dice]`,
  `${number} (higher|up|extra|more of (those|them|the same|that)|more than (that|him|her|you))`,
  `(up|plus) ${number}`,
  `(raise|bump|up|increase|go up|push|take) [it|that|you|him|her|the bid] [up] by ${number} [die|dice|more]`,
  `(raise|bump|up|increase) [it|that|you|the bid] [up] ${number} [more]|go up ${number}`,
  `same (face|again|thing) [but|and] (${number} more [die|dice]|plus ${number}|${number} higher)`,
];

/** How many dice to add to the standing bid. */
export const STEP: SlotType = {
  1: [...more('one'), 'add one [more] [to that|to it|to the bid|on]'],
  2: more('two'),
  3: more('three'),
  perhaps: ['another one', '[add] another|a bit more'],
};

export const SAME: SlotType = {
  number: [
    'same number but',
    '[the|keep the] same (number|amount|quantity|count|number of dice) [but|but with|but in|of|in|with|on|only|and|but make it]',
    '[the] same [again|bid|thing] (but|but with|but in|with|in|only|but make it)|[just] as many',
    'that many',
    'keep the (number|quantity|count) [but|and] [go|go to|switch to|change [it] to|make it]',
  ],
  face: [
    'same face',
    '[the|keep the] same face [but|and|but make it|make it]|of the same [face]|of that face',
  ],
};

/** The words before a count of real dice. */
export const COUNTER: SlotType = {
  have: [
    'we have',
    '[between us|together|altogether|in total] (we|i) (have|have got|got|count|counted|make it|make that)',
    "(the|our) (count|total|answer) is|that makes|only|i've only got|we only have",
  ],
  recount: [
    'we had',
    '(we|i) [actually|really|only] had|there (were|was) [actually|only]|we actually (have|got)',
    '(the|our) (count|total) (was|should be|should have been)',
    '(change|correct|fix|make) the (count|total) [to]',
    "(we|i) (miscounted|counted wrong) [it was|it's|we have|we had|there were|there are]",
    "wrong count [it was|it's]|recount",
  ],
};
