import type { SlotType } from './intent';

/** A closed list: fuzzy matching would turn flour into four. */
export const FACE: SlotType = {
  1: [
    'ones',
    "one|one's|1s|once|wons|aces|ace|ace's|aises|pacos|paco|singles|wilds|wild|wild ones|wild aces|wild cards|jokers|joker",
  ],
  2: ['twos', "two|two's|2s|toos|too's|tos|tues|twoes|deuces|deuce|duces|juices"],
  3: ['threes', "three|three's|3s|trees|tree|tree's|frees|freeze|treys|trey|trays"],
  4: ['fours', "four|four's|4s|force|fores|fors|for's|faws"],
  5: ['fives', "five|five's|5s|fife|fifes|fyves|hives|vives"],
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
  1: ['a single', 'a|an|single|a lone|one single|won|juan'],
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

const ASIDE =
  "[yes|yeah|fine|and|but|in that case|i think|i guess|i reckon|i suppose|let me see|let's see]";
const I_WILL =
  "(i|i'll|i'd|i'm going to|i'm gonna|i want to|i'd like to|let's|let me|we|we'll|i'll have to)";
const THERE_ARE =
  "(there's|there are|there must be|there'll be|there's got to be|there have to be|we've got)";

/** The words before a bid. After `moves`, "to" and "for" are not two and four. */
export const LEAD: SlotType = {
  says: [
    'i bid',
    `${ASIDE} ${I_WILL} (bid|say|bet|claim|guess|call|do|try|take|have a go with) [at least]`,
    `[i think|i reckon|i bet|i say|i believe|i'd say|i'll say|i guess|i'm sure|i'm guessing|i claim] [that] ${THERE_ARE} [at least]`,
    "(i'm|we're) (bidding|saying|guessing|thinking|calling|betting|feeling|claiming)",
    '(my|our) [opening|first|next] (bid|guess|bet|call|raise|move) (is|will be)',
    'bid|say|try|bet|at least|how about|maybe|perhaps|probably|definitely|yes|yeah|fine|and|in that case|go on',
    "i think|i reckon|i believe|i suppose|let's see|let me see|let me think|my turn|my go|opening bid|first bid",
    "put me down for|it's got to be|it has to be|must be|gotta be|call it|let's call it|let's have",
  ],
  moves: [
    'raise to',
    `[[fine|and|in that case|i think] ${I_WILL}] go [with|for|to|up to|on to]`,
    `[${I_WILL}] (raise|up|bump|push|increase) [it|that|you|the bid] [up] [to]`,
    `[${I_WILL}] (switch|change|move|swap|jump|take it|take that) [it|over|up] (to|into)`,
    `[${I_WILL}] (open|start|begin|lead|kick off) [off|us off|the bidding] [with|on|at]`,
    `[${I_WILL}] make (it|that|mine)`,
    `[${I_WILL}] (counter|come back|answer|beat that|top that) with`,
    "[i'm] (going|raising|opening|starting|switching|changing|moving) [up] [to|with|for|on]",
    "i('ll| will|) see (that|you|your bid) and raise [you|it] [to]",
  ],
  wonders: ["what about|it's|that's|is it|it could be|might be|give me|i want|i need|i wonder"],
};

export const TAIL: SlotType = {
  bid: [
    'for me',
    'i (think|reckon|guess|suppose|say|bet|believe)|is my (bid|guess|bet|call)|it is|this time|from me',
    'at least|or more|on the table|in (total|all|play)|out there|altogether|between us|all together',
    "to (start|open|begin) [with]|for starters|beat that|top that|final answer|why not|that's my bid|let's go|thank you",
    'your (turn|go|move)|over to you|how about that|take that|instead|mate|maybe|i mean it|go on',
  ],
};

/** Between a slip and what was meant, in one breath. */
export const FIX: SlotType = {
  fix: [
    'no wait',
    '[no|sorry|wait|oops|hang on|hold on] [no|sorry|wait|actually] (i mean|i meant|make that|make it|scratch that|change that to)',
    '[no|sorry|wait|oops|actually|hang on|hold on] (no|sorry|wait|oops|actually|hang on|hold on)',
    'or rather|rather|correction|nope|nah|no no no|forget that|cancel that|strike that|never mind|on second thoughts|on second thought|not that',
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
    '[no|sorry|oops] (nope|no no|sorry|wait|oops|actually|i mean)|no (make|change) (it|that) [to]|(sorry|wait|oops) make (it|that)|change that to|scratch that|wait no',
  ],
};

const more = (number: string): string[] => [
  `${number} more`,
  `${number} (higher|up|extra|more of (those|them|the same|that)|more than (that|him|her|you))`,
  `(up|plus|add) ${number}|add ${number} (more|to that|to it)`,
  `(raise|bump|up|increase|go up|push|take) [it|that|you|the bid] [up] by ${number}`,
  `(raise|bump|up|increase) [it|that|you|the bid] [up] ${number} [more]|go up ${number}`,
  `same (face|again|thing) [but|and] (${number} more|plus ${number}|${number} higher)`,
];

/** How many dice to add to the standing bid. */
export const STEP: SlotType = {
  1: more('one'),
  2: more('two'),
  3: more('three'),
  perhaps: ['another one', 'another|a bit more'],
};

export const SAME: SlotType = {
  number: [
    'same number but',
    '[the|keep the] same (number|amount|quantity|count|number of dice) [but|but with|but in|of|in|with|on|only|and|but make it]',
    '[the] same [again|bid|thing] (but|but with|but in|with|in|only|but make it)|[just] as many|that many',
    'keep the (number|quantity|count) [but|and] [go|go to|switch to|change to|make it]',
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
    "(the|our) (count|total|answer) is|that makes|only|just the|i've only got|we only have",
  ],
  recount: [
    'we had',
    '(we|i) [actually|really|only] had|there (were|was) [actually|only]|we actually (have|got)',
    '(the|our) (count|total) (was|should be|should have been)|(change|correct|fix|make) the (count|total) [to]',
    "(we|i) (miscounted|counted wrong) [it was|it's|we have|we had|there were|there are]|wrong count [it was|it's]|recount",
  ],
};
