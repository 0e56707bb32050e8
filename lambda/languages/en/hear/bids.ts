import type { Pattern, Rule } from '../../hearing/grammar';

export const BID_LISTS: Readonly<Record<string, Pattern>> = {
  bid: `
    <quantity> [<flourish>] <faces> {distinct}
    <quantity> (of [the|your|those]|lots of|number|x|times) <faces> {distinct}
    <quantity> (dice|die|of them|of the dice) (showing|show|with|are|that are|on|of) [a] <face> [on|up] {distinct}
    <quantity> of a kind [in|of] <faces> {distinct}
    (one {quantity=1}|[a] (single|lone|solitary) {quantity=1}) [<flourish>] <oneFace> {plain}
    <quantity> (x|times|lots of|number|of the) <oneFace>|#quantity <oneFace>|<single> [<flourish>] <oneFace>
    <quantity> (<misheardFaces>|once {face=1})|<single> <faces>`,
  flourish: `
    lovely|measly|big fat|whole|lonely|bloody|fucking|flipping|freaking|damn|beautiful|glorious
    juicy|cheeky|humble|mighty|lousy|stinking|magnificent|lucky|modest|solid|sweet`,
  misheardBid: '<misheardQuantity> (<faces>|<misheardFaces>)|won {quantity=1} <oneFace>',

  sayVerb: 'bid|say|bet|claim|guess|call|declare|offer|wager|announce|propose|venture|predict',
  goVerb: `
    go [with|for|to|up|up to|on to|ahead with|back to|in with|higher|higher with|straight to|big with|in at|for it with]
    (raise|up|bump|push|increase|step|crank|nudge|kick) [it|that|this|things|<them>|the bid|the ante|the stakes|my bid] [up] [a notch] [to|with]
    (switch|change|move|swap|jump|take it|take that|take us|bring it|drop) [it|over|up] (to|into)
    (open|start|begin|lead|kick off|kick things off) [off|us off|the bidding|low|small] [with|on|at]
    make (it|that|mine|the bid|my bid)|call it|try|risk|chance|choose|pick|play|throw (in|out|down)
    (counter|come back|answer|beat that|top that|stick|respond|follow|continue|gamble|bluff|run|roll) with
    have a (go|crack|stab|punt) (at|with|on)|(plump|opt|settle|shoot) for|try my luck with`,
  /** Leads after which "to" and "for" can be two and four. */
  says: `
    [i (think|guess|reckon|suppose)] (<iWill>|i would) <sayVerb> {declared}|[going to] (bid|say|bet|call it)
    (i am|we are) (bidding|saying|guessing|calling|betting|claiming) {declared}|bidding
    (my|our) [opening|first|next|new|final] (bid|guess|bet|call|raise|move|answer) [is|will be] {declared}
    (i bed|i bit|eye bid|i did)|(opening|first) bid|<mover> [says|bids|here]|(this is|it is) <mover>`,
  moves: `
    [i (think|guess|reckon|suppose)] <iWill> <goVerb> {declared}|[going to|got to|have to] <goVerb>
    [i am {declared}|we are {declared}] (going|raising|opening|starting|switching|changing|moving|upping|bumping|making|sticking|playing|trying|pushing|taking) [it|you] [up] [to|with|for|on]
    <mover> (goes|raises [to]|will (say|go|bid))|(back|on|over|up) to`,
  thereAre: `there (is|are|must be|will be|is got to be|have to be|has to be|have got to be|should be)`,
  lead: `
    (<says>|<moves>) [the|a [cheeky|bold|safe|modest|nice|quick|sneaky]]
    (put|mark|count|chuck|stick) (me|us) (down|in) for {declared}
    (i (think|reckon|bet|say|believe|guess|claim|would say|will say|will bet)|i am (sure|guessing|saying|betting)) [that] [<thereAre>|we have [got]] {declared}
    <thereAre>|reckon [there is|there are]|guess|how about|[it] (has to|must|is got to|will have to|is going to|will) be|got to be
    <iWill> (do|take|put|put in|put down|give you|hit you with)|i will have|put|do|(give me|let me (get|have))|i am feeling`,
  wonders: 'what about|maybe|perhaps|i am thinking|it is|that is|i want|possibly',
  least: 'at least|[a] minimum [of]|no (less|fewer) than',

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
    (no [no]|sorry|wait [no]|oops|actually|i mean|scratch that) [(make|change) (it|that) [to]] {corrects=maybe}`,

  step: `
    #more (more [die|dice]|higher|up|extra)|(up|plus) #more
    (raise|bump|up|increase|go up|push|nudge) [it|that|<them>|the bid|the number|the quantity] [up] [by] #more [die|dice|more]
    add one {more=1} [more] (to (that|it|the bid|that bid)|on)|add one more {more=1}`,
  sameNumber: `
    [the|keep the] same (number|amount|quantity|count|number of dice) [but|and] [with|in|of|on|only|make it]
    [the] same [again|bid|thing] (but [with|in|make it]|with|in|only)|as many|that many
    keep the (number|quantity|count) [the same] [but|and] [go|go to|switch to|change [it|the face] to|make it]`,
};

export const BIDS: readonly Rule[] = [
  [
    'bid',
    `
    [<correction>] [<lead>] [<least>] <bid>|[<correction>] [<says>] <misheardBid>
    <wonders> <bid> {doubtful}|(give me|let me (get|have)) <quantity> <oneFace> {doubtful}
    [<lead>] (#slip <fix> [<lead>]|#slip|<faces> <fix>) <quantity> <faces> {distinct}
    [<correction>] [<lead>] <quantity> <face> <fix> <faces> {distinct}|[<lead>] <quantity> <faces> <faces>
    [<lead>] #slip <faces> <fix> #quantity {doubtful}
    [<correction>] [<lead>] <bid> (not|instead of|rather than) (#old [ones|twos|threes|fours|fives|sixes|aces]|ones|twos|threes|fours|fives|sixes|aces) {corrects=maybe}
    [no] not (<aBid>|<faces> [<faces>]|#old) [but] {corrects=maybe} [<correction>] <quantity> <faces> {distinct}
    [<lead>] <faces> [and|<lead>] <quantity> of (them|those)
    [<lead>|on|in|stay on|keep the|same face] <faces> [and|but] <lead> #quantity
    [<iWill>] (stay on|stay at|keep it at|stick with|still) #quantity [but|and] [<lead>] <faces>`,
  ],
  [
    'relative',
    `
    [<says>|<iWill> [go]|go|make it] <step> [[on the|of the] <face>|than (that|<them>)|of (those|them|the same|that)]
    [<iWill>] (raise|bump|up|increase) (it|that|<them>|the bid) [up] by #more {plain}
    [<lead>] [the] same (face|again|thing) [but|and] <step>|<step> [but|and] [the] same face
    [<lead>] <sameNumber> <face> {plain}|<faces> [the] same (number|amount|quantity)
    [<lead>] [the|keep the] same face [but|and] [make it] #quantity [of them]
    [<lead>] #quantity (of the same [face]|of that face|same face)
    another <oneFace> {more=1} {doubtful}|(add another|add one) {more=1} {doubtful}`,
  ],
];
