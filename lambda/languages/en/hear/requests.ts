import type { Templates } from '../../hearing/grammar';
import type { CLUB, GAMES, HOUSEHOLD, REPLIES } from '../../hearing/meanings/requests';

export const games: Readonly<Record<keyof typeof GAMES, Templates>> = {
  eraseEveryone: {
    "<wipe> (everyone|everybody|all of us|(everyone's|everybody's|our) (record|records|data))":
      'erase everyone',
    '<wipe> [the] (whole (house|household|family)|players|profiles|household)':
      'delete all players',
  },
  erase: {
    '<wipe> (my|{name} is) (record|records|data|saved (game|games|data)|information|history|progress|profile)':
      'erase my record',
    '<wipe> everything ([please] $|[you know] about me)|forget [about] me': 'forget me',
  },
  forget: {
    '[<please>] reset my record': 'reset my record',
    '<wipe> (my|the|our) (scores|score|stats|statistics|wins [and losses]|streak|tally)':
      'forget my scores',
  },
  resign: {
    '[<iWill>|can i] (give up|give in|yield|admit defeat|throw in the towel)': 'I give up',
    '[<iWill>|can i] (resign|surrender|concede|forfeit) [(this|the) (game|match|one)]': 'I resign',
    "you win|i quit|i'm (giving up|throwing in the towel|resigning)|i know when i'm beaten":
      'you win',
    '[<please>] ((abandon|end|scrap|drop) this game|end the game for (everyone|us all))':
      'abandon this game',
  },
  daily: {
    "[<goTo>] [the|my|today's] daily [deal|game|challenge|dice|puzzle]": 'daily deal',
    "[<goTo>] ((today's|todays) (deal|game|challenge|puzzle)|[the] deal of the day)":
      "today's deal",
  },
  tour: {
    '[<goTo>] [the|my] (tour [mode]|next table)': 'play the tour',
    '[<goTo>] [tour] table [number] {number} [again|(on|of) the tour]': 'play table three',
    '<goTo> the {ordinal} table|(replay|retry) (this|the|that) table': 'play the first table',
  },
  firstLap: {
    '[<goTo>] [table {number} (on|of)] [the] (first lap|lap one) [of the tour]':
      'back to the first lap',
  },
  secondLap: {
    '[<goTo>] [table {number} (on|of)] [the|a] ((second|next|another) lap|lap two) [of the tour]':
      'play the second lap',
  },
  ownGame: {
    '[<goTo>] (my [own|solo|other|normal|regular|usual]|the (solo|normal|regular)) game [back]':
      'back to my game',
    '<goTo> (the game i was playing [before]|playing (alone|on my own|by myself))':
      'go back to playing alone',
    '[<please>] (leave|quit|exit) the (tour|daily [deal])': 'leave the tour',
  },
  realGame: {
    '[<please>] [go|switch|take (us|me)] back to [the|our] (table|real dice|real|family) [game]':
      'back to real dice',
    '[<please>] (back to|return to|resume|continue) (our|[the|our] (real dice|real|family)) game':
      'resume our game',
  },
  teachAces: {
    '[<please>] teach (me|us) [about|how to (bid|use|play)] (aces|dudo|ones)': 'teach me aces',
    '[<goTo>] [the] (aces|dudo) (lesson|tutorial)': 'the aces lesson',
  },
  teach: {
    '[<please>] teach (me|us|<kin>) [[how] to play] [the (game|rules|basics|ropes)|this [game|thing]|skillname]':
      'teach me',
    "[<please>] show (me|us) (how (to play|it works|it's played)|the ropes)": 'show me how to play',
    '[<please>] (walk|guide|talk|take|run) (me|us) through (a round|the game|how to play|<lesson>)':
      'talk me through a round',
    '^ [<please>] (walk|guide|talk|take|run) (me|us) through it': 'walk me through it',
    '(^|<goTo>|run) <lesson>': 'start the tutorial',
    '<please> learn [how to play|to play|the game]': 'I want to learn',
    "i've never played [this|it] [before]|i'm (new [to this|here]|a beginner)|i don't know how to play":
      "I've never played",
  },
  leave: {
    '{colour} (<be>|has) (gone|left|leaving|going|off|out|quit|dropping out|had enough) [to bed|home]':
      'Green has gone to bed',
    '{colour} ((has|had|needs|wants) to (go|leave|stop)|left|leaves|quit|quits|went (home|to bed))':
      'Red has to go',
    "{colour} (doesn't want to play|isn't playing) [anymore|any more]":
      "Blue isn't playing anymore",
    "[<please>] ((remove|drop|take out) {colour}|take {colour} out)|we've lost {colour}":
      'take Blue out',
    '(someone|somebody|one of us) (is leaving|[has] left|has gone [home|to bed])':
      'someone has left',
    "i'm (leaving|dropping out)|(count|deal) me out": "I'm leaving",
  },
  join: {
    '{colour} (<be> (joining|back|playing too)|(wants|would like) to (join|play)|joins) [us|in]':
      'Yellow wants to join',
    '(<kin>|someone|<person>) (is joining|(wants|would like) to join|has joined) [us|in]':
      'someone else wants to join',
    'we have [got] (another|a new|one more) (player|person)': 'we have a new player',
    '[<please>] ((add|deal in|bring in) {colour}|(deal|count) {colour} in)|can ({colour}|<elder>) join [in|us]':
      'deal Green in',
  },
  open: {
    '[<please>] [open|launch|start|play|resume|begin|run|load|back to] skillname [game]':
      'open liar dice',
  },
  start: {
    "let's (go|roll|do (it|this)|get (started|going)|get on with it)|(i'm|we're) ready|^ ready $":
      "let's go",
    '[<please>] (play|start|begin) [a game|the game|playing]': "let's play",
    'deal [me in|us in|the dice|them]|roll [the dice|them]|[<please>] try again': 'deal me in',
    '[the] same as (last time|before|usual)|the usual': 'same as last time',
    '[<please>] skip [it|this|that|ahead|[the|this] (rules|lesson|tutorial|intro|story)]': 'skip',
    "i [already] know (how to play|the rules|the game|how it works)|i've played [it|this] before":
      'I know how to play',
  },
};

export const club: Readonly<Record<keyof typeof CLUB, Templates>> = {
  startClub: {
    '[<please>] (start|create|make|set up|found|form|begin|open) <club>|[<want>] [a] new club':
      'start a club',
  },
  joinClub: {
    '[<please>] (join|enter|(put|get|sign) me (in|into)|add me to|sign me up (for|to)) <club>':
      'join a club',
    '[<please>] (join|enter) [<club>] [with|using] [the] [code|number] [is] {digits}':
      'join club 4 8 2 0 1 9 3 7',
    '(i have [got]|<please> (enter|use)) (a|an|the) [club|invite|invitation] code': 'I have a code',
    '(^|the|my|club) [club] code [is] {digits}':
      'the code is forty-eight twenty nineteen thirty-seven',
  },
  leaveClub: {
    '[<please>] (leave|quit|exit|(take|get) me out of|remove me from|drop out of) <club>':
      'leave the club',
  },
  invite: {
    '[<please>] (invite|add) (someone|somebody|people|a friend|<kin>|a member) [else] to <club>':
      'add a friend to the club',
    '[<please>] invite (someone|somebody|people|a friend|friends|<kin>) [else]': 'invite a friend',
    '[<want>|[<please>] (make|open|create|get)] ([a] (new|fresh)|another) [club] (code|invitation|invite)':
      'a new code',
  },
  removeMember: {
    '[<please>] (remove|kick [out]|drop|get rid of|throw out) {alias} [(from|out of) <club>]':
      'remove Penguin from the club',
    '[<please>] (kick|throw|take) {alias} out [of <club>]': 'kick Zebra out',
    '[<please>] (remove|kick [out]) ((a|one) member|(someone|somebody|a member) (from|out of) <club>)':
      'remove a member',
  },
  code: { '{digits}': '48 20 19 37' },
};

export const household: Readonly<Record<keyof typeof HOUSEHOLD, Templates>> = {
  callMe: {
    "[<please>] (call me|address me as) {name} [from now on]|(my name is|i'm called|i go by) {name}":
      'call me Alex',
    '[<please>] ((change|set) my name|rename me) [[to] {name}]|^ my name $': 'change my name',
  },
  addPerson: {
    '[<please>] (add|create|make|register|set up) <person> [(called|named|for) {name}]':
      'add a player called Sam',
    '(someone|somebody) new': 'someone new',
    '[<please>] add (<kin>|someone|somebody|(him|her|<kin>|[<kin>] {name}) as <person>)':
      'add my wife',
    '[<please>] add {name} to the (players|household|house)|^ [a] new player [called] [{name}]':
      'new player, José',
  },
  switchPerson: {
    '[<please>] (switch|change|swap) [the] (player|players|person|user|profile|profiles) [to {name}]':
      'switch player',
    '[<please>] (switch|change|swap|hand) [over|back] to (<kin>|{name}) [[is] (game|profile)]':
      'switch to Sam',
    "(<kin>|[it's] {name}) <wantsAGo>|it's {name} playing now": 'my wife wants to play',
    "[it's] (<kin> is|{name} [is]) (turn|go) [now|to play]": "it's Sam's turn",
    '(let|can) (<kin>|{name}) (play|have a (go|turn))|[<please>] play as {name}': 'let Sam play',
    "[a] different (player|person)|(this|that|it) is not my game|(^|i'm) (someone|somebody) else":
      'this is not my game',
    'wrong (player|person)|this is not me': 'wrong player',
  },
  aName: { '((her|his|their) name is|(she|he) is called|no) {name}': 'her name is Sam' },
  numberedPerson: { "[<goTo>|i'm|it's|this is] player [number] {number}": 'switch to player one' },
  iAm: {
    "(i'm|it's [me]|this is) {name} [here|speaking|playing]|{name} (here|speaking)": "I'm Sam",
    '^ [no|sorry|but] {notMe} {name} $': "I'm not Sam",
  },
};

export const replies: Readonly<Record<keyof typeof REPLIES, Templates>> = {
  doThat: {
    '[<iWill>] (do|play|bid|go with|go for|take|try) (that [one|bid|move]|what you (said|suggest))':
      'do that',
    '[<iWill>] (take|follow|go with|play) (your|the|that) (advice|hint|suggestion)':
      "I'll take your advice",
  },
  no: {
    'no [thanks|thank you|need|never [have]]|negative|neither|wrong|incorrect|never mind|forget it':
      'no thanks',
    'not (really|now|yet|that [one]|today|tonight|right now|at all|quite|this time|at the moment)':
      'not now',
    "it (isn't|wasn't)|(i|we) (haven't|didn't|don't|am not|would rather not|think not|don't want (to|that))":
      "I haven't",
    "don't [do (that|it)|bother]|leave it [as it is|alone]|keep (it|this game)": "don't do that",
    "that's (wrong|incorrect|a no|not (right|it|correct|me|my name))": "that's wrong",
    '(absolutely|definitely|certainly|of course) not|maybe later|i [have] changed my mind':
      'of course not',
  },
  yes: {
    'yes|sure [thing]|okay|all right|right|correct|of course|absolutely|definitely|certainly':
      'yes',
    'indeed|agreed|affirmative|fine|you bet|why not|confirm|sounds good|you got it': 'why not',
    "go (on|ahead|for it)|do it|please do|yes let's|(i|we) would (love|like) to": 'go ahead',
    "yes that one|that's (right|it|correct|the one|what i (said|meant)|true|me|a yes|my (bid|call))":
      "that's right",
    "(i|we) (have|did|do|am|are|would|will) $|i'm sure|i (think|guess|suppose) so": 'I have',
    '(many|a few|loads of|lots of|plenty of) times|once or twice': 'many times',
  },
};
