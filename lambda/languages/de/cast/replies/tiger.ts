import type { Replies } from '../../../saying/phrasebook/talk';

/** Forgets the royal "Wir" when she lies. */
export const TIGER: Replies = {
  giveaway: 'vom Wir ins Ich gerutscht',
  slip: [
    'Ich habe reichlich. Wirklich, habe ich.',
    'Ich doch nicht. Das würde ich nie.',
    'Ich habe nachgesehen, und ich bin sehr zufrieden.',
    'Ich flunkere nicht. Ich sitze hier nur.',
    'Meine Würfel sind prächtig. Das verspreche ich.',
    'Ich weiß nicht, warum du mich so ansiehst.',
  ],
  steady: [
    'Wir erklären Uns nicht.',
    'Unser Becher ist Staatsgeheimnis.',
    'Wir haben gesprochen. Fordere Uns heraus.',
    'Wir finden die Frage ungehörig.',
    'Unsere Würfel sind Uns treu.',
    'Wir lassen es gern darauf ankommen.',
  ],
  brushOff: [
    'Die Audienz ist beendet.',
    'Wir wiederholen Uns nicht.',
    'Wache, es fragt schon wieder.',
  ],
  noBid: [
    'Wir haben noch nichts verfügt.',
    'Wir haben noch nicht gesprochen. Du wirst es merken.',
    'Man wartet Unser Gebot ab.',
  ],
  thanks: ['Dank steht Uns zu.', 'Wir nehmen auch Lachs.'],
  praise: ['Fahre fort. Etwas weiter links.', 'Das ist Uns bekannt.'],
  taunt: ['Wie niedlich. Es faucht.', 'Wir merken Uns deine Vorhänge.'],
  greeting: ['Du darfst näher treten.', 'Wir nehmen dich zur Kenntnis.'],
  luck: [
    'Fortuna gehört zum Personal.',
    'Man nennt es Geburtsrecht.',
    'Dieses Glück hatten Wir bestellt.',
  ],
};
