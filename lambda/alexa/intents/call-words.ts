import type { Patterns, SlotType } from './intent';

const THEY_ARE = "(you're|he's|she's|they're)";

/** Nothing in an intent without slots can be checked, so these must be unmistakable. */
export const LIAR_PHRASES: Patterns = [
  'liar [liar] [pants on fire]',
  '(you|you big|you little|you dirty|you filthy|what a|such a|big fat|you big fat) liar',
  `[i think|i reckon|i say|i bet|i know|no|no way|nah] ${THEY_ARE} (lying|bluffing|fibbing|a liar|telling fibs|telling lies|telling porkies|making it up|making that up)`,
  "[i think|i reckon|no] (that's|it's) (a lie|a bluff|a fib)",
  "(i|i'll|i'm going to|i'm gonna|i want to|i'd like to|let's|i have to|i've got to|we) (call|say) [you a|him a|her a] liar",
  "[i'm] calling [you a|him a|her a] liar|call liar|no liar",
  "[i|i'll|i'm going to|i'm gonna|i want to|let's] call (your|his|her|their|the|that) bluff",
  "[i'm] calling (your|his|her|their|the|that) bluff|(i|i'll) call bluff|call bluff",
  "[i|i'll|i'm going to|i want to|i'd like to|let's] challenge [that|it|you|him|her|them|the bid|that bid|your bid]",
  "i'm challenging [that|you]",
  'i doubt (it|that|you|him|her|the bid|that bid) [very much]',
  "i don't (believe|buy) (you|it|that|him|her|them|that bid|a word of it|a word of that)",
  "i'm not buying (it|that)",
  "[let's] (lift|raise) (the|your|those) cups|cups up|lift them up",
  "show (me|us) (your|the) dice liar|let's see (your dice|those dice)|show your dice",
  "(i|i'll) call|i'm calling|(i|i'll) call (it|that|you|him|her) out|(i|i'll) call that [bid]|i'm calling (you out|that|it)|you lie",
];

export const CALL: SlotType = {
  /** Offered back even among other words, as a kitchen has little use for it. */
  plain: ['liar', 'lying|bluffing|bluff|a bluff|a lie|liars|fibber|bluffer'],
  liar: ['lyre', 'lier|lyer|liah|lia|lawyer|lyar|lies|i doubt|doubt it|doubt'],
  dudo: ['dudo', 'dodo|doodoo|doo doo|dude oh|doodo|do do'],
  calza: ['spot on', 'calza|kalza|calsa|calzar|exact|exact call|dead on|spot-on call'],
  perhapsLiar: [
    'rubbish',
    'nonsense|no way|no chance|not a chance|never|impossible|as if|yeah right|baloney|bull|bullshit|b s|bollocks|cheat|cheater|false|lie|layer|lair|leia|call|call it|prove it|show me|show them|show us|reveal',
    "that's (rubbish|nonsense|not true|impossible|too many|too high|ridiculous)|too (many|high)|i don't think so|you must be joking|you're (joking|kidding|wrong)|pull the other one|get out of here|come off it",
  ],
  perhapsCalza: [
    'exactly',
    "calzone|precisely|bang on|on the nose|on the money|exactly right|that's (exactly right|exact|spot on|exactly it)|it's (spot on|exact)",
  ],
};

export const CALL_LEAD: SlotType = {
  call: [
    'i call',
    "(i|i'll|i'm going to|i'm gonna|i want to|i'd like to|let's|we|i think i'll) (call|say|go|go with|go for) [it|that]",
    "call|calling|i'm (calling|saying) [it|that]|you|you're a|yes|no",
  ],
};

/** Words that turn a bid into a call on it. */
export const VERDICT: SlotType = {
  liar: [
    "there aren't",
    "no way (there's|there are|are there|is there)|there's no way (there's|there are)|there isn't|there can't be",
    "i (don't believe|don't think|doubt) [that] (there's|there are)|i (don't believe|doubt|challenge) [your|the]",
    '[i call] liar (on|to) [your|the]',
  ],
  calza: [
    'exactly',
    "(there's|there are|it's|i say|i call|i think there are) exactly|precisely|(spot on|calza) [on|at]",
  ],
};

export const ACCUSATION: SlotType = {
  liar: [
    'is lying',
    "is (bluffing|fibbing|a liar)|[you're] (lying|bluffing)|you're a liar|[you] liar|i call liar on|liar on",
    "i (don't believe|doubt|challenge) [you]|[i'll] challenge|i'm challenging",
  ],
};

export const UNDO: SlotType = {
  undo: [
    'undo',
    '[no|wait|sorry] (undo|take back|cancel|scratch|withdraw) (that|it|my bid|my last bid|that bid|my move|my last move|the last bid|my call)',
    "[no|wait|sorry] [i|i'll|i want to|i'd like to|can i|let me] take (that|it|my bid|my last bid) back|take back|[no|wait] undo|can i undo [that]",
    "[no|wait] that's not (what i said|my bid|what i meant|what i bid)|[no] that wasn't my bid|[no] i (didn't|never) (say|said|mean|bid) that",
    "[no] you (misheard|misunderstood) [me]|[no] you (heard|got) [me|that|it] wrong|[no] (wrong bid|that's the wrong bid)|i didn't (say|call) liar",
  ],
};
