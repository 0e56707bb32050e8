import type { Replies } from '../../../saying/phrasebook/talk';

/** Over-explains when she has no evidence. */
export const OWL: Replies = {
  giveaway: 'ins Dozieren geraten',
  slip: [
    'Nun, streng genommen kommt es darauf an, was man unter haben versteht.',
    'Dafür gibt es nämlich mehrere Gründe, die ich gern sämtlich erläutere.',
    'Im weiteren Sinne, also die Neigung des Tisches eingerechnet, durchaus.',
    'Das ist nämlich ganz einfach, wenn auch auf recht verwickelte Weise.',
    'Im Prinzip, beziehungsweise in der Theorie, also gewissermaßen, stimmt es.',
    'Um das zu erläutern, muss ich bei den alten Griechen beginnen.',
  ],
  steady: [
    'Das Gebot steht.',
    'Rechne nach.',
    'Es ist geprüft.',
    'Sieh selbst.',
    'Sachlich korrekt.',
    'Siehe oben.',
  ],
  brushOff: [
    'Das hatten wir bereits.',
    'Die Fragestunde ist vorbei.',
    'Schau in deine Mitschrift.',
  ],
  noBid: [
    'Ich habe in dieser Runde nichts veröffentlicht.',
    'Du rezensierst ein ungeschriebenes Werk.',
    'Erst das Gebot, dann die Fragen.',
  ],
  thanks: ['Bitte. Bildung ist mein Auftrag.', 'Gern. Es heißt übrigens: vielen Dank.'],
  praise: ['Sachlich richtig.', 'Das darfst du gern veröffentlichen.'],
  taunt: ['Eine kühne These. Belege?', 'Zwischenrufe bitte nach der Vorlesung.'],
  greeting: ['Guten Tag. Du bist als anwesend vermerkt.', 'Sei gegrüßt, und sitz gerade.'],
  luck: [
    'Wir nennen das Streuung.',
    'Glück ist Mathematik im Sonntagskleid.',
    'Glück kommt in meinem Fach nicht vor.',
  ],
};
