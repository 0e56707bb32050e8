import type { Pattern } from '../../hearing/patterns';

/** The words that templates share. */
export const lists: Readonly<Record<string, Pattern>> = {
  they: 'he|she|they|you [all|lot]|<bird>|[that] {character}|{colour}|<elder>',
  bird: '(that|this|the) (bird|bot|robot)',
  elder: 'mum|mom|dad|mummy|mommy|daddy|grandma|grandpa|granny|grandad|gran|nana',
  them: 'him|her|them|you|<bird>|{character}|{colour}',
  their: 'his|her|their|your|({character}|{colour}) [is]',
  be: 'is|are',
  has: '[only|also] (have|has|have got|has got|is got|got|count|counted|am holding|hold|rolled)',
  aBit: 'a (bit|little|little bit|touch|tad|lot)|much',
  iWill: `
    (i|we) [will|shall|must|[will|shall] have to|[have] got to|choose to|wish to|want to|need to|do]
    (i'd|we'd) (better|rather|like to|have to)|(i|we) (might|may) as well|let (us|me)
    (i'm|we're) (going to [have to] [go ahead and]|forced to)|[guess|suppose|reckon|think] i'll
    i'd (love|be (happy|glad|delighted)) to|(might|may) as well|i hereby|allow me to`,
  please: `
    (can|could|would|will) (you|we|i)|(shall|may) (we|i)|let (us|me)|how about [we]|why don't we
    (i|we) (want|would like|need|would love|would prefer) [you] to|i'd rather [you]|time to
    i think (we|i|you) should|is it possible to|you can`,
  want: '(i|we) [only] (want|would like|prefer|fancy|need)|give (me|us)|<please> (have|get|try|do)',

  say: 'bid|say|bet [you]|claim|guess|call|declare|offer|wager|announce|propose|venture|reckon',
  saying: 'bidding|saying|guessing|calling|betting [on]|claiming|declaring',
  go: `
    go [with|for|to|up [to|with]|down to|over to|back to|in with]|take it [up|down] to
    (raise|up|bump|push|increase) [it|that|<them>|the bid] [up] [to|with]
    (switch|change|move|jump) [it|over|up] to|(open|start|begin|lead) [[us|it] off] [with|on|at]
    make (it|that|mine)|call it|try|risk|chance|choose|pick|play|do|(chuck|throw|put) in`,
  going: `
    (going|raising|opening|starting|switching|moving|upping|making|sticking|trying|taking)
    (going|raising|opening|starting|switching|moving|upping) [it|you] [up] (to|with|for|on)`,
  says: '{declaring}|[going to [have to]|got to] (bid|say|bet)|[a|an] [opening] bid of|{mover} [says|bids]',
  lead: `
    <says> [<thereAre>]|[going to|got to|have to] <go>|<going>|bidding|opening bid|i (bed|bit)
    [reckon] <thereAre>|i (think|reckon|believe) we have [got]|i think|reckon|guess|how about
    ^ just the|here's|(<elder>|mama) is (bidding|going [with])
    give me|i'll have|^ i'll take|i'd prefer|i'm stuck with|mine is|<hunch>
    (my|our|the|first|next|new|opening) [first|next|new|opening] <offer> [from my side] is
    <putMe>
    [it] (has to|must|will [have to]|[is] got to|is going to [have to]) be|let it be|(let's|we'll) have
    time for|(back|on|over|up|down) to|i'd like|i'm (at|in for)|i've (decided|settled) on`,
  putMe: '[can you|could you] (put|mark|count) (me|us) (down|in) (for|at)',
  offer: 'bid|bed|opener|offer|raise|counter|reply|answer|pick|choice|number',
  hunch: '([my|the|our] (gut|heart|nose|instinct|chef|team|maths)|survey|logic) says',
  thereAre: `
    [that] there (is|are|must be|will be|(is|has|have) [got] to be|is going to be)`,
  bid: `
    [at least] {number} [<flourish>|of [the|those|them [there]]|of a kind in|lots of|number of|x|dice] {faces}
    {number} (dice|die|of them) (showing|show|with|of|on) [a] ({faces}|{oneFace}) [on|up]`,
  flourish: `
    (lovely|measly|big|lonely|bloody|damn|beautiful|cheeky|little|wee|nice|lucky) [little|fat|old]
    modest|humble|magnificent|glorious|tiny|juicy|whole|solid|fat|sneaky|mighty`,
  /** Any bid, where it is only spoken of. */
  aBid: '{number} ({faces}|{oneFace}|{misheardFaces})|{one} {oneFace}',
  keep: '[<iWill>] (stay (on|at|with)|keep [it at|the]|stick with|still)',
  slip: 'no|sorry|oops|whoops|actually|i mean|(scratch|scrap|strike|cancel) that|my bad|or (rather|wait)|rather',
  misheard: `
    you (misheard|misunderstood) [me|<myMove>]|you (heard|got) [me|<myMove>] wrong
    that (is|was) not (what i (said|meant|bid|wanted)|my bid)`,
  myMove: 'that|it|(my|that|the) [last] (bid|move|call|go|turn)',
  step: `
    {number} (more [die|dice]|extra|higher|up)|(up|plus) {number}
    (raise|bump|up|increase|go up|push) [it|that|<them>|the (bid|count|number|quantity)] [up] [by] {number} [more] [die|dice]`,
  add: 'add|stick|put|bung|chuck|throw|toss|throw in',
  onTop: 'on [top [of that]|the pile|that|there]|to (that|it|the pile) [bid]',

  rotten: `
    big|fat|little|dirty|filthy|rotten|bloody|cheeky|total|complete|massive|absolute|old|damn
    fucking|sneaky|stinking|terrible|shameless|huge|right|utter|obvious|wee|(bare|bald) faced|lying
    blatant|outright|pure|flat out`,
  liar: '[<rotten>] [<rotten>] [<rotten>] (liar|liars|fibber|bluffer)',
  beast: 'fox|crow|owl|toad|rat|bird|git|sod|cheat|thing',
  aLie: '[such] (a|an) [<rotten>] [<rotten>] (lie|fib|porky|whopper|bluff)|[a (load|pack) of] lies',
  lying: `
    [so|all] (lying|bluffing|fibbing) [to me|through (your|his|her) (teeth|beak)|about (that|it)]
    lying (your|his|her) {name} off
    telling (fibs|lies|porkies|tales|stories|<aLie>)|making (it|that|this) up
    [such] a (<liar>|lying <beast>)|[so] full of (it|crap|shit|rubbish|beans|baloney|bull)
    not telling the truth`,
  suspect: "i (think|reckon|bet|know|believe|suspect)|(<iWill>|i'd) say|[i'm] [pretty] sure",
  theBid: `
    it|that [one]|this [one]|<them>|(the|that|this|<their>) [last] (bid|claim|bet)
    [the|those|<their>] <aBid>`,
  iCall: `
    {declaring}|[going to [have to]|got to|time to] (call|go|say)|calling|going (with|for)
    {mover} (says|calls)|<hunch>|[it] (has|is got|will have) to be|<putMe>`,
  nonsense: `
    rubbish|nonsense|bollocks|baloney|bull|bullshit|b s|bs|crap|hogwash|bulldust|codswallop|cap
    poppycock|tosh|garbage|cobblers|shenanigans`,
  scoff: `
    [that's|what] [<rotten>|a load of] <nonsense>|as if|pull the other one|come off it|in your dreams
    [that's] (impossible|not possible|not true|false|ridiculous|[way|far] too (many|high))
    you (must be|are|have got to be) (joking|kidding [me]|having a laugh|dreaming)`,
  noWay: "[there's] no (way|chance)|not a chance|never $|not likely|i don't think so",
  showMe: `
    show (me|us) what you've got|show (me|them|us)|prove it|reveal|open up|turn them over
    let's (see|have a look at) (them|those)|let's have a look $`,
  lift: `
    [<iWill>] (lift|raise|open) (the|your|those) (cups|cup) [up]|[get (the|those)] cups (up|off)
    lift them [up]|[<iWill>] (show|reveal|see) [me|us] (your|the|those|<their>) dice`,
  atAll: 'at all|one bit|for (a|one) (second|minute|moment)',
  exact: 'spot on|calza|cal za|kalza|calsa|calzo|calzar|exact|dead on [the nose]',
  /** Any call, where it is only spoken of. */
  aCall: '[a|<their>] (liar|lie|bluff)|dudo|<exact>',
  exactly: 'exactly [right|that]|precisely|bang on|[right] on the (nose|money|dot)|right on',

  count:
    '[only] ({number}|{none}) [{faces}|{oneFace}|of (them|those)]|{one} {oneFace}|{no} {faces}',
  more: '(plus|and|but) <count>',

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    [<please>|<iWill>] (play|use) [a game (of|with)|by|using|with|on|at|it on]
    [<please>] (switch|change|go back|set|put) [it|over|back|<dial>] (to|on)|[a] game (of|with|for)`,
  dial: '[the] (rules|level|difficulty|game|bots)',
  /** Whatever may lead in to words that already name a setting. */
  asking:
    "<setUp>|<want>|<please> [make it]|make it|we have [got]|there <be>|we're [playing|using]|with|of|on",
  bots: `
    bot|bots|opponent|opponents|robot|robots|computers|computer (player|players|opponents)
    other (player|players)`,
  rivals:
    '{character} [[and] {character}] [[and] {character}] [[and] {character}] [[and] {character}]',
  turn: 'turn|switch|put|take|shut',
  talk: '(talk|speak|talking|speaking) [to (me|us)]|read|say (it|that|things)',
  goTo: `
    [<please>|<iWill>] (play|do|start|try|open|resume|continue|begin|replay|carry on with)
    ([<please>|<iWill>] have|give (me|us)) a (go|crack|shot) (at|of|on)
    (put|pop) (me|us) [back] (in|on)
    [<please>] (go|switch|swap|change|move|return|get|take (me|us)) [back|over] (to|on)
    back (to|on)|<want>|on to|time for|how about|(i|we) (fancy|feel like) (playing|doing)`,
  lesson: "[a|the] [beginner's|practice] (tutorial|lesson|(practice|guided) (round|game))",
  gadget: 'light|lights|lamp|lamps|music|radio|heating|fan|tv|telly',
  wipe: '[<please>] (forget|reset|clear|erase|delete|wipe|remove) [all] [of]',
  club: "[a|the|my|our|this|that|a new|my own|a friend's|my friend's|<kin> is|his|her|their] club",
  kin: `
    (my|our|the) [little|other|best] (wife|husband|partner|son|daughter|kid|friend|brother|sister)
    my (mum|mom|dad|mother|father|boyfriend|girlfriend|flatmate|roommate|grandson|granddaughter)
    my (nephew|niece|cousin|aunt|uncle|neighbour|neighbor|mate)|a (guest|visitor)
    (someone|somebody) else|my other half|(he|she)`,
  wantsAGo: '(wants|would like) (to (play|have a (go|turn)|try)|a (go|turn|game))|is playing now',
  person: '[a|a new|another|one more|new] (player|person|profile|user)',
};
