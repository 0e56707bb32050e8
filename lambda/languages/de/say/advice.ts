import type { Advice, Help } from '../../saying/phrasebook/advice';
import { chanceWords, counted, diceWords, numberWord, TITLE } from './words';

export const advice: Advice = {
  lowest: (bid) => (bid ? `Du musst mindestens ${bid} bieten.` : 'Höher geht es nicht.'),
  wouldTake: (faces, quantity) =>
    `Für ${faces} musst du mindestens auf ${numberWord(quantity)} gehen.`,
  noBidOn: (faces) => `${faces} kannst du jetzt nicht bieten.`,
  refused: {
    noDice: 'Ein Gebot braucht mindestens einen Würfel.',
    tooMany: (dice) => `Es gibt nur ${diceWords(dice)}.`,
    aceOpening: 'Mit Assen darf niemand eröffnen.',
    faceLocked: (faces) => `Bei Palifico bleibt die Augenzahl fest: Es gehen nur ${faces}.`,
    sameBid: (bid) => `${bid}, das ist schon geboten.`,
    tooLow: (bid, leavingAces) =>
      `${bid}, das ist zu niedrig.${leavingAces ? ' Nach Assen brauchst du das Doppelte plus eins.' : ''}`,
  },
  allowed: (bid) => `Ja, ${bid} darfst du bieten.`,
  odds: (bid, chance) => `${bid}? Nach deinen Würfeln stimmt das ${chanceWords(chance)}.`,
  tips: {
    speakUp: 'Ist dir das zu leise, sag: nicht flüstern.',
    hangOn: 'Brauchst du kurz Zeit, sag: warte mal.',
    takeBack: 'Falls ich mich mal verhöre, sag: rückgängig.',
    hint: 'Du kannst nach deinen Würfeln, der Wahrscheinlichkeit oder einem Tipp fragen.',
    askBidder: 'Willst du einem Gegner auf den Zahn fühlen, frag: bluffst du.',
    beBrief: 'Du hast den Bogen raus. Soll ich weniger reden, sag: fass dich kurz.',
  },
  howToOpen: 'Nenne Anzahl und Augenzahl, etwa zwei Vieren.',
  howToRaise: (example, mayCall) =>
    `Biete höher, etwa ${example}${mayCall ? ', oder sag: Lüge' : ''}.`,
  howToCall: 'Zum Aufdecken sag: Lüge.',
  lesson: {
    open: 'Mit einem Gebot behauptest du, dass mindestens so viele Würfel diese Augenzahl zeigen.',
    raise:
      'Jetzt erhöhe: mehr Würfel mit beliebiger Augenzahl, oder gleich viele mit einer höheren. Stell dir drei Vieren als drei Komma vier vor, und geh darüber.',
    call: 'Bei deinen Würfeln ist das kaum zu glauben. Also zweifle es an.',
    toAces: 'Um auf Asse zu wechseln, halbierst du die Anzahl und rundest auf.',
    fromAces: 'Um von Assen wegzukommen, nimmst du das Doppelte plus eins.',
  },
  trySaying: (move) => `Sag mal: ${move}.`,
};

export const help: Help = {
  purpose: 'Hier wird verdeckt gewürfelt und nach Kräften geflunkert.',
  howToAnswer: {
    count:
      'Nennt die Summe unter den echten Bechern, oder zählt Becher für Becher, etwa so: Rot hat zwei.',
    setUp:
      'Nenne eine Zahl; am Tisch haben zwei bis sechs Platz. Willst du lieber allein spielen, sag: zurück zu meinem Spiel.',
    yesOrNo: 'Sag ja oder nein.',
  },
  whatElse: {
    setUp: 'Du kannst auch die Regeln wählen, etwa so: wir spielen Dudo.',
    betweenGames:
      'Du kannst auch sagen: Spielregeln, Würfelreise, Tagesspiel, Club gründen, oder: wir haben echte Würfel.',
    real: `Ihr könnt auch sagen: wer ist dran, rückgängig, falsch gezählt, oder: zurück zu meinem Spiel. Höre ich nicht mehr zu, beginnt mit: Alexa, sag ${TITLE}.`,
    own: 'Du kannst auch sagen: meine Würfel, Tipp, Spielregeln, warte mal, Würfelreise, Tagesspiel, mein Club, oder: Stopp. Dein Spiel wird immer gespeichert.',
    unaided:
      'Du kannst auch sagen: meine Würfel, Spielregeln, warte mal, zurück zu meinem Spiel, oder: Stopp. Das Tagesspiel läuft dir nicht weg.',
  },
  missed: {
    once: 'Das habe ich nicht verstanden.',
    again: 'Wie bitte?',
    real: 'Das war kein Zug.',
  },
  waiting(seconds) {
    if (seconds === 0) return 'Ich warte kurz.';
    const length =
      seconds % 60 === 0
        ? counted(seconds / 60, 'eine Minute', 'Minuten')
        : `${numberWord(seconds)} Sekunden`;
    return `Ich warte ${length}. Bist du früher so weit, sag: Alexa, ich bin wieder da.`;
  },
  noRush: 'Keine Eile, dein Spiel ist gespeichert.',
};
