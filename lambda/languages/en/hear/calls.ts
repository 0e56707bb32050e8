import { CHARACTERS } from '../../../bots/cast';
import { anyWord, type Pattern, type Rule } from '../../hearing/grammar';

export const CALL_LISTS: Readonly<Record<string, Pattern>> = {
  rotten: `
    big|fat|little|dirty|filthy|rotten|bloody|cheeky|total|complete|massive|blatant|absolute|old|damn|dang|darn
    fucking|sneaky|stinking|terrible|bad|rubbish|shameless|huge|right|utter|obvious|pure|flipping
    wee|bald faced|bare faced|barefaced|downright|outright|flat out|stone cold|great|flaming|bleeding|blooming|lying|proper|real|naughty`,
  liar: '[<rotten>] [<rotten>] [<rotten>] (liar|liars|fibber|bluffer)',
  aLie: '[such] (a|an) [<rotten>] [<rotten>] (lie|fib|porky|whopper)',
  aBluff: '[such] (a|an) [<rotten>] [<rotten>] bluff',
  lying: `
    [so|all|both] (lying|fibbing|telling (fibs|lies|porkies|tales|stories|<aLie>)|making (it|that|this) up) [to (me|us)|through (your|his|her|their) (teeth|beak)|about (that|it|this|those|the <faces>)]
    [such] (a|an) <liar>|[so] full of (it|crap|shit|rubbish|beans|baloney|bull)|not telling the truth`,
  suspect: `
    i (think|reckon|bet|know|believe|suspect|can tell|feel|have [got] a feeling)|(<iWill>|i would) say
    [i am] [pretty|fairly] sure|something tells me`,
  accused: '(<they>|someone|somebody|bro|this guy) (<be>|must be|(has|have|is) [got] to be)|your',
  theBid: `
    it|that|this|<them>|that one|this one|(the|that|this|<their>) [last] (bid|claim|bet)
    [the|those|<their>] <aBid>`,
  iCall: `
    !say <intent> !(dudo|perudo)|[i (think|guess|reckon)] ((<iWill>|i would) (call|say|declare|shout|cry|go with|go for|go|choose|pick|take|try|risk|do|play|use|chance|gamble on|bet on|take a (punt|chance|risk) on)|(i am|we are) (calling|saying|going with|going for|going|trying|declaring)) {declared}
    (going to [have to]|got to|have to|time to) (call|say|go)|call|calling|^ [it] (has to|must|is got to|has got to|got to) be|my gut says|risking|going (with|for)|my (call|answer|move|choice) is {declared}|<mover> (says|calls)`,
  /** People exclaim these at anything, so they are asked about. */
  scoff: `
    [that is|this is|what] [<rotten>|a load of] (rubbish|nonsense|bollocks|baloney|bull|bullshit|b s|bs|crap|hogwash|bulldust|codswallop|poppycock|horsefeathers|malarkey|phooey|tosh|bunk|hooey|garbage|cobblers|balderdash)
    [that is|that bid is] (impossible|not possible|not true|false|ridiculous|cap)|[that is] [way|far] too (many [<faces>]|high|rich [for me])
    ([there is|is not] no (way|chance) [jose|in hell]|not a chance|never|not likely|i do not think so|not on your life) {asAnswer=no}
    as if|yes right {asAnswer=yes}|cheat|cheater|lie|layer|lair|leia|pull the other one|come off it|get out of here
    tell (him|her|them) (he is|she is|they are) dreaming|you (must be|are|have got to be) (joking|(kidding|codding) [me]|having a laugh|dreaming|wrong|having me on)|in your dreams
    <aBid> my (arse|ass|foot|eye)|<they> <be> pulling my leg|<they> ((has|have) not got|(does|do) not have) (them|that many)|i smell a rat|that can not be (right|true)|i have my doubts
    i can not believe (you|it)|oh [no] i do not believe it|i object|objection`,
  /** Ways to voice a suspicion, which make the call after them plain. */
  quip: `
    [that is|this is|it is|you are|he is|(that|you) (sounds|sound|seems|smells)] [way|so|too|way too|a bit|very|mighty] (sus|suspicious|fishy|dodgy|shady|iffy)|something (smells|is) (off|fishy)
    <their> (nose is growing|pants are on fire)|i know a (lie|liar|bluff) when i (hear|see|smell) one|(oh|would you) (stop|please|give over)|nuh|nu`,
  /** What follows "call" when it is by telephone. */
  callee:
    'my|your|our|the|a|me|us|friend|friends|everyone|everybody|people|boss|kids|team|honey|again|back|later|tonight|today|in|up|off|here|there',
  showMe: `show (me|us) what you have [got]|show (me|them|us)|prove it|reveal|let us see (them|those)|open (up|them up)|turn them over|show [me|us] (the|your) dice`,
  exact: `spot on|calza|kalza|calsa|calzo|calzar|exact|dead on`,
  exactish: `exactly [right|that]|precisely|bang on|on the (nose|money|dot)|right on`,
};

/** In "you lying little fox" the animal is an insult, and accuses nobody by name. */
const LIAR = `
  [you|what a] <liar> [liar] [pants on fire] {plain}|pants on fire {plain}|(you are|he is|she is) (lying|bluffing) (are not you|is not he|is not she) {plain}
  (lying|bluffing|[a] [<rotten>] bluff|a lie|[all|such|nothing but] lies|[methinks] you (lie|lied)|fibs|porkies|porky pies)|<name> (lies|lied|bluffs)
  lying through (your|his|her) (teeth|beak)|i smell a <liar> {plain}|<iWill> accuse <them> of (lying|bluffing) {plain}|i accuse <character>|accuse <character> of (lying|bluffing) {plain}|call out <character>
  ^ [alexa] tell (<character>|him) he is <lying> {plain}|you made (that|it) up {doubtful}
  <scoff> [in a million years] liar {plain} {declared}|<quip> [<character>] (liar|you are <lying>|i call [it]|i am calling [it]) {plain} {declared}
  liar i (said|say) {plain}|<household> [and] (liar|you are <lying>) {plain}|liar [and] <household> {plain}|liar i (knew|know) it {plain}|bluff called|^ (lying|bluffing) <character> $
  (lying|bluffing) <they> <be> {plain}|<iWill> (dispute|contest|reject|question) <theBid>
  you lying [<rotten>] [<rotten>] (${anyWord(CHARACTERS.join(' '))} {distinct}|toad|rat|dog|bird|git|sod|bastard|cheat|thing|snake|weasel|devil|so and so|scoundrel) {plain}
  [<suspect>] [that] <accused> <lying> {plain}
  [<suspect>] [that] <accused> [so] bluffing {distinct}
  [<suspect>] <character> <be> <lying> {distinct}
  [<suspect>] (that|it|this|(that|this|<their>) bid|<aBid>) (is|are|has to be|is got to be|must be) (<aLie>|<aBluff>|[a (load|pack) of] lies) [if ever i (heard|saw) one] {plain}
  (what|sounds like|smells like|i smell|got to be|has to be|must be) (<aLie>|<aBluff>) {plain}|stop (lying|bluffing)
  <iCall> [<theBid>] (liar|a liar|bluff|a bluff|lies|lyre|lier|bull|bullshit|b s|bs|baloney|cap|rubbish|foul|shenanigans|nonsense) [on <theBid>] {distinct}
  liar (on|to) <theBid> {plain}|<iCall> <theBid> a lie {distinct}
  [<iWill> {declared}|going to|time to] call (<their>|the|that|this) bluff {distinct}
  [i am {declared}] calling (<their>|the|that|this) bluff {distinct}
  (<iWill> [formally|officially] challenge|i am challenging) [<theBid>] {plain} {declared}|[going to|time to] (challenge|challenging) [<theBid>]
  (<iWill> call|i am calling) [it|that] $ {declared}|<they> <be> [such] (a|an) * (<iWill> call|i am calling) (him|her) $
  (<iWill> call|i am calling|[going to|got to|time to] call|calling) [it|that|this|that one|<character>|(that|this|the|<their>) bid] !<callee>
  (<iWill> call|i am calling|call|calling) (<theBid> out [on <theBid>]|(you|him|her|<name>) on <theBid>|on <theBid>)|(i call|i am calling) you !<callee>
  (<iWill> call|i am calling) (<their>|those) <aBid>
  [<iWill>] [highly|very much] doubt [<theBid>] [very much]|[i am] doubting [<theBid>]
  [i] (do not|refuse to) believe (you|him|her|<name>|(that|your) bid|a word [of (it|that)|you say]) [at all|one bit|for (a|one) (second|minute|moment)] {plain}
  [i] (do not|refuse to) (believe|buy) (it|that|this|[the|<their>] <aBid>) [at all|one bit|for (a|one) (second|minute|moment)]
  [i am] not (buying|believing|having) (it|that|this|you|(that|this|<their>) (bid|one)|[the|<their>] <aBid>) [at all|one bit|for (a|one) (second|minute|moment)]
  get (the|those|your) cups up|[<iWill>] (lift|raise|open) (the|your|those) (cups|cup) [up]|cups (up|off)|[<iWill>] lift them [up]|up with the cups
  [<iWill>] (show|reveal|see) [me|us] (your|the|those|<their>) dice {plain}
  ([there is] no way|i (do not (believe|think)|doubt) [that]) (there <be>|<be> there|<they> (have|has) [got]) (<aBid>|that many) {plain}
  there (<be> (not|never|(less|fewer) than)|can not be|is no) (<aBid>|that many) {plain}|<scoff> [<filler>] <showMe>
  ^ [no|sorry] i (said|meant|called) liar $ {doubtful}|<iWill> call him $ {doubtful}
  (you|<character>) ((do|does) not have|(have|has) not got) <aBid> {doubtful}
  (lyre|lier|lyer|liah|lia|lawyer|lyar|lire|lie are|lye are)
  (<iCall> dudo [on <theBid>]|<iWill> dudo <theBid>) {namesDudo=ifAsked} {distinct}|dudo on <theBid> {namesDudo=ifAsked} {plain}|dudo {namesDudo=maybe} {plain}|<iCall> (dodo|doo doo|dude oh|dudu)
  (dodo|doodo|dudu|dude oh|doo dough) {namesDudo=maybe}`;

const CALZA = `
  ^ [no|sorry] i (said|meant|called) <exact> $ {doubtful}
  (liar|<aBid>) no !actually <exact> {doubtful}
  (calza|kalza|calzo) [on <theBid>] {plain}|<exact> [call|exactly|on (that|this|the) bid]|(<exact> [and] <household>|<household> calza) {plain}
  [that is|it is] <exact> [so|and] (i call|i am calling|i will call|call) [it] {plain}
  [[i (think|reckon|bet|say)] (there <be>|it is|that is|<they> (has|have|got) it|<they> <be>|sounds)] ((exactly|dead) (#count|right|that)|#count exactly|<exactish>) [so] <exact> {plain}
  <iCall> [it|that|that one|it is|that is|a|the] (<exact>|<exactish>) [on <theBid>] {distinct}
  <exact> (for|to (get|win)) (a|my|the) (die|dice) [back] {distinct}
  (that|the|this|<their>) bid is [right|dead] (<exact>|<exactish>) {distinct}
  [i (think|reckon|say|bet)] (it is|there <be>) (exactly|precisely) that (many|number|!!(no more))|i (think|reckon|say|bet) <they> (has|have|is) [got] it (<exact>|exactly [right]|bang on|on the (nose|money|dot))
  i (think|reckon|say|bet|would say|believe) (that|it|the bid|<they>) <be> (<exact>|exactly (right|that)|bang on|right on the (money|nose))
  [<iCall>|there <be>|it is|i (think|reckon|bet|say) (there <be>|it is)] (exactly|precisely) <aBid>
  <aBid> [<be>] (<exact>|exactly|precisely|on the (nose|dot)) {plain}|<exact> (on|at) <aBid>`;

export const CALLS: readonly Rule[] = [
  ['call', `(${LIAR}) {call=liar}`],
  ['call', `(${CALZA}) {call=calza}`],
  ['call', '(<scoff>|<showMe>) {call=liar} {doubtful}'],
  [
    'call',
    `((<exactish>|(that|it) is (<exact>|<exactish>|exactly it)) {asAnswer=yes}|calzone) {call=calza} {doubtful}`,
  ],
];
