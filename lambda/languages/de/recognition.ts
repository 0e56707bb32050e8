import type { Recognition } from '../recognition';
import { NUMBERS } from './numbers';

const FACES = '(einsen|zweien|dreien|vieren|fünfen|sechsen|asse)';
const SOME_BIDS = '(zwei dreien|drei vieren|vier fünfen|fünf sechser|sechs zweier|zwei asse)';
const CAST = '(fuchs|krähe|eule|dachs|hase|tigerin|elster|otter)';
const COLOURS = '(rot|blau|grün|gelb|lila|orange)';

const MOVES = `
  (na gut|also dann|ich glaube es sind|wie wäre es mit|ich versuche es mit) ${SOME_BIDS}
  ${SOME_BIDS} (bitte|sage ich|würde ich sagen|du bist dran|und das ist nicht gelogen)
  (nein|nein ich sagte|ich meinte|vier vieren ach nein) ${SOME_BIDS}|ich möchte ${SOME_BIDS} bieten
  (eine|einmal die|zweimal die|dreimal die|viermal die|fünfmal die) (eins|zwei|drei|vier|fünf|sechs)|ein ass
  [gleiche anzahl aber|ich wechsle auf] ${FACES}|eins mehr|ich erhöhe [um eins]|vier davon|ich passe
  (genau|es gibt keine) ${SOME_BIDS}|${CAST} (lügt|flunkert|blufft)
  rückgängig|nimm das zurück|das habe ich nicht gesagt|du hast mich falsch verstanden
  (wir haben|ich habe|nein es waren) (keine|eine|zwei|drei|vier|fünf)|falsch gezählt|zwei plus eins
  ${COLOURS} (hat zwei|sagt vier fünfen|hört auf|spielt mit)|zwei vieren und drei asse`;

const NO_MOVES = `
  (vorhin hatte sie|im zeugnis stehen|fast hätte ich) ${SOME_BIDS}|wenn ich ${SOME_BIDS} sage
  ${SOME_BIDS} (sage ich nicht|wären zu viel|hat sie gesagt)|vier fünfen oder vier sechsen
  (keine|ich sage nicht|sag bloß nicht) (lüge|punktlandung)|soll ich lüge sagen|das ist nicht gelogen
  (nicht|nie|kein|keine|ohne|vielleicht) (lüge|lügner|gelogen|anzweifeln|aufdecken|punktlandung|calza|dudo|exakt)
  (du lügst|du flunkerst|du bluffst|ich zweifle|ich will sehen|lüge|aufdecken|anzweifeln) (nicht|nie|noch|oder|vielleicht|immer)
  ich glaube dir|ich glaube nicht dass du lügst|ohne zweifel|nicht langsamer
  gib mir das salz|zwei tassen mehl|drei bis vier minuten|ist der ofen an|wir brauchen vier gabeln
  deck bitte den tisch|die becher sind in der spülmaschine|ich glaube nicht dass das gar ist
  essen gibt es um halb sechs|vier mal fünf ist zwanzig|kann mal jemand an die tür gehen`;

const QUESTIONS = `
  (darf ich|wie wahrscheinlich sind|waren das) ${SOME_BIDS}|wie viele ${FACES} (habe|brauche) ich
  wie wahrscheinlich ist das|was muss ich mindestens bieten|wer hat was geboten|sind einsen joker
  was ist letzte runde passiert|was hatten die anderen|wer hat gewonnen|welche regeln gelten
  wer spielt mit|gegen wen kann ich spielen|(wer ist|wie verrät sich|wie viele würfel hat) ${CAST}
  meine bilanz|wie habe ich gespielt|wo bin ich auf der reise|wie steht es heute abend
  in welchem spiel bin ich|wer wohnt hier|wie war meine woche|wie ist meine wertung|werde ich besser
  welche kunststücke fehlen mir|war das ein fehler|warum habe ich verloren|was war mein (bester|schlechtester) zug
  wie steht mein club|mein club|rangliste|[wie lautet der] clubcode|siehst du meine würfel|zählen meine würfel mit
  was bedeutet (palifico|calza|punktlandung|dudo|joker|marotte)`;

const REQUESTS = `
  wir spielen (dudo|klassisch|mit jokern|ohne joker)|(palifico|punktlandung|calza|geräusche) (einschalten|ausschalten|an|aus|erlauben|erklären)
  (mit|spiel|erklär) (dudo|calza|punktlandung)|dudo (spielen|regeln|erklären)
  ein gegner|(zwei|drei|fünf) gegner|je drei würfel|ein kurzes spiel|andere gegner|(regeln|stufe) ändern
  [stufe] (leicht|mittel|schwer)|mach es (schwerer|leichter)|spiel gegen ${CAST}
  fass dich kurz|sei gesprächig|sprich (langsamer|schneller)|nicht flüstern
  [starte die] würfelreise|spiel tisch drei|nächster tisch|tagesspiel|zurück zu meinem spiel
  wir haben echte würfel und sind zu (zweit|dritt|viert)|zurück zu den echten würfeln|asse üben|überspringen
  los geht's|neues spiel|revanche|ich gebe auf|warte mal|gib mir zwei minuten|ich bin wieder da
  wo waren wir|ich muss los|wir spielen später weiter|stell einen timer auf fünf minuten
  vergiss meine ergebnisse|lösche meine daten|zweite reise|spiel auf meinem niveau
  becher für becher zählen|das sind alle|ich steige aus
  (nenn mich|ich heiße|ich bin|wechsle zu|neuer spieler) (alex|anna|thomas)|meine frau will spielen
  spieler (hinzufügen|wechseln)|wechsle zu spieler (eins|zwei)|ändere meinen namen|alle löschen
  club (gründen|beitreten|verlassen)|club beitreten vier acht zwei null eins neun drei sieben
  neuer code|einen freund (einladen|herausfordern)|mitglied entfernen|entferne (pinguin|zebra|igel)
  [fuchs|krähe|eule] bluffst du|was hast du ${CAST}|ich traue dir nicht|du hast glück gehabt
  mach das|warum|was heißt das|was noch|danke|gut gespielt|(hallo|na warte) ${CAST}`;

export const recognition: Recognition = {
  locales: ['de-DE'],
  invocationName: 'lügenwürfel',

  plainIntents: {
    'AMAZON.YesIntent': 'ja [bitte|gern]|klar|jawohl',
    'AMAZON.NoIntent': 'nein [danke]|nee',
    'AMAZON.HelpIntent': 'hilfe|hilf mir|was kann ich sagen',
    'AMAZON.RepeatIntent': 'wiederholen|wiederhole das|wie bitte',
    'AMAZON.StopIntent': 'stopp|aufhören|hör auf',
    'AMAZON.CancelIntent': 'abbrechen',
    'AMAZON.NavigateHomeIntent': 'startseite',
    'AMAZON.PauseIntent': 'pause',
    'AMAZON.ResumeIntent': 'weiter|fortsetzen',
    'AMAZON.StartOverIntent': 'von vorne|neu (anfangen|starten)',
    MyDiceIntent: '[was sind|sag mir] meine würfel|was habe ich [gewürfelt]',
    StandingBidIntent: '(was ist|wie lautet) das [aktuelle|letzte] gebot|was muss ich überbieten',
    DiceLeftIntent: 'wie viele würfel (sind noch im spiel|gibt es noch|sind übrig)',
    StandingsIntent: 'wer führt|wie steht es|spielstand',
    TurnIntent: 'wer ist dran|bin ich dran',
    HintIntent: '[gib mir einen] tipp|was soll ich tun',
    HowToPlayIntent: 'spielregeln|wie geht das spiel|wie spielt man das',
  },
  storeIntents: { LessonIntent: 'bring es mir bei', RealDiceIntent: 'wir haben echte würfel' },
  faces: {
    1: 'einsen|eins|einser|1er|asse|ass',
    2: 'zweien|zwei|zweier|2er',
    3: 'dreien|drei|dreier|3er',
    4: 'vieren|vier|vierer|4er',
    5: 'fünfen|fünf|fünfer|5er',
    6: 'sechsen|sechs|sechser|6er',
  },
  bids: `
    [ich biete|ich sage|ich sag|ich nehme|ich gehe auf|ich erhöhe auf|ich eröffne mit] {quantity} {face}
    (mein gebot ist|dann sage ich|sagen wir|biete|erhöhe auf) {quantity} {face}`,
  notBids: `
    (nicht|keine|nie|ohne|vielleicht|ich sage nicht|ich biete nicht|ich biete keine) {quantity} {face}
    {quantity} {face} (nicht|oder|vielleicht|lieber nicht|biete ich nicht)`,
  calls: `
    lüge|[du] (lügner|lügnerin)|[das ist] (gelogen|geflunkert|eine lüge|ein bluff)|du (lügst|flunkerst|bluffst)
    ich (sage|rufe) (lüge|punktlandung)|ich zweifle [das an|an]|anzweifeln|[das] glaube ich [dir] nicht|ich glaube dir nicht
    aufdecken|hoch die becher|ich will sehen|dudo|punktlandung|calza|exakt|stimmt genau|quatsch|niemals|zeig her`,
  answers: {
    none: 'keine|keiner|nichts|bei mir keine|keine gegner|keine tiere|nur ich',
    people:
      '(zwei|drei|vier|fünf|sechs) (personen|leute|spieler)|zu (zweit|dritt|viert|fünft|sechst)',
    bots: 'ein (gegner|tier)|(zwei|drei|vier|fünf) (gegner|tiere)',
    colours: COLOURS,
    characters: CAST,
    ruleSets: 'klassisch|mit jokern|dudo regeln',
    levels: 'leicht|mittel|schwer|mein niveau',
    names: 'alex|anna|thomas|maria|michael|sabine|lena|paul|mia|jürgen|mehmet|emma',
    codes:
      'vier acht zwei null eins neun drei sieben|achtundvierzig zwanzig neunzehn siebenunddreißig',
  },
  examples: [MOVES, NO_MOVES, QUESTIONS, REQUESTS].join('\n'),

  numbers: NUMBERS,
  launch: /^(bitte )?((oe?ffne|starte?|spiele?|lade|frage?|sage?)( bitte| mal)?)$/,
  connecting: /^((bitte|noch mal|jetzt)$|(und|nach|dass) )/,
  exit: /^(okay |ok |bitte )?(beenden|verlassen|schliessen)( bitte)?$/,
};
