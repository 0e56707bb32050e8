import type { Replies } from '../../../saying/phrasebook/talk';

/** Never stops talking, unless she has something to hide. */
export const MAGPIE: Replies = {
  giveaway: 'einsilbig geworden',
  slip: [
    'Kein Kommentar.',
    'Weiß nicht.',
    'Vielleicht.',
    'Privatsache.',
    'Nichts Neues.',
    'Lieber nicht.',
  ],
  steady: [
    'Ach, Schätzchen, ich würde sie dir so gern zeigen, ein Traum!',
    'Schätzchen, wenn du hier reingucken könntest, du fielst um!',
    'Ich darf ja nichts sagen, Schätzchen, aber ach, herrlich!',
    'Eben sag ich noch zu Gisela, was für ein Becher!',
    'Ach, frag mich alles, Schätzchen, ich werde so gern gefragt!',
    'Schätzchen, das glänzt hier drin, ich halt es kaum aus!',
  ],
  brushOff: [
    'Mehr kriegst du nicht, Schätzchen.',
    'Das ist doch Schnee von gestern.',
    'Frag Gisela, die weiß alles.',
  ],
  noBid: [
    'Ich hab gar nicht geboten! Wer erzählt denn so was!',
    'Ich war doch noch gar nicht dran, Schätzchen!',
    'Noch kein Pieps von mir. Von mir!',
  ],
  thanks: ['Aber gern, Schätzchen!', 'Dafür erzählst du mir was!'],
  praise: ['Sag das noch mal, Gisela hört gerade zu!', 'Ach, ich glänze eben gern!'],
  taunt: ['Oh, Streit! Wie schön!', 'Das erzähle ich weiter, aber schlimmer!'],
  greeting: ['Huhu, Schätzchen! Was gibt es Neues?', 'Grüß dich! Wir sprachen gerade von dir!'],
  luck: [
    'Ich, ein Glückspilz! Das erzähl ich rum.',
    'Das machen die Löffel, Schätzchen.',
    'Das Glück lag da und hat geglänzt.',
  ],
};
