import { tagged, type Pattern, type Rule } from '../../hearing/grammar';

export const REQUEST_LISTS: Readonly<Record<string, Pattern>> = {
  goTo: `[<please>] (play|do|start|try|open|resume|continue|begin|replay|retry|carry on with|have a (go|crack|try|shot) at|(go|switch|swap|change|move|jump|return|get|take (me|us)) [back|over] (to|on))|back (to|on)|give me|(i|we) (want|would like|fancy)|on to|time for|how about|(how about|(i|we) (fancy|feel like)) (playing|doing|trying)`,
  daily:
    "[the|my] (daily [deal|game|challenge|dice|puzzle]|(today's|todays) (deal|game|challenge|daily [deal]|puzzle)|deal of the day)",
  wipe: '[<please>] (forget|reset|clear|erase|delete|wipe|remove) [all] [of]',
  myMove: 'that|it|(my|that|the) [last] (bid|move|call|go|turn)',
  unit: tagged('unit', {
    1: 'second|seconds|sec|secs|moment|moments|mo|tick|ticks|jiffy|shakes',
    60: 'minute|minutes|min|mins',
    3600: 'hour|hours',
  }),
  while:
    '(<quantity>|a|an) [more|quick] <unit>|a few (seconds|secs|moments)|half a (minute|sec|second|mo)',
  longWhile: 'a few (minutes|mins)|half an hour|a while',
  later:
    'later|tomorrow|another (time|day)|after (dinner|lunch|tea|supper)|in the morning|some other time',
  stop: '$|yes|no|thanks|thank you|please|indeed|alexa|before|yet',
  yes: `
    yes|sure [thing]|okay|all right|right|correct|of course|absolutely|definitely|certainly|indeed|agreed|affirmative|(that|it) is a yes|do that|fine|you bet
    why not|go (on|ahead|for it)|do it|please do|sounds good|that is (right|it|correct|the one|what i (said|meant)|true)|that one
    (i|we) (have|did|do|am|are|would|will) <stop>|that is my (bid|call)|i am sure|confirm|confirmed|(many|a few|loads of|lots of|plenty of) times|once or twice|you got it|i (think|guess|suppose) so
    (i|we) would (love|like) to|yes let us`,
  no: `
    no [thanks|thank you]|negative|not (really|now|yet|that|that one|today|tonight|right now|at all|quite|this time|for now)|(i|we) (have|did|do|am|would) not <stop>
    do not (do (that|it)|bother|<stop>)|never mind|forget it|wrong|incorrect|that is (wrong|incorrect|false|not (right|it|correct))|neither|i think not|(that|it) is a no|maybe later|(absolutely|definitely|certainly|of course) not
    keep (playing|this game)|leave it [as it is|alone]|i would rather not|(i have|i) changed my mind|i do not want (to|that)|no never|i am good`,
};

/** In order of weight: "okay, I give up" resigns. */
export const REQUESTS: readonly Rule[] = [
  [
    'takeBack',
    `
    [<please>] undo [<myMove>] {plain}|(cancel|withdraw|retract|take back) my [last] bid {distinct} {declared}|[<please>] (take back|cancel|scratch|withdraw|retract) <myMove>|take back|go back [one|(a|one) (move|bid|turn|step)]
    [<please>|i] take <myMove> back {plain}|rewind|[i (want|need)|can i (have|get)] a (do over|redo|take back|mulligan) [on <myMove>]|[<please>] redo <myMove>|[<please>] (change|redo|fix|correct|take back) my [last] (bid|move) {distinct}
    you (misheard|misunderstood) [me|<myMove>] {plain}|you (heard|got) [me|<myMove>] wrong {plain}|[that is the] wrong bid {distinct}
    that (is|was) not (what i (said|meant|bid|wanted)|my bid) {plain}|i (did not|never) (say|said|mean|bid|call|mean to (bid|say|call)) (that [bid|one]|liar|it|<aBid>)
    i (made a mistake|misspoke|(bid|said) the wrong thing)|that was a mistake`,
  ],
  [
    'forget',
    '<wipe> (my|the|our) (scores|score|stats|statistics|wins|streak|wins and losses|tally) {distinct}|[<please>] reset my record {distinct}',
  ],
  [
    'erase',
    `<wipe> my (record|records|data|save|saved (game|games|data)|information|history|progress|profile)
    <wipe> everything [[you know] about me]|forget [about] me`,
  ],
  [
    'resign',
    `[<iWill>|can i] (give up|give in|yield|admit defeat|resign|surrender|concede|forfeit|throw in the towel) [(this|the) (game|match)|this one]|i (resign|concede|forfeit|surrender) {plain} {declared}
    you win [this (game|one)]|i quit|i am (giving up|throwing in the towel|resigning)|[<please>] (abandon|end|scrap) this game`,
  ],
  [
    'switch',
    `${tagged('to', {
      daily: '<goTo> <daily> {plain}|<daily>',
      tour: `[<goTo>] [the|my] tour [mode]|<goTo> (the|my) tour {plain}|[<goTo>] [the] next table|<goTo> [tour] table [number] #table [again|on the tour|of the tour]
        ^ [tour] table #table $|<goTo> the (first {table=1}|second {table=2}|third {table=3}) table|(replay|retry) (this|the|that) table`,
      own: '<goTo> (my [own|solo|other|normal|regular|usual] game|the (solo|normal|regular) game|the game i was playing [before]|playing (alone|on my own|by myself)) {distinct}|my [own] game|(leave|quit|exit) (the tour|<daily>)',
      real: '(back to|[<please>] ((go|switch|take us|take me) back to|return to|resume|continue)) ((the|our) (table [game]|real game|family game)|our game|[the|our] real dice [game])',
    })}`,
  ],
  [
    'leave',
    `<colour> (<be>|has|have|had to|has to|needs to|wants to|is going to|is got to) (gone|go|left|leave|leaving|going|off|quit|quitting|dropping out|dropped out|done|had enough|out for (the night|tonight|good)|asleep|not playing|sitting (this one|it) out|stopped playing) !(first|next|last|again|before|after) [to (bed|sleep)|home|anymore|any more|the (game|table)] {plain}
    <colour> does not want to play [anymore|any more]|we have lost <colour>|<mover> and <mover> (are (leaving|going|off)|have (left|gone)) [to bed|home]
    <colour> (left|leaves|quit|quits|went (home|to bed))|(remove|drop|without|take out) <colour>|take <colour> out|(someone|somebody|one of us) (is leaving|has left|left|has gone [home|to bed])`,
  ],
  [
    'join',
    `(<colour>|(someone|somebody) [else|new]|(another|one more|a new) (person|player)) (<be> (joining|back|playing [too])|(wants|would like) to (join|play)|joins|has joined|joined) [us|in|the game] {plain}
    [<please>] (add|deal in|bring in) (<colour>|(a|another|one more|a new) (person|player))|(deal|count) <colour> in|can (<colour>|*) join [in|us]|^ * (wants|would like) to join [in|us]|we have [got] (another|a new|one more) (player|person)`,
  ],
];

/** These give way to a setting or half a bid in the same breath. */
export const LIGHT_REQUESTS: readonly Rule[] = [
  [
    'stop',
    `[<please>] (stop|quit|exit|close|leave|end|finish) [it|playing|the game|game|the skill|liar's dice|liars dice|there|here] [for (now|today|tonight|the night)]
    cancel|off|shut up !<character>|laters|i am (out of here|going to bed|off to bed)|turn (it|yourself) off|go (home|away)|(i am|we are) (done|finished|off|leaving)|(that is|i have had) enough|that is all !right|no more`,
  ],
  [
    'start',
    `let us (play|go|start|begin|roll|do (it|this)|get (started|going))|[<please>] (play|start|begin) [a game|the game|playing|liar's dice|liars dice]
    deal [me in|us in|the dice|them|me]|roll [the dice|them]|(i am|we are) ready !now|^ ready $|[the] same as (last time|before|usual)|the usual
    [<please>] skip [it|this|that|ahead|[the|this] (rules|lesson|tutorial|intro|practice|guided round|story)]|[let us] get on with it|[<please>] try again
    i (know|already know) (how to play|the rules|the game|how it works)|(i|we) have played [it|this] before|i have got it`,
  ],
  [
    'resume',
    '^ back [again] $|i have come back|(i am|we are) here|all done|what is the count [so far]|status|[i am|we are] ready now|i am ready let us (keep going|carry on|continue)|[<please>] (continue|resume|carry on|crack on|keep going)|let us keep playing',
  ],
  [
    'repeat',
    '^ (again|what|sorry|huh|eh|excuse me|sorry what|what what|you what|say what|wait what|once more|one more time) [please] $',
  ],
  ['wait', '[just] <while>|^ wait $'],
  ['no', '<no>'],
  ['yes', '<yes>'],
];

/** Ways to leave the table or come back to it, which cost nothing if misheard. */
export const INTERRUPTIONS: readonly Rule[] = [
  [
    'stepOut',
    `(set|start|cancel|stop|pause|check|add|put|make) ... (timer|timers|alarm|reminder)|^ [alexa] [a|*] timer|timer (for|#time)|(on|left on) (the|my) [*] timer|<unit> timer
    remind me (to|in #time|at #time)|(shopping|grocery|to do) list|what time is it|what is the (time|weather|forecast|temperature|news) <end>|weather (today|tomorrow|like|forecast)
    (play|put on) [some|the|my] [*] (music|radio|news|playlist|podcast|spotify|jazz|song)|volume (up|down|to|#level)|turn (up|down) the (volume|music|radio)|^ [alexa] (louder|quieter|turn it (up|down)) $
    (turn|switch|dim) [on|off|up|down] [the|my|all the] [*] (light|lights|lamp|heating|tv|radio)|lights (on|off)`,
  ],
  [
    'stop',
    `good (bye|night) <end>|bye|see you (later|tomorrow|soon|next time|$)|(catch|talk to) you later|(until|till) next time $|farewell|cheerio|toodle (oo|pip)|ta ta|ta ra|adios|ciao|night night|peace out|signing off|that will do for|call it (a (day|night)|quits)
    (got to|have to|need to|must|time to|better) (go|run|dash|leave|stop|head (off|out)) (<end>|dinner|bye|for now)
    (finish|carry on|continue|play|pick (it|this) up|come back|save (it|this|the game)|resume|leave it) [it|this|the game|this game|to (it|this)|again] [for|till|until] <later> <end>
    (dinner|lunch|food|tea|supper|breakfast) is (ready|served|done|on the table)|(enough|all|it|done|finished|stop [there|here]) for (now|today|tonight|one (day|night)|the (day|night))
    save (and (quit|exit|stop|close)|[the|my] game)|let us (stop|finish|leave it) (here|there|now)|(stop|quit|exit|close|end) (the game|playing <end>)|(i am|we are) (done|finished) playing|do not want to play (anymore|any more)`,
  ],
  [
    'pause',
    `pause (<end>|the game|it|for|this|game)|put (it|this|the game) on hold|(take|need|have) a [short|quick|little] break|be back later|(give (me|us)|wait|back in|i need) <longWhile>`,
  ],
  [
    'resume',
    `let us keep (playing|going)|(i am|we are) back (<end>|let|where|what|okay)|where (were we|was i|are we <end>|we were|did (we|i) (get to|leave off|stop))|what did i miss|catch me up|^ [a|quick] recap <end>|(give me|have) a [quick] recap
    back to (the game|it)|unpause|(let us|ready to) (carry on|continue|keep going|resume)|(i am|we are) (done|finished|back) ... carry on|(resume|continue) (the game|playing|our game)|what is (going on|happening) <end>|pick up where`,
  ],
  [
    'wait',
    `(give (me|us)|wait [for]|(hang|hold) on [for]|back in|i need|i will be|just|^ [okay|sorry|oh]) <while> (<end>|the|while|to|someone|let|wait|okay|dinner)|(hang|hold) on <end>
    ^ [alexa|oh|okay|sorry|no|just] (wait|hang on|hold on|hold up|hold it|hang about|hold your horses|hang tight|stand by) !(to|until|till) [<while>]|(hang on|hold on) !(to|a *k|my|the)|wait wait|one sec
    let me (think|check|get|grab|just|wash|dry|stir|drain|see $)|i (am thinking <end>|need to think|am busy)|bear with|be right back|brb|hold (that thought|fire)|give me a bit|do not go (anywhere|away)|not so quick
    (someone|somebody) is at the door|(get|answer) the (door|phone)|(phone|doorbell) is (ringing|going)|my hands are full|(i am|we are) not ready <end>|time out`,
  ],
];

export const CHAT: Rule = [
  'chat',
  `[<character>] ${tagged('chat', {
    thanks:
      'thanks|thank you|cheers|^ ta|[much] appreciated|i am [very|so] (grateful|thankful) <end>|appreciate (it|that)',
    praise: `(nice|good|great|lovely|brilliant|clever|smart) (one|bluff|call|move|bid|game|play|job|work|round)|good on you|that was (clever|close|good|fun|smart|brilliant)|not bad <character>|well (played|done|bluffed)|you got me|fair play|bravo|touche|gg
      (you are|is) [so|too|very] (good|clever|smart|funny|hilarious|brilliant|great|the best) <end>|i (love|like) (you|this game)|this is fun|congratulations|^ (nice|impressive|not bad) <end>`,
    taunt: `(you are|is) going down|(take|eat|beat) that|in your face|bring it on|you (suck|stink|lose|cheat|are (toast|finished|next|mine|rubbish|useless|terrible|hopeless))|i am (coming for|going to (get|beat|crush)|on to|onto|watching) (you|<character>)
      i will (get|beat) you|serves you right|(bad|tough|hard|better) luck|you got lucky|you will never (beat|catch|get) me|watch your back|prepare to lose|do not stand a chance
      you are [so|such a] (annoying|predictable|smug|sneaky|mean|bad at this|a cheat)|^ (ha|haha|gotcha|got you|loser|sucker)|(shut up|be quiet|watch out|get lost|i hate|damn you|curse you|nice try) <character>|i hate you|nice try|is that all you|you can not (beat|fool) me
      (sneaky|stupid|silly|cheeky|sly|smug|rotten) [old|little] (<character>|bird)|you do not scare me|you (cheeky|sneaky|sly|crafty|rotten|little|old) (thing|devil|so and so|rascal|<character>)`,
    greeting:
      '^ [oh|well] (hello|hi|hey|hiya|howdy|good (morning|afternoon|evening)|morning|evening) [there] (<end>|everyone|everybody|all|guys|folks)|how are you <end>|good luck (<end>|everyone|all)|(nice|good) to (see|meet) you',
  })} [[very much|a lot|so much] <character>]`,
];
