import { CHARACTERS } from '../../bots/cast';
import type { Term } from '../../dialogue/topics';
import { COLOURS, type Name } from '../../match/names';
import type { Patterns, SlotType } from './intent';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const BOTS =
  '(bot|bots|opponent|opponents|robots|computers|computer player|computer players|other player|other players|others)';
const LEVEL_WORDS = {
  easy: '(easy|beginner|gentle)',
  normal: '(normal|medium)',
  hard: '(hard|difficult|tough|expert)',
};
const PALIFICO = '(palifico|palafico|pacifico)';
const CALZA = '(spot on|calza|exact|exact calls|spot on calls|the spot on rule)';

const on = (rule: string): string =>
  `${rule} [on]|(turn|switch|put) on ${rule}|(turn|switch|put) ${rule} on|(enable|allow|add|include) ${rule}`;
const off = (rule: string): string =>
  `${rule} off|(turn|switch) off ${rule}|(turn|switch) ${rule} off|(no|no more|without|disable|remove|drop) ${rule}`;

function counts(): [string, Patterns][] {
  return NUMBERS.flatMap((word, count): [string, Patterns][] => {
    const number = count === 1 ? '(one|a single|a)' : count === 2 ? '(two|a couple of)' : word;
    const levels = Object.entries(LEVEL_WORDS).map(([level, words]): [string, Patterns] => [
      `bots_${count}-level_${level}`,
      [`[against] ${number} ${words} (one|ones|bot|bots|opponent|opponents)`],
    ]);
    return [
      [
        `bots_${count}`,
        [`[against|versus|me and|only] ${number} ${BOTS}|against ${word} [players]`],
      ],
      [`dice_${count}`, [`[only] ${word} (dice|die) [each|apiece|per player|per person]`]],
      [
        `people_${count}`,
        [
          `[for] ${word} (people|person|players|player|humans|seats) [playing|in total]`,
          `[the] ${word} of us [including me|playing]`,
        ],
      ],
      ...(count >= 1 && count <= 5 ? levels : []),
    ];
  });
}

/** Each id spells its changes: `bots_2-level_easy`. */
export function optionType(): SlotType {
  const options: Record<string, Patterns> = {
    set_classic: [
      'classic',
      '[the] (classic|standard|plain|basic|normal) (rules|game)|no wilds|no wild ones|nothing wild',
      'without wilds|wilds off|turn (off wilds|wilds off|off wild ones|wild ones off)',
      "ones (not|aren't) wild",
    ],
    set_wild: [
      'wild ones',
      'wild [ones] rules|wild|wilds [on]|ones [are] wild|make ones wild',
      'turn (on wilds|wilds on|on wild ones|wild ones on)',
    ],
    set_dudo: ['dudo rules', '[the] (dudo|perudo|dodo|peru do|cacho) [rules|game]'],
    palifico_on: ['palifico on', on(PALIFICO)],
    palifico_off: ['palifico off', off(PALIFICO)],
    calza_on: ['spot on calls', on(CALZA)],
    calza_off: ['spot on off', off(CALZA)],
    'palifico_off-calza_off': ['no house rules'],
    level_up: [
      'harder',
      '[a bit] (harder|tougher|smarter|stronger|more difficult) [bots|opponents|game|level]',
      "(this is|it's|that's|they're) too easy|too easy|(these|the) bots are too easy",
      'turn up the difficulty',
    ],
    level_down: [
      'easier',
      '[a bit] (easier|gentler|weaker) [bots|opponents|game|level]',
      "(this is|it's|that's|they're) too (hard|difficult|good)|too hard|go easy on me",
      'turn down the difficulty',
    ],
    length_quick: ['a quick game', '[a] (quick|short|fast|quicker|shorter) (game|one)'],
    length_full: ['a full game', '[a] (full|long|longer|full length) game'],
    newFaces_on: [
      'different opponents',
      '(different|new|other) (opponents|bots|characters)|someone (else|new)|surprise me',
    ],
    real_on: [
      'real dice',
      '(real|actual|physical|proper|our own) (dice|cups) [game]|[a] (family|party|table) game',
      '(referee|party|family) mode|be (our|the) referee|referee [for us|our game]',
    ],
    ...Object.fromEntries(counts()),
  };
  for (const [level, words] of Object.entries(LEVEL_WORDS)) {
    options[`level_${level}`] = [`[on|at] ${words} [mode|level|difficulty|bots|opponents]`];
  }
  for (const name of CHARACTERS) {
    options[`cast_${name}`] = [`[against|versus] [the] ${name}`];
    options[`add_${name}`] = [`(add|invite|bring in) [the] ${name} [to the (table|game)]`];
    options[`drop_${name}`] = [`(without|remove|drop|get rid of) [the] ${name}`];
  }
  return {
    ...options,
    bots_0: ['no bots', '(no|zero|without) (bots|opponents|robots|computers)|just us|only us'],
    bots_1: [...(options.bots_1 ?? []), 'one on one|head to head'],
    people_1: [...(options.people_1 ?? []), "just me|only me|it's just me"],
  };
}

const LETS = "[let's|can we|could we|can i|i want to|i'd like to|we want to|we'd like to|shall we]";

export const SET_UP: SlotType = {
  new: [
    'new game',
    `${LETS} [start|play|begin|deal|have] (a new|new|another|a fresh) game [of]`,
    `${LETS} (start|begin|deal) a game [of]|${LETS} (start over|start again|restart|play again)`,
    'rematch',
  ],
  set: [
    "let's play",
    `${LETS} (play|use|have|try|do) [a game of|by|using]`,
    `${LETS} (switch|change|go|go back) to`,
    '(set|change|switch) (it|the rules|the level|the difficulty|difficulty|the game|the bots) to',
    "put it|make (it|them|the bots|the game)|give me|i want|i'd like|we want|we'd like|we play",
    "we're playing|we're using|we have|we've got|there are|there's|we are|a game of|how about|yes",
    'no|yeah',
  ],
};

export const QUICK_GAME: SlotType = { quick: ['a quick game', 'a short game'] };

export const DELIVERY: SlotType = {
  style_brief: [
    'be brief',
    'brief [mode|style]',
    '(less|no|cut the|stop the|enough) (chat|chatter|talk|talking|banter|chit chat)',
    '(talk|say|chat) less|keep it (short|brief)|you talk too much|be (briefer|quicker|less chatty)',
    'shorter [answers|replies]|fewer words|too (much talking|chatty|wordy)',
  ],
  style_normal: [
    'normal chat',
    '(normal|usual|regular) (chat|style|banter)|stop being brief|brief [mode] off',
  ],
  style_chatty: [
    'be chatty',
    'chatty [mode|style]|more (chat|chatter|talk|banter|detail)|(talk|chat|say) more',
    'be more (chatty|talkative)|bring back the (banter|chat)',
  ],
  pace_slower: [
    'slow down',
    'slow down a (bit|little)|[speak|talk|go] [a bit|a little] (slower|more slowly)',
    "(speak|talk) slowly|[you're|that's] [talking|going|speaking] too (fast|quickly)|not so fast",
    'slower speech',
  ],
  pace_faster: [
    'speed up',
    'speed [it|things] up [a bit|a little]',
    '[speak|talk|go] [a bit|a little] (faster|quicker|more quickly)',
    "[you're|that's] [talking|going|speaking] too (slow|slowly)|hurry up|faster speech",
  ],
  pace_normal: ['normal speed', '(usual|regular|normal) (speed|pace)|(speak|talk) normally'],
  sounds_off: [
    'sounds off',
    `${off('[the] (sounds|sound|sound effects|effects|music|noises|dice noises|dice sounds)')}`,
    'mute [the] (sounds|sound effects)|stop the (sounds|sound effects|noises)',
  ],
  sounds_on: [
    'sounds on',
    'bring (back the sounds|the sounds back)',
    '[turn|switch|put] [the] (sounds|sound|sound effects|effects|music) [back] on',
    '(turn|switch) on [the] (sounds|sound|sound effects|effects)',
  ],
  whisper_off: [
    'whisper off',
    `${off('[the] (whisper|whispers|whispering)')}|(stop|quit) [the] whispering`,
    "don't whisper [my dice]|speak up|i can't hear the whisper",
    'say my dice (out loud|aloud|normally)',
  ],
  whisper_on: [
    'whisper on',
    '[turn|switch] [the] (whisper|whispers|whispering) [back] on',
    '(turn|switch) on [the] (whisper|whispering)|whisper [my dice] [again|from now on]',
  ],
};

export const NAME: Readonly<Partial<Record<Name, Patterns>>> = Object.fromEntries([
  ...CHARACTERS.map((name) => [name, [name, `[the] (${name}|${name}'s)`]]),
  ...COLOURS.map((name) => [name, [name, `${name}'s|[the] ${name} (cup|player)`]]),
]);

export const COLOUR: SlotType = Object.fromEntries(COLOURS.map((name) => [name, [name]]));

export const TERM: Readonly<Record<Term, Patterns>> = {
  game: [
    "liar's dice",
    'the game|this game|this|the goal|the aim|the point|the object of the game',
  ],
  bid: ['a bid', 'bid|bids|bidding'],
  raise: ['a raise', 'raise|raises|raising|the order [of bids]|the bid order|a higher bid'],
  liar: ['liar', 'calling [liar]|a call|call|a challenge|challenge|challenging'],
  calza: ['spot on', 'calza|exact|exactly|calling (spot on|exact|calza)|the spot on rule'],
  palifico: ['palifico', `[a|the] ${PALIFICO} [round|rule]`],
  aces: ['aces', 'an ace|ace|the ace rules|the ace rule|pacos|a paco|bidding aces'],
  classic: ['classic', 'classic rules|no wilds'],
  wild: ['wild ones', 'wild|wilds|a wild|a wild one|jokers|ones'],
  dudo: ['dudo', 'perudo|dodo|dudo rules'],
  face: ['a face', 'face|faces|the face'],
  hand: ['a hand', 'hand'],
  round: ['a round', 'round|rounds'],
  showdown: ['a showdown', 'showdown|the showdown|cups up'],
  bluff: ['a bluff', 'bluff|bluffing'],
  tell: ['a tell', 'tell|tells'],
  winning: ['winning', 'losing|being out|out'],
  levels: ['the levels', 'levels|the difficulty levels|hard mode|easy mode'],
  takeBack: ['a take back', 'undo|take backs'],
  realDice: ['real dice', 'real dice mode|referee mode'],
  tour: ['the tour'],
  daily: ['the daily deal'],
};

export const TIME_UNIT: SlotType = {
  1: ['seconds', 'second|sec|secs|moment|moments|mo|tick|ticks'],
  60: ['minutes', 'minute|min|mins'],
  3600: ['hours', 'hour'],
};

export const TABLE: SlotType = {
  own: ['my game', 'my (own|solo|other) game|the solo game|playing (alone|on my own|by myself)'],
  real: [
    'the table',
    '(the|our) (table game|real dice game|real dice|real game|family game)|our (game|table)',
  ],
};

/** Examples only: this type exists to soak up words that are on no list. */
export const TALK: SlotType = {
  talk: [
    'pass the salt',
    'two cups of flour|three to four minutes a side|gas mark six|is the oven on',
    "i'm draining the pasta|we need four forks|the rice is nearly done|can someone get the door",
    "one more pinch of salt|call your sister|i doubt it's cooked|another layer of cheese",
    "dinner's at five thirty|where's the big pan",
  ],
};
