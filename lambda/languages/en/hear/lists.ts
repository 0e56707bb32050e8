import { CHARACTERS } from '../../../bots/cast';
import { COLOURS } from '../../../match/names';
import { tagged, type Pattern } from '../../hearing/grammar';

function each(names: readonly string[], tag: string): Pattern {
  return names.map((name) => `${name} {${tag}=${name}}`).join('|');
}

/** The words that every part of the grammar shares. */
export const LISTS: Readonly<Record<string, Pattern>> = {
  character: `[the|mr|mister|miss|mrs] (${each(CHARACTERS, 'name')})`,
  colour: `[the] (${each(COLOURS, 'name')}) [player|cup]`,
  mover: each(COLOURS, 'by'),
  owner: each(COLOURS, 'of'),
  name: '<character>|<colour>',
  they: 'he|she|they|you [all|lot]|(that|this|the) (bird|bot|robot)|<name>',
  them: 'him|her|them|you|<name>',
  their: 'his|her|their|your|<name> is|foxes {name=fox}|crows {name=crow}|owls {name=owl}',
  be: 'is|are',

  faces: tagged('face', {
    1: 'ones|aces|pacos|(wilds|jokers|wild ones|wild aces|wild cards) {saidWilds}',
    2: 'twos|deuces',
    3: 'threes|treys',
    4: 'fours',
    5: 'fives',
    6: 'sixes',
  }),
  oneFace: tagged('face', {
    1: 'one|ace|paco|(wild|joker) {saidWilds}',
    2: 'two|deuce',
    3: 'three|trey',
    4: 'four',
    5: 'five',
    6: 'six',
  }),
  /** A closed list: fuzzy matching would turn flour into four. */
  misheardFaces: tagged('face', {
    1: 'wons|aises|singles',
    2: "toos|too's|to's|tos|tues|duces",
    3: "trees|freeze|tree's|frees",
    4: "force|fores|fors|for's|faws",
    5: 'fife|fifes|fyves|fibes|faves|vives',
    6: 'sexes|sex|sicks|sics|sixers|sixths|sickses',
  }),
  face: '<faces>|<oneFace>',

  /** "Forty fives" is what "four fives" often sounds like. */
  quantity: `
    10 {quantity=10} {likeQuantity=1}|20 {quantity=20} {likeQuantity=2}
    30 {quantity=30} {likeQuantity=3}|40 {quantity=40} {likeQuantity=4}
    50 {quantity=50} {likeQuantity=5}|60 {quantity=60} {likeQuantity=6}
    70 {quantity=70} {likeQuantity=7}|80 {quantity=80} {likeQuantity=8}
    90 {quantity=90} {likeQuantity=9}|#quantity
    ${tagged('quantity', {
      2: '[a] (couple|pair|brace) [of]|double',
      3: 'trip|trips|triple|treble|a (trio|hat trick) of',
      4: 'quad|quadruple',
      6: 'half a dozen|[a] half dozen',
      12: '[a] dozen',
    })}`,
  single: '(one|a|an|the one|[a|one] (single|lone|solitary)) {quantity=1}',
  misheardQuantity: tagged('quantity', {
    1: 'won|juan',
    2: 'to|too|tu',
    3: 'tree|free',
    4: 'for|fore|faux',
    5: 'fife|hive',
    6: 'sex|sicks|sick',
    8: 'ate',
    9: 'nein',
    10: 'tin|tan',
  }),
  none: '(none|zero|nil|nought|nothing|zilch|not (any|one|a single one)) {quantity=0} [at all]',
  /** Any bid, where it is only spoken of. */
  aBid: '<quantity> (<face>|<misheardFaces>)|<single> <oneFace>',

  iWill: `
    (i|we) [will|shall|must|have to|have got to|got to|(will|shall) have to|choose to|want to|wish to|would like to]
    (i|we) (would better|had better|would rather|need to|do|hereby|dare to|might as well|may as well)
    i (feel|think) (like|that) i (should|must|will)|(i am|we are) (going to [have to]|forced to|happy to|ready to)|(i am|we are) going to go ahead and
    (i|we) will (go ahead|be brave|be bold|risk it|play it safe|take a (chance|punt|risk)) and
    [i] (guess|suppose|reckon|think) i will|[i am] (fixing|fixin) to|^ (must|better|had better|might as well|may as well|have to|time to)
    i have no (choice|option) but to|i have decided to|let (us|me)`,
  please: `
    (can|could|would|will) (you|we|i)|(shall|may) (we|i)|let (us|me)|how about [we]|why do not we
    (i|we) (want|would like|need|would love|wish|would prefer|prefer) [you] to|i would rather [you]
    time to|i think (we|i|you) should|is it possible to|do you mind if (we|i)|i will|we will`,
  beforeAVerb:
    'i|you|he|she|we|they|who|will|would|shall|should|can|could|may|might|must|do|does|did|not|never|to|us|me|and|please',
  someDay:
    'one of these (days|times|rounds|turns)|(some|one) day|someday|sometime|sooner or later|eventually|soon|in [the] future|at some point',
  /** What a cook says in the same breath as a move. */
  household: `
    [the|my|our] <inTheHouse> ((<be>|was|were|has) [still|nearly|almost|all] (on|off|ready|done|in|out|hot|loud|too loud|*ing [over]|gone off)|*ed [over]|went off|rang)
    [can] (someone|somebody|you) (get|answer|grab|check|stir) the <inTheHouse>|([never] mind|watch|get|answer) the (<inTheHouse>|dog|cat|baby|kids)
    (turn|put|switch|take) (that|the|those|it) [*] (off|down|on|up|away|back) [a bit]
    is that the <inTheHouse>|[my] hands [are] full|    i was (at|by|in) the <inTheHouse>`,
  inTheHouse: `
    oven|hob|stove|grill|kettle|blender|mixer|microwave|toaster|dishwasher|fan|extractor|tap|water|sink|fridge|pantry
    pan|pot|timer|cooker|pressure cooker|washing machine|radio|tv|telly|door|doorbell|phone
    dinner|lunch|tea|supper|food|pasta|rice|sauce|soup|toast|milk|eggs|onions|potatoes|chips|chicken|sausages|snags|pizza|cake`,
  /** The end of a sentence, as far as can be told without punctuation. */
  end: `$|i|i am|we|my|sorry|please|again|then|now|so|thanks|alexa|mate|right now|at the moment
    because|but|and|here|there|exactly|anyway|though|yet|<character>|the * (is|was)`,
};
