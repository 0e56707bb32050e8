import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  okay|oh|ach|na|ja|gut|tja|nun|klar|prima|super|toll|fein|cool|passt|puh|uff|oha|oje|huch|hui|wow|boah
  ha|haha|aha|hey|ey|hallo|ups|hoppla|zack|mist|verdammt|scheiße|mensch|mann|sorry|pardon|danke|gell|wa
  entschuldigung|entschuldige|verzeihung|komm|och|pah|mei|ui|alles klar|ach (so|komm|je|was)|oh (gott|je)|mein gott|meine güte`;

const VOCATIVES = `
  alexa|leute|freundchen|[mein] (freund|lieber|liebe|schatz)|alter|digga|kollege|kumpel|mäuschen|maus
  herrschaften|chef|meister|junge|oida|<elder>`;

/** Set phrases, above all those whose "wenn", "nicht" or verb would seem to bear on the move. */
const REMARKS = `
  wenn (ich (bitten darf|darf|mich nicht irre|schon (muss|dran bin))|(sie|ihr|du) (gestatten|erlaubt|erlaubst))
  was (soll|mache|sage|nehme|biete) (ich|man|wir) [nur|bloß] [sagen|machen|tun]|wie (sagt man|heißt (das|es)|hieß (das|es))
  ^ (was|wie) (für ein {name}|[war das] <aBid>)|^ wie ein {name}|wie (immer|gesagt|auch immer|es (ist|kommt))|[ein] (bisschen was|ein|eins) geht [noch]
  [es] darf [es] [<aBit>] mehr sein|{name} kann ich (mich|mir) (selbst|allein)|guten morgen|mal butter bei die fische
  das (ist|wird|geht|muss|klingt|kommt) (gut|super|prima|top|okay|sicher|schon|noch|was|hin|drin|klappen|gehen|machbar|fair|solide|mein ernst|die wahrheit)
  [das] (kostet|macht|schadet) nichts|(wer|was) (weiß|sonst)|(ich bin|bin ich) dran oder|ob (du es glaubst|ihr es glaubt) oder nicht
  (mein (lieber|guter|kleiner|bester)|liebe|herr|frau|du <rotten>) {name} $|[ich] habe (es eilig|keine zeit)
  (da|darauf) <go> ich (mich fest|drauf|$)|(kocht|läuft) über|ich meine (es|das) ernst|ohne wenn und aber
  jetzt (wird es|hat|hast|habt|darf|muss|kommt)|wird (schon|wohl)|nichts für ungut|so ist es $
  (und|auch) wenn es (mich|schiefgeht)|wenn (du|er|sie) den (mund|schnabel) (aufmachst|aufmacht)
  (mehr|höher) (sage ich|biete ich|wage ich|traue ich mich) [gerade] nicht|man weiß nie|nein nicht du|und nein (es|du|ihr)
  {character}|kinder|freunde|jungs|mädels|(nein|ach|na) du|los|basta|fertig|punkt|mutig|vorsichtig|bescheiden|frech|erwischt|achtung|logisch|sicher|bestimmt|garantiert
  schwierig|meinetwegen|von mir aus|warum nicht|was soll es|wenn (es sein muss|das so ist|du meinst)
  (auf|los|weiter) geht es|augen zu und durch|[mir] reicht es|es reicht|[jetzt ist] schluss [damit|mit lustig]
  alles oder nichts|volles risiko|no risk no fun|wer nicht wagt [der] nicht gewinnt|hilft nichts
  mal (sehen|schauen|gucken)|(weißt du|wisst ihr) was|(pass|passt) auf|(hör|hört) (zu|mal)|keine ahnung
  [ich] (glaube|denke|schätze|hoffe|vermute) [ich]|sage ich|würde ich sagen|ich bin [mir] sicher
  ehrlich [gesagt]|im ernst|(ohne|kein) (witz|scherz|problem|zweifel|frage|risiko)|meiner meinung nach
  [ich] bin (dran|da|zurück|mutig|vorsichtig)|(mein|dein) zug|<they> (bist|seid|ist) dran|jetzt (du|ihr|bist du dran)
  (moin|hallo|servus|tag|abend) [zusammen|allerseits]
  (inklusive|mit [den]) (joker|asse|einsen) [gerechnet|mitgezählt]|so sieht es aus|wird schiefgehen
  (für|von) (mich|mir|uns)|für den anfang|zum (anfang|start|einstieg)|als (erstes|nächstes)|klein anfangen
  diese runde|dieses mal|tut mir leid
  zur (sicherheit|abwechslung)|auf jeden fall|auf gut glück|<onTable>|mindestens|oder (mehr|so)|wetten
  [das ist] mein [letztes] (gebot|ansage|wort)|dabei bleibe ich|das (passt|reicht|(sollte|muss) (passen|reichen))
  (mehr|höher|anders) geht [es] nicht|<noMoreNoLess>|nicht (schlecht|mit mir)
  (nimm|nehmt|friss|überbiete|überbietet|toppe|schlag) das [erst]|was (sagst du|sagt ihr) [dazu]|ätsch
  da (guckst|staunst) du|(trau dich|traut euch)|wenn (du dich traust|ihr euch traut|es recht ist)
  ich habe (ein gutes gefühl|dich)|(mir bleibt|bleibt mir) nichts [anderes] übrig|(mich|uns) nicht rein
  [[ich] habe] keine [andere] (wahl|angst|ahnung|plan|sorge|panik|mucks|märchen|blödsinn|quatsch|unsinn)
  [lass mich] [kurz|mal] (überlegen|nachdenken|rechnen)|da kann ich mithalten|wer bietet mehr
  nicht (so (laut|wild|schnell)|du|(auf|in|an|mit) (den|die|das|dem|der) {name}|anfassen|naschen|streiten)
  nicht (anbrennen|kleckern|schreien|rennen|hauen|einschüchtern|beirren)|(kriegst du|kriegt ihr) mich nicht
  (ich (kann|gehe|komme)|(kann|gehe|komme) ich) nicht [mehr] (höher|mit|drüber|erhöhen)|(vertrau|glaub) mir
  ich (gehe (höher|hoch|drüber|mit|auf risiko)|(riskiere|wage|versuche) (es|was)|erhöhe|pokere|schwöre)
  (da kommst du|da kommt ihr) nicht drüber|das reicht mir nicht|und keine (mehr|weniger)|mehr ist nicht drin
  (nützt|hilft) nichts|wenn schon denn schon|auch wenn es {name} [tut|wird|ist]|^ (nicht jetzt|jetzt nicht)|wo (waren wir|war ich)|muss ja|genug geboten
  gleich (<elder>|[mein] schatz|kinder)|[ich] (bin gleich (da|bei dir|fertig|so weit)|komme gleich)
  (ist|sind) gleich fertig
  nicht (den|die|das) {name} {name}|nicht so ein {name}|gibt es kein {name}|ich traue mich nicht (zu zweifeln|anzuzweifeln)
  darauf falle ich nicht rein|ich traue <toThem> nicht|hundertprozentig|hundertpro|safe|[ist] [mir|eh] (egal|wurscht)|^ [ich] weiß nicht|nur|hier|da|heute`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  <they> (sagt|sagst|bietet|bietest|behauptet|meint|sagte|bot|will|ist bei) <aBid>|eins zwei drei [vier] [fünf]
  <they> (hat|hast) <aBid> [gesagt|geboten|angesagt]|<aBid> (sagst du|sagt <they>|hast du gesagt)
  (ich habe|habe ich) [selbst|allein|nämlich] [nur|sogar] (({number}|{one}) [<face>]|{no} <face>|<count> davon)
  ich habe ((ein paar|viele|genug) {faces}|nichts|nämlich keine|keine $)|habe ich im gefühl|hoffentlich
  du hast keine {faces}|(auf|nach|über|ich sehe) <their> <aBid>|<theBid> glaube ich <toThem>
  <aBid> (ist|sind) [mir] zu (viel|wenig|hoch|niedrig)|alles außer <aBid>
  <aBid> (ist|sind) (nichts|niedlich|lächerlich|kinderkram)|(eigentlich|erst) wollte ich <aBid>|<count> habe ich [selbst]|<aBid> (sicher|bestimmt|garantiert) nicht
  <aBid> (und|plus) <aBid>
  ich (zweifle|decke) [<theBid>] nicht [an|auf]|ich (sage|rufe) nicht lüge|ich erhöhe nicht [mehr|weiter]
  [ich (will|möchte)] nicht (anzweifeln|aufdecken|zweifeln|erhöhen)|ich (lüge|bluffe) [nicht|nie] $
  ich glaube (<toThem> [das]|das)|[das] glaube ich <toThem>|[das] (kann|könnte|mag) (sein|stimmen)
  [das ist] (kein (lüge|bluff)|nicht <untrue>)|ich (lüge|bluffe) (nicht|nie)|ich bin kein <liar>|ungelogen
  (zweifel|zweifelt) (ruhig|doch|nur) [an] $|(sag|ruf) (ruhig|doch|nur) lüge|<they> (sagt|sagst) die wahrheit
  <lying> (vielleicht|wahrscheinlich|nicht|nie|immer|ständig|oft|oder)|<lying> aber (egal|okay|gut|na gut)
  (ich (<say>|<go>)|(<say>|<go>) ich) nicht [auf|mit|schnell|gleich] <aMove>
  ich würde ja <aMove> [<say>]|nicht so schnell (aufdecken|anzweifeln)
  <noWay> (<say>|<go>) ich [auf] <aMove>|<aMove> <noWay> <say> ich|<noWay> <exact>|von wegen ich <say> <aMove>
  ^ (sind|gibt) (es|das) also <aBid>|keine <aBid>|{faces} (mag|will|habe) ich nicht|(ich wollte erst|erst wollte ich) (zweifeln|anzweifeln|lüge sagen|erhöhen)
  ich glaube nicht dass <they> (<lies>|<youLie>)|(guter|schöner|netter|starker) bluff|gut <untrue>|[den] (tisch|topf|bett) aufdecken`;

export const chatter: Chatter = {
  retraction: `
    nein|warte|moment|halt stopp|stopp|ich meine|(doch|lieber|besser|eher|oder) nicht [<aMove>]|oder $
    (jetzt nicht|nicht jetzt) <aMove>|ich (kann|will|darf|sage das) nicht $
    (vergiss|streich) (es|das)|[das] nehme ich zurück|[war] [nur] [ein] (spaß|scherz|witz) $
    (was|etwas) anderes|zu (riskant|heikel|gewagt|niedrig)|lassen wir das|kommando zurück
    [aber] (ich traue|das traue ich) mich nicht $|lass (mal|es|gut sein) $|lasse ich (bleiben|sein|lieber)`,
  pivot:
    'aber|also|sondern|trotzdem|deshalb|deswegen|darum|drum|daher|jedenfalls|egal|na (gut|dann)',
  filler: `${INTERJECTIONS}${VOCATIVES}
    und|so|dann|bitte|mal|doch|jetzt|einfach|halt|eben|wohl|schon|denn|wirklich|echt|eigentlich|noch|auch
    diesmal|wieder|gern|leider|natürlich|so was von|gerade|ganz|lieber|stattdessen|ab (jetzt|sofort)|erst mal|für mich
    (kenne|kennt) das nicht|ich habe nicht viel zeit`,
  aside: `${REMARKS}${MENTIONS}`,
};

/** "Kein" and "nichts" deny only what is next to them: "keine Zeit, vier Fünfen" is a bid. */
export const negations = `
  nicht|nie|niemals|keinesfalls|niemand|weder|ungern|kein (fall|lust|grund)|(bringt|taugt) nichts
  (kein|nichts (von|mit)) (<aMove>|<aSetting>)|<aMove> [das] <verb> (kein|nichts)`;

export const ties: Grammar['ties'] = {
  before: `
    (ohne|bei|von|vom|über|gegen|wegen|trotz|statt|außer|zwischen|die|sein|dein|ihr|dies|lauter) <aMove>
    (hol|kauf|leih|suche|fährt|würfelt|wirft|schreibt|kriegt|bekommt|bekomme|kostet) <aMove>`,
  after: 'dass|von|vom|bei|beim|mit|in|im|über|wegen',
};

export const hedges = `
  oder|wenn|falls|ob|angenommen|theoretisch|beispiel|stell dir vor|vielleicht|eventuell|überlege
  hätte|hättest|könnte|sollte|solltest|wollte|würdest|müsste|dürfte|(fast|beinahe) <aMove>
  sagt|sagte|sagst|gesagt|meint|meinte|rief|ruft|gerufen|dachte|gehört|geboten|behauptet|schreit
  gestern|morgen|vorhin|neulich|damals|früher|später|nachher|gleich (<verb>|<say>|<go>)|bald|irgendwann
  immer|selten|meistens|oft|manchmal|(letzte|nächste|vorige) (mal|runde|spiel|woche)
  (kann|darf|soll) (ich|man)|^ muss ich|(glaubst|meinst|denkst) du|chance|chancen|wahrscheinlich|erlaubt
  ^ (ist|sind|hat|gibt|geht|warum|wieso|wann|wer|wie|was|welche)|heißt|bedeutet
  angeblich|vermutlich|hypothetisch|nehmen wir an|{faces}|<aBid> (drauf|dazu|{number} $)
  (<aBid>|<bots>|<animals>|würfel) (mehr|weniger)|(mehr|weniger) als|<they> {name} (mit|auf) <aBid>
  gib (dem|der|den|dies)|{one} {faces} {name}|<aBid> {name} (sind|stehen|liegen|fehlen|reichen)
  (<aBid>|<aLie>|<exact>|anzweifeln|aufdecken) <verb>|<aBid> [ach|oh] das (<verb>|lasse|traue|spar|schenke)
  (<holds>|gib|du|er|sie|man) [mir|dir|nur|noch] <aBid>
  <holds> <aLie>|(zweifle [an]|bezweifle|<untrue>|<lies>) (dass|was|der|die|dem|den|dein|mein|sein|ihr)`;
