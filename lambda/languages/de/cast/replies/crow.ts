import type { Replies } from '../../../saying/phrasebook/talk';

/** Shouts, until she has nothing to shout about. */
export const CROW: Replies = {
  giveaway: 'kleinlaut geworden',
  slip: [
    'Och. Ähm. Passt schon.',
    'Nur so ein kleines Gebot.',
    'Hm. Schönes Wetter.',
    'Ich, äh, schone meine Stimme.',
    'Gerade keine Vorstellung.',
    'Ähm. Guck mal, eine Wolke.',
  ],
  steady: [
    'Volles Haus im Becher, Keule! Komm gucken!',
    'Deck doch auf! Trau dich!',
    'Herrschaften, das hält wie Panzerglas!',
    'Krähe hat geladen, Keule! Bis oben hin!',
    'Immer ran, Keule! Ich kenn keine Angst!',
    'Das ist die große Nummer! Alle zurücktreten!',
  ],
  brushOff: [
    'Keine Interviews mehr, Keule!',
    'Die Pressekonferenz ist aus!',
    'Zugabe gibt es nächste Runde!',
  ],
  noBid: [
    'Ich bin noch nicht mal gestartet, Keule!',
    'Kein Applaus vor dem Sprung, Keule!',
    'Ich such noch meinen Helm! Gebot kommt!',
  ],
  thanks: ['Dafür nich, Keule!', 'Gern! Die Nummer gibt es täglich!'],
  praise: ['Weiß ich! Aber sag es ruhig lauter!', 'Und das mit Beule!'],
  taunt: ['Komm doch hoch, Keule!', 'Mich hat schon Glas nicht aufgehalten! Also, fast!'],
  greeting: ['Tachchen, Keule!', 'Grüß dich! Kopf einziehen!'],
  luck: [
    'Dusel ist mein Fahrwerk, Keule!',
    'Glück! Hast du meinen Schnabel gesehen!',
    'Schwein gehabt! Und das als Vogel!',
  ],
};
