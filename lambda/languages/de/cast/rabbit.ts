import type { Role } from '../../../dialogue/banter/script';

/**
 * The proverbial Angsthase: knows nothing, apologises for it, and has never got over the hedgehog.
 */
export const RABBIT: Role = {
  about: 'Hase ist ein Angsthase, der in kleinen Hüpfern bietet und gerade einen Mutkurs besucht.',
  tell: 'Ach du Schreck,',
  lines: [
    {
      on: 'greet',
      says: [
        'Huch! Ach, du bist es. Ich erschrecke trotzdem kurz zu Ende.',
        'Darf ich nah am Ausgang sitzen? Nur so.',
        'Der Igel ist nicht hier, oder? Der ist sonst immer schon da.',
        'Im Mutkurs sagen sie, ich soll laut grüßen. Guten Tag. Zu laut?',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: ['Mein Name ist Hase. Ich weiß wirklich von nichts.'],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Du warst tagelang weg! Ich dachte, es liegt an mir.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['So viele Wochen! Ich habe überall Zettel aufgehängt.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Du verlierst auch so oft? Wir haben da eine Gruppe.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Entschuldige noch mal, dass ich neulich gewonnen habe.'],
    },
    {
      on: 'bid',
      says: [
        'Wenn es recht ist,',
        'Ganz vorsichtig:',
        'Bitte nicht böse sein:',
        'Mit Herzklopfen:',
        'Vielleicht, eventuell',
        'Tief durchatmen:',
        'Verzeihung,',
        'Falls es nicht stört,',
        'Ich trau mich:',
        'Mit angelegten Ohren:',
      ],
    },
    {
      on: 'call',
      says: [
        'Bitte nicht hauen.',
        'Meine Nase zuckt so.',
        'Das ist meine Hausaufgabe im Mutkurs.',
        'Ich sag es ganz schnell.',
        'Oje, ich muss.',
        'Da liegt was im Pfeffer.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Wir bleiben Freunde, ja?'] },
    {
      on: 'caught',
      says: [
        'Ich wusste es! Ich wusste es!',
        'Darf ich unter den Tisch?',
        'Ich mach das nie wieder.',
        'Meine Ohren sind ganz heiß.',
        'Das kommt vom Übermut.',
        'Ich bin zu weit gehoppelt.',
        'Mir ist der Mut durchgegangen.',
        'Ich war das nicht. Doch. Verzeihung.',
        'Das träume ich heute Nacht.',
      ],
    },
    { on: 'caught', when: ['bluff'], says: ['Ich hab geschwindelt! Mir ist ganz schlecht.'] },
    { on: 'caught', when: ['lastDie'], says: ['Mein letzter Würfel. Wir zittern zusammen.'] },
    { on: 'caught', when: ['oneShort'], says: ['So knapp! Das ist ja noch gruseliger.'] },
    {
      on: 'misjudged',
      says: [
        'Verzeihung! Ich schreibe noch Entschuldigungskarten.',
        'Wie beim Igel. Genau wie beim Igel.',
        'Ich hätte im Bau bleiben sollen.',
        'Das war der falsche Haken.',
        'Nehmt ihn, nehmt ihn ruhig!',
      ],
    },
    { on: 'misjudged', when: ['you'], says: ['Wie konnte ich dir nur misstrauen!'] },
    {
      on: 'caughtThem',
      says: [
        'Ich hatte recht? Was macht man da?',
        'Das wollte ich nicht! Doch. Bisschen.',
        'Oh, das kribbelt. Ist das Mut?',
        'Tut es sehr weh?',
        'So läuft also der Hase!',
      ],
    },
    { on: 'caughtThem', when: ['fox'], says: ['Ich habe Fuchs erwischt. Ich muss umziehen.'] },
    { on: 'caughtThem', when: ['tiger'], says: ['Verzeihung, Majestät! Ich schmecke gar nicht!'] },
    {
      on: 'upheld',
      says: [
        'Es stimmt! Ich darf wieder atmen.',
        'Ich lebe noch!',
        'Ich kann gar nicht hinsehen. War es gut?',
        'Das erzähle ich im Mutkurs.',
        'Tut mir leid, dass es stimmt.',
        'Ich hatte mich schon entschuldigt!',
        'Meine Knie wussten es nicht.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Ganz genau! Mir wird schwindlig.'] },
    {
      on: 'watched',
      says: [
        'Ich hab nichts gesehen!',
        'Ich erschrecke mal mit.',
        'Möchte jemand Möhren, zum Trost?',
      ],
    },
    { on: 'watched', when: ['you'], says: ['Oje. Soll ich pusten?'] },
    { on: 'watched', when: ['crow'], says: ['Krähe fällt immer so laut.'] },
    {
      on: 'out',
      says: [
        'Oh, gut. Ich meine: schade.',
        'Ich ergreife dann mal das Hasenpanier.',
        'Endlich kann mir nichts mehr passieren.',
        'Danke für die Einladung. Und fürs Aufhören.',
      ],
    },
    {
      on: 'won',
      says: [
        'Ich war zuerst da! Sagt das dem Igel!',
        'Gewonnen? Ich? Muss ich jetzt eine Rede halten?',
        'Entschuldigung. Aber das war schön.',
      ],
    },
    {
      on: 'beaten',
      says: [
        'Glückwunsch! Ich bin so froh, dass es vorbei ist.',
        'Du warst toll. Und kaum gruselig.',
        'Zweiter! Wie beim Igel, nur netter.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Dein erster Sieg! Keine Angst, das Zittern geht weg.'],
    },
  ],
};
