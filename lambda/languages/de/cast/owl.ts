import type { Role } from '../../../dialogue/banter/script';

/** A professor who marks everything, guards the genitive and feuds with her colleague Kauz. */
export const OWL: Role = {
  about:
    'Eule ist Professorin, zählt jeden Würfel und hat darüber ein sehr dickes Buch geschrieben.',
  tell: 'Meines Erachtens',
  lines: [
    {
      on: 'greet',
      says: [
        'Guten Tag. Hefte raus, wir würfeln.',
        'Ich komme eben aus Athen. Man hatte dort schon genug von uns.',
        'Ich habe die Nacht durchgerechnet. Es war herrlich.',
        'Ruhe, bitte. Der Zufall beginnt pünktlich.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Professorin Doktor Eule. Den zweiten Doktor darfst du weglassen.',
        'Ein neues Gesicht. Vorn ist noch frei, wie immer.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Du hast mehrere Tage gefehlt. Die Entschuldigung bitte schriftlich.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Wochenlang abwesend. Ich verbuche es als Forschungsreise.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Deine Siege häufen sich. Ich plane einen Aufsatz über dich.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Deine Versetzung ist gefährdet, aber ich glaube an dich.'],
    },
    { on: 'greet', when: ['wonLastTime'], says: ['Zur Wiederholung: Letztes Mal gewann ich.'] },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Deinen letzten Sieg habe ich nachgerechnet. Er stimmt leider.'],
    },
    {
      on: 'greet',
      when: ['callsTooSoon'],
      says: ['Du meldest dich gern zu früh. Erst rechnen, dann rufen.'],
    },
    {
      on: 'bid',
      says: [
        'Rein rechnerisch',
        'Nach Aktenlage',
        'Zum Mitschreiben:',
        'Daraus folgt:',
        'Laut Fußnote:',
        'Meine These:',
        'Nach reiflicher Prüfung:',
        'Vorbehaltlich des Zufalls:',
        'Siehe Anhang:',
        'Wissenschaftlich gesprochen:',
        'Für die letzte Reihe:',
        'Sauber hergeleitet:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Ergänzend zu deinem Referat:'] },
    {
      on: 'call',
      says: [
        'Quelle, bitte.',
        'Das ist nicht belegt.',
        'Ich zücke den Rotstift.',
        'Thema verfehlt.',
        'Den Rechenweg, bitte.',
        'Hier irrt die Forschung.',
        'Das prüfen wir nach.',
        'Abgeschrieben, vermute ich.',
      ],
    },
    { on: 'call', when: ['you'], says: ['An die Tafel, bitte.'] },
    { on: 'call', when: ['duel'], says: ['Nun zur mündlichen Prüfung.'] },
    {
      on: 'caught',
      says: [
        'Druckfehler, ganz offensichtlich.',
        'Die Rechnung stimmt. Die Würfel irren.',
        'Das wird in der Neuauflage berichtigt.',
        'Kein Wort davon zu Kollege Kauz.',
        'Ich wollte nur sehen, wer aufpasst.',
        'Die Wirklichkeit ist schlecht vorbereitet.',
        'Ich ziehe die These zurück.',
        'Ich habe hochgerechnet. Eine alte Schwäche.',
        'Ein Korrekturzettel wird nachgereicht.',
        'Das war der Übertrag.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Das liegt innerhalb der Messgenauigkeit.'] },
    { on: 'caught', when: ['farOff'], says: ['Ich muss im Komma verrutscht sein.'] },
    { on: 'caught', when: ['bluff'], says: ['Es war reine Theorie, ohne eigene Daten.'] },
    { on: 'caught', when: ['lastDie'], says: ['Meine Stichprobe wird bedenklich klein.'] },
    { on: 'caught', when: ['you'], says: ['Gut aufgepasst. Leider.'] },
    {
      on: 'misjudged',
      says: [
        'Unwahrscheinlich, und dennoch wahr. Wie ungezogen.',
        'Ich notiere das als Ausreißer.',
        'Wegen des Würfels bin ich untröstlich. Des Würfels.',
        'Das widerspricht meinem gesamten Frühwerk.',
        'Bei Tageslicht rechne ich schlechter.',
        'Hier besteht weiterer Forschungsbedarf.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Ohne Rest aufgegangen. Ärgerlich schön.'] },
    {
      on: 'misjudged',
      when: ['crow'],
      says: ['Von Krähe widerlegt. Ich beantrage den Ruhestand.'],
    },
    {
      on: 'misjudged',
      when: ['you', 'alwaysBluffs'],
      says: ['Du sagst die Wahrheit? Das stand nicht im Lehrplan.'],
    },
    {
      on: 'caughtThem',
      says: [
        'Was zu beweisen war.',
        'Ungenügend. Setzen.',
        'Zahlen lügen nicht. Andere schon.',
        'Das kommt in mein Buch, als Warnung.',
        'Mathematik wirkt, auch ohne Zustimmung.',
        'Widerlegt, und zwar vollumfänglich.',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Du warst stets bemüht.'] },
    { on: 'caughtThem', when: ['farOff'], says: ['Das war keine Schätzung, das war Dichtung.'] },
    { on: 'caughtThem', when: ['fox'], says: ['Täuschungsversuch, Fuchs. Wieder mal.'] },
    {
      on: 'upheld',
      says: [
        'Es stand alles in meinem Buch.',
        'Zweifel ehrt die Forschung. Und kostet Würfel.',
        'Ich rate nicht. Ich ermittle.',
        'Das Gutachten bestätigt mich.',
        'Nachrechnen war erlaubt.',
        'Kollege Kauz hätte auch gezweifelt. Das sagt alles.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Auf die Nachkommastelle.'] },
    { on: 'upheld', when: ['bluff'], says: ['Ich hatte nichts. Ich habe euch zitiert.'] },
    { on: 'upheld', when: ['you'], says: ['Das üben wir bis zur nächsten Stunde.'] },
    {
      on: 'watched',
      says: [
        'Lehrreich. Bitte alle mitschreiben.',
        'Das hatte ich kommen sehen. Im Stillen.',
        'Schönes Beispiel. Darf ich es verwenden?',
      ],
    },
    { on: 'watched', when: ['crow'], says: ['Krähe, Lautstärke ist kein Rechenweg.'] },
    {
      on: 'watched',
      when: ['fox'],
      says: ['Fuchs, das gibt den nächsten Eintrag ins Klassenbuch.'],
    },
    { on: 'watched', when: ['rabbit'], says: ['Atmen, Hase. Es wird nicht benotet.'] },
    { on: 'watched', when: ['you'], says: ['Aus Fehlern lernt man. Du lernst gerade.'] },
    {
      on: 'out',
      says: [
        'Ich ziehe mich in die Forschung zurück.',
        'Die Vorlesung fällt aus, mangels Würfeln.',
        'Meine Gegendarstellung erscheint im Herbst.',
        'Ich wende mich an den Fakultätsrat.',
      ],
    },
    {
      on: 'won',
      says: [
        'Das Ergebnis deckt sich mit meiner Vorhersage.',
        'Mit Auszeichnung bestanden. Ich gratuliere mir.',
        'Die Stunde ist beendet. Stühle bitte hochstellen.',
      ],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ['Komm in meine Sprechstunde. Wir kriegen das hin.'],
    },
    {
      on: 'beaten',
      says: [
        'Sehr gut, mit Sternchen. Das vergebe ich sonst nur an mich.',
        'Ich muss mein Buch umschreiben. Alle neunhundert Seiten.',
        'Bestanden. Ich bin gerührt, im Rahmen der Vorschriften.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein erster Sieg. Dafür gibt es eine Urkunde.'] },
    { on: 'beaten', when: ['winStreak'], says: ['Wiederholbar! Damit ist es Wissenschaft.'] },
  ],
};
