import type { Replies } from '../../../saying/phrasebook/talk';

/** Calm only when he lies. The truth embarrasses him. */
export const FOX: Replies = {
  giveaway: 'ganz ruhig geblieben',
  slip: [
    'Entspann dich, mein Herz. Ich bin die Ruhe selbst.',
    'Lass dir Zeit. Ich sitze sehr bequem.',
    'Fühl ruhig meinen Puls. Wie Samt.',
    'Zweifle nur, mein Herz. Ich lehne mich zurück.',
    'Mein Gewissen schläft tief und fest.',
    'Alles in schönster Ruhe, mein Herz.',
  ],
  steady: [
    'Ich! Also, das ist ja, also wirklich!',
    'Frag doch nicht so! Ich werde ganz rot!',
    'Was! Nein! Himmel, ist das warm hier!',
    'Ich, äh, na hör mal! Wie peinlich!',
    'Guck nicht so! Mein Schnurrbart löst sich!',
    'Ach, verflixt! Jetzt stottere ich auch noch!',
  ],
  brushOff: [
    'Ich habe bereits ausgesagt.',
    'Alles Weitere über meinen Anwalt.',
    'Das Verhör ist beendet, mein Herz.',
  ],
  noBid: [
    'Ich habe noch gar nichts gesagt. Lass mich erst schwindeln.',
    'Verdächtigt vor der Tat! Ich fühle mich geehrt.',
    'Ohne Gebot keine Anklage, mein Herz.',
  ],
  thanks: ['Nicht der Rede wert. Vor allem nicht vor Gericht.', 'Dank! Sonst werde ich gejagt.'],
  praise: ['Schmeichelei, mein Herz. Sprich weiter.', 'Das gestehe ich gern.'],
  taunt: ['Das hat die Gans auch gesagt.', 'Erst musst du mich kriegen, mein Herz.'],
  greeting: [
    'Guten Tag, mein Herz. Ganz unauffällig bleiben.',
    'Sehr erfreut. Wir kennen uns nicht.',
  ],
  luck: [
    'Glück, mein Herz, will lange geplant sein.',
    'Mein Glück überlasse ich nie dem Zufall.',
    'Es lag herum, da habe ich es mitgenommen.',
  ],
};
