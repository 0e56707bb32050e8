import type { Replies } from '../../../saying/phrasebook/talk';

/** Apologises for the truth, and reads a lie off her confidence card. */
export const RABBIT: Replies = {
  giveaway: 'sounded confident',
  slip: [
    'I am strong, and my bid is strong.',
    'I am a confident bunny with nothing to hide.',
    'I stand by my bid, with my head high.',
    'I fear no question. I am a mountain.',
    'My bid is valid, and so am I.',
    'I am bold. I am capable. Next question.',
  ],
  steady: [
    "Sorry! I think it's right! Sorry!",
    "Oh no, I knew you'd ask. Sorry.",
    'I looked, but I was shaking. Sorry.',
    'Sorry, I can go and check again.',
    "Eek! Please don't be cross with it.",
    "I'm so sorry. It seemed all right at the time.",
  ],
  brushOff: ["Please, I can't do that again.", "I'm hiding now.", "I've used up all my brave."],
  noBid: [
    "I haven't bid! But I'm sorry anyway!",
    "I haven't said anything yet! Have I?",
    "No bid yet. I'm still working up to it.",
  ],
  thanks: ['No, thank you! Sorry! Thank you!', 'Oh! I helped! By accident!'],
  praise: [
    'A compliment! I need my bag!',
    'My ears have gone all hot.',
    "I'm supposed to just accept that.",
  ],
  taunt: [
    "I know! I've been saying so!",
    'Eek. I mean, bring it. Gently.',
    'My card says, no thank you.',
  ],
  greeting: ['Eek! I mean, hello!', 'Hi! Sorry! You first!'],
  luck: [
    "It's the feet. Please don't take them.",
    "I know! I'll give it back!",
    "Oh no. That means it'll run out.",
  ],
};
