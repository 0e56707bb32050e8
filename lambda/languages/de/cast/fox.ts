import type { Role } from '../../../dialogue/banter/script';

/** A courtly swindler who has been denying the business with the goose since the nursery rhyme. */
export const FOX: Role = {
  about:
    'Fuchs ist ein charmanter Schwindler, der aus Vergnügen flunkert und das mit der Gans bis heute bestreitet.',
  tell: 'Ehrenwort,',
  lines: [
    {
      on: 'greet',
      says: [
        'Setz dich, mein Herz. Falls jemand fragt: Ich war den ganzen Tag hier.',
        'Was immer du über die Gans gehört hast, es ist nur ein Lied.',
        'Du siehst blendend aus. Das sage ich allen, aber heute stimmt es.',
        'Willkommen. Die Federn auf meinem Kragen sind Mode.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Gestatten, Fuchs. Das war der letzte wahre Satz für heute.',
        'Fuchs, sehr erfreut. Du kennst mich vielleicht vom Steckbrief.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Ein paar Tage untergetaucht? Ich frage nicht. Ich bewundere.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang verschwunden! Ich hatte schon einen Kuchen mit Feile gebacken.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Sieg um Sieg, und keine Spuren. Wir sollten uns zusammentun.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Du verlierst, um uns einzulullen. Raffiniert, mein Herz.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Zu meinem letzten Sieg: Man konnte mir nichts nachweisen.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Neulich hast du meinen Zwillingsbruder besiegt. Tragischer Fall.'],
    },
    {
      on: 'greet',
      when: ['neverBluffs'],
      says: ['Du flunkerst fast nie, höre ich. Keine Sorge, das ist heilbar.'],
    },
    {
      on: 'bid',
      says: [
        'Angeblich',
        'Sagen wir,',
        'Ohne rot zu werden:',
        'Unter uns Gaunern:',
        'Ich gestehe nichts, außer:',
        'Mit Unschuldsmiene:',
        'Unter falschem Namen:',
        'Meine Aussage lautet:',
        'Frisch erfunden, äh, gefunden:',
        'Auf leisen Pfoten:',
        'Mit Handkuss:',
        'Ohne meinen Anwalt:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Für dich, mein Herz:'] },
    {
      on: 'call',
      says: [
        'Fälschungen erkenne ich.',
        'Reizend, aber nein.',
        'Ich wittere Kollegen.',
        'Dieses Alibi hat Löcher.',
        'Die Masche ist von mir.',
        'Ich petze ja ungern.',
        'So dreist, und ohne mich.',
        'Die Trauben hängen zu hoch.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Du schwindelst entzückend, mein Herz.'] },
    { on: 'call', when: ['duel'], says: ['Endlich allein, und keine Zeugen.'] },
    {
      on: 'caught',
      says: [
        'Dieses Gebot habe ich nie gesehen.',
        'Das wurde mir untergeschoben.',
        'Das war mein Vetter Reineke.',
        'Mein Anwalt rät mir, traurig zu gucken.',
        'Verflixt, der Schnurrbart ist verrutscht.',
        'Den Würfel wollte ich ohnehin nicht. Viel zu sauer.',
        'Erst die Gans, jetzt das.',
        'Das Gebot habe ich nur für einen Freund gehalten.',
        'Leicht übertrieben. Das liegt in der Familie.',
        'Das Licht war ungünstig.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Beinahe wahr. Ich bin selbst erschrocken.'] },
    { on: 'caught', when: ['farOff'], says: ['Wenn schon schwindeln, dann mit Schwung.'] },
    {
      on: 'caught',
      when: ['bluff'],
      says: ['Von meinen Würfeln lasse ich mich nie beeinflussen.'],
    },
    {
      on: 'caught',
      when: ['lastDie'],
      says: ['Mein letzter Würfel. Wo war noch der Hinterausgang?'],
    },
    { on: 'caught', when: ['you'], says: ['Von dir entlarvt zu werden, ist fast schön.'] },
    {
      on: 'misjudged',
      says: [
        'Die Wahrheit! Wie unfein.',
        'Ehrliche Gebote. In dieser Gesellschaft!',
        'Ich vergesse immer, dass manches stimmt.',
        'Ich ziehe die Anzeige zurück und nehme das Fenster.',
        'So fühlt sich das also an, bestohlen zu werden.',
        'Ich bin fuchsteufelswild. Innerlich.',
      ],
    },
    {
      on: 'misjudged',
      when: ['bluff'],
      says: ['Nichts im Becher und trotzdem recht. Zum Niederknien.'],
    },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ['Gegen deine Ehrlichkeit bin ich machtlos.'],
    },
    { on: 'misjudged', when: ['crow'], says: ['Damit sind wir quitt wegen des Käses, Krähe.'] },
    {
      on: 'caughtThem',
      says: [
        'Den Schwindel kenne ich. Er war mal meiner.',
        'Ich, auf der Seite des Gesetzes. Wie peinlich.',
        'Hübsch gelogen. Es fehlte nur der Schnurrbart.',
        'Gelernt ist gelernt.',
        'Würfel weg, ganz ohne Dietrich.',
        'Lügen haben kurze Beine. Meine ausgenommen.',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Du hast Talent, mein Herz. Üb erst an Hühnern.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['So viel Geflunker. Du erinnerst mich an mich.'],
    },
    {
      on: 'upheld',
      says: [
        'Es stimmte. Sagt das bloß nicht meiner Mutter.',
        'Unschuldig! Ich weiß gar nicht, wohin mit mir.',
        'Die Wahrheit. Kommt nicht wieder vor.',
        'Freispruch, ganz ohne Tränen.',
        'Zu Unrecht verdächtigt. Wie erfrischend.',
        'Manchmal bin ich ehrlich, zur Verwirrung.',
      ],
    },
    { on: 'upheld', when: ['bluff'], says: ['Nichts im Becher, und ihr liefert mir das Alibi.'] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['Du klagst so früh an. Lass mich doch erst was anstellen.'],
    },
    {
      on: 'watched',
      says: [
        'Würfel weg, und diesmal habe ich Zeugen.',
        'Fürs Protokoll: Ich stand ganz woanders.',
        'Empörend. Wäre ich nur selbst darauf gekommen.',
      ],
    },
    { on: 'watched', when: ['crow'], says: ['Arme Krähe. Wie damals mit dem Käse.'] },
    { on: 'watched', when: ['owl'], says: ['Eule sollte mehr erfinden. Das geht schneller.'] },
    {
      on: 'watched',
      when: ['rabbit'],
      says: ['Ich würde Hase ja gute Nacht sagen, aber dann rennt er.'],
    },
    { on: 'watched', when: ['you'], says: ['Pech, mein Herz. Streite einfach alles ab.'] },
    {
      on: 'out',
      says: [
        'Ich war nie hier.',
        'Bemüht euch nicht, ich habe Tunnel.',
        'Ich empfehle mich. Zählt die Gänse bitte erst morgen.',
        'Ich komme wieder, als reisender Bischof.',
      ],
    },
    {
      on: 'won',
      says: [
        'Ehrlich gewonnen. Bitte sag es nicht weiter.',
        'Es war mir ein Fest. Deine Uhr liegt auf der Kommode.',
        'Ich danke der Gans, die ihre Aussage zurückgezogen hat.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['Dieses Lächeln übe ich, seit du mich besiegt hast.'],
    },
    {
      on: 'beaten',
      says: [
        'Ausgefuchst! Der Schnurrbart gehört jetzt dir.',
        'Alles weg, vor meinen Augen. Ich war noch nie so stolz.',
        'Ich habe dich gewinnen lassen. So, das war die letzte Lüge.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Dein erster Sieg! Nach meinem wird heute noch gefahndet.'],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ['Schon wieder, mein Herz? Das nennt man Serientäter.'],
    },
  ],
};
