import type { Role } from '../../../dialogue/banter/script';

/** A queen who says "Wir", rules by decree, and must never be called a Stubentiger. */
export const TIGER: Role = {
  about:
    'Tigerin ist eine stolze Königin, die früh zuschlägt und keinesfalls Stubentiger genannt werden möchte.',
  tell: 'Ohne jeden Zweifel',
  lines: [
    {
      on: 'greet',
      says: [
        'Die Audienz ist eröffnet. Nicht am Bauch kraulen.',
        'Wir haben für dich die Heizung verlassen. Sei unterhaltsam.',
        'Wir wollten hinaus. Dann herein. Nun sind Wir ungehalten.',
        'Die Vase ist von selbst gefallen. Das ist amtlich.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: ['Wir sind Tigerin. Majestät genügt. Mieze genügt nicht.'],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Tagelang fort. Wir haben nicht am Fenster gesessen.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang fort! Wir werden dich nun ausgiebig übersehen.'],
    },
    { on: 'greet', when: ['winStreak'], says: ['Du siegst zu oft. Das grenzt an Aufstand.'] },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Deinen letzten Sieg haben Wir aus der Chronik gekratzt.'],
    },
    {
      on: 'bid',
      says: [
        'Wir verfügen:',
        'Höret, Untertanen:',
        'Per Erlass',
        'Wir geruhen:',
        'Mit ausgefahrenen Krallen:',
        'Von Unseren Gnaden',
        'Es sei verkündet:',
        'Aus dem Sprung:',
        'Mit Brief und Siegel:',
        'Huldvoll:',
      ],
    },
    {
      on: 'call',
      says: [
        'Majestätsbeleidigung!',
        'Wir wittern Beute.',
        'Das missfällt Uns.',
        'Genug geschnurrt.',
        'Auf die Knie.',
        'Wir setzen zum Sprung an.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Du wagst es?'] },
    {
      on: 'caught',
      says: [
        'Wir wollten das so.',
        'Der Hofzähler wird entlassen.',
        'Wir putzen Uns jetzt. Es ist nichts geschehen.',
        'Das war für die Katz. Wehe, jemand lacht.',
        'Wir stiften diesen Würfel dem Volk.',
        'Wir sprangen. Das Regal wich aus.',
        'Man hat Uns falsch zitiert.',
        'Dieser Würfel ist verbannt.',
        'Das Volk ist nicht vollzählig erschienen.',
      ],
    },
    { on: 'caught', when: ['farOff'], says: ['Wir denken eben in großen Reichen.'] },
    { on: 'caught', when: ['lastDie'], says: ['Der letzte Würfel ist fortan Kronjuwel.'] },
    { on: 'caught', when: ['oneShort'], says: ['Wer hat Unseren Treffer unters Sofa geschoben?'] },
    {
      on: 'misjudged',
      says: [
        'Die Wahrheit war nicht angemeldet.',
        'Wir sind nicht gestürzt. Wir liegen.',
        'Recht zu haben ist ab morgen verboten.',
        'Der rote Lichtpunkt hat Uns abgelenkt.',
        'Wir ziehen Uns kurz in den Karton zurück.',
      ],
    },
    { on: 'misjudged', when: ['rabbit'], says: ['Von der Vorspeise besiegt. Unerhört.'] },
    {
      on: 'caughtThem',
      says: [
        'Erlegt.',
        'Wir spielen gern mit dem Essen.',
        'Der Würfel fällt an die Krone.',
        'Vom Tisch geschubst. Wie befriedigend.',
        'Das war kein Schnurren. Das war Donner.',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Wir begnadigen dich. Den Würfel nicht.'] },
    { on: 'caughtThem', when: ['bluff'], says: ['Mit leeren Pfoten vor den Thron. Dreist.'] },
    {
      on: 'upheld',
      says: [
        'Unser Wort ist Gesetz.',
        'Selbst die Würfel gehorchen.',
        'Der Aufstand ist beendet.',
        'Wir landen stets auf den Pfoten.',
        'Man zweifelt nicht an Streifen.',
        'Entschuldigungen bitte in Lachs.',
        'Wir blinzeln huldvoll.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Genau wie befohlen.'] },
    {
      on: 'watched',
      says: [
        'Das Volk balgt sich. Reizend.',
        'Wir gähnen aus Anteilnahme.',
        'Weckt Uns, wenn es um Uns geht.',
      ],
    },
    { on: 'watched', when: ['you'], says: ['Du darfst Uns zum Trost bewundern.'] },
    { on: 'watched', when: ['fox'], says: ['Fuchs wäre als Kragen erfolgreicher.'] },
    {
      on: 'out',
      says: [
        'Wir danken ab. Bis zum Abendessen.',
        'Wir gehen ins Exil. Auf das Sofa.',
        'Man trage Uns hinaus.',
        'Wir schmollen auf dem Schrank.',
      ],
    },
    {
      on: 'won',
      says: [
        'Die Ordnung ist wiederhergestellt.',
        'Wir haben gesiegt. Man öffne eine Dose.',
        'Du darfst jubeln. Leise, Wir schlafen gleich.',
      ],
    },
    {
      on: 'beaten',
      says: [
        'Nimm die Krone. Der Karton bleibt Unser.',
        'Wir ernennen dich zum Hofdosenöffner. Höher geht es nicht.',
        'Du darfst Uns kraulen. Zweimal. Dann beißen Wir.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein erster Sieg. Wir ordnen einen Feiertag an.'] },
  ],
};
