import { anyWord, type Cues } from '../../hearing/old/grammar';

const AUXILIARIES = `
  bin bist ist sind seid war warst waren wäre wären sein gewesen habe hast hat haben habt hatte hattest
  hatten hätte hättest hätten werde wirst wird werden würde würdest würden kann kannst können könnt
  könnte könntest könnten soll sollst sollen sollte solltest sollten muss musst müssen musste müssten
  darf darfst dürfen will willst wollen wollte wolltest möchte möchtest mag`;

const PREPOSITIONS = `
  mit ohne für gegen von vom zu zum zur bei beim in im ins auf über unter nach vor um als wie bis
  zwischen wegen statt außer pro je durch hinter neben seit ab am`;

const DETERMINERS =
  'der die das den dem des ein einer mein dein sein ihr unser eure kein dies jed welch alle';

/** Verbs that could take some dice, marks or notes. */
const VERBS = `
  gibt gab gib gebe geben brauche brauchst braucht brauchen kriege kriegst kriegt kriegen bekomme bekommst
  bekommt bekommen bekam schreibt schreib schreibe schrieb schreiben würfelt würfle würfelst würfeln wirft warf
  wirf sag sagt sagst sagen sagte biete bietet bietest bieten bot ruf ruft rufst rufen rief macht machst
  machen mach nimm nimmt nimmst nehmen nehme hol holt holen kauf kauft kaufen kostet kosten zahl zahlt zahlen
  zählt zählen sehe siehst sieht sehen sah fehlen fehlt liegen liegt lagen stehen steht standen heißt
  bedeutet bedeuten ergibt ergeben trifft traf sucht suche suchen finde findet fand bring bringt leg legt mal malt
  reicht reichen geht gehen ging schlägt schlagen stimmt stimmen klingt klingen kommt kommen kamen bleibt bleiben`;

const NEGATIONS = 'nicht nichts nie niemals kein keinesfalls weder';

const HEDGES = `
  ${anyWord(`
    wenn falls ob sobald bevor nachdem angenommen theoretisch beispiel beispielsweise entweder
    hätte hättest hätten hatten hattest wäre wären waren könnte könnten sollte solltest wollte würdest
    sagt sagte sagten sagst gesagt meint meinte gemeint bot rief ruft gerufen dachte gedacht gehört behauptet schreit
    fast beinahe gestern vorgestern morgen vorhin neulich damals früher vorher zuletzt später nachher
    immer selten ungern meistens oft manchmal ständig normalerweise irgendwann überlege
    notfalls sonst kam schreien geschrieben geträumt verstanden bietet tippt`)}
  (letzte|nächste|vorige|jede) (mal|runde|spiel|partie|zug|woche|jahr)|(stell|stellt) (dir|euch) vor|nehmen wir an|das wort|so (was|etwas) wie|im film
  (kann|darf|dürfte|soll|muss|sollen|können|dürfen|müssen) (ich|man|wir)|eines tages|gesetzt den fall|auf [gar] keinen fall|(ich|er|sie) so|demnächst
  bald|beim nächsten|(du|man|ihr) (musst|muss|müsst|kannst|kann|könnt|sollst|darfst|darf)|(glaubst|meinst|denkst) du
  ^ [und|okay|moment|warte|alexa|ja|na] (ist|sind|war|hat|hast|habe|haben|gibt|geht|gehen|lügt|lügst|blufft|stimmt|stimmen|warum|wieso|weshalb|wann|wer|wem|wo|welche|was !(für|soll)|wie !(auch|wäre))
  wie (wahrscheinlich|sicher|hoch|oft|viele|geht|schreibt|sagt)|chance|chancen|wahrscheinlichkeit|was (heißt|bedeutet|ist|passiert)
  (sag|sagt|ruf|biete) (du|ihm|ihr|nicht|bloß|nie|papa|mama|oma|opa)|(nicht|nie|niemals) (sagen|bieten|rufen)|ich (sage|biete|rufe|will|werde|würde|möchte) [*] [*] (nicht|nie|niemals|kein)`;

const RETRACTS = `
  (nein|halt stopp|stopp|warte|moment|oder|vielleicht|eventuell|ich meine|ups|ach nein|quatsch nein|richtig|stimmt es|nicht wahr) [nein|warte|moment] $
  nein (warte|moment|halt|stopp)|(warte|moment|halt) nein
  [nein|oder|ach] (doch|lieber|besser|eher) nicht
  (nicht|nie|niemals|nie im leben|nie und nimmer|keinesfalls|auf [gar] keinen fall|im leben nicht) [mehr|an|auf] $
  (sage|biete|rufe|nehme|mache) ich <negated>|(ach|oh) (ne|nein) $|nein danke|ohne mich|(spinnst|bist) du !(dran|da|noch)
  (sage|biete) ich (das|so was|sowas)|oder (nicht|doch|lieber|soll|was|wie|waren|war|lüge|<aBid>|<faces>|erhöhen)|(vergiss|streich) (es|das)
  [das] nehme ich zurück|ich nehme (das|es) zurück
  [war] [nur] [ein] (spaß|scherz|witz) $|lass mich [kurz] (überlegen|nachdenken) $|ich (überlege|weiß) [noch] [nicht] $
  das (sage|biete|rufe|nehme|mache|will|traue|wage) ich [mich] [*] (nicht|nie)
  (hat|hast|hatte|habe) (<they>|ich|papa|mama|oma|opa) [*] (gesagt|geboten|gerufen)|(sagt|sagte|meint|rief|ruft) (<they>|man|papa|mama|oma|opa) $|war (das|es)
  (geht|ginge|reicht|wäre|ist) (das|es) [*] $|(darf|kann|soll|sollte|könnte|muss) (ich|man)|wie (wahrscheinlich|stehen|hoch|sicher)|was (heißt|bedeutet|ist das|meinst du|passiert|denkst du)
  (letzte|nächste|vorige) (mal|runde|spiel|woche|jahr)|gestern|morgen|vorhin|neulich|damals|später $|gleich $|nachher $|(wenn|falls) (<they>|ich !(verliere|falsch)|es|das)|zum beispiel
  (auf der|in der|in meiner) hand|(im|in meinem|unter meinem) becher|wäre|wären|hätte|(aber|nur) ich (traue mich|weiß|kann|mache es|tue es) nicht
  aber [ich] (lasse es|traue mich nicht)|aber (lieber|dann doch) nicht|aber (okay|egal|gut|was soll es|ich glaube (dir|es)) $
  aber das (ist [mir] zu|traue ich|geht nicht)`;

export const CUES: Cues = {
  hedges: HEDGES,
  retracts: RETRACTS,
  elsewhere: `^ wenn|${anyWord(`
    zeugnis note noten mathe deutsch englisch physik latein chemie französisch schule klassenarbeit klausur diktat
    hausaufgaben lehrer lehrerin abi geschrieben lotto kniffel yahtzee mäxchen meiern skat poker rommé uno doppelkopf
    monopoly karten karte könige buben damen pasch straße tennis aufschlag basketball spieltag golf
    euro cent geld scheine schein münzen zehner zwanziger wechseln kleingeld portemonnaie geldbeutel kasse automat
    schrauben dübel größe schuhe nummer telefonnummer postleitzahl passwort pin geteilt gleichung
    film serie lied buch zeitung werbung politiker nachrichten wetterbericht`)}`,
  embeds: `${anyWord(NEGATIONS)} !<ownSubject>|${anyWord(`wenn ob dass weil warum wieso wie was oder vielleicht eventuell ich man zu soll sollen`)}
    (nicht|nie|kein) (so|mehr|gleich|unbedingt|sagen|gesagt)`,
  governs: `
    ${anyWord(`${PREPOSITIONS} ${DETERMINERS}`)} !<ownSubject>|selber|selbst|ich * [mich|mir|dir|uns] [an|aus] !ich
    ${anyWord(`${AUXILIARIES} ${VERBS} er sie es wir du plus minus
      nummer seite kanal stufe gleis linie zimmer klasse raum programm uhr`)}
    #number|${anyWord(`${AUXILIARIES} ${VERBS}`)} (mir|uns|dir|ihm|ihr|euch|mich|dich)`,
  /** An object may come long after its verb, so any word closes only where there is no such verb. */
  closes: `
    !&(${anyWord(`${AUXILIARIES} ${VERBS} ${NEGATIONS} ich er sie wir man`)}|!(jetzt|gut|mit|echt|halt|heut|mist|moment|verdammt|zeit|welt) *t|*te|*ten) *|* !!(ich)
    *st du (mich|das|es)|drüber|damit|weiter|höher
    (ist|sind|bin|wird|werden|riecht|schmeckt) [so|zu|sehr|fast|gleich|nicht] (fertig|heiß|kalt|gut|lecker|laut|leer|voll|nass|dran|da|gar|durch|weg|egal|schwer|spannend|sauber|trocken|drin|aus|an|zu|offen|*ig|*lich|(im|in der|auf dem) *)
    (${anyWord(DETERMINERS)} *|mich|dich|das) (aus|an|zu|runter|raus|weg|rein|her|um)|<character>
    ${anyWord('kocht kochen brennt klingelt piept bellt wartet zu ruhe gebot ansage würfel bluff risiko glück angst dran mama papa oma opa')}`,
  predicates: `
    ${anyWord(`${AUXILIARIES} ${VERBS} oder plus minus geteilt gleich uhr euro grad minuten jahre prozent kilo gramm`)}
    *t $|ginge|gingen|* ich|#number|und (ein|#number)|[*] [*] [*] ${anyWord(NEGATIONS)}|zu (sagen|bieten|rufen)|[*] [*] (gesagt|geboten|gewürfelt|gehabt|gerufen|bekommen|geworfen|sagen|bieten|rufen)`,
  continues: anyWord(`${PREPOSITIONS} an aus dass des der`),
  opens: `
    (ich|du|er|sie|wir|ihr|es|das|mehr|<character>) (${anyWord(AUXILIARIES)}|*st|glaube|weiß|traue|gehe|kenne|sehe|schafft|kocht|klingelt)
    (der|die|das|mein|dein) * [*] (ist|sind|kocht|kochen|brennt|klingelt|piept|wartet)
    (kommst|guckst|staunst|schaffst|traust|kommt|guckt|staunt|schafft|traut) (du|ihr)|und kein|weil|denn
    (mach|hol|gib|stell|nimm|lass|pass|bring) (mal|mir|bitte|das|den|die|du)|mal (sehen|schauen)
    so viele|(bei|mit) (#number|so (wenig|wenigen)) würfeln`,
  denies: '(nicht|nie|kein|ohne) [ein|den|die|das]',
  gameWords: `<faces>|so viele|${anyWord(`
    würfel würfeln gebot gebote ansage bieten biete geboten erhöhen erhöhe becher bluff bluffst blufft lüge
    lügst aufdecken palifico dudo calza gegner fuchs krähe eule dachs hase tigerin elster otter`)}`,
  smallWords: anyWord(`${AUXILIARIES} ${PREPOSITIONS} ${DETERMINERS} ${NEGATIONS}
    ich mich mir du dich dir er ihn ihm sie es wir uns euch man was wer wo warum dass weil oder an aus
    niemand jemand alles etwas viel mehr wenig genug sehr gar zu weit hoch höher niedrig raus rein drauf dran
    drüber damit weiter hin her weg los doch nun so da dein euer euren immer keiner genau erst langsam schluss spaß ernst witz
    gibt geht gehe komm kommt sehe sehen weiß glaube glaubt glaubst glauben denke sag mach macht machen lass stimmt
    stimmen spiel spielen runde zug tisch hand gut schlecht mutig wahr wahrheit richtig falsch glück risiko
    sicher möglich verdächtig gewinne gewinnen verlieren verlierst zeig selbst selber alt klein frech vogel reicht`),
};
