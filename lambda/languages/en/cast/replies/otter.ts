import type { Replies } from '../../../saying/phrasebook/talk';

/** Leaves the lying to Dennis. */
export const OTTER: Replies = {
  giveaway: 'hidden behind his rock',
  slip: [
    "You'd have to ask Dennis.",
    "That bid was really more the rock's.",
    "Dennis says it's fine.",
    "My rock looked, so I didn't.",
    'Dennis is handling questions today.',
    "Look at Dennis. That's an honest face.",
  ],
  steady: [
    'It feels floaty to me, friend.',
    'I had a peek. It was nice in there.',
    "Come on in, friend. The water's fine.",
    'I just said what drifted up.',
    "Call if you like, friend. It's all good.",
    'Seemed about right, from lying down.',
  ],
  brushOff: ['That question already floated by.', 'Shh. Napping.', 'Same river, friend.'],
  noBid: [
    "I haven't bid, friend. Unless I slept through it.",
    "No bid yet, friend. It's still upstream.",
    "Haven't said a thing. It's been lovely.",
  ],
  thanks: ['Thank the rock, friend.', "Anytime. I'm never busy."],
  praise: [
    'Aw. Dennis is blushing.',
    'Thanks. I was barely involved.',
    "That's warm, like a shallow bit.",
  ],
  taunt: ['Sounds great, friend. Have fun.', 'Hold me back, Dennis.', "I'm already lying down."],
  greeting: ["Hey, friend. Water's lovely.", 'Oh, hey. Wave, Dennis.'],
  luck: [
    'Yeah. It just washes up.',
    "Totally. Want some, there's lots.",
    'I rub the rock, friend.',
  ],
};
