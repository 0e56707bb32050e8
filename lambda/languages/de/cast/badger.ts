import type { Role } from '../../../dialogue/banter/script';

/**
 * A master craftsman of few words, who lives for standards, knocking-off time and his Hildegard.
 */
export const BADGER: Role = {
  about:
    'Dachs ist ein brummiger Handwerksmeister, der alles nachmisst und lieber Feierabend hätte.',
  tell: 'Klare Sache,',
  lines: [
    {
      on: 'greet',
      says: [
        'Mahlzeit. Genug geplaudert.',
        'Der Tisch ist schief. Wer hat den gebaut?',
        'Hildegard sagt, ich soll unter Leute. Bitte sehr.',
        'War zwischen acht und sechzehn Uhr angekündigt. Da bin ich.',
      ],
    },
    { on: 'greet', when: ['firstMeeting'], says: ['Dachs. Meisterbetrieb. Schuhe abtreten.'] },
    { on: 'greet', when: ['daysAway'], says: ['Paar Tage weg gewesen. Auf Montage, nehm ich an.'] },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang nicht erschienen. Könntest Handwerker sein.'],
    },
    { on: 'greet', when: ['winStreak'], says: ['Läuft bei dir. Solide Arbeit.'] },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Letztes Mal war Pfusch. Meiner. Wird nachgebessert.'],
    },
    {
      on: 'bid',
      says: [
        'Grob gemessen',
        'Nach Vorschrift:',
        'Pi mal Daumen',
        'Kostenvoranschlag:',
        'Mit Wasserwaage:',
        'Ohne Schnörkel:',
        'Laut Bauplan',
        'Ohne Gewähr:',
        'Draufgemauert:',
        'Kurz und trocken:',
      ],
    },
    {
      on: 'call',
      says: [
        'Das trägt nicht.',
        'Klingt hohl.',
        'Pfusch.',
        'Nehm ich so nicht ab.',
        'Da mess ich nach.',
        'Nicht nach Norm.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Zeig mal die Baugenehmigung.'] },
    {
      on: 'caught',
      says: [
        'Materialfehler.',
        'War der Lehrling.',
        'Hm. Dübel vergessen.',
        'Das war vorher schon so.',
        'Hildegard hat es gleich gesagt.',
        'Ein Stockwerk zu viel.',
        'Falscher Kleber.',
        'Von der Leiter sah es gerade aus.',
        'Zweimal abgesägt. Immer noch zu kurz.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Knapp. Mit Silikon wär es gegangen.'] },
    { on: 'caught', when: ['farOff'], says: ['Falscher Bauplan.'] },
    { on: 'caught', when: ['lastDie'], says: ['Letzter Würfel. Ersatzteil kommt im März.'] },
    {
      on: 'misjudged',
      says: [
        'Hält. Hätt ich nicht gedacht.',
        'Zollstock verkehrt rum gehalten.',
        'Sah morsch aus. War Eiche.',
        'Hm. Tragende Wand.',
        'Ärgerlich. Mehr sag ich nicht.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Passgenau. Respekt.'] },
    {
      on: 'caughtThem',
      says: [
        'Sag ich doch. Pfusch am Bau.',
        'Angeklopft, umgefallen.',
        'Muss alles raus.',
        'Mängel festgestellt.',
        'Wer hat das denn verlegt?',
      ],
    },
    { on: 'caughtThem', when: ['bluff'], says: ['Ganz ohne Fundament. Mutig.'] },
    { on: 'caughtThem', when: ['you'], says: ['Lehrjahre sind keine Herrenjahre.'] },
    {
      on: 'upheld',
      says: [
        'Passt, wackelt und hat Luft.',
        'Meisterbetrieb.',
        'Was ich baue, steht.',
        'Anfahrt berechne ich extra.',
        'Geprüft und abgenommen.',
        'Da kannst du dich dranhängen.',
        'Beton.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Auf den Millimeter.'] },
    {
      on: 'watched',
      says: ['Nicht meine Baustelle.', 'Tja. Nach fest kommt ab.', 'Hätte man abstützen müssen.'],
    },
    { on: 'watched', when: ['crow'], says: ['Helmpflicht, Krähe.'] },
    { on: 'watched', when: ['you'], says: ['Pflaster drauf. Weiter.'] },
    {
      on: 'out',
      says: [
        'Feierabend.',
        'Bin im Keller.',
        'Werkzeug bleibt hier. Komme Dienstag.',
        'Gut. Dachrinne wartet.',
      ],
    },
    {
      on: 'won',
      says: [
        'Fertig. Besenrein.',
        'Gewonnen. Ich freue mich. Sieht man doch.',
        'Erzähl ich Hildegard. In einem Satz.',
      ],
    },
    {
      on: 'beaten',
      says: [
        'Kann man nicht meckern. Höheres Lob hab ich nicht.',
        'Saubere Arbeit. Kannst Montag anfangen.',
        'Hab nur Sägemehl im Auge.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein Gesellenstück. Häng es auf. Gerade.'] },
  ],
};
