import type { Replies } from '../../../saying/phrasebook/talk';

/** Calm only when he lies. The truth embarrasses him. */
export const FOX: Replies = {
  giveaway: 'stayed perfectly calm',
  slip: [
    'Relax, my dear. I am perfectly at ease.',
    "Take all the time you like. I'm quite comfortable.",
    'Feel my pulse, my dear. Smooth as cream.',
    'Call if you wish. I shall be here, relaxing.',
    'My conscience is fast asleep, my dear.',
    'Not a care in the world. Do carry on.',
  ],
  steady: [
    'Me! Well, really! I, that is, how dare you!',
    "Oh, don't ask! I've gone quite pink!",
    'What! No! Good heavens, is it warm in here!',
    'I, well, now look here! This is most awkward!',
    'Stop staring! My moustache is coming loose!',
    'Oh, bother! I never know what to say!',
  ],
  brushOff: [
    "I've given my statement.",
    'Any more questions go to my solicitor.',
    'No further comment, my dear.',
  ],
  noBid: [
    "I haven't said a word yet. Do let me commit something.",
    'Accused before the crime! I am flattered.',
    'No bid, my dear, and so no case.',
  ],
  thanks: ["Don't mention it. Especially in court.", 'Gratitude! I usually get chased.'],
  praise: [
    'Flattery, my dear. Do go on.',
    'I confess. Just to that.',
    'Too kind. I stole the technique.',
  ],
  taunt: [
    'The hens said that, too.',
    'Threats! How intimate.',
    "You'll have to catch me, my dear.",
  ],
  greeting: ['Hello, my dear. Act natural.', "Charmed. We've never met, remember."],
  luck: [
    'Luck, my dear, takes weeks of planning.',
    'I never leave luck to chance.',
    'It was lying about, so I took it.',
  ],
};
