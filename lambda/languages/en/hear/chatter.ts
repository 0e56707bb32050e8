import { anyWord, type Chatter } from '../../hearing/grammar';

const INTERJECTIONS = anyWord(`
  okay oh well right yes no now fine sure good great nice cool lovely brilliant perfect sweet easy
  excellent wow whoa yikes blimey crikey gosh goodness jeez geez god christ ugh argh ha haha hah aha
  hey hi hello oi oops whoops ouch ow boom bam bang bingo damn dang darn shit crap fuck bugger hell
  righto righty sorry thanks cheers ta listen look whatever eh huh meh phew pfft yay woo oof aw gee
  chalo acha accha achha arre haan bas done next finally first quick lol busted gotcha absolutely
  interesting tricky tough bold wait enough unlikely wrong yolo checkmate shoot arr argh ahoy crumbs cripes drat rats
  och ach heck golly mm huzzah voila tada ole ooft sheesh hallelujah`);

const VOCATIVES = anyWord(`
  alexa mate man dude guys folks everyone everybody people buddy bud pal bro friend friends sir madam
  boss love darling dear honey sweetheart baby babe yaar ji bhai na lads boys girls gents chaps kids
  sucker suckers losers loser sunshine champ chief fellas team gang bitches matey mister missus pet duck hun
  amigo amigos buster kiddo partner`);

const REMARKS = `
  all right [then]|right you are|bear with [me]|or (whatever|something|so)|do not mind if i do|if you do not mind|go ahead [and (call|challenge) [it|me]]
  i am not (scared|afraid|worried|fussed|backing down|having that|falling for (it|that))|not (a problem|to worry|bad)|do not (worry|judge me|let me down|ask|laugh)
  [and] not a (die|dice) (less|more)|against my better (judgement|judgment)|hurry up|[a] bit (timid|low|high|much|rich|weak|bold|cheeky)|<iWill> go one better
  okey dokey|okay dokey|very well|fair enough|oh (no|dear|my|boy|god|my god|go on|man)|yes no|no yes
  (bloody|what the|oh) (hell|heck)|(sod|screw|stuff|blow|damn|dang|darn|fuck|bugger|hang) it|for (god|goodness|heaven|pete) [is] sake
  (go|come) on [then]|here (goes [nothing]|we go|you go|it comes|it is|i go)|there (you|we) (go|are)|why not|why the (hell|heck) not|theek hai
  thank you|excuse me|never mind|no (problem|worries|doubt|question|less|more|sweat|fear|kidding|joke|lie|bluff|pressure|guts no glory|choice|offence|offense|sir)
  (hang|hold) on [a (sec|second|minute|moment|tick)]|[give me] (one|a) (sec|second|moment)|let (me|us) (see|think) [here]|tell you what|(guess|know) what|drum roll|you know [what]
  i (think|guess|reckon|suppose|believe|feel|know|see|say|bet|hope|swear|promise|mean it|tell you|would say|will say)|i am (sure|afraid|certain|serious|telling you|back|here|ready|in|done|sorry)
  [i] (do not (know|care)|missed that)|not much choice|sorry what|be like that|i have [got] nothing|who (knows|cares)|where (was i|were we)|got (it|you)|caught you|in that case|if (so|you say so|you insist|i (must|may|can|have to)|that is (okay|all right))|[a] [bit] (risky|dicey|dangerous)|let us (have a look|see them)
  [is] it [is] (me|my (turn|go))|(my|our) (turn|go) [is it|again]|(back|over|on|up) to (me|you|<name>)|is that me|am i up|me again
  (<their>|you are) (turn|go|move|call|up)|(for|from) (me|us|my side|my (turn|go|bid))|this (time|round)|for (now|starters|sure|real|the win|a start|a change|fun|luck)
  ^ to (start|open|begin) with|to (start|open|begin) [with $|us off|things off] !with|first of all|final (answer|offer|bid)|lock it in|it is|(is|that is) (my|our) [final] (bid|guess|bet|call|answer|move|offer)
  that is (it|that|all|final|the truth|fine|fair|easy|tough|tricky|enough|a (fact|promise|stretch)|believable|plausible|me|what i (say|think|am saying))|is what i (say|bid|am saying)
  that is [a] [bit|very|pretty|so|quite|rather] (bold|brave|big|high|low|steep|cheeky|risky|ambitious|suspicious|fishy|safe|much) [claim|bid|move|one|call]
  (bold|big|brave|nice|good|great|lovely|brilliant|excellent|perfect|fine|sweet|cool|right|wrong|next|first|quick|tricky|interesting|tough|easy) (claim|bid|move|one|try|call|peasy|bluff|bluffing|challenge|lie)
  no (bluffing|lying|lies|call|calling|challenge)|cop that|that is all right|[a] hundred percent|100 percent|do not (lie|tell lies)|nice and (easy|low|safe|simple|steady)|too (easy|far|rich for me)|easy does it
  [try (and|to)] (beat|top|take|eat|have|try|watch|suck on|chew on|match|how about|how is|deal with|get a load of) (that|this)|deal with it|suck it|bring it [on]
  (what|how) do you (say|think|make|like) [to|of|about] (that|them apples|those apples)|what do you say|read (them|it) and weep|in your face|game on|so there
  [i] (dare|double dare) you|if you (dare|like|please|want|can)|do your worst|come (at me|and get me)|let us (go|do (it|this)|dance|roll|play|have it|be having you|find out|see (it|what happens|what you have got))
  (<iWill>|i am|i) !(!(i|we|let))|go $|without a doubt|(has|is|must|does) not it $|(will|shall) not (i|we)|did you (get|hear) that|do one thing|to kick [things] off|my (start|opening)|is my (opening|opener)|(big|small|wild) (jump|raise|stab|guess)
  nowhere (to go|left to go)|i am out of (options|bids)|no more (bids|bidding)|i am done bidding|you have overdone it|caught you red handed|i (like|love|am loaded with) [my] <faces>
  change of (plan|face|tack)|needs must|desperate times|lucky number|watch and learn|(brace|ready) (yourself|yourselves)|get ready|onwards and upwards|you asked for it
  you will (not|never) (like|believe) this|i can do better|with [all due] respect|<iWill> take my chances|i was miles away|enough of (this|that|your *)
  no cap|hear me out|get this|listen up|heavens [to betsy|above]|good (heavens|grief|lord|gracious)|fair play [to you]|if it is all the same [to you]|(just|only) for (fun|kicks|laughs|giggles)|may the best * win
  to get (us|things|it|the ball) (going|started|rolling)|(math|maths|show|crunch|game) time|young (man|lady)|[straight|right] out [of] the gate|abeg|before the * (burns|boils [over])
  fingers crossed|wish me luck|go big [or go home]|all (in|day)|trust me|believe (me|it [or not])|honest|cross my heart|no more no less|end of [story]|full stop|period
  fortune favours the (bold|brave)|fortune favors the (bold|brave)|nothing ventured [nothing gained]|in for a penny [in for a pound]|you only live once|nothing to lose
  (on the table|in (total|all|play)|total|out there|altogether|all together|between (us|us all|all of us)|at least|minimum|or (more|better)|will do|should do [it]|sounds (good|right|fair)|are there $|shall we [say]|let us say|could be)
  [i am] feeling (lucky|brave|bold|confident|good|cheeky|dangerous|spicy|reckless) [today|tonight]|i feel (lucky|it in my bones)|my gut says|to be (safe|honest|fair)|(play|playing) it safe
  [<iWill>|time to] (play it safe|keep it (simple|low|safe|small|going|moving)|start (small|low|easy)|be (brave|bold|careful|cheeky|honest)|go (big|for it|higher|up|all in)|risk it|push it|raise|bluff|gamble|bite|live dangerously|take a (chance|risk|punt|gamble))
  [<iWill>|time to] ((make|keep) (it|this|things) interesting|(spice|shake|mix|liven) (it|things) up|(up|raise) the (ante|stakes)|push my luck|turn up the heat|stick my neck out|go out on a limb)
  i (have|have got) no (choice|option|idea)|[i] can not (raise [that|it]|go [any] higher|(beat|top) that)|i have had enough|enough is enough|that does it|(starting|start) (small|low)
  you are not fooling (me|anyone|anybody)|who do you think you are fooling|i see through you|do i look stupid|since you insist
  you have gone too far|(away|on|off) (you|we) go|get (away|out of it)|get (real|lost|stuffed)|do not be (silly|daft|ridiculous)|who are you kidding|i was not born yesterday|dream on|are you (kidding|joking|serious|mad|crazy) [me]
  you (can not|do not|will not) (fool|scare|catch) me|i am (on to|onto) you|you are going down|you are on|not (this time|today|so fast)|absolutely not|sorry about that
  my (friend|friends|dear|man|love|good (man|sir))|ladies and gentlemen|(you|my) [<rotten>|stupid|silly|sly|crafty|daft|smug|feathered] [<rotten>] (<character>|bird|birds|lot|devil|rascal|muppet|idiot|fool|bastard|git|bots|robots|animals|friend|friends)
  my hands are (wet|full|covered in *|sticky|dirty|messy)`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  (<they>|i) (said|says|bid|bids|went|has bid|have bid|is (saying|on|at)|reckons|thinks|claims) <aBid>|<character> is <aBid>
  ^ (and|plus) <aces> $|i (<has>|have got) no <faces> but <aces>
  <aBid> and (a|an) !(prayer|wink|smile|*ing) *|one two three [four] [five] [six]|(anything|^ all) but <aBid>|not (liar|<exact>) !$|no !actually (<exact>|dudo)|no liar (from me|here|yet|this time)|i (have|do) not (got|have) (any [<faces>]|a [single] <oneFace>|one)
  [i [will]] see (<their>|the|those|that) (<aBid>|bid)|[i [will]] see (that|you)|(the bid|it) (is|was) [at] <aBid> (so|then|right|okay)
  i (<has>|have got) [only] (<aBid>|#number of (them|those)|no <faces>|none [of (those|them)]|[a few|some|loads of|plenty of|lots of] <faces>) [and <aBid>] [myself|here|in my hand]
  <aBid> (and|plus) [a|an] (<aBid>|#number|ace)|<aBid> (eh|huh)|with my <aBid>|[the] wild ones|(after|over|on top of|forget) [<their>] <aBid>
  [i am|i will|i do|i can] not [going to] (call|calling|challenge|challenging) [it|that|<them>|liar|<aBid>] [yet]|i was going to (call|challenge|raise) [it|you]
  [<iWill>] (believe|trust|buy|accept|allow|take your word for) (<them>|it|that)|i will let (it|that) (go|slide)
  (i am|that is|it is|this is) (not|no) (lying|bluffing|kidding|joking|[a] (lie|bluff|liar))|i (never|do not) (lie|bluff)|would i lie [to you]
  do not you dare (call|challenge) [it|me|that]|i am bluffing|bluffing here
  [go on|you can|i dare you to] (call|challenge|doubt) me [a liar|out|on it]|[i dare you to] call my bluff|i dare you to (call|challenge|doubt) [it|that|liar]
  (call|challenge|doubt|say) [it|that|liar] if you (dare|want|like|can)|prove me wrong|liar if you dare
  <they> (<be> (probably|maybe|possibly|not|probably not)|(might|may|could) be) (lying|bluffing|a liar|right)|<they> <be> [probably] (telling the truth|right)
  ([i (think|reckon|bet|know)] <they> <be> (lying|bluffing|a liar)|i do not believe <them>|i doubt (it|that)) but|(it|that|this) (is|was) so <exact>
  i do not think <they> <be> (lying|bluffing|a liar)|(<moves>|go|back) (for|to) <faces> !<quantity>
  (never|no way (i am|am i|i will|will i|i would)|as if i would) [going to] (call|calling|say|saying|bid|bidding|go|going) [with] [liar|<exact>|<aBid>]
  (no (wilds|wild ones|jokers))|[so|very] (spot on|calza) (on|off)`;

export const CHATTER: Chatter = {
  pivot: 'but|so|anyway|anyways|anyhow|therefore|still|however|instead|<fix>',
  filler: `
    ${VOCATIVES}|<character>|and|then|please|kindly|like|just|really|only|again|actually|honestly|basically
    probably|hopefully|lowkey|literally|innit|pls|naturally|apparently|evidently|frankly|regrettably|sadly|reluctantly|definitely|surely|obviously|seriously|clearly|totally|quickly|easily|today|tonight|here|there|though`,
  aside: `${INTERJECTIONS}\n${REMARKS}\n${MENTIONS}`,
};
