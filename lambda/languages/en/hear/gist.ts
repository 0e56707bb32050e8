import { tagged, type Pattern, type Rule } from '../../hearing/grammar';

export const GIST_LISTS: Readonly<Record<string, Pattern>> = {
  asks: `
    what|which|who|whose|how|where|why|when|(tell|remind|show|give|read) (me|us)|me through|explain|repeat|list
    ^ [okay|so|and|sorry|wait|hang on|alexa|hey|oh|right] (is|are|was|were|do|does|did|have|has|am|can|could|any|read|say|check)
    forgot|forgotten|forget|missed|lost (track|count)|(not|never) (know|remember|sure|catch|hear|follow)|no idea|wonder|wondering|statistically
    (want|need|like) to (know|hear)|(go|run) (over|through)|recap|update|(again|right|correct|yes|no|or (not|what)|(is|are|do|does|did|was|am|have) [not] (it|they|i|we|he|she)) [please] $`,
  iHave: `
    my|mine|me (dice|cup|hand)|i (have|got|hold|rolled|threw|get|roll|am (holding|having))|(do|did|have|am) i (have|got|get|hold|holding|roll|throw)`,
  aRoll: 'dice|die|hand|roll|cup|numbers|throw',
  aClaim: 'bid|bet|claim|claiming|claimed|bidding|bidded|wager',
  saidIt: 'say|said|saying|go|went|call|called|is call|(come|came) (out|up) with',
  anOther:
    '<character>|he|she|they|them|their|his|her|everyone|everybody|(that|the) (bird|bot)|(last|other|previous) (guy|player|person|one|bot)',
  gone: 'was|were|had|did|happened|ended|just|last|previous',
  ever: 'ever|overall|all time|so far|lifetime|career|in (total|all)|altogether',
  tonight: 'tonight|this evening|today|the (evening|night)',
  untruth: 'lying|bluffing|lies|bluffs|bluff|fibbing|liar',
  jargon: tagged('term', {
    calza: 'calza|spot on',
    palifico: '<palifico>',
    dudo: '<dudo>',
    aces: 'aces|ace',
    liar: 'liar|calling|challenge',
    raise: 'raise|raising',
    bluff: 'bluff|bluffing',
  }),
};

/**
 * The last resort for a question: words that ask, and words of its topic, in any order. A wrong
 * answer costs only a few seconds, so this net is wide.
 */
const GISTS: readonly Rule[] = [
  [
    'ask:tell',
    `&(giveaway|giveaways|(give|gives|giving) [*] away|(the|a|any|his|her|their|about) (tell|tells))
    &(read|spot|catch|know|tell if|tell when|do when|(funny|different|odd|special|anything) when|sign|signs|habit) &<character> &(<untruth>|read <character>)`,
  ],
  [
    'legal',
    '&(against the rules|within the rules|by the rules|legal|allowed|permitted|valid|or not) &(<bid>)',
  ],
  ['ask:tour', '&(tour|(which|what|next|many) (table|tables))'],
  ['ask:daily', '&(daily deal|the daily|daily streak|par)'],
  [
    'ask:tally',
    '&<tonight> &(score|scores|won|wins|winning|ahead|leading|total|games|we (doing|stand))',
  ],
  [
    'odds',
    '&(<odds>|maths|math|percent|statistically|realistic|believable|safe (bid|bet)) &(that|it|this|true|<aClaim>|<untruth>|right|there|<faces>|my)',
  ],
  [
    'ask:wilds',
    '&(wild|wilds|joker|jokers|wildcard|wildcards)|&(ones|aces) &(count|counted|counting|special|anything)',
  ],
  [
    'ask:lowest',
    `&(bare minimum)|&(<lowest>|littlest|tiniest|low|allowed|legal|valid|options|choices|at least) &(<aClaim>|bids|raise|raises|say|go)
    &(next (step|bid|one) up|(need|have) to (bid|raise|go [up] to $)|next (possible|legal|valid) (bid|one)|what comes (after (that|<aBid>)|next) $)`,
  ],
  [
    'hint',
    `&(should|ought|best|better|worth|wise|smart|smartest|sensible|recommend|suggest|advise|right|good) &(<aClaim>|move|play|call|calling|raise|raising|challenge|challenging|bluff|strategy) !&(was|were|did|have)
    &(what to (do|bid|play|pick)|the (play|move)|in my (shoes|place|position)|if you were me|(your|any) (opinion|thoughts) <end>|your (take|call)|strategy|you (advise|suggest|recommend))`,
  ],
  [
    'ask:review',
    `&(i|my) &(mistake|mistakes|blunder|blunders|error|errors|mess up|messed up|screw up|screwed up|stuff up|went wrong|performance|perform|improve|differently|any good|good job|play well|do well|do okay)
    &(how (did|was|is) (i|my (game|play|playing|bidding|bluffing)) (<end>|go|fare|get on|that game)|(tips|advice|pointers) for next|^ any mistakes $)`,
  ],
  [
    'ask:record',
    `&(i|my|me) &(record|stats|statistics|streak|history|wins|losses|victories|ranking|rank)
    &(i|my) &(won|lost|win|score|doing|do i do|beaten) &(<ever>|games|matches|times|often|<many> have i)`,
  ],
  [
    'ask:lastHands',
    `&(<anOther>|the (cups|hands)|all) &(dice|hand|hands|cup|cups|holding|held|hiding|roll|rolled|rolls|got) &(was|were|had|did|last|reveal|revealed) !&<many>`,
  ],
  [
    'ask:lastRound',
    `&(showdown|reveal|(last|previous|that) (round|hand|call|challenge))|&(lost|lose|dropped|caught) &(a (die|dice)|that one)
    &(how did (that|it) (go|end|turn out)|(get|got) caught|who got (that|it) (wrong|right)|was (that|the) bid (true|right|good|a lie)|<many> [<faces>] [actually] (were|was) there)`,
  ],
  [
    'ask:bids',
    '&(bids|bets|claims)|&(been (said|called|calling)) &(so far|the others|<everyone>|this round)|&<aClaim> &(so far|history|<everyone>|this round|been|who)',
  ],
  [
    'ask:turn',
    `&(whose|who is|my|your|<name> is) &(turn|(whose|my) (go|chance))|&(waiting (for|on) <end>|(supposed|meant) to go|who (is|goes) (next|first|up|it on)|^ is (it|that) (me|<name>) [next] <end>)`,
  ],
  [
    'ask:diceLeft',
    `&(dice|die|dices) &(<many>|left|remaining|remain|total|count|number of|in play|still|altogether|each|down to)
    &(how many [are|have we|do we have|we got|have i|do i have] [there|got] (left|remaining|in (total|all|play)|altogether|on the table))|&((<name>|<everyone>) down to)|&(<many> (is|has|does) <name> [got|have] left)`,
  ],
  ['ask:hand', '&<iHave> &(<aRoll>|<faces>)|&(what (do i|i) (got|hold|get)|of mine $)'],
  [
    'ask:bid',
    `&(<aClaim>|to (beat|top)|am i (facing|responding to|answering)|is standing $)|&(<anOther> [just] <saidIt> [with|for] (<end>|what|<many>)) &(what|<many>)
    &(what is (it (at|on|up to)|on the table|the (call|number)) <end>|how high|what (number|face) (are we|is it)|(are we|is it) up to)`,
  ],
  [
    'ask:standings',
    `&(who|i|we|<character>) &(winning|leading|ahead|in front|behind|the lead|losing|beating who|on top|what place|going out|first place|last place) !&(you|your)
    &(standings|scoreboard|leaderboard|rankings|(the|my|our) (score|scores|position))`,
  ],
  [
    'ask:cast',
    '&(other|available|different|more|all the|which) &(characters|animals|bots|opponents) !&(this game|the table|my|are playing)|&(who (is available|else is there))',
  ],
  [
    'ask:seats',
    `&(opponents|players|rivals|bots|these (guys|people|characters|folks|animals))|&who &(playing|against|in (the|this) game|at the table|sitting)`,
  ],
  [
    'ask:rules',
    '&(rule set|variant|version|difficulty|what level|(kind|type|sort) of game|(which|what) (rules|mode))',
  ],
  [
    'define',
    '&<jargon> &(mean|means|meaning|explain|work|works|about|what [on earth] <be>|understand|rule|rules)|&(rules|the game|this game) &(explain|point|work|works|about|play|rules|aim|goal|idea)',
  ],
  [
    'ask:cast',
    '&<character> &(who|like|about|style|kind|sort|type|personality|character|deal|good)',
  ],
  ['help', '&((use|work) this|(say|do) (now|next|here)|commands|options)'],
];

export const QUESTION_GISTS: readonly Rule[] = GISTS.map(([meaning, pattern]) => [
  meaning,
  `^ &<asks> (${pattern}) [&<name>] [&<faces>]`,
]);
