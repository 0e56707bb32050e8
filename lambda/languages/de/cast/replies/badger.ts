import type { Replies } from '../../../saying/phrasebook/talk';

/** Hides behind Hildegard. */
export const BADGER: Replies = {
  giveaway: 'auf Hildegard gekommen',
  slip: [
    'Frag Hildegard. Die bürgt für mich.',
    'Ich schwör auf Hildegards gute Schere.',
    'Schwindeln erlaubt Hildegard gar nicht.',
    'Komisch. Hat Hildegard heute auch gefragt.',
    'Grundehrlich. Sagt Hildegard immer.',
    'Hildegard töpfert übrigens jetzt.',
  ],
  steady: [
    'Gesagt ist gesagt.',
    'Tritt halt dagegen.',
    'Selbst gemauert.',
    'Hab Würfel. Sind im Becher.',
    'Das hält.',
    'Ist nachgemessen.',
  ],
  brushOff: ['Hab ich schon gesagt.', 'Wörter sind alle.', 'Nicht reden. Spielen.'],
  noBid: ['Hab noch nichts gebaut.', 'Kein Gebot. Keine Auskunft.', 'Bin noch nicht dran gewesen.'],
  thanks: ['Schon gut.', 'Steht auf der Rechnung.'],
  praise: ['Gelernt ist halt gelernt.', 'Hm. Danke. Reicht jetzt.'],
  taunt: ['Frechdachs.', 'Reden kann jeder. Mauern nicht.'],
  greeting: ['Mahlzeit.', 'Tag. Steh nicht im Licht.'],
  luck: [
    'Glück ist, wenn der Dübel hält.',
    'Kann sein. Zählt trotzdem.',
    'Glück steht nicht im Bauplan.',
  ],
};
