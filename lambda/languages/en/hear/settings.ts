import type { Templates } from '../../hearing/grammar';
import type { SETTINGS } from '../../hearing/meanings/settings';

export const settings: Readonly<Record<keyof typeof SETTINGS, Templates>> = {
  newGame: {
    '[<please>|<want>] [start|play|begin|deal] ([a] [brand|whole] (new|fresh)|another|one more) (game|match)':
      'new game',
    '[<please>] (have|play|start) (a (new|fresh) one|another (one|go))': "let's have another go",
    '[<please>] (start|begin) [it|the (game|whole thing)] (over|again|afresh|from (scratch|the beginning)) [from scratch]':
      'start over',
    '[<please>] (restart [(the|this) game|from scratch]|reset the game)': 'restart the game',
    '[<please>] (play|deal) again|(^|<please>) go again|^ same again $|another round of skillname':
      'play again',
    '[<want>|i demand] [a] rematch|best of three': 'rematch',
    '[<please>] (start|begin|deal) a game (of|with) {ruleSet}': 'start a game of Dudo',
  },
  rules: {
    '<setUp> [the] {ruleSet} [rules|game|mode|version]': 'play Dudo',
    '[<asking>] [the] {ruleSet} (rules|game|mode|version)': 'classic rules',
    '(<want>|of|with) {ruleSet}': 'I want classic',
    '~ {ruleSet}': 'classic',
  },
  turnOn: {
    '[<asking>] (<turn> [back] on {feature}|[<turn>] {feature} [back] on)': 'turn on palifico',
    '[<asking>] (enable|allow|add|include|unmute|with|use|bring back|more) {feature}':
      'allow spot on',
    '[<please>] (bring|i want) {feature} back|<want> more {feature}': 'bring the sounds back',
    '[<please>] ({feature} (my dice|my hand|again)|start {feature})': 'whisper my dice',
    '~ [<want>|and] {feature}': 'palifico',
  },
  turnOff: {
    '[<asking>] (<turn> off {feature}|[<turn>] {feature} off)': 'sounds off',
    '[<asking>] (no|no more|without|less|enough [of|with]) {feature}': 'no wilds',
    '[<please>] (disable|remove|drop|stop|cut [out]|kill|mute|lose|quit|get rid of) {feature}':
      'stop whispering',
    "[i|we] don't [want|like|need|use|play with|allow] [any] {feature} [my dice]": "don't whisper",
  },
  noHouseRules: { '[<asking>] (no|without) house rules': 'no house rules' },
  level: {
    '(<setUp>|[<please>] make (it|them|<dial>|(the|these) <bots>)) {level} [mode|level]':
      'play on hard',
    '[<asking>] [the|a|an] {level} (mode|level|difficulty|<bots>|setting|game)': 'easy mode',
    '[<please>] (match|set it to|give me <bots> at) {level}': 'match my level',
    '(level|difficulty) {level}|^ {level} please': 'difficulty easy',
    '~ [<want>|on|at|and] {level}': 'easy',
  },
  tooEasy: {
    '[<please>] ((turn|bump|crank) up|raise|increase) the (difficulty|level)':
      'raise the difficulty',
    '[<please>] (turn|bump|put|crank) the (difficulty|level) up': 'bump the level up',
    '~ [(this|it|that|they|<dial>|these bots|you) <be>] [way|far|<aBit>] too easy [for me]':
      'too easy',
  },
  tooHard: {
    '[<please>] (turn down|lower|reduce|decrease) the (difficulty|level)': 'lower the level',
    '[<please>] (turn|put) the (difficulty|level) down': 'turn the difficulty down',
    '~ [(this|it|that|they|<dial>|these bots) <be>] [way|far|<aBit>] too (hard|difficult) [for me]':
      'this is too hard',
    '~ go easy on me': 'go easy on me',
  },
  bots: {
    '[<asking>] [against|versus|me and|only|the] ({number}|{one}) [{level}] <bots>': 'two bots',
    '[<please>] (set|change) [the] [number of] <bots> to {number}': 'set opponents to four',
    '[<asking>] {number} {level} (one|ones)|<setUp> against {number}': 'two normal ones',
  },
  noBots: {
    '[<asking>] (no|without [any]) <bots>': 'no bots',
    "~ [it's] (just|only) us": 'just us',
  },
  oneBot: { '[<asking>] (one on one|head to head)': 'head to head' },
  dice: {
    '[<asking>|start with] [only] {number} (dice|die) [each|apiece|per (player|person)]':
      'three dice each',
    '[<please>] (give (everyone|everybody|each player)|(set|change) [the] [number of] dice to) {number} [dice]':
      'give everyone four dice',
  },
  people: {
    '[<asking>] {number} players|<setUp> {number} (people|of us)': 'three players',
    '[<asking>] {number} (people|players|of us) (including|counting) me': 'six of us including me',
    '~ [<asking>|for] {number} (people|person|humans|player|of us) [playing]': 'two people',
  },
  justMe: { "~ [it's] (just|only) me": 'just me' },
  quickGame: {
    '[<asking>] [a] (quick|short|fast|quicker|shorter) (game|match)': 'a quick game',
    '~ [<asking>] a (quick|short|fast) one': 'a quick one',
  },
  fullGame: { '[<asking>] [a] (full|long|longer|full length) (game|match)': 'a full game' },
  realDice: {
    '[<asking>] [our|some|my] (real|actual|physical|proper|own) (dice|cups) [game|mode]':
      'we have real dice',
    "(we have [got]|we're using) [our|some] (dice and cups|cups and dice)":
      "we've got dice and cups",
    '[<asking>] (referee|party|family) (mode|game)': 'family mode',
    '[<please>] (be (our|the) referee|referee (for us|our game))': 'be our referee',
  },
  rivals: {
    '[<please>] play (against|with) <rivals>': 'play against Tiger and Otter',
    '(against|versus|vs|me (and|versus|against)) <rivals>': 'me against Fox',
    '~ ^ [only|with] <rivals> $': 'Tiger and Otter',
  },
  addRival: {
    '[<please>] (add|invite|bring in|bring back) {character} [to the (table|game)]': 'add Badger',
  },
  dropRival: {
    '[<please>] (without|remove|drop|get rid of|kick [out]) {character} [from the (table|game)]':
      'get rid of Fox',
    '[<please>] take {character} (out|off) [[of] the (table|game)]': 'take Owl out of the game',
  },
  swapRival: {
    '[<please>] (swap|replace|switch) [out] {character} [out] (for|with) ({character}|someone else)':
      'swap Fox for Otter',
  },
  newFaces: {
    '[<asking>] [against] [some] (different|new|other) (opponents|bots|characters)':
      'new opponents',
    '[<please>] (change|shuffle|swap) [the|my] (opponents|bots|characters)': 'change the bots',
    '<setUp> against (someone|somebody) (else|new|different)': 'play against someone new',
  },
  chooseRules: {
    '[<please>] (change|switch|choose|pick) [the] (rules|rule set|settings)': 'change the rules',
    '[<asking>] (different|other) rules': 'different rules',
    'what [other] (rules|rule sets) (are there|can (i|we) play)': 'what other rules are there',
  },
  chooseOpponents: {
    '[<please>] (change|set|choose) the number of (<bots>|players)': 'change the number of bots',
    '[<asking>|add] (more|fewer|less) (<bots>|players)': 'more opponents',
    '[<please>] (add|remove) (a|an|another|one more) <bots>': 'add another bot',
  },
  chooseLevel: {
    '[<please>] (change|set|choose|adjust) [the] (level|difficulty [level])': 'change the level',
  },

  style: {
    '[<please>] (be|keep it|make it) [<aBit>] [more] {style}': 'be brief',
    '[<asking>] {style} (mode|style)|^ [back to] {style} $': 'chatty mode',
  },
  lessTalk: {
    '[<please>] (talk|say|chat) [<aBit>] less|less (talk|talking|waffle|of the (waffle|chat))':
      'talk less',
    '[<please>] keep it (short|snappy)|shorter (answers|replies)|fewer words': 'keep it short',
    "(don't|<please> not|stop|quit) (<talk> so much|be so (chatty|wordy))": "don't talk so much",
    "~ you talk too much|[you're] too (chatty|wordy)|too much (talking|chat)|get to the point":
      'you talk too much',
  },
  moreTalk: { '[<please>] (talk|chat) [<aBit>] more': 'talk more' },
  pace: {
    '[<please>] (<talk>|go|be) [<aBit>] {pace} [for me]': 'speak more slowly',
    '^ [<aBit>|little|back to] {pace} [please] $': 'normal speed',
  },
  tooFast: {
    '[<please>] slow [it|things|your speech] down [<aBit>]': 'slow down',
    "(don't|<please> not|stop) (<talk>|go) so (fast|quickly)": "don't talk so fast",
    "(you talk|you're (<talk>|going)) [way|<aBit>|far] too (fast|quickly)":
      "you're talking too fast",
    "~ [that's|you're] [way|<aBit>] too (fast|quick)|not so fast": 'too fast',
  },
  tooSlow: {
    '[<please>] speed [it|things|your speech] up [<aBit>]': 'speed up',
    "(don't|<please> not|stop) (<talk>|go) so (slow|slowly)": 'could you not talk so slowly',
    "you're (<talk>|going) [way|<aBit>|far] too (slow|slowly)": "you're going too slowly",
    "~ [that's|you're] [way|<aBit>] too slow|hurry up": 'too slow',
  },
  speakUp: {
    '[<please>] (speak up|(say|read) my (dice|hand) (out loud|aloud|normally))': 'speak up',
    "~ you're too quiet|i can't hear you": "you're too quiet",
    "no need to whisper|i can't hear (the whisper|you when you whisper)": 'no need to whisper',
  },
};
