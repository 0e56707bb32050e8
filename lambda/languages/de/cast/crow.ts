import type { Role } from '../../../dialogue/banter/script';

/**
 * A stunt flyer with a Berlin mouth, her own ringmaster. At war with a scarecrow and with glass.
 */
export const CROW: Role = {
  about:
    'Krähe ist eine Kunstfliegerin mit großer Klappe, die gern hoch bietet und erst danach hinschaut.',
  tell: 'Kinderspiel,',
  lines: [
    {
      on: 'greet',
      says: [
        'Herrschaften! Ohne Helm und ohne Plan: die Krähe!',
        'Tut mir leid mit deinem Fenster, Keule. Ich dachte, da geht der Himmel weiter.',
        'Ich hab eben die Vogelscheuche niedergestarrt. Ich bin in Form!',
        'Platz da, ich lande! Bremsen lerne ich nächste Woche!',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Tach, ich bin Krähe! Die Beule gehört zur Nummer!',
        'Krähe, Kunstflug und Bruchlandung! Autogramme gibt es später!',
      ],
    },
    { on: 'greet', when: ['daysAway'], says: ['Da biste ja, Keule! Ich kreise hier seit Tagen!'] },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang weg! Inzwischen ist sogar mein Gips ab!'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Du hast einen Höhenflug, Keule! Da komm ich hoch!'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Dauernd abgestürzt? So hab ich auch angefangen! Und weitergemacht!'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Letztes Mal hab ich gewonnen! Keiner weiß, wie!'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Letztes Mal hast du mich gerupft! Ist alles nachgewachsen!'],
    },
    {
      on: 'bid',
      says: [
        'Im Sturzflug:',
        'Ohne Netz:',
        'Trommelwirbel:',
        'Augen zu:',
        'Mit Anlauf:',
        'Festhalten, Herrschaften:',
        'Volle Pulle:',
        'Freihändig:',
        'Bahn frei:',
        'Im Rückenflug:',
        'Mit Karacho:',
        'Nicht nachmachen, Kinder:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Halt dich fest, Keule:'] },
    {
      on: 'call',
      says: [
        'Nee, nee, nee!',
        'Das fliegt nicht!',
        'Da piept doch was!',
        'Da lachen ja die Hühner!',
        'Achtung, Tiefflug!',
        'Nicht mit Krähe!',
        'Alles heiße Luft!',
        'Ich stürz mich drauf!',
      ],
    },
    { on: 'call', when: ['you'], says: ['Jetzt kommt Gegenwind, Keule!'] },
    { on: 'call', when: ['duel'], says: ['Nur noch wir! Manege frei!'] },
    {
      on: 'caught',
      says: [
        'Das war Absicht! Gehört zur Nummer!',
        'Wer hat da die Scheibe hingestellt?',
        'Bruchlandung! Aber die Haltung war spitze!',
        'Nix passiert! Der Schnabel war schon krumm!',
        'Seitenwind! Ganz klar Seitenwind!',
        'Aua. Zugabe?',
        'Erzählt das bloß nicht der Vogelscheuche!',
        'Zu viel Anlauf! Gibt es gar nicht!',
        'Luftloch, Herrschaften!',
        'Ich bleib kurz liegen! Fürs Foto!',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Um Federbreite, Herrschaften!'] },
    { on: 'caught', when: ['farOff'], says: ['So weit daneben war noch keiner! Rekord!'] },
    { on: 'caught', when: ['bluff'], says: ['Ganz ohne Flügel geflogen! Kurz ging es!'] },
    { on: 'caught', when: ['lastDie'], says: ['Letzter Würfel! Jetzt wird es erst lustig!'] },
    { on: 'caught', when: ['you'], says: ['Sauber vom Himmel geholt, Keule!'] },
    {
      on: 'misjudged',
      says: [
        'Rums! Die Wand war echt!',
        'Erst rufen, dann gucken! Mein Motto!',
        'Das stimmte? Wer macht denn so was!',
        'Voll gegen die Wahrheit geflogen!',
        'Ich seh Sternchen! Hübsch!',
        'Mutig war es trotzdem!',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Haargenau! Und ich mitten rein!'] },
    { on: 'misjudged', when: ['fox'], says: ['Erst mein Käse, jetzt mein Würfel!'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ['Immer diese Ehrlichkeit, Keule! Die sieht man nicht, wie Glas!'],
    },
    {
      on: 'caughtThem',
      says: [
        'Im Flug geschnappt!',
        'Adlerauge! Dabei bin ich gar keiner!',
        'Applaus, Herrschaften! Nicht so schüchtern!',
        'Getroffen! Und ich hatte die Augen zu!',
        'Zack, gerupft!',
        'Da staunt die Vogelscheuche!',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Zu hoch geflogen, Keule! Kenn ich!'] },
    { on: 'caughtThem', when: ['farOff'], says: ['So hoch trau ja nicht mal ich mich!'] },
    { on: 'caughtThem', when: ['fox'], says: ['Das war für den Käse, Fuchs!'] },
    {
      on: 'upheld',
      says: [
        'Gelandet! Auf den Füßen!',
        'Das stimmte? Ich meine: Das stimmte!',
        'Alle Federn noch dran!',
        'Große Klappe, und was dahinter!',
        'Hat das wer gemalt? Das glaubt mir keiner!',
        'Gekonnt ist gekonnt! Oder Dusel!',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Millimeterarbeit, Herrschaften!'] },
    { on: 'upheld', when: ['bluff'], says: ['Nix im Becher, und der Aufwind trägt mich!'] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['Zu früh abgesprungen, Keule! Wie immer!'],
    },
    {
      on: 'watched',
      says: [
        'Autsch! Und diesmal war ich es nicht!',
        'Schöner Absturz! Abzug bei der Haltung!',
        'Sanitäter! Ach, geht schon wieder!',
      ],
    },
    { on: 'watched', when: ['owl'], says: ['Tja, Eule! Schwerkraft liest keine Bücher!'] },
    { on: 'watched', when: ['fox'], says: ['Na, Fuchs? Sing doch mal was!'] },
    { on: 'watched', when: ['magpie'], says: ['Elster ist Verwandtschaft! Da hack ich nicht!'] },
    { on: 'watched', when: ['you'], says: ['Abrollen, Keule! Immer abrollen!'] },
    {
      on: 'out',
      says: [
        'Krähe verlässt den Luftraum!',
        'Abflug! Ist das Fenster auf? Egal!',
        'Ich bin raus! Aber mit Salto!',
        'Vorhang! Und einen Eisbeutel!',
      ],
    },
    {
      on: 'won',
      says: [
        'Gewonnen! Und fast nichts gebrochen!',
        'Ehrenrunde! Alle Köpfe runter!',
        'Diesen Sieg widme ich der Vogelscheuche! Guck nicht so!',
      ],
    },
    { on: 'won', when: ['lostLastTime'], says: ['Zurück aus der Hecke, und gleich ganz oben!'] },
    {
      on: 'beaten',
      says: [
        'Du fliegst ja besser als ich, Keule! Ohne Flügel!',
        'Herrschaften, Applaus für diesen Teufelsbraten!',
        'Verloren! Aber hast du meinen Aufprall gesehen?',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein erster Sieg! Raus aus dem Nest, Keule!'] },
    { on: 'beaten', when: ['winStreak'], says: ['Schon wieder! Landest du eigentlich nie?'] },
  ],
};
