import { CHARACTERS } from '../../../bots/cast';
import { COLOURS } from '../../../match/names';
import { ALIASES } from '../../../player/aliases';
import type { Pattern } from '../../hearing/patterns';
import type { Lexicon } from '../../hearing/slots';

/** The code's own names for these are English. */
function named<Name extends string>(
  names: readonly Name[],
  words: (name: Name) => Pattern,
): Record<Name, Pattern> {
  return Object.fromEntries(names.map((name) => [name, words(name)])) as Record<Name, Pattern>;
}

export const lexicon: Lexicon = {
  numbers: {
    1: '[a|one] (single|lone|solitary)',
    2: '[a] (couple|pair|brace) [of]|double',
    3: 'trip|trips|triple|treble|[a] (trio|hat trick) of',
    4: 'quad|quadruple',
    6: 'half a dozen|[a] half dozen',
    12: '[a] dozen',
  },
  misheardNumbers: {
    1: 'won|juan',
    2: 'to|too|tu',
    3: 'tree|free',
    4: 'for|fore|faux',
    5: 'fife|hive',
    6: 'sex|sicks|sick',
    8: 'ate',
    9: 'nein',
    10: 'tin|tan',
  },
  one: 'a|an',
  none: '(none|zero|nil|nought|nothing|zilch|not (any|one|a single one)|nobody has any) [at all]',
  no: "no|(don't|doesn't|haven't|hasn't) (have|got) (any|one)|(aren't|haven't|hasn't) any",
  digits: {
    0: 'oh|o|nought',
    ...Object.fromEntries([...'0123456789'].map((digit) => [digit + digit, `double ${digit}`])),
    '00': 'double (oh|o|zero)',
  },
  faces: {
    1: 'ones|aces|pacos',
    2: 'twos|deuces',
    3: 'threes|treys',
    4: 'fours',
    5: 'fives',
    6: 'sixes',
  },
  oneFace: { 1: 'one|ace|paco', 2: 'two|deuce', 3: 'three|trey', 4: 'four', 5: 'five', 6: 'six' },
  misheardFaces: {
    1: 'wons|aises|singles|once',
    2: "toos|too's|to's|tos|tues|duces",
    3: "trees|freeze|tree's|frees",
    4: "force|fores|fors|for's|faws",
    5: 'fife|fifes|fyves|fibes|faves|vives|fires',
    6: 'sexes|sex|sicks|sics|sixers|sixths|sickses',
  },
  nearFaces: { 1: 'eights|eight|ates' },
  wilds: 'wilds|jokers|wild (ones|aces|cards)',
  oneWild: 'wild|joker',
  declaring: `
    [i (think|guess|reckon|suppose|believe)] (<iWill>|i'd) (<say>|<go>)
    i (think|believe|reckon|figure) <thereAre>|(i'm|we're|i (will|would) be) (<saying>|<going>)
    (my|our) [opening|first|next|final|official] (bid|guess|bet|call|move|answer) [is|will be|would be]`,
  corrections: {
    surely: `
      [no|no no|sorry|wait|wrong] (i said|i meant [to say|to bid]|we said|my bid was)
      [no|sorry] [it|that] should (be|have been)|(no|wrong|sorry) (it was|that was|i bid)
      correction|[no] (correct|change) (my [last] bid|that) to
      <misheard> [i said|i meant|it was|i bid]|undo [that]`,
    maybe: `
      wait|[wait|hang on|hold on] <slip> [<slip>|wait] [<slip>] [(make|change) (it|that) [to]]
      [no] not (<aBid>|{faces} [{faces}]) [but]`,
  },
  apology: 'sorry|oops|whoops|actually|wait',
  instead: '(not|instead of|rather than) (<aBid>|{faces}|{number})',
  characters: named(CHARACTERS, (name) => `[the|mr|mister|miss|mrs] (${name}|${name}s|${name}es)`),
  colours: named(COLOURS, (name) => `[the] ${name} [player|cup]`),
  me: 'i|me|mine',
  notMe: "i'm not [called]|this is not|my name is not",
  aliases: named(ALIASES, (name) => `[the] ${name}`),
  notNames: `
    {character}|i|me|you|he|him|she|her|we|us|they|them|it|this|that|there|here|who|what
    someone|somebody|nobody|everyone|anyone|later|back|tomorrow|tonight|again|now|soon|sometime|maybe
    crazy|mad|stupid|out|up|in|on|off|not|no|yes|a|an|the|my|please|okay|then|liar|player|players
    good|fine|fun|done|sure|sorry|ready|right|wrong|stuck|thinking|thanks|your|let's|to|{feature}
    hungry|starving|tired|busy|bored|cold|hot|late|home|cooking|coming|going|trying|raining|boiling
    doubt|need|idea|problem|worries|way`,
  levels: {
    easy: 'easy|beginner|easiest',
    normal: 'normal|medium',
    hard: 'hard|difficult|expert|hardest',
    up: '[<aBit>] (harder|meaner|tougher|smarter|stronger|more (difficult|challenging))',
    down: '[<aBit>] (easier|gentler|weaker|dumber|less (difficult|hard|brutal|tough))',
    mine: '(my|your) [own] (level|standard|strength)|own level|the bots to me',
  },
  ruleSets: {
    classic: 'classic|(standard|plain|basic|normal|regular) (rules|version)',
    wild: 'wild [ones]|wilds|(ones|aces) [are] wild',
    dudo: 'dudo|perudo|dodo|peru do|cacho',
  },
  features: {
    palifico: '[the] (palifico|palafico|pacifico) [rule|round|rounds]',
    calza: '[the] (spot on|calza|exact) [calls|call|rule]',
    wilds: '[the] (wilds|wild ones|wild aces|jokers)',
    sounds: '[the|those|all the] (sound|sounds|[sound] effects|noises|dice (noise|noises|sounds))',
    whisper: '[the] (whisper|whispers|whispering)',
    banter: '[the|your|all the] (chat|chatter|banter|chit chat|commentary|(trash|small) talk)',
  },
  styles: {
    brief: 'brief|briefer|concise|less (chatty|wordy|talkative)',
    normal: '(normal|usual|regular) (chat|style|banter)',
    chatty: 'chatty|talkative|chattier',
  },
  paces: {
    slower: 'slower|[more] slowly|slow',
    faster: 'faster|quicker|more quickly',
    normal: '[at] [a|your] (normal|usual|regular) (speed|pace)|normally',
  },
  terms: {
    bid: 'bid|bids|bidding',
    raise: 'raise|raises|raising|higher bid|beat a bid|outbid',
    liar: 'liar|[a] call|calling|challenge|challenging|(call|calling|say) (liar|a bluff)',
    calza: '[call|calling] (calza|calzo|spot on|exact)',
    palifico: 'palifico|palafico|pacifico|palifico round',
    aces: '[bid|bidding] (ace|aces|ones|pacos|paco)',
    classic: 'classic [rules]',
    wild: 'wild [ones]|wilds|joker|jokers',
    dudo: 'dudo|perudo',
    face: 'face|faces|deuce|deuces|trey|treys|pips',
    hand: 'hand',
    round: 'round',
    showdown: 'showdown|show down|reveal',
    bluff: 'bluff|bluffing|bluffs',
    tell: 'a tell|tells|tell mean|tell is',
    winning: 'win|winning|wins|lose|losing|run out|game end|the (aim|goal|object|point)',
    levels: 'level|levels|difficulty|easy|hard',
    takeBack: 'undo|take back|mishear|misheard',
    realDice: '(real|own) dice|referee|family mode',
    tour: 'tour|feat|feats',
    daily: 'daily [deal]|streak',
    score: '[daily] (score|scored|scoring|par|points)|daily deal (score|scored)',
    rating: 'rating|ratings|rated',
    club: 'club|clubs',
  },
  units: {
    1: '[more|quick] (second|seconds|sec|secs)',
    60: '[more|quick] (minute|minutes|min|mins)',
    3600: 'hour|hours',
  },
  ordinals: Object.fromEntries(
    'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'
      .split(' ')
      .map((word, index) => [index + 1, word]),
  ),
};
