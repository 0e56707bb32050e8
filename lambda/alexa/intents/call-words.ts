import type { Patterns, SlotType } from './intent';

const THEY_ARE = "(you're|your|he's|she's|they're|someone's|somebody's)";
const I_WILL =
  "(i|i'll|i'm going to|i want to|i'd like to|let's|i have to|i'll have to|i've got to|i'm going to have to|going to|i think i'll|i must|we)";
const SUCH_A = '[such] a [big|total|complete|massive|big fat|dirty|filthy|rotten|little|blatant]';

/** Nothing in an intent without slots can be checked, so these must be unmistakable. */
export const LIAR_PHRASES: Patterns = [
  'liar [liar] [pants on fire]',
  '(you|you big|you little|you dirty|you filthy|what a|big fat|you big fat) liar',
  "[i think] (you're|he's|she's) (lying|bluffing|a liar)",
  "(i|i'll) (call|say) liar|[i'm] calling liar|call liar",
  "(i|i'll) call (your|his|her|that) bluff",
  '[i] challenge|i challenge (that|you)',
  "i doubt (it|that)|i don't believe (you|it|that|him|her)",
  'lift the cups',
];

export const CALL: SlotType = {
  /** These are offered back even among other words, as a kitchen has little use for them. */
  plain: [
    'liar',
    'lying|bluffing|bluff|a bluff|a lie|liars|fibber|bluffer|pants on fire',
    "[you|what a|you're] [big|little|dirty|filthy|big fat|rotten|bloody|cheeky|total|filthy little|dirty little|dirty rotten] (liar|fibber|bluffer)",
    `${THEY_ARE} ${SUCH_A} (liar|fibber|bluffer)`,
    `${THEY_ARE} [definitely|totally|clearly|obviously|surely|simply] (lying|bluffing|fibbing|telling (fibs|lies|porkies)|making (it|that) up)`,
    "you're lying (to me|through your teeth)|you lie|(you're|he's|she's) full of it",
    'you (must|have to|have got to) be (lying|bluffing)|stop (lying|bluffing)',
    `(that's|it's|this is|that has to be|that's got to be|that must be|sounds like|i smell) ${SUCH_A} (lie|bluff|fib)`,
    'what a (lie|bluff|fib)',
    `[${I_WILL}] call (your|his|her|their|the|that|this) bluff`,
    "[i'm] calling (your|his|her|their|the|that|this) bluff",
    `[${I_WILL}] challenge [that|it|this|you|him|her|them|the bid|that bid|your bid]`,
    "[i'm] challenging [that|you|it]",
    `[${I_WILL}] call (you|him|her|them) a liar|[i'm] calling (you|him|her|them) a liar`,
  ],
  liar: [
    'lyre',
    'lier|lyer|liah|lia|lawyer|lyar|lire|lies|all lies|i doubt|doubt it|doubt|lie are|lye are',
    'i [highly|seriously|very much|totally] doubt (it|that|you|him|her|the bid|that bid) [very much]',
    "[i] don't (believe|buy) (you|it|that|this|him|her|them|that bid|a word [of it|of that]) [at all|one bit|for a (second|minute|moment)]",
    "[i'm] not (buying|believing|having) (it|that|you)",
    "[let's] (lift|raise) (the|your|those) (cups|cup)|cups up|lift (them|em) [up]",
    "(show|reveal) [me|us] your dice|(show|reveal) the dice|let's see (your|those) dice",
    `(${I_WILL} call|i'm calling) [it|that|this|that bid|(it|that|you|him|her) (out|on that)]`,
    "i call you|i'm calling you",
    "(that's|i call|i'm calling|calling) (bull|bullshit|b s|bs|baloney)",
  ],
  dudo: ['dudo', 'dodo|doodoo|doo doo|dude oh|doodo|do do|dudu|doo dough'],
  calza: [
    'spot on',
    'calza|kalza|calsa|calzar|exact|exact call|dead on|spot on call|spot on exactly',
    'exactly right spot on',
    '(that|the|this|your|his|her) bid is (spot on|exact|exactly right|bang on|dead on)',
    "(i think|i reckon|i say|i bet|i'd say) (that's|it's|the bid is) (spot on|exact|exactly right|exactly that|bang on)",
  ],
  perhapsLiar: [
    'rubbish',
    'nonsense|no way|no chance|not a chance|never|impossible|as if|yeah right|baloney|bull',
    'bullshit|b s|bollocks|cheat|cheater|false|lie|layer|lair|leia',
    "call|call it|prove it|show (me|them|us|em)|reveal|let's see (them|em)",
    "that's (rubbish|nonsense|not true|impossible|too many|too high|ridiculous)|too (many|high)",
    "i don't think so",
    "you must be joking|you're (joking|kidding|wrong)|pull the other one|get out of here",
    'come off it',
  ],
  perhapsCalza: [
    'exactly',
    'calzone|precisely|bang on|on the nose|on the money|exactly right',
    "that's (exactly right|exact|spot on|exactly it)|it's (spot on|exact)",
  ],
};

/** What people blurt out before a call. */
export const REACTION: SlotType = {
  reaction: [
    'no way',
    "you're having a laugh|you're dreaming|tell him he's dreaming|in your dreams|dream on",
    "get (real|lost|stuffed)|don't be (silly|daft)|who are you kidding|i wasn't born yesterday",
    "nice one|too far|you've gone too far|that's a stretch|i've had enough|enough is enough",
    'it has to be a lie|caught you|busted',
    "wait|wait no|hang on|hold on|but|and|all right|not true|false|wrong|i'm afraid|that's it",
    "get out [of here]|come off it|pull the other one|you're (kidding|joking)",
    "are you (kidding|joking|serious)|seriously|no sir|no no no|i'm not having (it|that)|can't be",
    "that can't be (right|true)|not buying it|unlikely",
    "i don't think (there are that many|that's true)|raise no|let's see (them|em)",
    'show (me|them|us)|i was going to raise but no|got to be a bluff|sod it|fine then|in that case',
    'this time',
    'no|nope|nah|no no|yes|fine|ha|haha|aha|wow|come on|go on|nice try|good try|enough',
    'that does it|got you|gotcha',
    'no chance|not a chance|never|impossible|as if|rubbish|nonsense|absolutely not|not likely',
    "not possible|i don't think so|you must be joking",
    "[that's] [way|far] too (many|high|much)",
    "that's (rubbish|nonsense|not true|impossible|ridiculous|enough)|there aren't that many",
    "i (don't believe|don't buy|doubt) (you|it|that)|i'm not buying (it|that)",
    "you're (lying|bluffing)|that's a (lie|bluff)|liar [liar]|bluff|dudo",
    "i (think|reckon|bet|guess|know|believe)|i'm sure|i can't (raise|go higher|beat that)",
    'i (have|have got) none [of those|of them]',
  ],
};

export const CALL_LEAD: SlotType = {
  call: [
    'i call',
    `${I_WILL} (call|say|go|go with|go for|declare) [it|that|that one]`,
    "so|call|calling|i'm (calling|saying|going|going with|going for) [it|that]|my call is",
  ],
};

/** Words that turn a bid into a call on it. */
export const VERDICT: SlotType = {
  liar: [
    "there aren't",
    "no way (there's|there are|are there|is there)|there's no way (there's|there are)|there isn't",
    "there can't be",
    "i (don't believe|don't think|doubt) [that] (there's|there are)",
    "i (don't believe|doubt|challenge) [your|the]",
    '[i call] liar (on|to) [your|the]',
    "(liar|you're lying|rubbish|no) (there aren't|there isn't|there's no way there are)",
  ],
  calza: [
    'exactly',
    "(there's|there are|it's|i say|i call|i think there are) exactly|precisely",
    '(spot on|calza) [on|at]',
  ],
};

export const ACCUSATION: SlotType = {
  liar: [
    'is lying',
    'is [definitely|totally|clearly] (lying|bluffing|fibbing|a liar|telling (fibs|lies|porkies)|making it up)',
    "[you're] (lying|bluffing)|you're a liar|[you] liar|i call liar on|liar on|bluff|a liar|out",
    "i (don't believe|doubt|challenge) [you]|[i'll] challenge|i'm challenging",
  ],
};

export const UNDO: SlotType = {
  undo: [
    'undo',
    "[no|wait|sorry|oops] [let me|i want to|i'd like to|can i|i need to] (change|take back|redo|undo|fix) my [last] (bid|move)",
    "you got my bid wrong|you misheard my [last] bid|[no] that's wrong i didn't (say|bid) that",
    '[no] you heard me wrong|[oops] i (made a mistake|bid the wrong thing|said the wrong thing)',
    "go back [one]|that was a mistake|i didn't mean to (bid|say) that|that's not what i wanted",
    '[no|wait|sorry] (undo|take back|cancel|scratch|withdraw) (that|it|my bid|my last bid|that bid|my move|my last move|the last bid|my call)',
    "[no|wait|sorry] [i|i'll|i want to|i'd like to|can i|let me] take (that|it|my bid|my last bid) back",
    'take back|[no|wait] undo|can i undo [that]',
    "[no|wait] that's not (what i said|my bid|what i meant|what i bid)|[no] that wasn't my bid",
    "[no] i (didn't|never) (say|said|mean|bid) that",
    '[no] you (misheard|misunderstood) [me]|[no] you (heard|got) [me|that|it] wrong',
    "[no] (wrong bid|that's the wrong bid)|i didn't (say|call) liar",
  ],
};
