import type { Templates } from '../../hearing/grammar';
import type { MOVES, PARTS_OF_MOVES } from '../../hearing/meanings/moves';

export const moves: Readonly<Record<keyof typeof MOVES, Templates>> = {
  bid: {
    '[{correction}] [<lead>|i want] <bid> [{instead}|(for|from) me]':
      "I'll go with a couple of sixes",
    '[{correction}] [<lead>] [at least] {number} [<flourish>|x|lots of|of the [number]] {oneFace}':
      'five six',
    "it's <bid> (for|from) me|(i (guess|suppose)|looks like) it's <bid>": "it's four fives from me",
    '^ [<lead>] {number} number {faces}|^ {faces} {number} $': 'aces, three',
    '[{correction}] (<says>|<go>) {one} ({oneFace}|{faces})': 'I bid a six',
    '[{correction}] [[<iWill>] <say>] {misheardNumber} {faces}': 'for fives',
    '[{correction}] [<says>|<go>] {number} {misheardFaces}': 'five force',
    '[<lead>] ({number}|{faces}) <slip> [<slip>|wait] <bid>': 'five, no, six threes',
    '([<lead>] {number} [<slip> {number}]|^ [<lead>] {faces}) <bid>': 'five, five threes',
    '[<lead>] {number} {faces} [<slip> [<slip>|wait]] {faces}': 'four fives, sorry, sixes',
    '[<lead>|on|<keep> [the]] {faces} [and|but] <lead> {number} (of them|please|$)':
      'on twos, make it four',
    '[<lead>] [the] {faces} [again] {number} of (them|those)': 'fives, four of them',
    '<keep> {number} [but|and] [<lead>|make them] {faces}': 'stay on four but go to fives',
    'how (does|do) <bid> (sound|grab you)|<bid> (should|will) (do [me|it]|be safe)':
      'how does four fives sound',
    'just the {number} {oneFace}|[{one}] <flourish> {number} {oneFace}': 'just the one five',
    '~ {one} {oneFace}': 'a six',
    '~ ^ {misheardNumber} ({misheardFaces}|{oneFace}) $': 'for force',
    "~ ^ (maybe|perhaps|what about|i'm thinking|it's|that's) <bid> $": 'maybe four fives',
    '~ ^ {character} <bid> $': 'Crow four fives',
    '~ ^ {number} times ({faces}|{oneFace}) $': 'four times fives',
  },
  bidAgain: { '<slip> {mover} (said|meant|bid) <aBid>': 'no, Red said four fives' },
  more: {
    '[<says>|go|make it] <step> [[on the|of the] ({faces}|{oneFace})]': 'up by one',
    '[<iWill> [go]] <step> [{faces}|{oneFace}] [<onTop>|than (that|<them>) [said|bid]|of (those|them|the same)]':
      'one more than Crow',
    '[<lead>] [the] same (face|again) [but|and] <step>|<step> same face': 'same again but one more',
    '(whatever|what) <they> (said|bid) plus {number}': 'whatever Crow said plus one',
    '[<iWill>] add {number} [more] to (it|that [bid]|the bid)': 'add one to that',
    '~ ^ add {number} [more] $': 'add one',
    '~ [<iWill>] (put|take) (it|that) up [by] {number}': 'put it up one',
  },
  another: {
    '[<iWill>] [<add>] another (one|{oneFace}) <onTop>': 'stick another one on',
    '[<iWill>] <add> another {oneFace}|[<iWill>] go one better [on the {faces}]':
      'add another four',
    '~ another {oneFace}': 'another four',
  },
  sameNumber: {
    '[<lead>] [keep] [the] same (number|amount|quantity) [but|and] [<lead>|in|of|with] {faces}':
      'same number but sixes',
    '[<lead>] [the] same [again|thing] (but|with|in) [with|in|make it] {faces}': 'same but fives',
    '(keep the|[the] same) (number|count|quantity) [but|and] [<lead>] {faces}':
      'keep the number and make it fours',
    '{faces} [the] same (number|amount|quantity)': 'sixes, same number',
  },
  sameFace: {
    '[<lead>] [keep] [the] same face [but|and] [make it] {number} [of them]': 'same face, five',
    '[<lead>] {number} of (the same [face]|that face)': 'five of the same',
  },
  liar: {
    '[{mover}] (liar|liars) [liar] [pants on fire]|pants on fire': 'liar, liar',
    '[you|what a] <liar> [liar|you $] [pants on fire]': 'you big fat liar',
    '[<suspect>] (<they> [my friend] (<be>|must be|<be> got to be)|your) <lying>':
      "I think Crow's bluffing",
    '[<suspect>] (that|it|this|<their> bid|<aBid>) (<be>|must be|is got to be) <aLie>':
      "that's a lie",
    '(what|(sounds|smells) like|i smell|got to be|must be) (<aLie>|a liar)': 'got to be a bluff',
    'lying|bluffing|[a] [<rotten>] bluff|a lie|[all] lies|you (lie|lied)|fibs|porkies|{character} (lies|lied)':
      'lies',
    'lying through (your|his|her) (teeth|beak)|stop (lying|bluffing)': 'stop lying',
    'you lying [<rotten>] [<rotten>] <beast>': 'you lying little fox',
    '<iCall> [<theBid>] ([a] liar|[a] bluff|a (lie|challenge)|lies|lyre|<nonsense>) [on <theBid>]':
      'I call liar',
    "[<iCall>] liar on <theBid>|[it's] [a] (liar|call) from me": 'liar on three fours',
    '<iCall> (<their>|the|that|this) bluff [on <theBid>]': "I'll call your bluff",
    "([<iWill>|going to|time to] challenge|(^|i'm) challenging) [<theBid>] [on <theBid>]":
      'I challenge that',
    "[<iWill>|i'm|going to|got to|time to] (call|calling) [it|that|that one|{character}|him]":
      'call it',
    "(i call|i'm calling) (<them>|(that|this|the) bid)": "I'm calling you",
    "[<iWill>|i'm|(time|got|going) to] (call|calling) (<them> out [on <theBid>]|[<them>] on <theBid>|<their> (bid|<aBid>))":
      "I'm calling you out",
    "[<iWill>] [highly] doubt [<theBid>] [very much]|(^|i'm) doubting [<theBid>]": 'I doubt it',
    "[i] don't (believe|buy) (<theBid>|a word [of it|you say]) [<atAll>]": "I don't believe you",
    "[i'm] not (buying|believing|having) <theBid> [<atAll>]": 'not buying it',
    '<lift>': 'lift the cups',
    "([there's] no way|i (don't (believe|think)|doubt)) [that] there <be> (<aBid>|that many)":
      'no way there are six fives',
    "there (<be> (not [no]|never|no)|can't be) (<aBid>|that many)": "there aren't that many",
    '<iWill> (accuse <them> [of (lying|bluffing)]|(dispute|contest) <theBid>)':
      'I accuse Crow of lying',
    'lyre|lier|lyer|lia|liah|lawyer|lyar|lire|lie are': 'lawyer',
    "[<aBid>] (<scoff>|<noWay>|lie|yeah right) [then] <showMe>|prove it let's see":
      "no chance, let's see them",
    '~ <scoff>|cheat|cheater|^ (lie|layer|lair)': 'rubbish',
    '~ <showMe>': 'prove it',
    "~ <aBid> my (arse|ass|foot|eye)|<they> (don't|doesn't) have <aBid>": 'four fives my foot',
    '~ ^ [no|sorry] i (said|meant|called) liar $': 'I said liar',
  },
  dudoOrRules: {
    'dudo|dodo|doodo|doodoo|dudu|dude oh': 'dudo',
    '~ ^ perudo $': 'perudo',
  },
  dudo: { '<iCall> (dudo|dodo) [on <theBid>]|[i] dudo [on] <theBid>': 'I say dudo' },
  liarOrNo: {
    '~ <noWay>': 'no way',
  },
  liarOrYes: { '~ yeah right': 'yeah, right' },
  calza: {
    '[<suspect>] <they> (has|is|have) [got] it (<exact>|<exactly>)': "Crow's got it exactly right",
    '[{mover}] <exact> [call|exactly|on <theBid>] [<lift>|<showMe>]': 'spot on',
    "<iCall> [it|that|a|the|it's] (<exact>|<exactly>) [on <theBid>]": "I'll call it exact",
    '(<suspect> (that|it|<they>)|[<suspect>] (that|the|<their>) bid) <be> (<exact>|<exactly>)':
      "I think it's exactly right",
    "[<iCall>|<suspect>] [there <be>|it's] (exactly|precisely) (<aBid>|that many)":
      'exactly three fours',
    '<aBid> [<be>] (<exact>|exactly|on the (nose|dot))': 'three fours exactly',
    "[that's|it's] (<exact>|<exactly>) (i call|i'm calling|i'll call) [it]":
      "that's spot on, I call it",
    '~ ^ [no|sorry] i (said|meant|called) <exact> $|calzone': 'I said spot on',
  },
  calzaOrYes: {
    "~ (<suspect> [it's|there are]|it's|there's) exactly {number} [of them]": "it's exactly three",
    '~ <exactly>|(that|it) is (<exact>|<exactly>)': 'exactly',
  },
};

export const partsOfMoves: Readonly<Record<keyof typeof PARTS_OF_MOVES, Templates>> = {
  takeBack: {
    '[<please>] undo [<myMove>] [<misheard>]|rewind|go back [one|(a|one) (move|bid|turn|step)]':
      'undo',
    '[<please>] (take back|cancel|scratch|withdraw|retract|redo) <myMove>|take back':
      'cancel my bid',
    '[<please>|i] take <myMove> back': 'I take that back',
    '[<please>] (change|fix|correct) my [last] (bid|move)': 'let me change my bid',
    '[<want>] a (do over|redo|mulligan) [on <myMove>]': 'I want a do over',
    "<misheard>|[that's the] wrong bid|i (made a mistake|misspoke)": "that's not what I said",
    "i (didn't|never) (say|said|mean|bid|call|mean to (bid|say|call)) (that [bid]|liar|it|<aBid>)":
      "I didn't say that",
  },
  recount: {
    '(we|i) (miscounted|counted [that|it] wrong|got the count wrong|missed (one|a die))':
      'we miscounted',
    "[that's the] wrong count|(the|that|our) count (is|was) wrong": 'wrong count',
    '[<please>] (recount|count again|(start|do) (the count|counting) (again|over))': 'count again',
    '[<please>] (restart|change|correct|fix) the count': 'fix the count',
  },
  byCup: {
    '[<please>] [count|do it|go] (by (cup|cups|colour|color)|cup by cup|one (cup|person) at a time)':
      'count by cup',
  },
  shares: {
    '[{correction}] {owner} <has> <count> [<more>] [too|as well]': 'Red has one',
    '[{correction}] {owner} {no} [{faces}] [<more>]': "I don't have any",
    '[{correction}] {owner} [is] ({number}|{none})': 'Blue, two',
    '[{correction}] [we <has>|there are] <count> <more> [<more>] [<more>] [<more>] [<more>]':
      'two plus one',
    '^ (and|plus) ({number}|{one}) ({faces}|{oneFace}) [too|as well]': 'and three aces',
  },
  pastShares: { '[{correction}] {owner} [only] had <count> [<more>]': 'I had one' },
  equalShares: {
    '[{correction}] {owner} [{owner}] and {owner} [each|both] <has> <count> [each]':
      'Red and Blue have one each',
    '[{correction}] <count> (for|from) {owner}': 'two for Red',
  },
  myShare: { '[{correction}] <count> (here|in mine|(in|under) my (cup|hand))': 'none here' },
  number: { '[[<iWill>] <say>|{mover} says] ({number}|{none})|^ {misheardNumber} $': 'five' },
  correctedNumber: { '{correction} ({number}|{none})': 'no, three' },
  makeIt: { '[<iWill>] <go> {number}': 'make it five' },
  ofThem: { '[<lead>] {number} of (them|those|these)': 'five of them' },
  total: {
    '[between us|altogether|in total] (we <has>|(the|our) (count|total) is|there <be>) <count>':
      'we have three',
    "(it's|that's|that makes|(we|i) make (it|that)|it comes to|only) <count>": 'that makes four',
    '<count> (between us|in total|in all|altogether|all together|total)': 'four in total',
    '(we|there) {no} [{faces}]|{no} {faces}': "we don't have any",
  },
  nobodyHas: {
    '(nobody|no one|none of us|neither of us) <has> (any|one) [{faces}]': 'nobody has any',
    '~ nobody': 'nobody',
  },
  noOne: { 'no one': 'no one' },
  correctedTotal: {
    '{correction} ((we <has>|there <be>) <count>|we {no} [{faces}])': 'no, we have four',
    '[{correction}] (we [only] had|(it|there) (were|was)|the (count|total) (was|should be)) <count>':
      'the count was four',
    '(change|correct|make) the (count|total) [to] <count>': 'change the count to five',
    "(we miscounted|wrong count|recount) [it was|it's|we have|we had|there were] <count>":
      'wrong count, it was two',
  },
  face: {
    '[{correction}] [<lead>] {faces} [{instead}]': 'fives',
    '^ [<says>] {misheardFaces} $': 'force',
  },
  someFaces: { '[<lead>] (?|some|a few) ({faces}|{oneFace})': '? fives' },
  oddFace: {
    '[<lead>] {number} ({nearFaces}|zeros|sevens|seven|nines|nine|tens|elevens|twelves)':
      'six sevens',
  },
  lowestRaise: {
    '(<lead> [the]|[<iWill> make|make] the) (minimum|lowest|smallest) [legal|possible] (bid|raise)':
      "I'll make the lowest bid",
    '(minimum|smallest) raise|[<lead>] the minimum|[<lead>|same (number|quantity)] [the] next (face|bid|one) up':
      'next bid up',
  },
  raise: {
    "[<iWill>] (raise [it|you|the bid]|go higher|make a bid)|higher|<iWill> bid|i'm raising":
      'raise',
    "i (believe|trust) (<them>|it|that)|i don't think <they> <be> (lying|bluffing)":
      'I believe you',
    "<they> <be> (not (lying|bluffing)|telling the truth)|i'm not calling [liar|yet]":
      "he's telling the truth",
  },
  pass: {
    '[<iWill>|can i] (pass|stick|fold|(skip|pass) my (turn|go))|no bid|^ [i] check $': 'I pass',
  },
  thatsAll: { "that's (all $|everyone|everybody|the lot|all of (them|us))": "that's all" },
  quizOrCall: {
    'i (think|bet) <they> (might|could) be (bluffing|lying)': 'I think Crow might be lying',
  },
};
