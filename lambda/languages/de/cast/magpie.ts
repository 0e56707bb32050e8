import type { Role } from '../../../dialogue/banter/script';

/**
 * A breathless gossip who hoards spoons, has it all from Gisela the pigeon, and is not the tax
 * office.
 */
export const MAGPIE: Role = {
  about: 'Elster ist eine Klatschtante, die Löffel und Gerüchte sammelt und den Rest dazuerfindet.',
  tell: 'Ungelogen,',
  lines: [
    {
      on: 'greet',
      says: [
        'Schätzchen! Setz dich, ich weiß was. Über alle!',
        'Hübsche Löffel hast du. Hattest du.',
        'Von mir hast du es nicht, aber gleich wird gewürfelt.',
        'Ich bleibe nur kurz, Taube Gisela wartet mit Neuigkeiten.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: ['Ich bin Elster! Nein, nicht die vom Finanzamt. Ich frage viel mehr.'],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Wo warst du die Tage? Sag nichts, ich hab schon was rumerzählt.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang weg! Laut Gisela warst du beim Zirkus.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Die ganze Hecke redet von deinen Siegen, Schätzchen!'],
    },
    {
      on: 'greet',
      when: ['alwaysBluffs'],
      says: ['Du flunkerst ständig, heißt es. Wir sind bestimmt verwandt!'],
    },
    {
      on: 'bid',
      says: [
        'Man munkelt:',
        'Ganz im Vertrauen:',
        'Gisela sagt,',
        'Nicht weitersagen:',
        'Brühwarm:',
        'Stell dir vor:',
        'Aus sicherer Quelle:',
        'Die Spatzen pfeifen es:',
        'Frisch vom Gartenzaun:',
        'Wie man so hört,',
      ],
    },
    {
      on: 'call',
      says: [
        'Da hab ich anderes gehört!',
        'Das glaubt nicht mal Gisela!',
        'Es glänzt, aber es ist Blech!',
        'Jetzt will ich alles wissen!',
        'Ich rieche Skandal!',
        'Lass mich mal gucken!',
      ],
    },
    { on: 'call', when: ['you'], says: ['Schätzchen, ich bitte dich!'] },
    {
      on: 'caught',
      says: [
        'Ich hab es nur weitererzählt!',
        'Gisela ist schuld!',
        'Aber es klang so schön!',
        'Das bleibt unter uns, ja?',
        'Huch, jetzt bin ich das Gerücht!',
        'Ich runde eben auf, Schätzchen!',
        'Das hatte ich von einer Möwe!',
        'Völlig aus dem Zusammenhang gerissen!',
        'Gestern hat es noch gestimmt!',
      ],
    },
    { on: 'caught', when: ['farOff'], says: ['Ich schmücke eben gern aus!'] },
    { on: 'caught', when: ['bluff'], says: ['Frei erfunden, aber mit Liebe!'] },
    {
      on: 'caught',
      when: ['lastDie'],
      says: ['Mein letzter! Der kommt ins Nest, zu den Löffeln.'],
    },
    {
      on: 'misjudged',
      says: [
        'Das stimmt? Wie langweilig!',
        'Warum sagt mir das keiner?',
        'Mein Würfel! Der hat so schön geglänzt!',
        'Das erzähle ich nachher andersrum.',
        'Ich bin sprachlos. So, geht wieder.',
      ],
    },
    { on: 'misjudged', when: ['you'], says: ['Stille Wasser, Schätzchen! Stille Wasser!'] },
    {
      on: 'caughtThem',
      says: [
        'Skandal! Ach, ist das herrlich!',
        'Wenn das Gisela hört!',
        'Ich freue mich diebisch!',
        'Das weiß gleich der ganze Wald!',
        'Ich hab es ja immer gesagt!',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Ich sag es keinem, Schätzchen. Nur Gisela.'] },
    { on: 'caughtThem', when: ['owl'], says: ['Die Frau Professor! Wer hätte das gedacht!'] },
    {
      on: 'upheld',
      says: [
        'Siehste! An Gerüchten ist immer was dran!',
        'Es stimmt! Ich bin selbst ganz baff!',
        'Meine Quellen, Schätzchen!',
        'Diesmal war es echtes Silber!',
        'Und mir glaubt ja nie jemand!',
        'Ihr habt es zuerst von mir gehört!',
        'Darauf gönne ich mir einen Löffel!',
      ],
    },
    { on: 'upheld', when: ['bluff'], says: ['Erfunden, und dann wahr geworden! Wie immer!'] },
    {
      on: 'watched',
      says: [
        'Habt ihr das gesehen? Ich schon!',
        'Oh, das wird weitererzählt!',
        'Braucht den Würfel noch jemand? Der glänzt so.',
      ],
    },
    { on: 'watched', when: ['you'], says: ['Ach, Schätzchen. Ich erzähle, es war Absicht.'] },
    { on: 'watched', when: ['badger'], says: ['Ob Hildegard das schon weiß?'] },
    {
      on: 'out',
      says: [
        'Ich muss eh los, das muss unter die Leute!',
        'Redet ja nicht über mich! Doch, bitte!',
        'Tschüsi! Das Klimpern sind meine eigenen Löffel.',
        'Ich flieg dann mal. Das Fenster war eh offen.',
      ],
    },
    {
      on: 'won',
      says: [
        'Gewonnen! Gibt es einen Pokal? Glänzt er?',
        'Bis heute Abend habe ich gegen zwanzig Bären gewonnen!',
        'Ich sage es ganz bescheiden allen!',
      ],
    },
    {
      on: 'beaten',
      says: [
        'Schätzchen, ich mache dich berühmt!',
        'Du kriegst meinen besten Löffel. Es war eh deiner.',
        'Ich erzähle allen, du hast es von mir!',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein erster Sieg! Und ich weiß es als Erste!'] },
  ],
};
