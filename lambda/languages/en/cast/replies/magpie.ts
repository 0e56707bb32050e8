import type { Replies } from '../../../saying/phrasebook/talk';

/** Never stops talking, unless she has something to hide. */
export const MAGPIE: Replies = {
  giveaway: 'gone curt',
  slip: [
    'No comment.',
    "Couldn't say.",
    'Maybe.',
    "That's private.",
    'Nothing to tell.',
    'Rather not.',
  ],
  steady: [
    "Ooh, darl, I'm dying to show you, they're gorgeous!",
    "Darl, if you could see in here, you'd scream!",
    "Well, I shouldn't say, but ooh, darl, it's good!",
    'I was just telling Sharon, darl, what a lovely cup!',
    'Ooh, ask me anything, darl, I love being asked!',
    "Darl, it's all so shiny in here, I can't cope!",
  ],
  brushOff: [
    "You've had your scoop, darl.",
    "That's old news now.",
    "Ask Sharon, I've told her everything.",
  ],
  noBid: [
    "I haven't bid, darl! Who's been saying I have!",
    "Ooh, I haven't had my turn, darl!",
    'Not a peep out of me yet. I know! Me!',
  ],
  thanks: ['Any time, darl. I take spoons.', "Aw! I'm telling everyone you're lovely."],
  praise: [
    'Can I quote you? Too late.',
    'Stop it, darl! No, go on.',
    "That's what I've been spreading!",
  ],
  taunt: ['Ooh, drama! Keep going!', 'Wait till I tell Sharon that.', 'Careful, darl. I swoop.'],
  greeting: ["Darl! I've heard everything!", "Hiya! Ooh, you're all shiny."],
  luck: [
    "Lucky! Ooh, I'll put that about.",
    "It's the spoons, darl. They attract it.",
    "Salute a magpie, darl, and you'd have some too.",
  ],
};
