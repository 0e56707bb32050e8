import type { Term } from '../../../dialogue/topics';
import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

const TERM_WORDS: Readonly<Record<Term, Pattern>> = {
  game: 'lügenwürfel|ziel [des spiels]',
  bid: 'ein (gebot|ansage)|bieten',
  raise: 'erhöhen|erhöhung|überbieten',
  liar: 'lüge|lügner|anzweifeln|zweifeln',
  calza: 'punktlandung|calza|spot on|exakt',
  palifico: 'palifico',
  aces: 'asse|ass|pacos|paco',
  classic: 'klassisch',
  wild: 'joker|wild',
  dudo: '<dudo>',
  face: 'augenzahl',
  hand: 'ein (wurf|hand)',
  round: 'ein runde',
  showdown: 'aufdecken|hoch die becher',
  bluff: 'bluff|bluffen|flunkern',
  tell: 'marotte|marotten|tell',
  winning: 'ausscheiden|raus sein',
  levels: 'stufen|schwierigkeitsgrade|schwierigkeitsstufen',
  takeBack: 'rückgängig|zurücknehmen|rücknahme',
  realDice: '(echte|echten) (würfel|würfeln)',
  tour: '<tour>|kunststück',
  daily: '<daily>|messlatte',
};

export const QUESTION_LISTS: Readonly<Record<string, Pattern>> = {
  term: `[das|die|der|ein|ne|dieses|den|dem] ${tagged('term', TERM_WORDS)}`,
  asks: `
    was|wer|wen|wem|wessen|wie|wo|wann|warum|wieso|weshalb|welche|woran|womit|worauf|worum|wobei|wofür|ob
    (sag|sagst|nenn|zeig|lies|verrat|verrate|erzähl|gib|zähl|liste|rechne|berechne|schätz|check|guck|schau|erinner|erinnere) [du] (mir|uns|mich|mal|noch|bitte|meine|die|das)
    erklär|erklären|wiederhol|wiederholen|vorlesen|ansagen
    ^ [und|okay|also|moment|warte|alexa|sag mal|ach|ja|na|sorry|entschuldigung|du|hey|kurze frage|frage|<character>] [mal] (ist|sind|war|waren|bin|bist|habe|hat|hast|haben|hatte|gibt|kann|kannst|darf|muss|soll|sollte|zählt|zählen|gilt|gelten|werden|wird|spielen|spielt|geht|liege|führe|lohnt|wartet|wartest|lügt|blufft|flunkert|schwindelt|sagt|glaubst|meinst|denkst|würdest|wäre)
    vergessen|verpasst|wissen|nicht [mehr] (weiß|mitbekommen|gehört|verstanden)|weiß [gar] nicht|keine ahnung|(noch mal|noch einmal|oder|bitte|richtig) $`,
  many: 'wie viele',
  dice: 'würfel|würfeln',
  everyone: 'alle|jeder|die anderen|den anderen|der anderen|ihr|gegner|euch',
  anOther: '<name>|er|sie|du|<everyone>',
  aClaim: 'gebot|ansage|geboten|angesagt|höchstgebot|behauptet',
  before:
    '(letzte|vorige|vorherige|vorherigen) (runde|mal)|vorhin|eben|gerade|zuletzt|beim aufdecken|davor',
  odds: 'wahrscheinlich|wahrscheinlichkeit|wahrscheinlichkeiten|chance|chancen|aussichten|prozent|realistisch|plausibel|quote|quoten|statistisch',
  lowest:
    'mindestens|minimum|mindestgebot|minimal|minimale|niedrigste|kleinste|geringste|tiefste|nächsthöhere|wenigstens|wenigste|mindeste|nächstmögliche',
  toMove: 'bieten|sagen|ansagen|erhöhen|gehen|nehmen|überbieten|wechseln|eröffnen|anfangen',
  untruth: '<lies>|<untrue>|lüge|bluff|bluffen|flunkern|wahrheit',
};

/** Questions that need their words in order, or that stand without a word that asks. */
const PHRASED: readonly Rule[] = [
  [
    'ask:tell',
    `(verrät|verraten) (sich|<name>|die) [&<name>]|^ &(marotte|marotten|tell|tick|macke|verräterisch|verräterische|verräterisches|angewohnheit|eigenart|lieblingsspruch|schwäche|schwachstelle|anzeichen|zeichen|signal) &(<name>|welche|kenne|kennst)
    (woran|wie) (erkenne|erkennt|merke|merk|merkt|sehe|sieht|höre|weiß|durchschaue) ... <name>|was (macht|sagt|tut) <name> [immer] wenn
    (durchschaut|durchschaue) (man|ich) <name>|wann <lies> <name>`,
  ],
  [
    'teach',
    `(asse|dudo) (üben|lernen|übung) {lesson=aces}|(bring|erklär) (mir|uns) [die|das mit den] (asse|dudo) bei {lesson=aces}|übung (zu|mit|für) [den|die] asse {lesson=aces}
    (bring|bringst) [du] (mir|uns|es mir|es uns) ... bei|beibringen
    (übungsrunde|proberunde|probespiel|übungsspiel|tutorial|einführung|lernrunde|lektion|lehre mich)
    (spiel|es|das|will|möchte|erst|uns) [erst|gern] (lernen|üben) <end>|^ (üben|übung) $
    (zeig|zeigst du) (mir|uns) wie|(habe|haben) ... noch nie gespielt|(bin|sind) (neu|anfänger|anfängerin) <end>|(spiele|spielen) ... zum ersten mal
    (kenne|kann) (das spiel|die regeln) [gar] nicht|schritt für schritt|erklär [es|das] [mir|uns] [alles|das] von anfang an
    weiß [gar] nicht wie (das|es|man) (geht|spielt)`,
  ],
  [
    'define',
    `
    was (heißt|bedeutet|bedeuten|meinst du mit|meint (ihr|man) mit|versteht man unter|macht|bringt) [noch mal|genau|das wort] (<term>|gebot {term=bid})
    was (ist|sind|war) [noch mal|genau|das mit|mit] <term> (<end>|genau|überhaupt|für|regel|runde)|was <term> (heißt|bedeutet|ist|sind)
    was soll (<term>|das mit <term>) [*] (heißen|bedeuten|sein)|was ist mit <term> gemeint|was (heißt|bedeutet) (das|es) (wenn|dass) ... <term>
    (wie (geht|gehen|funktioniert|funktionieren|läuft|war das mit|ist das mit)|erklär [mir|uns]|was hat es mit|wofür (ist|sind|steht)|wozu (ist|sind)) [noch mal|kurz] [das mit|das] <term>
    <term> (erklären|was (ist|war|heißt|bedeutet) das)|wann (kann|darf|sagt|ruft|gibt) (ich|man|es) <term>
    was passiert (wenn|bei|beim|nach) ... (<term>|(anzweifle|zweifle|aufdecke|falsch|falschliege|recht) {term=liar}|(keine würfel|letzten würfel|verliere) {term=winning})
    wie (gewinnt|gewinne|verliert) (man|ich) {term=winning}|unterschied zwischen (<term>|<level> {term=levels})
    wie (erhöhe|erhöht|biete|bietet|überbiete) (ich|man) {term=raise}
    (muss ich [immer] (erhöhen|höher)|(darf|kann) (ich|man) (niedriger|weniger|die augenzahl)|warum (geht das nicht|ist das zu niedrig)) {term=raise}
    (darf|kann) man (mit|auf) asse {term=aces}|welche (stufen|schwierigkeitsgrade) gibt {term=levels}`,
  ],
  [
    'legal',
    `
    ((darf|kann|könnte|dürfte) (ich|man)|(geht|gehen|ginge|gingen|reicht|reichen)|ist es (erlaubt|möglich)|ob ich) [auch|nur] [auf|mit|zu] <aBid>
    <aBid> ... (erlaubt|gültig|zulässig|möglich|legal|regelkonform|höher|hoch genug|(geht|ginge|reicht) das|(darf|kann) ich)
    (sind|ist|wären|wäre) <aBid> (okay|in ordnung|genug|mehr als)|(schlagen|schlägt|überbieten) <aBid>|(zählt|zählen|gilt|gelten) <aBid> als
    (komme|käme) ich mit <aBid>`,
  ],
  [
    'hint',
    '(soll|sollte) ich ... oder|(erhöhen|bieten|anzweifeln|zweifeln|aufdecken|lüge) oder [lieber] (erhöhen|bieten|anzweifeln|zweifeln|aufdecken|lüge)',
  ],
  [
    'odds',
    `^ &(<odds>|wie (sicher|riskant|gewagt|gut) (ist|sind|wäre|wären)|(soll|sollte) ich|was (wäre|ist) wenn|(kann|können|könnte|könnten) [es|das] <aBid>|gibt es <aBid>|riskant|zu gewagt) &<aBid> &(<asks>|<odds>)
    ^ [die|meine] (wahrscheinlichkeit|chancen|chance|aussichten)|wie (sicher|riskant|glaubwürdig) ist
    ((kann|könnte) das [überhaupt] (stimmen|sein|hinkommen)|ist das [überhaupt] (möglich|drin|glaubwürdig)) $|wie oft kommt ... vor
    <many> <faces> ... (erwarten|schnitt|durchschnitt)`,
  ],
  [
    'hint',
    `(ein|ne|kleinen|dein|kein) (tipp|rat|ratschlag|hinweis|vorschlag|empfehlung)|^ (tipp|hinweis|rat|vorschlag|empfehlung)|hast du (tipp|ein idee|ne idee)|berate mich|ich brauche (rat|tipp)|was würde ... (machen|tun|bieten|sagen)|kann ich <toThem> (trauen|glauben|vertrauen)|schlag [mir|uns] (was|etwas|ein *) vor|(empfiehl|rate) mir|hilf mir (beim|bei|zu|mit)|ich (bin ratlos|weiß nicht weiter|komme nicht weiter)
    was (soll|sollte) ich [am besten|deiner meinung nach] (tun|machen|bieten|sagen|ansagen|nehmen|spielen)|was (mache|biete|sage|nehme) ich
    (nicht|ahnung) was ich [am besten] (tun|machen|bieten|sagen) soll|was ich (tun|machen|bieten|sagen) soll
    was (würdest|rätst|empfiehlst|schlägst|meinst|denkst) du|an meiner stelle`,
  ],
  [
    'ask:hand',
    '^ [noch mal|und] (meine (würfel|zahlen|augen)|mein (wurf|becher|blatt|hand)|würfel) [noch mal|noch einmal] $',
  ],
  [
    'ask:bid',
    '^ [das|die] [aktuelle|letzte|höchste] (gebot|ansage) [noch mal] $|^ <many> [<faces>] $|^ #count was $',
  ],
  ['ask:bids', '^ [alle|die] [bisherigen] (gebote|ansagen|gebotsverlauf|verlauf) [bisher] $'],
  [
    'ask:record',
    '^ [meine] (bilanz|statistik|statistiken|siege|rekord|serie|siegesserie) [gegen <name>] $',
  ],
  [
    'ask:review',
    '^ [ein] (rückblick|analyse|auswertung|spielanalyse|manöverkritik|feedback)|(gib mir|ein) (feedback|rückblick|analyse|auswertung)|(analysiere|analysier|bewerte|beurteile) (mein|das|die)',
  ],
  ['ask:standings', '^ [der] [aktuelle] (spielstand|zwischenstand|punktestand|stand|rangliste) $'],
  ['ask:lowest', '^ mindestgebot $'],
  ['ask:daily', '(teile|teil) mein ergebnis|ergebnis teilen'],
  ['ask:turn', '^ (muss|soll|darf|bin) ich [wieder] $|^ ich $'],
  [
    'ask:hand',
    '(unter|in) meinen becher (gucken|schauen|sehen|linsen|spicken)|meine würfel (sehen|hören|angucken|anschauen|ansehen)',
  ],
  ['ask:cast', '^ <character> $'],
];

/**
 * German moves its words about, so most questions are known by a word that asks and by words of
 * their topic, in any order. A wrong answer costs only a few seconds. The narrower comes first.
 */
const GISTS: readonly Rule[] = [
  [
    'ask:tour',
    '&(<tour>|(welchem|nächste|viele|wievielten) (tisch|tische|tischen|station|stationen|etappe|etappen)|reisekarte|kunststücke)',
  ],
  ['ask:daily', '&(<daily>|messlatte|tage in folge)'],
  [
    'ask:tally',
    '&(heute [abend]|des abends) &(steht|stand|gewonnen|siege|führt|vorn|vorne) !&(ich)|&(meisten (siege|spiele))|&<colour> &(siege|spiele)',
  ],
  ['odds', '&<odds> &(das|es|gebot|ansage|stimmt|<untruth>|<faces>|mein|die|wie)'],
  [
    'ask:review',
    `&(wie (habe ich ... (gespielt|geschlagen|gemacht|abgeschnitten|angestellt)|(gut|schlecht) (war|habe) ich|war (ich|mein (spiel|leistung|taktik|strategie))|spiele ich|fandest du|lief (es|mein)))
    &(ich|mein) &(fehler|falsch gemacht|mache ich falsch|besser (machen|werden|spielen|gemacht)|verbessern|anders machen|schwäche|schwächen|gut gespielt|schlecht gespielt|war mein (bester|schlechtester) zug)
    &((warum|wieso) (verliere ich|habe ich [das spiel] verloren)|war (das|mein *) [ein] (gut|klug|schlau|richtig|dumm)|war mein [letzter] (zug|gebot|spiel)|hätte ich ... (sollen|müssen|können))`,
  ],
  [
    'ask:record',
    `&(bilanz|statistik|statistiken|rekord|siegesserie|wie erfolgreich|gewinnquote|siegquote|meine (serie|siege|erfolge))
    &(wie oft|<many> (spiele|partien|siege|mal|niederlagen)|schon (mal|einmal)|jemals) &ich &(gewonnen|verloren|gespielt|siege|geschlagen|besiegt|niederlagen)`,
  ],
  [
    'ask:wilds',
    `&(joker|wild|jokerregel) !&(<many> * habe ich|habe ich)|&(einsen|asse|eins|ass|einer) &(zählen|zählt|gezählt|dazugezählt|mitgerechnet|angerechnet|gewertet|mitgezählt|mitzählen|gelten|gilt|besonders|besonderes)`,
  ],
  [
    'ask:lowest',
    `&<lowest> &(<aClaim>|<toMove>|erhöhung|ich|<faces>|was)|&(<many> <faces>) &(muss|müsste|brauche|bräuchte|nötig)
    &((was|womit|wie (hoch|wenig|niedrig)|<many>) (muss|müsste|darf|kann) ich [überhaupt] (bieten|ansagen|erhöhen|gehen)|wie wenig|womit kann ich|nächste [höhere|mögliche] (gebot|ansage|erhöhung|schritt)|was (geht|käme|kommt) als nächstes|welche gebote (sind|gehen|kann|darf)|(kann|darf) ich [auf] <faces>)`,
  ],
  [
    'hint',
    `&((soll|sollte) ich|ich (soll|sollte)|lohnt [es] sich|würdest du|ist es (klug|besser|schlau|sinnvoll)) &(<toMove>|anzweifeln|zweifeln|aufdecken|lüge|glauben|trauen|bluffen|<exact>|rufen|höher|anzuzweifeln)
    &((beste|klügste|schlauste|gutes|sicherste|richtige|kluger) (zug|gebot|ansage|wahl|strategie)|(wäre|ist) (klug|schlau|am besten|sinnvoll|das beste|am klügsten)|tipp|empfehlen|raten)
    &(^ [was] (lügt|blufft|flunkert|schwindelt)|(glaubst|meinst|denkst) du ... <untruth>|ob <they> <lies>|ist das (<untrue>|<aLie>)|sagt <they> die wahrheit)`,
  ],
  [
    'ask:lastHands',
    `&(was|welche|<many> <faces>|zeig|würfel|becher|bechern) &(<anOther>|wer|hatten die|den bechern) &(hatte|hatten|hattest|hattet|gewürfelt|gehabt|(lag|war|waren|lagen) ... (unter|in|im)) !&(<aClaim>|gesagt|<many> <dice>|recht)
    &(was (hat|haben|habt) <anOther> [für würfel|(unter|in) * becher|im becher] $|(würfel|becher) (der anderen|von <name>) $|was (war|lag) unter den bechern|aufgedeckten würfel|würfel (der|aus der|von der) (letzten|vorigen) runde)
    &(hatte ich) &((letzte|vorige) runde)`,
  ],
  [
    'ask:result',
    '&(wer hat [das [letzte] spiel|die [letzte] partie] gewonnen $|habe ich [das spiel] gewonnen $|ist das spiel (vorbei|aus|zu ende)|der (sieger|gewinner)|endstand|spiel ausgegangen)',
  ],
  [
    'ask:lastRound',
    `&((letzte|vorige|vorherige|vorherigen) runde|runde (davor|vorher|eben)|beim (aufdecken|letzten aufdecken)|ausgegangen)|&(passiert|geschehen|los gewesen) &(ist|war)|&(war [*] los)
    &(wer|warum|wieso|weshalb|wie (kam|kams|kommt)|habe ich|hatte ich|(hat|hatte) <they>|war (das|es)) &(verloren|abgeben|abgegeben|angezweifelt|gezweifelt|aufgedeckt|recht|gelogen|geblufft|würfel weniger|runde gewonnen|lüge (gerufen|gesagt))
    &(<many> [<faces>] (waren|gab|lagen) (es|da) !&<aClaim>)`,
  ],
  [
    'ask:diceLeft',
    `&<dice> &(<many>|übrig|im spiel|insgesamt|anzahl|verbleiben|verbleibende) !&(<many> <faces>|meisten|wenigsten)
    &(<many> (sind|haben wir|hat <anOther>|haben <anOther>|habe ich|bleiben) (noch|übrig|im spiel|insgesamt)|wer ist [schon] (raus|ausgeschieden)|(sind es|haben wir|gibt es|sind) #count <dice>|ist <name> (raus|noch (dabei|drin|im spiel)))`,
  ],
  [
    'ask:bids',
    `&(gebote|ansagen !$|gebotsverlauf)|&(<aClaim>|gesagt) &(bisher|bis jetzt|alles|<everyone>|beide|beiden|jeweils|wer (hat [*] was|was)|dieser runde|jemand|habe ich|mein|reihe nach)
    &(was|<many>|welche) &<name> &(<aClaim>|gesagt|bot|bietet|sagte|sagt)
    &(wer hat (eröffnet|angefangen|erhöht|<faces>)|(womit|wie) (hat|ging|fing) (die runde|<name>)|verlauf|das bieten|wie (lief|ging) (das bieten|die runde) bisher|wie sind wir (auf|zu))`,
  ],
  [
    'ask:standings',
    `&(führt|führe|führung|vorn|vorne|hinten|spielstand|zwischenstand|punktestand|rangliste|wer gewinnt|gewinne ich|verliere ich $|verliert $|am verlieren|fliegt|(bin ich|wer ist) (letzter|erster)|am besten da|besten chancen|nase vorn|am gewinnen|meisten würfel|wenigsten würfel|welchem platz)
    &(wie (schlage ich mich|liege ich|weit (bin|liege) ich|ist die lage|steht (das spiel|die partie)|steht es|stehe ich|steh ich|stehen wir|ist der [aktuelle] stand|sieht es [für mich] aus|läuft es))`,
  ],
  [
    'ask:hand',
    `&(mein [eigenen] (<dice>|wurf|becher|hand|zahlen|augen|blatt|<faces>)|ich ... (gewürfelt|geworfen))|&(habe ich|hatte ich|ich habe|bei mir) &(<faces>|<dice>|becher|hand|zahlen|ein <oneFace>)
    &(was (habe|hatte) ich [noch mal|noch einmal|gleich] <end>|was ich habe|was (halte|besitze) ich|womit (spiele|sitze) ich|was (liegt|ist) (bei mir|(unter|im) [dem] becher))`,
  ],
  [
    'ask:bid',
    `&(<aClaim>|überbieten|schlagen|toppen)|&(was|<many>) &((er|sie|hat (die|der)) ... (gesagt|sagte)|zuletzt gesagt|wurde gesagt)|&((waren|sind) (das|es) <aBid>|(hat|hast) <they> <aBid>|wer hat <aBid>)
    &((wo|bei was|wobei|bei wie viel|wie hoch) (stehen|sind|liegen) wir|worüber muss ich|wo muss ich drüber|(auf was|worauf) muss ich|was muss ich (anzweifeln|glauben)|was (kam|war) (zuletzt|von <name>)|was (liegt an|liegt|steht|gilt|liegt auf dem tisch|steht im raum|war das letzte) <end>|<many> <faces> (waren|sind) das)`,
  ],
  [
    'ask:turn',
    '&(dran|an der reihe|am zug|wessen (zug|runde)|mein zug|wer (ist $|macht weiter|kommt|fängt|beginnt|eröffnet|muss|bietet|ist (als nächstes|der nächste|nach mir|vor mir))|(welche|wievielte) runde|auf (wen|mich) (warten|wartest|wartet)|(wartet ihr|wartest du) auf mich)',
  ],
  [
    'ask:rules',
    `&(welche (regeln|spielregeln|variante|version|modus|hausregeln|einstellungen|<grade>|spiel)|was für (regeln|ein (variante|spiel))|was spielen wir|wie schwer|eingestellt|was ist [alles] (eingeschaltet|aktiv|an)|aktuellen (regeln|einstellungen)|regeln (gelten|sind (an|aktiv))|<grade>)
    &(<palifico>|<calza>|<dudo>|klassisch|hausregeln) &(spielen wir|an|aus|aktiv|aktiviert|erlaubt|eingeschaltet|gilt|gibt es|ist das|darf|kann)`,
  ],
  [
    'ask:cast',
    `&(gegen wen (kann|könnte|darf)|wen (kann|könnte|gibt)|gibt es ... (jemand|jemanden|andere|weitere|mehr) $|zur (wahl|auswahl))|&(gegner|figuren|charaktere|tiere|mitspieler|bots|spielfiguren) &(gibt|kann|könnte|auswählen|wählen|verfügbar|hast du|andere)
    &((wer ist|wie (ist|spielt|tickt)|über|was ist) <character>|charaktere|figuren)`,
  ],
  [
    'ask:seats',
    '&(gegner|mitspieler|<many> (spieler|leute|spielen|sind wir)|(gegen wen|mit wem) (spiele|spielen|trete)|wer (spielt|macht|sitzt)|wie heißen (die|meine|sie|unsere)|wie heißt ihr|wer (seid ihr|sind die (anderen|beiden|zwei))|am tisch|wer ist [alles] (dabei|am tisch|im spiel|mit)|spielt <name> mit)',
  ],
  ['define', '&<term> &(heißt|bedeutet|bedeutung|erklär|erklären|funktioniert|verstehe|regel)'],
];

/** The widest nets, for when no narrower question has been found. */
const GENERAL: readonly Rule[] = [
  [
    'define',
    `spielregeln|spielanleitung|anleitung|(die|^) regeln|wie (spielt man|wird [das] gespielt)|wie (geht|funktioniert|läuft) (das|es|dieses) (spiel|$)|wie (das spiel|das|es) (geht|funktioniert)|worum geht es|erklär [mir|uns] das spiel|das spiel erklären`,
  ],
  [
    'repeat',
    `wiederhol|wiederholen|wiederholung|(sag|sagen|sagst du) [das|es|mir das] (noch mal|noch einmal)|(noch mal|noch einmal) (sagen|hören|bitte|vorlesen)|wie bitte|wie war das|was war (das|die frage) <end>|was (hast du [gerade|eben] gesagt|sagtest du|sagst du $)
    (habe|konnte) [ich] [dich|das|es] ... (nicht|nichts) [richtig] (verstanden|gehört|mitbekommen|mitgekriegt|verstehen|hören|zugehört|aufgepasst)
    ^ (nicht|nichts) verstanden|(war|ist) (zu|so) laut|(noch mal|noch einmal) $`,
  ],
  ['ask:hand', '^ &(mein (<dice>|wurf))'],
  ['odds', 'wahrscheinlichkeit|(die|meine) (chance|chancen)'],
  [
    'help',
    `hilfe|hilf (mir|uns)|(mir|uns) helfen|was (kann|darf|muss) (ich|man) [alles] (sagen|tun|machen|fragen)|was kannst du|befehle|sprachbefehle|kommandos|optionen|möglichkeiten|^ menü|^ (und|was) (jetzt|nun) $|wie geht es weiter
    ich (verstehe|kapiere|kapier|check|checke) (das|es|gar|nur|nichts)|ich (bin verwirrt|blicke nicht|blick nicht|komme nicht (klar|mit)|kenne mich nicht aus)`,
  ],
];

export const QUESTIONS: readonly Rule[] = [
  ...PHRASED,
  ...GISTS.map(([meaning, pattern]): Rule => [
    meaning,
    `^ &<asks> (${pattern}) [&<name>] [&<faces>]`,
  ]),
  ...GENERAL,
];
