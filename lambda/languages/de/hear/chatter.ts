import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  okay|oh|ach|na|ja|gut|tja|nun|klar|prima|super|toll|fein|cool|passt|puh|uff|oha|oje|huch|hui|wow|boah
  ha|haha|aha|hey|ey|hallo|ups|hoppla|zack|mist|verdammt|scheiße|mensch|mann|sorry|pardon|danke|gell|wa
  entschuldigung|entschuldige|verzeihung|komm|och|ui|alles klar|denn man
  ach (so|komm|je|was)|oh (gott|je)|mein gott|meine güte`;

const VOCATIVES = `
  alexa|leute|freundchen|[mein] (freund|lieber|liebe|schatz)|alter|digga|kollege|kumpel|maus
  herrschaften|junge|oida|<elder>`;

/** Set phrases, above all those whose "wenn", "nicht" or verb would seem to bear on the move. */
const REMARKS = `
  {character}|kinder|freunde|(nein|ach|na) du|nein nicht du|gleich (<elder>|[mein] schatz|kinder)
  (mein (lieber|guter|kleiner|bester)|liebe|herr|frau|du <rotten>) {name} $
  (moin|hallo|servus|tag|abend|guten morgen) [zusammen|allerseits]|tut mir leid
  los|basta|fertig|mutig|vorsichtig|bescheiden|hiermit|sicher|bestimmt|garantiert|wetten|ehrlich [gesagt]
  nur|hier|da|heute|mindestens|oder (mehr|so)|<onTable>|(für|von) (mich|mir|uns)|von mir aus
  (inklusive|mit [den]) (joker|asse|einsen) [gerechnet|mitgezählt]|<noMoreNoLess>|und keine (mehr|weniger)
  für den anfang|zum (anfang|start|einstieg)|auf (jeden fall|gut glück)
  [das ist] mein [letztes] (gebot|ansage|wort)|(da|darauf) <go> ich (mich fest|drauf|$)
  [ich] (glaube|denke|schätze|hoffe|vermute) [ich]|sage ich|würde ich sagen|ich meine (es|das) ernst
  ich (gehe (höher|hoch|drüber|mit|auf risiko)|(riskiere|wage|versuche) (es|was)|erhöhe|pokere|schwöre)
  [ich] bin (dran|da|zurück|mutig|vorsichtig)|(ich bin|bin ich) dran oder|wo (waren wir|war ich)
  <they> (bist|seid|ist) dran|jetzt (du|ihr|bist du dran|wird es|hat|hast|habt|darf|muss|kommt)
  wenn (ich ([bitten] darf|mich nicht irre|schon (muss|dran bin))|es [unbedingt] sein muss|das so ist|du meinst)
  wenn (du dich traust|ihr (euch traut|erlaubt)|es recht ist|schon denn schon)|ohne wenn und aber
  (weil|damit|ob) (das|es|heute) {name} ist|so (ist es|sieht es aus) $|da (hast du|habt ihr) (was|den)
  (und|auch) wenn es (mich|schiefgeht|{name} [tut|wird|ist])
  was (soll|mache|sage|nehme|biete) (ich|man|wir) [nur|bloß] [sagen|machen|tun]|was soll es|warum nicht
  ^ (was|wie) (für ein {name}|[war das] <aBid>)|(weißt du|wisst ihr) was
  wie (sagt man|(heißt|hieß) (das|es)|immer|gesagt|auch immer)|(wer|was) (weiß|sonst)|man weiß nie
  was (sagst du|sagt ihr) [dazu]|[es] darf [es] [<aBit>] mehr sein
  das (ist|wird|geht|muss|klingt|kommt) (gut|okay|sicher|schon|noch|was|hin|drin|klappen|gehen)
  das (passt|reicht [mir nicht]|(sollte|muss) (passen|reichen))|wird (schon|wohl|schiefgehen)|muss ja|kocht über
  (auf|los|weiter) geht es|[mir] reicht es|[ist] [mir|eh] (egal|wurscht)
  mal (sehen|schauen|gucken)|(pass|passt) auf|(lass mich [kurz]|kurz|mal|ohne [lange] zu|^) (überlegen|nachdenken|rechnen)
  [ich] (bin gleich (da|bei dir|fertig|so weit)|komme gleich)|^ (nicht jetzt|jetzt nicht|[ich] weiß nicht)
  (ohne|kein) (witz|scherz|problem|zweifel|frage|risiko)|[[ich] habe] keine [andere] (wahl|angst|ahnung|zeit)
  [das] (kostet|macht|schadet|nützt|hilft) nichts|(alles|jetzt) oder (nichts|nie)|(mir bleibt|bleibt mir) nichts [anderes] übrig
  was bleibt mir [anderes] [übrig]|genug (geboten|gehört)|habe ich im {name}|und zwar {name} $
  (mehr|höher|anders) (sage ich|biete ich|wage ich|traue ich mich|geht [es]|ist) [gerade] nicht [drin]
  (ich (kann|gehe|komme)|(kann|gehe|komme) ich) nicht [mehr] (höher|mit|drüber|erhöhen)
  nicht (schlecht|mit mir|du|so (laut|wild|schnell)|(auf|in|an|mit) (den|die|das|dem|der) {name})
  nicht (anfassen|naschen|streiten|anbrennen|kleckern|schreien)
  (kriegst du|kriegt ihr) mich nicht|ich traue <toThem> nicht|und nein (es|du|ihr)`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  <they> (sagt|sagst|bietet|bietest|behauptet|meint|sagte|bot|will|ist bei) <aBid>|eins zwei drei [vier] [fünf]
  <they> (hat|hast) <aBid> [gesagt|geboten|angesagt]|<aBid> (sagst du|sagt <they>|hast du gesagt)
  (ich habe|habe ich) [selbst|allein|nämlich] [nur|sogar] (({number}|{one}) [<face>]|{no} <face>|<count> davon)
  ich habe ((ein paar|viele|genug) {faces}|nichts|nämlich keine|keine $)|<count> habe ich [selbst]
  du hast keine {faces}|{faces} (mag|will|habe) ich nicht|(auf|nach|über|ich sehe) <their> <aBid>
  <aBid> (ist|sind) ([mir] zu (viel|wenig|hoch|niedrig)|nichts|lächerlich)|<aBid> (und|plus) <aBid>
  (alles außer|keine) <aBid>|<aBid> (sicher|bestimmt|garantiert) nicht|^ (sind|gibt) (es|das) also <aBid>
  (ich wollte erst|(eigentlich|erst) wollte ich) (<aBid>|zweifeln|anzweifeln|lüge sagen|erhöhen)
  ich (zweifle|decke) [<theBid>] nicht [an|auf]|ich erhöhe nicht [mehr|weiter]
  [ich (will|möchte)] nicht [so schnell] (anzweifeln|aufdecken|zweifeln|erhöhen)
  ich traue mich nicht (zu zweifeln|anzuzweifeln)|(zweifel|zweifelt) (ruhig|doch|nur) [an] $
  ich glaube (<toThem> [das]|das)|[<theBid>] glaube ich <toThem>|[das] (kann|könnte|mag) (sein|stimmen)
  [das ist] (kein (lüge|bluff)|nicht <untrue>)|ich (lüge|bluffe) (nicht|nie|$)|ich bin kein <liar>
  (sag|ruf) (ruhig|doch|nur) lüge|<they> (sagt|sagst) die wahrheit|(guter|schöner|netter|starker) bluff
  <lying> (vielleicht|wahrscheinlich|nicht|nie|immer|ständig|oft|oder|aber (egal|okay|gut|na gut))
  (ich (<say>|<go>)|(<say>|<go>) ich) nicht [auf|mit|schnell|gleich] <aMove>
  ich würde (ja <aMove> [<say>]|<aMove> [<say>] aber)
  <noWay> ((<say>|<go>|würde) ich [auf] <aMove>|<exact>)|<aMove> <noWay> <say> ich|von wegen ich <say> <aMove>
  ich glaube nicht dass <they> (<lies>|<youLie>)|gut <untrue>`;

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
  nicht|nie|niemals|keinesfalls|niemand|weder|ungern|[auf] kein (fall|lust|grund)
  (bringt|taugt) nichts|traue ich mich nicht
  (kein|nichts (von|mit)) (<aMove>|<aSetting>)|<aMove> [das] <verb> (kein|nichts)`;

export const ties: Grammar['ties'] = {
  before: `
    (ohne|bei|von|vom|über|gegen|wegen|trotz|statt|außer|zwischen) <aMove>
    (die|sein|dein|ihr|dies|lauter|wort|begriff|dauernd|ständig) <aMove>
    (hol|kauf|leih|suche|fährt|würfelt|wirft|schreibt|kriegt|bekommt|bekomme|kostet) <aMove>`,
  after: 'dass|von|vom|bei|beim|mit|in|im|über|wegen',
};

export const hedges = `
  oder|wenn|falls|ob|angenommen|theoretisch|beispiel|stell dir vor|vielleicht|eventuell|überlege
  hätte|hättest|könnte|sollte|solltest|wollte|würdest|müsste|dürfte|ginge [auch]|lohnt [sich]|(fast|beinahe) <aMove>
  sagt|sagte|sagst|gesagt|meint|meinte|rief|ruft|gerufen|dachte|gehört|geboten|behauptet|schreit
  gestern|morgen|vorhin|neulich|damals|früher|später|nachher|gleich (<verb>|<say>|<go>)|bald|irgendwann
  immer|selten|meistens|oft|manchmal|(letzte|nächste|vorige) (mal|runde|spiel|woche)
  (kann|darf|soll) (ich|man)|^ muss ich|(glaubst|meinst|denkst) du|chance|chancen|wahrscheinlich|erlaubt
  ^ (ist|sind|(hat|hast) [<they>]|gibt|geht|gilt|gelten|warum|wieso|wann|wer|wie|was|welche)
  heißt|bedeutet|angeblich|vermutlich|hypothetisch|nehmen wir an|laut <they>|{faces}
  <aBid> (drauf|dazu|{number} $|im|am|beim|vom|pro|auf (ein|einmal)|{name} (er|man))
  ((die|den|das|dein|sein) {name}|tisch|bett) (aufdecken|anzweifeln|bezweifeln)|(für das|beim) bluffen
  ((mich|sich|euch|dir|ging|kommt) (um|vor|zu|nach)|gab es) <aBid>
  (<aBid>|<bots>|<animals>|würfel) (mehr|weniger)|(mehr|weniger) als
  (<they>|^ [mein|unser|das] {name}) {name} [heute] (mit|auf) <aBid>
  gib (dem|der|den|dies)|{one} {faces} {name}|<aBid> {name} (sind|stehen|liegen|fehlen|reichen)
  (<aBid>|<aLie>|<exact>|anzweifeln|aufdecken) <verb>|<aBid> [ach|oh] das (<verb>|lasse|traue|spar|schenke)
  (<holds>|gib|du|er|sie|man) [mir|dir|nur|noch] <aBid>
  <holds> (<aLie>|exakt)
  (zweifle [an]|bezweifle|<untrue>|<lies> [nur|wie gedruckt]) (dass|was|der|die|dies|dem|den|dein|mein|sein|ihr)`;
