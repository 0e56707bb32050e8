import type { Replies } from '../../../saying/phrasebook/talk';

/** Forgets the royal "we" when she lies. */
export const TIGER: Replies = {
  giveaway: 'dropped the royal we',
  slip: [
    'I have plenty. I really do.',
    'I would never. I mean it.',
    'I checked my cup, and I am very pleased.',
    'I am not bluffing. I am simply sitting.',
    'My dice are splendid. I promise.',
    "I don't know why you're looking at me.",
  ],
  steady: [
    'We do not explain ourselves.',
    'Our cup is a state secret.',
    'We have spoken. Challenge us, and see.',
    'We find the question impertinent.',
    'Our dice are loyal to us.',
    'We invite you to try us.',
  ],
  brushOff: ['The audience is over.', 'We do not repeat ourselves.', 'Guards, it is asking again.'],
  noBid: [
    'We have issued no decree.',
    'We have not yet spoken. You will know.',
    'One waits for the bid, and then grovels.',
  ],
  thanks: ['We are known for our generosity.', 'Gratitude is accepted. So is salmon.'],
  praise: ['Continue. We did not say stop.', 'We are not purring.', 'Yes. Now praise the stripes.'],
  taunt: [
    'How sweet. It growls.',
    'Guards! Oh, they are at lunch.',
    'We fear only the vacuum cleaner.',
  ],
  greeting: ['You are noticed. Rejoice.', 'We wave the royal paw.'],
  luck: ['Fortune is on our staff.', 'It is called birthright.', 'We ordered that luck specially.'],
};
