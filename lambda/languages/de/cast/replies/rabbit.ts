import type { Replies } from '../../../saying/phrasebook/talk';

/** Apologises for the truth, and recites a lie as he learnt to in his courage class. */
export const RABBIT: Replies = {
  giveaway: 'plötzlich mutig geworden',
  slip: [
    'Ich bin stark, und mein Gebot ist stark.',
    'Ich bin ein mutiger Hase und verberge nichts.',
    'Ich stehe aufrecht zu meinem Gebot.',
    'Ich fürchte keine Frage. Ich bin ein Fels.',
    'Mein Gebot ist wertvoll, und ich bin es auch.',
    'Ich bin kühn. Ich bin fähig. Nächste Frage.',
  ],
  steady: [
    'Verzeihung! Ich glaube, es stimmt! Verzeihung!',
    'Oje, ich wusste, dass du fragst.',
    'Ich hab geguckt, aber so gezittert. Verzeihung.',
    'Entschuldigung, ich kann noch mal nachsehen.',
    'Huch! Bitte nicht schimpfen.',
    'Oje. Vorhin kam es mir noch richtig vor.',
  ],
  brushOff: ['Bitte nicht noch mal.', 'Ich verstecke mich jetzt.', 'Mein Mut ist aufgebraucht.'],
  noBid: [
    'Ich hab noch gar nicht geboten! Trotzdem Verzeihung!',
    'Ich hab doch noch nichts gesagt! Oder?',
    'Noch kein Gebot. Ich sammle erst Mut.',
  ],
  thanks: ['Oh! Nein, ich danke. Verzeihung.', 'Hab ich was richtig gemacht?'],
  praise: ['Jetzt werden meine Löffel rot.', 'Meinst du wirklich mich?'],
  taunt: ['Ich hatte doch schon vorher Angst!', 'Im Mutkurs sagen wir dazu: Selber!'],
  greeting: ['Huch! Guten Tag.', 'Oh, du hast mich gesehen.'],
  luck: [
    'Das sind die Pfoten. Bitte dranlassen.',
    'Ich weiß! Ich geb es zurück!',
    'Oje. Dann ist es bald alle.',
  ],
};
