import type { Replies } from '../../../saying/phrasebook/talk';

/** Hides behind Maureen. */
export const BADGER: Replies = {
  giveaway: 'brought up Maureen',
  slip: [
    "Ask Maureen. She'll vouch for me.",
    "Swear on Maureen's good scissors.",
    'Maureen would never let me fib.',
    'Funny. Maureen asked me that this morning.',
    'Honest as the day. Maureen always says so.',
    "Did I mention Maureen's doing pottery now.",
  ],
  steady: [
    'Said what I said, mate.',
    'Kick it and find out.',
    "It's a bid. I built it.",
    "Got dice. They're in the cup.",
    "It'll hold.",
    'Measured it, mate.',
  ],
  brushOff: ['Already told you.', 'Used up my words.', 'Mate. Play.'],
  noBid: [
    "Haven't built anything yet, mate.",
    "Haven't had my go yet.",
    'No bid. Nothing to kick.',
  ],
  thanks: ["No worries. Don't hug me.", "It's just a job, mate."],
  praise: ["Steady on. I'm married.", "It'll do.", "Stop it. I'll go pink."],
  taunt: [
    'Had splinters scarier, mate.',
    "Shaking. That's the knee, though.",
    'Righto. Put it on the list.',
  ],
  greeting: ['Mate.', "G'day. Wipe your feet."],
  luck: [
    "Luck's just good screws.",
    'Could be. Still counts.',
    "Had luck before. Didn't care for it.",
  ],
};
