import { tagged, type Pattern, type Rule } from '../../hearing/grammar';

/** Ways to turn something on or off, given the words for it. */
function toggle(tag: string, thing: Pattern): Pattern {
  return tagged(tag, {
    off: `(turn|switch|take|shut) (off ${thing}|${thing} off)|${thing} off
      (no|no more|without|disable|remove|drop|stop|cut|cut out|kill|mute|lose|quit|get rid of|enough [of|with]) ${thing}
      (i|we) do not (want|like|need) [any] ${thing}|do not (use|play [with]|allow) ${thing}`,
    on: `(turn|switch|put) ([back] on ${thing}|${thing} [back] on)|${thing} [back] on
      (enable|allow|add|include|unmute|with|use|bring back) ${thing}|(bring|i want) ${thing} back`,
  });
}

export const SETTING_LISTS: Readonly<Record<string, Pattern>> = {
  bots: 'bot|bots|opponent|opponents|robots|computers|computer (player|players|opponents)|other (player|players)',
  level: tagged('level', {
    easy: 'easy|beginner|easiest',
    normal: 'normal|medium',
    hard: 'hard|difficult|expert|hardest',
  }),
  harder: `[a (bit|little|lot)|much] ${tagged('level', {
    up: 'harder|tougher|smarter|stronger|more (difficult|challenging)',
    down: 'easier|gentler|weaker|less (difficult|hard)',
  })}`,
  palifico: '[the] (palifico|palafico|pacifico) [rule|round|rounds]',
  calza: '[the] (spot on|calza|exact) [calls|call|rule]',
  wilds: '[the] (wilds|wild ones|wild aces|jokers)',
  dudo: 'dudo|perudo|dodo|peru do|cacho',
  game: 'game|match',
  rivals:
    '<character> {cast} [[and] <character> {cast}] [[and] <character> {cast}] [[and] <character> {cast}] [[and] <character> {cast}]',

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    [<please>|we|we are going to] (play|use) [a game (of|with)|by|using|with|on|at|it on]|we are (playing|using) [with]
    [<please>] (switch|change|go back|set|put) [it|over|back|the (rules|level|difficulty|game|bots)|difficulty|level] (to|on)
    [<please>] make (the bots|the game|the opponents)|[[<please>] have] a game (of|with|for)`,
  wants: `<please> [only] (have|try|do|get|go with|go to|make it)|(i|we) (want|would like|prefer)|give (me|us)|make it|how about|we have [got]|there <be>|we are`,

  /** These name the game's own things, so need no request round them. */
  option: `
    [against|versus|me and|only] (#bots|(a|a single|the one) {bots=1}|a couple of {bots=2}) [<level>] <bots>|(no|without) (bots|opponents|robots|computers) {bots=0}
    [only] #dice (dice|die) (each|apiece|per (player|person))|#people players [in total]|#people of us (including me|playing)
    [the] <level> (mode|level|difficulty|bots|opponents|setting)|(level|difficulty) <level>|<harder> (bots|opponents|game|level)
    ((turn|bump|crank) up|raise|increase) the (difficulty|level) {level=up}|(turn down|lower|reduce|decrease) the (difficulty|level) {level=down}
    (turn|bump|put|crank) the (difficulty|level) (up {level=up}|down {level=down})
    [the] (classic|standard|plain|basic|normal|regular) (rules|version|mode) {set=classic}|[the] classic game {set=classic}
    ((no|without|disable|no more) <wilds>|<wilds> off|(turn|switch) (off <wilds>|<wilds> off)|nothing wild|ones [are] not wild) {set=classic}
    ([the] wild [ones] rules|<wilds> on|(turn|switch) (on <wilds>|<wilds> on)|make (ones|aces) wild|(enable|with) <wilds>) {set=wild}
    [the] <dudo> (rules|game|mode) {set=dudo}|${toggle('palifico', '<palifico>')}|${toggle('calza', '<calza>')}
    no house rules {palifico=off} {calza=off}
    [a] (quick|short|fast|quicker|shorter) <game> {length=quick}|[a] (full|long|longer|full length) <game> {length=full}
    [some] (different|new|other) (opponents|bots|characters) {newFaces}|(change|shuffle|swap) [the|my] (opponents|bots|characters) {newFaces}
    ([our|some|my] (real|actual|physical|proper|own) (dice|cups) [game|mode]|(referee|party|family) mode|be (our|the) referee|referee (for us|our game)) {real}
    (add|invite|bring in|bring back) <character> {add} [and <character>] [to the (table|game)]|(without|remove|drop|get rid of|kick out|kick|lose) <character> {drop} [from the (table|game)]|take <character> {drop} (out|off) [of] [the (table|game)]
    (swap|replace|switch) [out] <character> {drop} (for|with) (<character> {add}|(someone|somebody) else|another (bot|one|character))`,
  /** These are everyday words. */
  looseOption: `
    [on|at] <level>|<harder>|classic {set=classic}|(wild|<wilds>|(ones|aces) [are] wild) {set=wild}|<dudo> {set=dudo}
    <palifico> {palifico=on}|<calza> {calza=on}|#dice (dice|die)|[for] #people (people|person|humans|player|of us) [playing]
    against #bots [players]|#bots (others|<level> (one|ones))|(one on one|head to head) {bots=1}|[against|versus|vs|me (and|versus|against)] <rivals>
    a (quick|short|fast) one {length=quick}|(someone|somebody) (else|new|different) {newFaces}|a (family|party) game {real}`,

  talk: '(talk|speak|talking|speaking) [to (me|us)]|read|say (it|that|things)',
  voice: 'your (speech|voice|talking|speaking)',
  aBit: 'a (bit|little|little bit|touch|tad|lot)|much',
  chat: '[the|your|all the] (chat|chatter|banter|chit chat|chitchat|commentary|jokes|trash talk|small talk)',
  sounds: '[the|those|all the] (sounds|sound effects|effects|noises|dice (noise|noises|sounds))',
  whisper: '[the] (whisper|whispers|whispering)',
};

const SET = `
  (<setUp>|<please>) [with|of|on] <option> {distinct}|[<wants>] [with|of|on] <option>
  (<dudo> {set=dudo}|classic {set=classic}|<wilds> {set=wild}) ((with|and) (<option>|<looseOption>)|<option>|on <level>) {plain}
  [<please>] (set|change|put) [the] [number of] (<bots> (to|at) #bots|dice (to|at) #dice [each]|players to #people) {distinct}
  [<please>] (give (everyone|everybody|us all|each player)|start with) #dice (dice|die) [each]
  a (quick|short) game {length=quick} {distinct}
  <setUp> <looseOption>|(with|of|on|and) <looseOption> {doubtful}|<looseOption> (from now on|next game|instead)
  [<please>] make (it|them) <harder>|[<please>] make (it|them) <level>|[<please>] play (against|with) <rivals> {distinct}
  <wants> (#dice (dice|die)|#bots <level> (one|ones)|<dudo> {set=dudo}|<wilds> {set=wild}|classic {set=classic}|<palifico> {palifico=on})
  <wants> (<level>|[for] #people (people|of us)|a (quick|short|fast) one {length=quick}) {doubtful}
  ^ (<harder>|(wild ones|ones [are] wild) {set=wild}|perudo {set=dudo}) [please] $|^ (<level>|classic {set=classic}) please $
  (against|versus|vs|[just|only] me (and|versus|against)) <rivals>
  #bots <level> (one|ones)|#dice (dice|die)|^ [just|only] <character> {cast} and <rivals>|<character> {cast} and <rivals> {doubtful}|(one on one|head to head) {bots=1}
  ([for] #people (people|person|humans|player|of us) [playing]|a (quick|short|fast) one {length=quick}|<level>|<palifico> {palifico=on}|^ wild $ {set=wild}|classic {set=classic}) {doubtful}
  [it is] (just|only) (us {bots=0}|me {people=1}) {doubtful}
  [(this|it|that|the game|this game|they|the bots|these bots|you) <be>] [way|far|a bit|much] too (easy {level=up}|(hard|difficult|good|tough) {level=down}) [for me] {doubtful}
  go easy on me {level=down} {doubtful}`;

const DELIVERY = `
  ${tagged('style', {
    brief: `be [more|<aBit>] (brief|briefer|concise|less chatty|less wordy|quicker)|[make it] less (chatty|wordy)|turn <chat> off|brief (mode|style)|^ brief $|(less|no|no more|cut|cut out|stop|enough|skip|drop|turn off) <chat> {plain}
      less (talk|talking|of the (waffle|chat|chatter|talk))|(talk|say|chat) [<aBit>] less|keep it (short|brief|snappy)|shorter (answers|replies)|fewer words|(do not|not) (talk so much|be so (chatty|wordy))
      (you talk too much|[you are] too (chatty|wordy)|too much (talking|chat)|get to the point) {doubtful}`,
    normal: `(normal|usual|regular) (chat|style|banter)|stop being brief|brief [mode] off`,
    chatty: `[you can] be [more|<aBit>] (chatty|talkative|chattier) {distinct} {declared}|chatty [mode|style]|[i want|i would like] more <chat> {plain}|(talk|chat) more|bring back <chat>|bring <chat> back`,
  })}
  ${tagged('pace', {
    slower: `slow [it|things] down [<aBit>]|[go] [<aBit>] (slower|more slowly)|<talk> [<aBit>] (slower|[more] slowly) {plain}|slower speech
      (slow down <voice>|slow <voice> down|make <voice> slower) {distinct}
      (do not|not|stop) (<talk>|go|going) so (fast|quickly) {plain}|you are (<talk>|going) [way|a bit|far] too (fast|quickly) {plain}
      ([that is|you are] [way|a bit] too (fast|quick)|not so fast) {doubtful}`,
    faster: `speed [it|things] up [<aBit>]|[go] [<aBit>] (faster|more quickly)|<talk> [<aBit>] (faster|quicker|more quickly) {plain}|faster speech
      (speed up <voice>|speed <voice> up|make <voice> faster) {distinct}
      (do not|not|stop) (<talk>|go|going) so (slow|slowly) {plain}|you are (<talk>|going) [way|a bit|far] too (slow|slowly) {plain}
      ([that is|you are] [way|a bit] too slow|hurry up|quicker) {doubtful}`,
    normal: `[back to|<talk> at] [a|your] (normal|usual|regular) (speed|pace)|<talk> normally`,
  })}
  ${toggle('sounds', '<sounds>')} {distinct}|[turn] [the] sound (off {sounds=off}|[back] on {sounds=on})|turn (off {sounds=off}|on {sounds=on}) [the] sound
  ${toggle('whisper', '<whisper>')} {plain}|(do not whisper [my dice]|no need to whisper|say my dice (out loud|aloud|normally)) {whisper=off} {distinct}
  (speak up|i can not hear <whisper>) {whisper=off}|(whisper (my dice|my hand|again)|^ whisper $|start whispering|go back to whispering) {whisper=on}|whisper {whisper=on} {doubtful}`;

export const SETTINGS: readonly Rule[] = [
  [
    'newGame',
    `
    [<please>|i want|i would like] [start|play|begin|deal|have|do] ([a] (new|fresh)|another|one more) <game> [from the (start|top|beginning)] {distinct}
    <please> (have|play|start) (a (new|fresh)|another) one [from the (start|top|beginning)]|another round of liar's dice
    [<please>] ((start|begin) (over|again|afresh|from scratch) [from scratch]|have another go|restart [the game|from scratch]|reset the game|play again|go again|deal again)
    [<please>] restart (the|this) game {distinct} {declared}
    [<please>|i want|i demand] [have] [a] rematch {distinct}|same again|[<please>] (start|begin|deal) a game (of|with) <looseOption>
    [<please>] [start|play] ([a] new|another) <game> (of|with|on) <looseOption> {distinct}|(scrap|forget|ditch) this [game|one] and (start|begin) (over|again|afresh)`,
  ],
  ['set', `[<setUp>] normal mode {level=normal} {doubtful}|no <calza> {calza=off} {doubtful}`],
  ['set', SET],
  [
    'deliver',
    `[!(i will|we will) <please>|can we have|i want|i would like|switch to|use] (${DELIVERY}) [from now on|for me]`,
  ],
  [
    'choose',
    `[<please>] ${tagged('what', {
      rules:
        '(change|switch|choose|pick) [the] (rules|rule set|settings)|[(change|switch) to] (different|other) rules|what [other] (rules|rule sets|games) (are there|can (i|we) play)',
      opponents:
        '(change|set|choose) the number of (opponents|bots|players)|[have|add|i want] (more|fewer|less) (opponents|bots|players)|(add|remove) (a|another|one more) (bot|opponent|player to beat)',
      level: '(change|set|choose|adjust) [the] (level|difficulty) [level]',
    })} {distinct}`,
  ],
];
