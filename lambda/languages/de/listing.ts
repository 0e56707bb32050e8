import type { Listing } from '../listing';

export const listing: Listing = {
  name: 'Lügenwürfel',
  summary:
    'Biete, flunkere und entlarve acht Gegner mit eigener Stimme. Geh auf Würfelreise, wag das Tagesspiel oder spiel mit der Familie und echten Würfeln.',
  description: [
    'Bieten, flunkern, aufdecken, und das alles mit der Stimme. Alle würfeln verdeckt und bieten dann reihum auf sämtliche Würfel am Tisch. Erhöhe das Gebot, oder sag „Lüge“, und die Becher gehen hoch. Wer falschliegt, verliert einen Würfel, und wer als Letzter noch welche hat, gewinnt.',
    'Zum Anfangen oder Weiterspielen sag „Alexa, öffne Lügenwürfel“.',
    'Spiel gegen bis zu fünf von acht Tieren, jedes mit eigener Stimme und eigenen Marotten, auf leicht, mittel oder schwer. Keines sieht deine Würfel. Du kennst das Spiel noch nicht? Sag „bring es mir bei“ für eine Übungsrunde.',
    'Sag „Würfelreise“ und spiel dich über zwölf Tische, vom ängstlichen Hasen bis zum großen Zweikampf. Jede Regel lernst du unterwegs, und Verlieren kostet nichts.',
    'Wenig Zeit? Sag „Tagesspiel“ für eine kurze Partie, die an diesem Tag für alle gleich ist. Übertriff die Messlatte, halte deine Serie und teile dein Ergebnis mit Freunden.',
    'Spiel klassisch, mit Jokern oder Dudo, auf Wunsch mit den Hausregeln Palifico und Punktlandung. Sag „Tipp“, wenn du Rat brauchst, „rückgängig“, wenn ein Gebot falsch verstanden wurde, oder „warte mal“, wenn du nachdenken willst.',
    'Die Familie sitzt am Tisch? Sag „wir haben echte Würfel“. Bis zu sechs Leute würfeln mit eigenen Bechern, Alexa leitet das Spiel, und freie Plätze können die Tiere übernehmen.',
    'Bis zu acht Personen im Haushalt haben ihre eigenen Spiele und Ergebnisse. Mit einer Stimm-ID öffnet Alexa das Spiel der Person, die gerade spricht.',
    'Gründe einen Club und vergleiche deine Tagesergebnisse mit Freunden in anderen Haushalten. Bis zu zwanzig Personen treten mit einem Code bei. Sie erfahren nur deine Tagesergebnisse und einen Namen, den Lügenwürfel dir gibt.',
    'Nach jedem Zug wird gespeichert. Du kannst also jederzeit aufhören und später weiterspielen. Auf Geräten mit Bildschirm siehst du außerdem den Tisch und kannst durch Antippen bieten.',
    'Es gibt keine Einsätze, keine Werbung und nichts zu kaufen. Gespeichert werden Spiele, Einstellungen, Ergebnisse und deine Zeitzone. Ein Vorname wird nur gespeichert, wenn du ihn nennst, und verlässt dein Konto nie. Erkennt Alexa deine Stimme, wird dafür nur ein nicht umkehrbarer Code gespeichert, nie eine Aufnahme. Sag „lösche meine Daten“, um die Daten einer Person zu löschen, oder deaktiviere Lügenwürfel, um alle zu löschen.',
  ].join('\n\n'),
  examplePhrases: [
    'Alexa, öffne Lügenwürfel',
    'Alexa, öffne Lügenwürfel und bring es mir bei',
    'Alexa, sag Lügenwürfel, wir haben echte Würfel',
  ],
  keywords: ['würfel', 'würfelspiel', 'lügen', 'dudo', 'spiel', 'familie', 'flunkern', 'täglich'],
};
