import type { Note, Refusal, Trouble } from '../../../dialogue/acts';
import type { Term } from '../../../dialogue/topics';
import { TITLE } from './words';

const COME_BACK = `sag: Alexa, öffne ${TITLE}.`;

export const NOTES: Readonly<Record<Note, string>> = {
  welcome: `Willkommen bei ${TITLE}.`,
  welcomeBack: 'Schön, dass du wieder da bist.',
  okay: 'Alles klar.',
  youAreWelcome: 'Gern geschehen.',
  wordsLost: 'Deine letzten Worte wurden vielleicht nicht gespeichert. So sieht es am Tisch aus.',
  movedOn: 'Am Tisch hat sich inzwischen etwas getan, darum habe ich das nicht ausgeführt.',
  beatenToIt: 'Ein anderes Gerät war schneller, darum habe ich das nicht ausgeführt.',
  alreadyHeard: 'Das ist schon erledigt.',
  heardRight: 'So habe ich es auch verstanden.',
  voided:
    'Entschuldige. Die Runde zählt nicht, und der Würfel kommt zurück. Das geht einmal pro Spiel.',
  callTakenBack: 'Der Ruf ist zurückgenommen. Becher wieder runter.',
  countCorrected: 'Korrigiert.',
  countAgain: 'Zählen wir die Runde noch einmal.',
  resigned: 'Du hast aufgegeben.',
  partyEnded: 'Das Spiel mit echten Würfeln ist beendet.',
  scoresForgotten: 'Deine Ergebnisse sind vergessen.',
  alreadySet: 'Das ist schon so eingestellt.',
  calzaNeedsSeats: 'Punktlandung gibt es erst ab drei Spielern, sie kommt also nicht vor.',
  palificoNeedsSeats: 'Palifico gibt es erst ab drei Spielern, es kommt also nicht vor.',
  palificoNeedsDice: 'Mit nur einem Würfel zu Beginn kommt Palifico nicht vor.',
  palificoNeedsDudo: 'Palifico gibt es nur bei Dudo.',
  realDice: 'Also mit echten Würfeln. Ich leite das Spiel.',
  afterSilence: `Lasst euch Zeit. Höre ich nicht mehr zu, sagt: Alexa, öffne ${TITLE}.`,
  aceLesson: 'Für eine kurze Übung sag: Asse üben.',
  basicsIntro:
    'Üben wir eine Runde gegen Eule. Du kannst jederzeit sagen: überspringen. Ihr habt je fünf verdeckte Würfel und bietet abwechselnd auf alle zehn.',
  basicsDone:
    'Wer falschliegt, verliert einen Würfel, und wer als Letzter noch welche hat, gewinnt. Das ist schon das ganze Spiel.',
  acesIntro:
    'Hier kommt eine Übungsrunde. Magst du nicht, sag: überspringen. Bei Dudo heißen die Einsen Asse. Sie zählen für jede Augenzahl, darum ist ein Gebot auf Asse doppelt so viel wert.',
  acesDone: 'So gehen Asse: hin mit der Hälfte, zurück mit dem Doppelten plus eins.',
  acesOnlyInDudo: 'Hier spielen wir allerdings kein Dudo. Zum Wechseln sag: wir spielen Dudo.',
  tourOffer:
    'Es gibt auch eine Reise über zwölf Tische, mit einer Geschichte. Wenn du magst, sag: Würfelreise.',
  dailyReady: 'Das heutige Tagesspiel steht bereit.',
  dailyIntro: 'Das Tagesspiel, für alle gleich.',
  dailyOnce: 'Das Tagesspiel spielt man nur einmal.',
  oldDeal: 'Dieses Spiel ist von einem früheren Tag. Das heutige kommt danach.',
  fixedTable: 'Dieser Tisch hat feste Regeln, das gilt also für dein eigenes Spiel.',
  newGameReady: 'Ein neues Spiel wartet.',
  recovered: 'Ich habe den alten Spielstand beiseitegelegt und gerettet, was ging.',
  goodbye: 'Danke fürs Mitspielen. Tschüs!',
  saved: 'Dein Spiel ist gespeichert. Tschüs!',
  paused: `Ich halte dir den Platz frei. Wenn du so weit bist, ${COME_BACK}`,
  stepOut: `Ich mache Platz, dann kannst du Alexa noch einmal darum bitten. Zum Weiterspielen ${COME_BACK}`,
  comeBack: `Zum Weiterspielen ${COME_BACK}`,
  erased: 'Deine Daten sind gelöscht. Tschüs!',
};

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  noBid: 'Es gibt noch kein Gebot zum Anzweifeln.',
  calzaOff: 'In diesem Spiel gibt es keine Punktlandung.',
  calzaInPalifico: 'In einer Palifico-Runde gibt es keine Punktlandung.',
  calzaTwoSeats: 'Zu zweit gibt es keine Punktlandung.',
  noGame: 'Es läuft noch kein Spiel.',
  gameIsOver: 'Das Spiel ist vorbei.',
  noPassing: 'Passen gibt es in diesem Spiel nicht.',
  noSuchFace: 'Die Augenzahlen gehen nur von eins bis sechs.',
  nothingWild: 'In diesem Spiel gibt es keine Joker, aber du kannst Einsen bieten.',
  noBidToRaise: 'Es gibt noch kein Gebot.',
  noRaiseLeft: 'Höher geht es nicht.',
  mustBid: 'Wer ein Gebot zurücknimmt, muss ein anderes abgeben.',
  countFirst: 'Erst muss gezählt werden.',
  nothingToTakeBack: 'Von dir gibt es kein Gebot zum Zurücknehmen.',
  takeBackUsed: 'Zurücknehmen geht nur einmal pro Runde, und das hatten wir schon.',
  voidUsed: 'Tut mir leid, ich kann nur eine Runde pro Spiel streichen, und das hatten wir schon.',
  voidTooLate: 'Tut mir leid, diese Runde kann ich nicht mehr streichen.',
  callIsFinal: 'Dafür ist es zu spät, die Würfel sind schon aufgedeckt.',
  roundIsOver: 'Die Runde ist vorbei, und dein Gebot hat dich keinen Würfel gekostet.',
  countIsSettled: 'Gerade gibt es keine Zählung zu ändern.',
  cupsAreReal: 'Unter echte Becher kann ich nicht schauen, da musst du selbst ran.',
  noRealGame: 'Es läuft kein Spiel mit echten Würfeln. Für ein neues sag: wir haben echte Würfel.',
  noHints: 'Im Tagesspiel gibt es keine Tipps, damit es gerecht bleibt.',
  noSuchTable: 'Die Tische der Reise gehen von eins bis zwölf.',
  tableLocked: 'Dieser Tisch ist noch nicht frei. Gewinne erst die davor.',
  seatsTaken: 'Alle sechs Plätze sind besetzt.',
  callNow: 'Das ginge, aber üben wir das Anzweifeln.',
  stayLow: 'Mutig! Bleib etwas niedriger, damit wir Platz zum Üben haben.',
  raiseFirst: 'Gleich. Erst üben wir das Erhöhen.',
  tryAces: 'Das ist erlaubt, aber üben wir, Asse zu bieten.',
  leaveAces: 'Das ist erlaubt, aber üben wir, von Assen wegzukommen.',
  easiestLevel: 'Das ist schon die leichteste Stufe.',
  hardestLevel: 'Das ist schon die schwerste Stufe.',
};

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  unreachable:
    'Tut mir leid, ich komme gerade nicht an deinen Spielstand. Es hat sich nichts geändert. Versuch es bitte gleich noch einmal.',
  notSaved:
    'Tut mir leid, das konnte ich nicht speichern. Es hat sich nichts geändert. Versuch es bitte noch einmal.',
  unsure: 'Tut mir leid, ich weiß nicht, ob das angekommen ist. Für den Stand sag: wo waren wir.',
  damaged:
    'Dein Spielstand ist beschädigt, ich kann nicht alles lesen. Ich kann ihn beiseitelegen und retten, was noch geht.',
  newer: `Dein Spielstand stammt aus einer neueren Fassung von ${TITLE}, die ich nicht lesen kann. Versuch es später wieder, oder ich lege ihn beiseite und rette, was noch geht.`,
  leftAlone: 'Ich lasse deinen Spielstand, wie er ist. Tschüs!',
  bug: 'Tut mir leid, bei mir ist etwas schiefgegangen. Es hat sich nichts geändert. Versuch es bitte noch einmal.',
};

export const DEFINITIONS: Readonly<Record<Term, string>> = {
  game: 'Alle würfeln verdeckt und bieten dann reihum auf sämtliche Würfel am Tisch. Bist du dran, bietest du höher oder rufst Lüge. Wer falschliegt, verliert einen Würfel, und wer als Letzter noch welche hat, gewinnt. Für eine Übungsrunde sag: bring es mir bei.',
  bid: 'Ein Gebot nennt Anzahl und Augenzahl. Drei Vieren heißt: Am ganzen Tisch zeigen mindestens drei Würfel eine Vier.',
  raise:
    'Erhöhen heißt: mehr Würfel mit beliebiger Augenzahl, oder gleich viele mit einer höheren. Stell dir sechs Dreien als sechs Komma drei vor. Sechs Vieren oder sieben Zweien liegen darüber.',
  liar: 'Mit Lüge zweifelst du das letzte Gebot an, und alle decken auf. Stimmt das Gebot, verlierst du einen Würfel. Sonst verliert ihn, wer geboten hat.',
  calza:
    'Mit Punktlandung, auch Calza genannt, behauptest du, dass das Gebot ganz genau stimmt. Hast du recht, bekommst du einen verlorenen Würfel zurück, sonst verlierst du einen. Das ist eine Hausregel, ab drei Spielern.',
  palifico:
    'Palifico ist eine Hausregel bei Dudo. Wer zum ersten Mal nur noch einen Würfel hat, eröffnet eine Runde ohne Joker, in der niemand die Augenzahl wechseln darf.',
  aces: 'Bei Dudo heißen die Einsen Asse und zählen für jede Augenzahl. Um Asse zu bieten, halbierst du die Anzahl und rundest auf. Zurück geht es mit dem Doppelten plus eins. Mit Assen darf niemand eröffnen.',
  classic:
    'Im klassischen Spiel gibt es keine Joker: Die Eins ist einfach die niedrigste Augenzahl.',
  wild: 'Mit Jokern zählt jede Eins für die Augenzahl, die geboten wurde. Bei einem Gebot auf Einsen zählen nur Einsen.',
  dudo: 'Dudo ist Spanisch und heißt: ich zweifle. Die Einsen sind dabei Joker und heißen Asse, und ein Gebot auf Asse ist doppelt so viel wert. Für eine kurze Übung sag: Asse üben.',
  face: 'Die Augenzahl ist das, was ein Würfel zeigt, von eins bis sechs.',
  hand: 'Dein Wurf sind die Würfel unter deinem Becher. Bis zum Aufdecken kennst nur du sie.',
  round:
    'Eine Runde geht vom Würfeln bis zum Aufdecken. Wer sie verliert, eröffnet die nächste mit einem beliebigen Gebot.',
  showdown:
    'Beim Aufdecken gehen alle Becher hoch, und wir zählen, welche Würfel zum Gebot passen.',
  bluff: 'Flunkern heißt: Du bietest, was du gar nicht hast, um die anderen zu täuschen.',
  tell: 'Auf leicht und mittel hat jeder Gegner eine Marotte: einen Spruch, der meist heißt, dass er flunkert. Auch seine Antwort auf eine Nachfrage kann ihn verraten. Auf schwer verrät sich keiner. Frag zum Beispiel: wie verrät sich Fuchs.',
  winning:
    'Wer eine Runde verliert, gibt einen Würfel ab. Wer keinen mehr hat, ist raus, und wer übrig bleibt, gewinnt.',
  levels:
    'Es gibt drei Stufen: leicht, mittel und schwer. Oder sag: spiel auf meinem Niveau, dann folgen die Gegner deiner Wertung. Auf keiner Stufe sehen die Gegner deine Würfel.',
  takeBack:
    'Habe ich mich verhört, sag: rückgängig. Oder sag mir, was du gemeint hast. Das geht einmal pro Runde. Hat dich der Fehler gerade einen Würfel gekostet, streiche ich die Runde, einmal pro Spiel.',
  realDice:
    'Mit echten Würfeln spielen bis zu sechs Leute mit eigenen Bechern, und ich leite das Spiel. Freie Plätze können die Tiere übernehmen. Sag dazu: wir haben echte Würfel.',
  tour: 'Die Würfelreise führt über zwölf Tische, jeder mit eigenem Gastgeber und eigenen Regeln. Ein Sieg öffnet den nächsten, und an jedem wartet eine Zusatzaufgabe, das Kunststück. Zum Aufbrechen sag: Würfelreise.',
  daily:
    'Das Tagesspiel ist eine kurze Partie, an diesem Tag für alle gleich, und jeder hat nur einen Versuch. Zum Spielen sag: Tagesspiel.',
  score:
    'Die Tagespunkte, bis hundert, bewerten deine Entscheidungen nach dem, was du wissen konntest. Glück zählt also nicht. Die Messlatte ist, mit wie vielen Würfeln der stärkste Gegner an deiner Stelle gewinnt.',
  rating:
    'Deine Wertung richtet sich danach, wie viele Gegner du überstehst, wie stark sie sind und wie gut deine Züge waren. Wer nach den Chancen spielt, kommt auf etwa tausend. Es zählen deine eigenen Spiele und die Reise.',
  club: 'Im Club vergleichen bis zu zwanzig Freunde ihre Tagespunkte. Sag dazu: Club gründen, oder: Club beitreten.',
  counting: 'Für ein Gebot zählen alle Würfel am Tisch, auch deine eigenen.',
  secrets:
    'Ich würfle für alle, verrate deine Würfel aber nur dir. Kein Gegner sieht sie, bevor aufgedeckt wird.',
};
