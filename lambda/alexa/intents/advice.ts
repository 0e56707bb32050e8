import { TERMS } from '../../dialogue/topics';
import type { Bid } from '../../rules/round';
import { quantityIn, type Slots } from '../slots';
import { BID } from './bids';
import { fixed, type Intent } from './intent';

function bidIn(slots: Slots): Bid | undefined {
  const [quantity, face] = [quantityIn(slots), slots.face()];
  return quantity !== undefined && face ? { quantity, face } : undefined;
}

export const ADVICE_INTENTS: readonly Intent[] = [
  {
    name: 'LegalIntent',
    samples: [
      `(can i|could i|may i|am i allowed to|is it legal to|is it okay to|can we) (say|bid|do|go|go to|raise to|open with|make it|call) ${BID}`,
      `(is|are|would) ${BID} [be] (legal|allowed|okay|enough|high enough|higher|valid|a legal bid|a valid bid|a raise|work)`,
      `(does|do|would) ${BID} beat (that|it|{oldQuantity} {oldFace})`,
      `is ${BID} higher than (that|{oldQuantity} {oldFace})`,
    ],
    decode: (slots) => {
      const bid = bidIn(slots);
      return bid ? { do: 'legal', bid } : null;
    },
  },
  {
    name: 'OddsIntent',
    samples: [
      "[what are the|what's the|tell me the|give me the] (odds|chances|chance|probability|likelihood) [(of|on|for) (that|it)|that's true|it's true]",
      `[what are the|what's the] (odds|chances|chance|probability|likelihood) (of|on|for|there are|that there are|of there being|of at least) ${BID}`,
      `how (likely|safe|risky) (is|are) (that|it|the bid|that bid|${BID})`,
      `how likely is it [that] there are ${BID}`,
      `(is|are) ${BID} (likely|safe|risky|a good bid|a safe bid|a good idea)|is (that|it) likely`,
      `[do you think] (are there|could there be) ${BID}`,
      'what are (the|my) (odds|chances) {talk}|how likely {talk}',
      "(odds|chance|chances) (of|on) {talk}|what's the (chance|probability) {talk}",
      `(should i|shall i|what if i) (bid|say|go|try|go with|raise to) ${BID} [or {talk}]`,
    ],
    decode: (slots) =>
      slots.junk('quantity', 'quantityWords', 'face') ? null : { do: 'odds', bid: bidIn(slots) },
  },
  fixed(
    'HintIntent',
    { do: 'hint' },
    "[give me|can i have|can i get|i need|i'd like|can you give me|got] (a hint|a tip|a clue|a suggestion|some advice)",
    'hint|any (hints|tips|advice|ideas|suggestions)',
    'what (would you|should i|shall i) (do|bid|play|say)',
    "what do you (think|suggest|recommend|reckon)|what's (the best|my best|a good) (move|bid|play)",
    "help me (decide|out|choose|bid)|i'm stuck|i don't know [what to (do|bid)]",
    '(should|shall|do) i (call|say|challenge|raise|bid) [liar|spot on|it|that|him|her|his bluff|her bluff] [or (raise|bid|call|not)]',
    "(is he|is she|are they|is {name}|do you think (he's|she's|they're)|do you think {name} is) (lying|bluffing|a liar|telling the truth)",
    'is (that|it) a (bluff|lie)|would you call [liar|it|that]|can i call liar',
    '{talk} (a hint|a tip|suggest something|what should i (do|bid))|what should i {talk}',
    'should i {talk}|suggest [me] (something|a bid|a move)|advise me',
    '{talk} i should (do|bid|call|challenge|raise)|what would you {talk}',
    'do you think i should {talk}',
    "{talk} what's (my|the) best (move|bid|play)",
    "i'm stuck {talk}|is it better to {talk}|{talk} any (advice|hints|tips|ideas)",
  ),
  {
    name: 'DefineIntent',
    samples: [
      "(what's|what are|explain|define|tell me about|what do you mean by|what's the meaning of|remind me about|what are the rules (for|of|on)) {term}",
      'what (does|do) {term} (mean|do)|how (does|do) [bidding on] {term} work|what {term} means',
      'when (can i|do i|is) (say|call|use) {term}',
      "what happens (if|when) i (say|call) {term} [{talk}]|what's meant by {term}",
      "(what's|what are|explain) {term} {talk}",
    ],
    decode: (slots) => {
      const term = slots.oneOf('term', TERMS);
      return term ? { do: 'define', term } : null;
    },
  },
  fixed(
    'HowToPlayIntent',
    { do: 'define', term: 'game' },
    'how (do i|do you|do we|to) (play|win) [this|this game]',
    '[what are|tell me|explain|read|remind me of] the rules [again]|rules|instructions',
    'how does (it|this) work|what happens (if|when) {talk}',
  ),
  fixed(
    'HowToRaiseIntent',
    { do: 'define', term: 'raise' },
    'how do i (bid|raise)|what (counts as|makes) a (raise|higher bid)|which bids are higher',
    "why (can't i (bid|say) that|is that too low)",
  ),
];
