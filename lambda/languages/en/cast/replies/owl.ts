import type { Replies } from '../../../saying/phrasebook/talk';

/** Over-explains when she has no evidence. */
export const OWL: Replies = {
  giveaway: 'over-explained',
  slip: [
    'Well, you see, strictly speaking, it depends what is meant by having.',
    'There are several reasons, you see, which I could list, and indeed shall.',
    'Broadly speaking, and allowing for the tilt of the table, it follows.',
    'Let me explain, because it is really very simple, in a complicated way.',
    'Technically, that is to say in principle, or rather in theory, it holds.',
    'To explain properly, I must first go back to the ancient Greeks.',
  ],
  steady: [
    'The bid stands.',
    'Do the sum.',
    'I have checked.',
    'See for yourself.',
    'It is sound.',
    'Read the bid again.',
  ],
  brushOff: ['That was covered earlier.', 'Questions are closed.', 'Consult your notes.'],
  noBid: [
    'I have published nothing this round.',
    'You are reviewing a paper I have not written.',
    'First the bid, then the questions.',
  ],
  thanks: ['Manners. Extra credit.', 'You may thank me in your preface.'],
  praise: ['Correct. Well observed.', 'Do put that in writing.', 'Your findings match my own.'],
  taunt: [
    'A bold claim. Citation needed.',
    "I've had worse from reviewers.",
    'No heckling in the lecture hall.',
  ],
  greeting: ['Present, and so are you.', 'Salutations. From the Latin.'],
  luck: [
    'We call it variance.',
    'Luck is merely arithmetic in a hat.',
    'There is no luck. See my chapter on it.',
  ],
};
