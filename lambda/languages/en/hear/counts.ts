import { COLOURS } from '../../../match/names';
import type { Pattern, Rule } from '../../hearing/grammar';

/** Halves of bids, and counts of real dice. They mean something only when said alone. */
export const COUNT_LISTS: Readonly<Record<string, Pattern>> = {
  count:
    '[only] (<quantity>|<none>) !(kids|boys|girls|lads|friends|people) [<face>|of (them|those)]|(a|an) {quantity=1} <oneFace>|no {quantity=0} <faces>',
  has: '[only|actually|also] (have|has|have got|has got|is got|got|count|counted|am holding|hold|rolled)',
  hasNone: '(do|does|have|has) not (have|got) {quantity=0} (any [<faces>|of (them|those)]|one)',
  miscounted: `
  (we|i) (miscounted|counted wrong|got the count wrong|missed (one|a die))|wrong count
  (the|that|our) count (is|was) wrong|that is the wrong count`,
  aces: '(#quantity|(a|an) {quantity=1}) (ace|aces|ones|one|wild|wilds|joker|jokers) {face=1}',
  more: '(plus|and) {of=us} <count>',
};

export const PARTS_OF_MOVES: readonly Rule[] = [
  [
    'shares',
    `
    [<correction>] (i {of=me}|<owner>) ((<has>|had {corrects=maybe}) <count> [(and|plus|but) <count>]|<hasNone> [but <count>]) [too|as well]
    <owner> [is] (#quantity|<none>)|(me|mine (is|<has>)|for me) {of=me} <count>
    ${['me', ...COLOURS].map((owner) => `{of=${owner}} <count> (for|from) ${owner}`).join('|')}
    ^ (and|plus) [just|only] {of=us} <aces> [too|as well]|^ {of=us} no {quantity=0} <faces> (but|and|just|only) [just|only] <aces>
    [<correction>] <owner> [<owner>] and <owner> {each} [each|both] <has> #quantity [<face>] [each]
    {of=me} <count> (here|in mine|(in|under) my (cup|hand))
    [<correction>] [we <has>|there are|that is] {of=us} <count> <more> [<more>] [<more>] [<more>] [<more>]`,
  ],
  [
    'number',
    `
    [<says>] (<quantity>|<none>) [of something|dice showing]|^ <misheardQuantity> $
    <correction> (<quantity>|<none>) {phrasing=correction}|it was (#quantity|<none>) {phrasing=correction}
    <moves> #quantity {phrasing=makeIt}
    (<says>|<moves>) <quantity> of (them|those) {phrasing=ofThem} {declared}
    [<lead>] <quantity> of (them|those|these) {phrasing=ofThem}
    [between us|together|altogether|in total] (we <has>|(we|i) make (it|that)|(the|our) (count|total|answer) is|that makes|(it|that) comes to|there <be>|it is|that is) <count> {phrasing=have}
    <count> (between us|in total|in all|altogether|all together|total) {phrasing=have}|only #quantity {phrasing=have}
    (we <hasNone>|(nobody|no one|none of us|neither of us) <has> (any|one) {quantity=0} [<faces>]|there <be> not any {quantity=0}) {phrasing=have}
    <correction> (we <has>|there <be>) <count> {phrasing=recount}
    [<correction>] (we [only] had|there (were|was)|we actually (have|got)|(the|our) (count|total) (was|should be|should have been)) <count> {phrasing=recount}
    ((change|correct|fix|make) the (count|total) [to]|(<miscounted>|recount) [it was|it is|we have|we had|there were|there are]) <count> {phrasing=recount}`,
  ],
  [
    'face',
    `
    [<lead>] <faces>|<says> <misheardFaces>|^ <misheardFaces> $|ace {face=1}|<moves> (for|to) <faces>
    <correction> <faces>|[<correction>] <faces> not (ones|twos|threes|fours|fives|sixes|aces) {corrects=maybe}
    [<lead>] (?|some|a few) <face> {lostQuantity}`,
  ],
  [
    'oddFace',
    `[<lead>] #quantity (zeros|zeroes|sevens|seven|nines|nine|tens|elevens|twelves|(eights|eight|ates) {likeFace=1})`,
  ],
  [
    'lowestRaise',
    `(<lead> [the]|[make] the) (minimum|lowest|smallest) [legal|possible] (bid|raise)|(minimum|smallest) raise|[<lead>] the minimum
    [<lead>] [the] next (face|bid|one) up|[<iWill>] raise [it] by the minimum`,
  ],
  [
    'raise',
    `
    [<iWill>] (raise [it|you|the bid]|go higher|make a bid)|higher|(<iWill>|i am going to) bid|i am raising
    i (believe|trust) (<them>|it|that)|i do not think <they> <be> (lying|bluffing)
    <they> <be> (not (lying|bluffing)|telling the truth)|(not|do not call|i am not calling) liar|i am not calling [yet]`,
  ],
  [
    'pass',
    '[<iWill>|can i] (pass|check|stick|fold) !(my|the|it)|[<iWill>|can i] (skip|pass) my (turn|go)|no bid',
  ],
  [
    'recount',
    '<miscounted>|[<please>] (recount|count again|(start|begin|do) (the count|counting) (again|over)|restart the count|(change|correct|fix) the count) {distinct}',
  ],
];
