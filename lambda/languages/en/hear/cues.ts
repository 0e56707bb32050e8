import { anyWord, type Cues } from '../../hearing/grammar';

const AUXILIARIES = `
  is are am was were be been being do does did have has had will would shall should can could may
  might must`;

const PREPOSITIONS = `
  of for to in into on onto at by with without from about than as like between under per around
  near after before until till against towards through across behind beside`;

/** The forms that `*ed` does not catch, of verbs that could take some dice, notes or runs. */
const VERBS = `
  get gets got getting gotten need needs needing want wants wanting having hold holds holding held
  hit hits hitting score scores scoring roll rolls rolling throw throws threw thrown throwing make
  makes made making take takes took taken taking give gives gave given giving put puts putting bring
  brings brought buy buys bought sell sells sold find finds found see sees saw seen seeing show shows
  showing draw draws drew drawn write writes wrote written read reads use uses using add adds adding
  count counts counting keep keeps kept leave leaves left lose loses lost win wins won send sends sent
  spend spends spent cost costs grab fetch pick picks pack order cut cuts serve serves beat beats
  play plays playing deal deals dealt say says saying bid bids bidding call calls calling go goes
  going went bet bets mean means meant equal equals contain contains include includes wear wears wore
  eat eats ate cook bake knit print type press dial enter spell hear hears heard carry drop pass try
  stole steal struck smash smashes catch caught pull pulls flip stack sort save borrow teach taught
  explain define describe repeat tell gone`;

const DETERMINERS =
  'the a an my your his her its our their these those some any another each every no';

const HEDGES = `
  ${anyWord(`
    if unless whether suppose supposing imagine pretend assuming example hypothetically either
    said says told tells saying thinks thought heard reckons asked shouted yelled meant means wrote
    yesterday tomorrow earlier ago previously usually always normally sometimes often
    wish wished wonder wondering considering tempted remember`)}
  (nearly|almost) !(done|ready|cooked|finished|burnt|there)|(was|were) (thinking|planning|leaning|hoping)
  (last|next|every|each|one) (time|round|game|turn|go|week|night|year|day)|tell (it|him|her|them|<name>|dad|mum|mom|your)
  (should|could|would|might) [not] have|later|after (this|that)|for instance|dare|debating
  (like|likes|love|loves|tend|tends|prefer|prefers) to|(quit|stop|fancy|keep|keeps|avoid|regret|hate|cheek) <moving>
  !(i|we|will|would|shall|must|to|us|me|and|then|so) * say|(would|do|did) you <moving>|(was|were) going to|used to|about to|in case|the word|something like|how (do|to) [you] (spell|say)
  (can|could|should|shall|may|might|would|did|do|must|am|are|dare) (i|we) !(up|not)|(allowed|permitted|able|legal|supposed|meant) to|<someDay>
  ^ (would|will|could|can|should|might) (it|that|this|there|the)|(you|it|they|that|game|rules|<name>) (let|lets|allow|allows|permit|mind)
  (^|okay|sorry|wait|alexa) (is|are|was|were|does|did|has|why|when|who|which|what !(a|an)) [*]|do you think
  (odds|chances|chance|probability|likely) (of|on|for|that|is|are)|(when|whenever|once|before|until) (i|you|he|she|they|someone|we) (say|bid|call|go)
  (not|never) [going to|want to|ready to|sure] (say|bid|call|go|think|sure|saying|bidding|calling)
  you (have to|got to|should|can|could|must|need to|might|would|were) (say|bid|call|go)|(mum|mom|dad|someone|everyone|kids) (say|bid|call)
  (did|do|does|would|could|should|can|why (did|do|would)) (you|he|she|they|<name>|someone|anyone) (say|bid|call|mean|have|think|reckon)
  what is the (chance|probability|likelihood|odds)|how (likely|often|sure)|i can not believe|i (might|could|may) (say|bid|go|call)|hope`;

const RETRACTS = `
  (no|wait|no wait|hang on|hold on|actually|i mean|oops|maybe|perhaps|or|not|right or) [no|wait|hang on|hold on] [a (sec|second|minute)] $
  no wait|wait no|(scratch|cancel|forget|strike|scrap|undo|ignore) (that|it)|never mind $|i take (that|it) back|or (not|maybe|should|shall|do|is|was|liar|<aBid>)
  [just|only|i am|i was] (kidding|joking) $|not really|(no|actually) (not|do not|i do not|i will not|i can not|that is (wrong|not|too))|let me think
  (he|she|they|you|<name>|dad|mum|mom|someone) (said|says|bid|say) $|(is|was) what (he|she|they|you|<name>)|did (he|she|they|you|i|<name>) (say|bid)
  (is|would|was|does|will) (that|it|this) [be|a] (legal|allowed|okay|enough|high|higher|valid|work|beat|right|safe|likely|good|possible|too|what|the bid)
  (can|could|should|may|shall) i|am i allowed|was (it|that)|is (it|that) $|what (are|is) (the|my) (odds|chance|chances|probability)|how likely|what (does|would) that|means [what]
  (last|next) (time|round|game|turn|go|week|night|year)|<someDay>|yesterday|tomorrow|earlier|ago|later $|if (he|she|they|i|it|<name>)|(in|under) my (hand|cup)|for (a|an|this|my) #note
  [that] (would|might|could) (be|have)|for example|later on|who (said|bid)|what to do|when it is my|(he|she|they) (reckons|reckon|[still] (lost|won))|always (loses|wins|works)
  and (buy|pay)|and (he|she|they|<name>) (calls|called|says|said|goes|went)|but i (am not sure|will not|can not|do not dare) $`;

export const CUES: Cues = {
  hedges: HEDGES,
  retracts: RETRACTS,
  elsewhere: `^ if|in (an|one|that|the|a|his|her) [last|first|final|same] over|in a row|in one (game|set|match)|change (for|of)|${anyWord(`
    cricket innings wicket wickets batsman batter bowler bowled runs century boundary boundaries ipl
    tennis serve served wimbledon golf poker blackjack rummy cards card king kings queen queens jack
    jacks flush yahtzee monopoly ludo backgammon scrabble dominoes bingo lottery sudoku
    cash notes bills dollar dollars pound pounds quid bucks euros rupees coins wallet purse owe owes
    lend lent borrow pay paid cashier tip tenner fiver give gave ebay auction
    size sizes shoes maths math homework multiply multiplied equals divided sum exam exams gcse gcses
    grades judges postcode password pin phone movie film song`)}`,
  embeds: `
    ${anyWord(`
      not never if when whenever why how what whether unless or nor maybe perhaps that think say tell
      do does did will would shall should can could may might must to i`)}
    (not|never) (sure|certain|know|believe|even|ever|be|mean|want|quite|exactly)|not * (think|say)`,
  governs: `
    ${anyWord(`${AUXILIARIES} ${PREPOSITIONS} ${VERBS} ${DETERMINERS} such what which only all both
      plus minus times year size number level page channel gate room bus he she we they`)}
    *ed|#number|${anyWord(VERBS)} (me|us|him|her|them|you|up|out|down|off|back|over)
    (i|he|she|we|they|will|can|to|not) (*s|*t|*w|*k)|(he|she|they) (is|are|was|were) *ing|testing`,
  closes: `
    (${anyWord(DETERMINERS)}|this|that|of|in|with|on|for|at|about) [big|little|old|other|whole|last|good|bad|bloody|damn|stupid|hot|front|back] *
    am !(*ing) [so|too|very|a bit|not|nearly|almost|all|pretty] *|(is|are|be|was|feel|feeling|looks|looking|smells|sounds|seems|getting) [so|too|very|a bit|not|nearly|almost|all|pretty] *|(nearly|almost|all) done
    (is|are) *ing (over|up|off|out|down)|*ing *|*ly|you *|<character>|(it|this|that|them) (down|off|up|out|away|back|alone) [*]
    what (a|an) * [*]|let the * *|!(<beforeAVerb>|*ly) * !(*s|*ing|*ed) *
    ${anyWord(`
      it this me you them him now then here there again today tonight please time dice bid bids bluff
      bluffing lying turn round game luck lucky enough though too well already anymore left home
      mum mom dad honey love darling mate kids guys everyone something nothing anything`)}`,
  predicates: `
    ${anyWord(`${AUXILIARIES} or nor not make makes made equal equals beat beats means mean sounds seems
      looks came comes come go goes went gives wins won lost cost costs fell takes took gets got put left times plus minus each apiece ago year years`)}
    *ed|#number|and (a|an|#number|some)`,
  continues: anyWord(
    `${PREPOSITIONS} up down out off over back there here that which who when while`,
  ),
  opens: `
    (i|you|he|she|we|they|it|that|this|there|nobody|someone|<character>) (${anyWord(AUXILIARIES)}|*ed|got|know|think|bet|dare|need|want|love|feel|never|always|lot)
    (the|my|your) * [*] (is|are|has|have|needs|*ed)|(can|could|will|would) (you|someone|somebody)|do not|because|let (us|me)|(beat|make|go|come) (that|this|it|on|ahead|your|of)
    ${anyWord(`
      i you your my what where how who nobody take try eat see watch mind stop put get pass turn keep
      good bring deal suck stick shove chew read top hurry careful time while before no`)}`,
  denies: `(not|never|no|without) [want|need|want to|need to|have to|going to|give me|ask for|asking for|to] [a|an|any|the]`,
  gameWords: `<faces>|${anyWord(`
    dice die bid bids bidding bidder bluff bluffs bluffing bluffer liar claim cups raise raising
    palifico dudo calza bots bot opponents fox crow owl badger rabbit tiger magpie otter`)}|that many`,
  smallWords: anyWord(`${AUXILIARIES} ${PREPOSITIONS} ${DETERMINERS}
    i me you he him she it we us they them this that there here what who how why when where which
    not never nobody anyone someone everyone nothing anything something none all both one many much
    more most less few enough too very way far so as if or because up down out off over back now ever
    even yet always again got get go going gone come see know think believe tell say let make take
    try want need like look looks sounds smell smells feel trust fool win lose losing winning play
    playing game round turn move table hand cup face voice high higher low big bold brave good bad
    sure true truth right wrong real chance luck lucky time risk safe possible suspicious fishy
    pushing caught show lift mine yours myself own old little sly sneaky bird call time doubt risky regret
    confident`),
};
