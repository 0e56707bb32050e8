import type { Pattern, Rule } from '../../hearing/grammar';

export const BID_LISTS: Readonly<Record<string, Pattern>> = {
  bid: `
    <quantity> [<flourish>] <faces> {distinct}
    <quantity> (of [the|your|those|them]|lots of|(number|numbers) [of]|x) <faces> {distinct}|<quantity> of [the] (number|face) <face> {distinct}|<quantity> times <face> {doubtful}
    <quantity> (dice|die|of them|of the dice) (showing|show|with|are|that are|on|of) [a] <face> [on|up] {distinct}
    <quantity> (dice|or more) <faces> {distinct}|quantity <quantity> face <face> {distinct}
    <quantity> of a kind [in|of] <faces> {distinct}
    ([the] one {quantity=1}|[a] (single|lone|solitary) {quantity=1}) [<flourish>] <oneFace> {plain}
    <quantity> (x|lots of|number|of the) <oneFace>|#quantity <oneFace>|<single> <faces>
    <single> (single|lone|solitary|<flourish>) <oneFace>`,
  flourish: `
    lovely|measly|big fat|whole|lonely|bloody|fucking|flipping|freaking|damn|beautiful|glorious
    juicy|cheeky|humble|mighty|lousy|stinking|magnificent|lucky|modest|solid|sweet
    big|little|nice|fat|tiny|wee|fine|good|measley|sneaky|crispy|tasty|shiny|golden|blooming|freakin|honest|bold`,
  /** These are taken for bids only after plain leads, or none. */
  looseBid: `
    <misheardQuantity> <faces>|<quantity> (<misheardFaces>|once {face=1})|won {quantity=1} <oneFace>
    <misheardQuantity> <misheardFaces> {doubtful}`,

  sayVerb:
    'bid|say|bet|claim|guess|call|declare|offer|wager|announce|propose|venture|predict|hazard|float|submit|enter|register|nominate|suggest|bet you|tell you|state|put forward',
  goVerb: `
    go [with|for|to|up|down to|up with|on with|over to|out with|up to|on to|ahead with|back to|in with|higher|higher with|straight to|big with|in at|for it with]
    (raise|up|bump|push|increase|step|crank|nudge|kick|stretch|lift|jack|ramp|hike) [it|that|this|things|<them>|the bid|the ante|the stakes|my bid] [up] [a notch|a bit|a little] [to|with]
    (switch|change|move|swap|jump|halve|double|take it|take that|take us|bring it|drop) [it|over|up] (to|into)
    (open|start|begin|lead|kick off|kick (things|it|me|us) off) [off|(me|us|it|things) [off|out]|the bidding|low|small] [with|on|at]
    make (it|that|mine|the bid|my bid)|call it|try|risk|chance|choose|pick|play|(throw|chuck|toss|bung|stick|slap|whack) (in|on|out|down)|give it|put it at|estimate
    (counter|come back|answer|beat that|top that|stick|respond|follow|continue|gamble|bluff|run|roll) with
    (have|take) a (go|crack|stab|punt|shot|chance|gamble|risk|flyer|swing) (at|with|on)|(plump|opt|settle|shoot) for|try my luck with
    (make|place|put in|enter|submit) (a|an|my) [opening|first] (bid|guess|bet) [of|for|at]|bet on|bid for|one up <them> with|(note|write|jot) down|fancy|commit to|lock in|lay down|serve up`,
  /** Leads after which "to" and "for" can be two and four. */
  says: `
    [i (think|guess|reckon|suppose)] (<iWill>|i would [have to]) <sayVerb> {declared}|[a|an] [opening] bid of|[going to [have to]|got to] (bid|say|bet|call it)|^ (enter|submit)
    (i am|we are|i (will|would) be) (bidding|saying|guessing|calling|betting [on]|claiming|telling|declaring|wagering) {declared}|bidding
    (my|our) [opening|first|next|new|final] (bid|bidding|guess|bet|call|raise|move|answer) [<fromMe>|to that|this (time|round)] [is|will be|would be|is going to be] {declared}
    [the] [opening|first|next] (bid|guess|bet) <fromMe> [is|will be] {declared}|<fromMe> (it is|the bid is) {declared}|here is (a|my) bid
    (i bed|i bit|eye bid|i did)|(opening|first) bid|<mover> [says|bids|here]|(this is|it is) <mover>|(this is|that is) me (saying|bidding|going [with|for]) {declared}`,
  moves: `
    [i (think|guess|reckon|suppose)] (<iWill>|i would) <goVerb> {declared}|[going to|got to|have to] <goVerb>
    [i am {declared}|we are {declared}] (going|raising|opening|starting|switching|changing|moving|upping|bumping|making|sticking|playing|trying|pushing|taking|jumping|dropping|coming in) [it|you|that|the bid] [up|down|on|over|back] [to|with|for|on]
    <mover> (goes|raises [to]|will (say|go|bid))|(back|on|over|up|down) to`,
  fromMe: 'from (me|us|my (side|end))',
  thereAre: `there (is|are|<be> easily|must be|<be> (bound|sure) to be|will be|is got to be|have to be|has to be|have got to be|should be|is going to be|are going to be|got to be)`,
  lead: `
    (<says>|<moves>) [the|a [<size>] [<size>]]|(i|i will|i am|let us) (<says>|<moves>)|a <size> [<size>]
    (put|mark|count|chuck|stick|write|note|pencil|sign) (me|us|<grownUp>|this old *) [down|in|up] (for|at|on|as) {declared}
    my money is on|i (feel (good|confident|safe)|have [got] a good feeling) (about|with)|i am (stuck|left) with|<iWill> (take|raise|push) <their> <aBid> [up] to
    (i (think|reckon|bet [you]|say|believe|guess|claim|figure|suspect|would say|will say|will bet)|i am (guessing|saying|betting)) [that] [<thereAre>|we have [got]|the table (has [got]|is got)] {declared}
    (<certain>|my (guess|bet|bid|feeling|hunch) is|(something|my gut) tells me|i have [got] a (feeling|hunch)) [that] <thereAre> {declared}
    <resolve> <anyhow> [<anyhow>] [<anyhow>] [<anyhow>] [<anyhow>] (with|to) {declared}
    <intent> [<size>]|<iWill> go as (high|far) as {declared}|[okay] here is|i can (go|bid|stretch to) {declared}|it can only be|hit me with
    (that|which) (makes [it]|would make it|(puts|takes|brings) (me|us|it) (at|to|on|up to))|^ (takes|brings) (us|it) to|up one to|i am forced (into|to)
    i (rather|do|dare|should) (think|say|reckon) [<thereAre>] {declared}|i (estimate|sense|smell|make it|should think)|i (do|truly) (believe|think|reckon) <thereAre> {declared}
    ^ [okay|so|now] (try (beating|topping|(to|and) (beat|top))|(see if you can|let us see you) (beat|top)|deal with|(chew|suck) on)|set my bid (to|at)
    the only (safe|sensible|possible) (bid|move|thing) is|(so|i guess) that (means|leaves)|back at you with|i guarantee
    ^ &(with) <aside> [<character>] with|(squeeze|slip|sneak|pop|drop) in|(let us|we will) see how <they> (like|likes)
    i am (happy|comfortable|good|confident|fine|in|game) (with|in|at|on|for)|my gut (says|is saying)|take my bid as
    (<grownUp>|yours truly|the (chef|cook)) (bids|is bid is) {declared}
    (<grownUp>|this (one|girl|guy)) (is going to|will) (<sayVerb>|<goVerb>) {declared}|^ [alexa] tell (them|him|her|<character>)
    <thereAre>|reckon [there is|there are]|guess|how about|^ how is|[it] (has to|must|is got to|has got to|will have to|is going to|will|is going to have to) be|got to be|let it be|time for|how is about|what say you to
    <iWill> (do|take|put|put in|put down|give you|hit you with)|((i|we) will|let us) have|i (would like|want) !(a|an|the|one)|i am (in for|at|bidding for|putting [in|down|forward]|putting in a bid (of|for))|put [in|down]|do|(give (me|us)|let me (get|have))|[i am] feeling`,
  size: 'wee|tiny|small|lovely|tidy|good|decent|respectable|conservative|daring|mighty|cheeky|bold|safe|modest|nice|quick|sneaky|round|humble|gentle|cool|solid|cautious|big|little|brave|sensible',
  certain:
    'i (know|swear)|i am [pretty|fairly|quite|very|so] (sure|certain|confident|positive|convinced)',
  /** "Let's ease into it with four fives": the words between may be any that bring no other subject. */
  resolve: '(i|we) (will|shall)|(i am|we are) going to|let (us|me)|time to|i am !(going to) *ing',
  anyhow: `!(<notAMove>|<faces>|#number) *`,
  notAMove: `
    not|never|no|nothing|if|or|be|been|end|stuck|left|have|wait|think|wonder|see|check|ask|tell|want|need|hope
    pay|buy|tip|swap|exchange|trade|break|cut|split|divide|slice|sort|group|line|count|add|give|hand|compare|lose|win|next|later`,
  grownUp: 'mommy|mummy|mama|daddy|papa|grandma|granny|nana|grandpa|grandad',
  wonders:
    'i can (do|say|manage)|what about|maybe|perhaps|i am thinking|it is|that is|i want|possibly',
  least: 'at [the very] least|a total of|[a] minimum [of]|no (less|fewer) than',

  /** Between a slip and what was meant, in one breath. */
  fix: `
    [no|sorry|wait|oops|hang on|hold on] [no|sorry|wait|actually] (i mean|i meant|make that|make it|change (that|it) to)
    [no|sorry|wait|oops|actually|hang on|hold on] (no|sorry|wait|oops|actually|hang on|hold on)
    [no|wait] (scratch|forget|cancel|strike|change|scrap) that|[or] rather|correction|my (bad|mistake)
    whoops|or (no|actually|better)|better make (it|that)|on second (thought|thoughts)|no no no`,
  correction: `
    [no|no no|sorry|wait|wrong] (i said|i meant [to say|to bid]|we said|my bid was|[it|that] should (be|have been)) {corrects=surely}
    (no|wrong|sorry) (it was|that was|i bid) {corrects=surely}|correction {corrects=surely}
    [no] (correct|change) (my [last] bid|that) to {corrects=surely}
    (you (misheard [me]|heard [me] wrong|got (it|that) wrong)|that is (wrong|not what i said)|undo [that]) [i said|i meant|it was|i bid] {corrects=surely}
    (wait|[<halt>] <slip> [<slip>|<halt>] [<slip>|<halt>]) [(make|change) (it|that) [to]] {corrects=maybe}`,
  slip: 'no|sorry|oops|whoops|actually|i mean|(scratch|scrap|strike|cancel) that|my (bad|mistake)|[or] rather',
  halt: 'wait|hang on|hold on',

  step: `
    #more (more [die|dice]|higher|up|extra)|(up|plus) #more
    (raise|bump|up|increase|go up|push|nudge|kick|notch) [it|that|<them>|the bid|the number|the quantity|the count] [up] [by] #more [die|dice|more]
    (put|take|move) the bid up [by] #more|(go|bid) #more better|(whatever|what) <they> (said|bid) (plus|and) #more [more] [die|dice]
    add one {more=1} [more] (to (that|it|the bid|that bid)|on)|add one more {more=1}`,
  /** A cook adds another two of many things, so without the bid being named this is asked about. */
  heap: 'add [on]|(throw|chuck|bung|stick|toss|tack|pile) [in|on]',
  sameNumber: `
    [the|keep the] same (number|amount|quantity|count|number of dice) [but|and] [with|in|of|on|only|make it]
    [the] same (number|amount|quantity|count) [but|and] (change|switch|swap|move|go) [it|that|the face|up] to
    [the] same [again|bid|thing] (but [with|in|make it]|with|in|only)|as many|that many
    keep the (number|quantity|count) [the same] [but|and] [go|go to|switch to|change [it|the face] to|make it]`,
};

export const BIDS: readonly Rule[] = [
  // Reading the screen aloud, radio talk, and asking for change.
  ['bid', '^ <character> <bid> $ {doubtful}'],
  ['bid', 'ten four {quantity=10} {face=4} {doubtful}'],
  [
    'bid',
    '(give (me|us)|(i|we) will (take|have)|i (would like|want)|(can|could|may) i (get|have)) two fives [please] {quantity=2} {face=5} {doubtful}',
  ],
  [
    'bid',
    `
    [<correction>] [<lead>] [<least>] <bid>|[<correction>] [<says>] <looseBid>|[<correction>] <moves> (<quantity> <misheardFaces>|!(to|for) <misheardQuantity> <faces>)
    [<correction>] (<says>|<moves>) [<least>] <single> <oneFace>|<single> <oneFace> {doubtful}
    [<iWill>] give <bid> a (go|try|shot|whirl|burl|spin|bash) {declared}
    [i (like|love)] <faces> [too|(have|are|seem) * [*] [*] [*]] (make (it|that) #quantity|#quantity of (them|those)) $
    (sweet as|evening all|morning all) <bid>
    how (does|do) <bid> (sound|grab you)|<bid> (says i|going once|coming (at you|up)|is what i (am (going with|bidding)|have got for you)|(would|will) be my (bid|guess|bet|call)) {declared}
    [i (think|reckon)] <bid> (feels|seems|sounds|looks|should be|ought to be) [pretty|fairly|about] (right|safe|good|fair|likely|reasonable|okay)
    i (think|reckon) <bid> is [pretty|fairly] (safe|fair|a safe (bid|bet))|[<lead>] <bid> go on (call|challenge) [it|me|that]|<bid> (ought to do [it]|or bust|and not a * (more|less))
    [<lead>] [to|for|on|in|coming off|off|out of] [the] <faces> [<lead>|with] <quantity> <faces> {distinct}
    (can|could|may) i (get|have) <bid> please|<household> [honey|love|dear|darling|mate|kids] [<lead>] <bid>|[<lead>] <bid> [and] <household>|same again but <bid>
    [it is|that is|(that|it) (would|will) be|take] <bid> <fromMe>|it is <bid> for (me|us)|(so|then) (it|that) is <bid>|<wonders> <bid> [yes|okay] (final answer|lock it in|[let us] do it|go for it|go on|yes|why not)
    <wonders> <bid> {doubtful}|(give me|let me (get|have)) <quantity> <oneFace> {doubtful}
    [<lead>] (#slip <fix> [<lead>]|#slip|<faces> <fix>) <quantity> <faces> {distinct}
    [<correction>] [<lead>] <quantity> <face> <fix> <faces> {distinct}|[<lead>] <quantity> <faces> <faces>
    [<lead>] #slip <faces> [<slip>] [<slip>] make (it|that) #quantity|[<lead>] #slip <faces> <fix> #quantity {doubtful}
    [<correction>] [<lead>] <bid> (not|instead of|rather than) (#old [ones|twos|threes|fours|fives|sixes|aces]|ones|twos|threes|fours|fives|sixes|aces) {corrects=maybe}
    [no] not (<aBid>|<faces> [<faces>]|#old) [but] {corrects=maybe} [<correction>] <quantity> <faces> {distinct}
    [<lead>] [to] <faces> [and|<lead>] <quantity> of (them|those)
    [<lead>|on|in|stay on|keep the|same face] <faces> [and|but] <lead> #quantity
    [<iWill>] (stay on|stay at|keep it at|stick with|still) #quantity [but|and] [<lead>|make them|change (them|the face) to] <faces>`,
  ],
  [
    'relative',
    `
    ^ just <step> $ {doubtful}|[<iWill>] (put|take|move) (it|that) up [by] #more {doubtful}
    [<says>|<iWill> [go]|go|make it] <step> [[on the|of the|on|in] <face>] [than (that|<them>) [said|bid]|of (those [bad boys|puppies|things]|them|the same|that)|(to|on|onto) (the pile|that|top [of (that|it)])]
    [<iWill>] (raise|bump|up|increase) (it|that|<them>|the bid) [up] by #more {plain}
    [<lead>] [the] same (face|again|thing) [but|and] <step>|<step> [but|and] [the] same face
    [<lead>] <sameNumber> <face> {plain}|<faces> [the] same (number|amount|quantity)
    [<lead>] [the|keep the] same face [but|and] [make it] #quantity [of them]
    [<lead>] #quantity (of the same [face]|of that face|same face)
    [<iWill>] <heap> (another|one more) <oneFace> (to|on|onto) (that|the) (bid|pile) {more=1}
    [<iWill>] [<heap>] another <oneFace> [on] [to (that|the) bid|on top] {more=1} {doubtful}
    [<iWill>] (add|stick|put) (another [one]|one) [on] {more=1} {doubtful}`,
  ],
];
