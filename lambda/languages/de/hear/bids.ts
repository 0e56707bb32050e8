import type { Pattern, Rule } from '../../hearing/old/grammar';

export const BID_LISTS: Readonly<Record<string, Pattern>> = {
  bid: `
    <quantity> [<flourish>|stück|aber] <faces> {distinct}|<quantity> mal (die|ein|ne|das|den|die zahl|die augenzahl) <face> {distinct}
    <quantity> [exemplare|stück] (von den|von der|der|mit der) <face> {distinct}|<quantity> (einer {face=1}|[die] <oneFace>)
    <quantity> (würfel|stück|würfeln) (mit|zeigen|auf|von) [der|ein|einer|die|den|je] [augenzahl|zahl] <face> [augen|drauf|oben] {distinct}
    <single> [<flourish>] <oneFace> {plain}|einmal {quantity=1} (die|ein|das) <oneFace> {distinct}|<single> <faces> {plain}
    ein {quantity=1} würfel mit [der|einer] <oneFace> {distinct}|anzahl #quantity (augenzahl|zahl|wert) <face> {distinct}`,
  flourish: `
    schöne|schönen|kleine|fette|dicke|lumpige|läppische|schlappe|satte|stolze|verdammte|verdammten|hübsche|süße|feine
    ehrliche|bescheidene|mickrige|popelige|lausige|saftige|knackige|freche|lockere|solide|leckere|nette|müde|mutige|scheiß`,
  /** These are taken for bids only after plain leads, or none. */
  looseBid: `
    <misheardQuantity> <faces> {doubtful}|<quantity> <misheardFaces>|sex {quantity=6} <faces>
    (wir|fier) {quantity=4} <faces>`,

  /** In the first person. */
  bidding:
    'biete|sage|tippe|behaupte|wette|schätze|erhöhe|eröffne|überbiete|melde|steigere|kontere|verkünde|vermute',
  going: `
    gehe|nehme|mache|setze|versuche|probiere|riskiere|wage|fange|starte|beginne|lege|bleibe|wechsle|wechsel|steige
    rufe|wähle|haue|packe|komme|springe|spring|halte|spiele|antworte|bluffe|pokere|zocke|lüge|flunkere|rechne|entscheide|traue|schlage|ziehe|nenne|rate
    knalle|knall|schmeiße|schmeiß|werfe|werf|baller|ballere|schiebe|schieb|klettere|kletter|toppe|topp|übertreffe|erhöh|stocke|stock|offeriere|präsentiere
    serviere|servier|bringe|fordere|erkläre|prophezeie|garantiere|verspreche|schwöre|reize|reiz|beharre|bestehe|reduziere|senke|verringere|verdopple
    verdoppel|zock|poker|flunker|schwindle|schwindel|nimm|probiers`,
  toBid: `
    bieten|sagen|ansagen|tippen|behaupten|wetten|erhöhen|eröffnen|gehen|nehmen|machen|setzen|versuchen|probieren
    riskieren|wagen|anfangen|starten|beginnen|wechseln|einsteigen|hochgehen|raufgehen|schätzen|überbieten`,
  /** What may stand between the verb and the bid. */
  manner: `
    aber|also|es|mich|dich|dir|euch|das|das gebot|mein glück|die runde|lieber|direkt|gleich|erst mal|diesmal|dieses mal|nur|sogar|trotzdem|natürlich
    mutig|vorsichtig|frech|locker|spontan|dreist|klein|ruhig|entspannt|bescheiden|tapfer|einfach|glatt|sicherheitshalber|notgedrungen
    hoch|rauf|höher|um !(#number|ein)|runter|weiter|zurück|rüber|an|los|ein !!(mit|bei)|mit|dagegen|selbst|heute|gern|leider|zum (anfang|start|einstieg)|auf (risiko|nummer sicher|gut glück)
    frech und frei|ins blaue|aus dem bauch [heraus|raus]|ein bisschen|etwas|zur abwechslung|nach|vor|stattdessen|dafür|deshalb
    kräftig|ordentlich|kurzerhand|blind|kühn|keck|lässig|brav|ehrlich|sachte|gemütlich|niedrig|tief|groß|voll|ruhig|vorsichtshalber|wieder|erneut|sofort
    schnell|schweren herzens|mit (ansage|links)|ohne (zu zögern|hinzusehen)`,
  onto: '[<manner>] [<manner>] [<manner>] [auf|mit|zu|bei|für|bis]',
  /** What a separable verb leaves at the end. */
  particle:
    'an|hoch|rauf|runter|ein|los|weiter|vor|nach|raus|dagegen|hin|rein|auf den tisch|ins rennen|in den raum',
  then: 'dann|da|jetzt|nun|diesmal|deshalb|darum|daher|trotzdem|also|dafür',
  says: `
    ich <bidding> <onto> {declared}|<then> <bidding> ich <onto> {declared}|(<bidding> ich|!sage <bidding>) <onto>|wir (bieten|sagen|erhöhen) <onto> {declared}
    [dann] sagen wir|(mein|unser) [erstes|neues|nächstes|letztes] (gebot|ansage|tipp|zug|antwort|angebot|eröffnung|eröffnungsgebot) [ist|lautet|sind|heißt|wäre|wären] {declared}
    (ich würde|ich tät|<then> würde ich|würde) (sagen|behaupten|tippen|schätzen|meinen) [auf] {declared}|[neues|nächstes|erstes] (gebot|ansage)
    ich (bitte|miete|biet es)|<mover> [sagt|bietet|hier|erhöht auf|geht auf]|hier [ist] <mover>|von mir [kommen|gibt es]`,
  moves: `
    (ich <going>|<then> <going> ich) <onto> {declared}|(gehe|nehme|versuche|probiere|riskiere|fange|starte|wechsle|bleibe|setze|lege) [ich] <onto>
    (mach|machen wir|nehmen wir !([mal] an)|gehen wir|versuchen wir|probieren wir|fangen wir|starten wir|beginnen wir|erhöhen wir|erhöhen|wechsel|nimm) [daraus|draus] <onto>
    (hoch|rauf|weiter|runter|zurück|rüber) (auf|mit|zu)|ich (lege|setze) [noch] (ein|eins|was) drauf [mit|und sage]
    ich (<bidding>|<going>) <onto> [<manner>] und (<bidding>|<going>) <onto> {declared}|ich bin (<manner> und <bidding>|bei|für|dabei mit) {declared}`,
  /** German words move about, so a lead may also be any short run of these round one verb. */
  safe: 'ich|wir|mir|uns|<manner>|<then>|auf|mit|zu|bei|für mich|für uns|na|gut|okay',
  safeRun: '<safe> [<safe>] [<safe>] [<safe>] [<safe>]',
  announcing:
    '<bidding>|sagen|bieten|erhöhen|tippen|nehme|nehmen|gehe|gehen|probiere|probieren|versuche|versuchen|riskiere|riskieren|wage|wagen|machen',
  /** These verbs mean nothing else at a table, so almost any words may lead from them to the bid. */
  onlyBidding: 'biete|erhöhe|überbiete|eröffne|halbiere|kontere|toppe|übertreffe|überbiet|steigere',
  harmless: '!(<unreal>|<faces>|#number|ein|ne|einmal|um) *',
  unreal: `
    nicht|nichts|nie|niemals|kein|kaum|ungern|weder|oder|wenn|falls|ob|weil|dass|als|statt|außer|vielleicht|eventuell|wahrscheinlich|fast
    immer|selten|ständig|gleich|bald|gestern|vorhin|oft|meistens|manchmal|sonst|normalerweise|später|nachher|morgen|nächste|irgendwann|danach|du|er|sie
    genau|exakt|haargenau|punktgenau|lüge|gelogen`,
  thereAre: `
    das sind !!(<least>|bestimmt|sicher|locker) [bestimmt|sicher|locker]
    (es|da|hier|dann) (sind|gibt|liegen|ist|liegt) [es|da] [aber|bestimmt|sicher|garantiert|insgesamt|locker]
    (wir haben|dann haben wir) (insgesamt|zusammen|bestimmt|sicher|garantiert|locker|!!(mindestens)) [bestimmt|sicher]
    (auf dem tisch|am tisch|unter den bechern|insgesamt|im spiel) (sind|gibt|liegen) [es] [bestimmt|sicher|garantiert]`,
  iThink:
    'ich (glaube|denke|meine|schätze|wette|behaupte|sage|vermute|tippe|weiß|bin [mir] [ziemlich|sehr|fast] (sicher|überzeugt)|würde sagen)|mein (bauch|gefühl|bauchgefühl) sagt [mir]',
  lead: `
    <says>|<moves>|<thereAre>|<iThink> [<thereAre>|wir haben|<says>|<moves>] {declared}
    wie wäre es mit|was (haltet ihr|hältst du|sagt ihr|sagst du) (von|zu)|zeit für|auf|her mit|(weiter|los) geht es mit
    (<then> (bleibt|bleiben) mir|mir (bleibt|bleiben)) nur {declared}|ich hätte gern|meine wahl fällt auf {declared}
    (hier|jetzt|von mir) kommen [die <anyFaces>]|(notier|notiere|trag mich [ein] mit)
    (ich|wir|mir) [ich|wir] <announcing> [<safeRun>] {declared}|<then> <announcing> (ich|wir|mir) [<safeRun>] {declared}|ich (sage|tippe) <harmless> [<safeRun>] {declared}
    (ich <onlyBidding>|(das|<then>) <onlyBidding> ich) <harmless> [<harmless>] [<harmless>] [<harmless>] {declared}|(weg|runter|raus) (von|aus) den <anyFaces> [<says>|<moves>]`,
  least:
    'mindestens|wenigstens|minimum|ganze|satte|glatte|stolze|lockere|bescheidene|vorsichtige|mutige|schlappe|freche|nur',

  forSure:
    'auf jeden fall|mindestens|sicher|bestimmt|garantiert|locker|allemal|hundertprozentig|safe',

  /** Between a slip and what was meant, in one breath. */
  fix: `
    [nein|ne|ach|oh|oder|halt|moment|warte|sorry] (nein|ne|quatsch|halt|stopp|moment|warte|sorry|pardon|entschuldigung|falsch|blödsinn|ups) [nein|doch|lieber|doch lieber]
    [nein|sorry|quatsch] ich (meine|meinte)|[oder|doch|nein|ne] (lieber|besser)|oder doch [lieber]|beziehungsweise|korrektur|ich korrigiere [mich]|ach was`,
  oops: `
    nein|ne|sorry|halt|stopp|ups|hoppla|entschuldigung|entschuldige|pardon|verzeihung|falsch|tut mir leid|(ach|oh|moment|warte) (nein|ne|quatsch)`,
  /** However many words of regret come first, and in whatever order. */
  regret: '<oops> [<oops>|moment|warte|quatsch] [<oops>|moment|warte|quatsch]',
  correction: `
    [<regret>] (ich (sagte|meinte)|ich habe (gesagt|gemeint)|ich wollte sagen|gemeint (war|waren)|mein gebot war|korrektur|ich korrigiere [mich|auf]) {corrects=surely}
    <regret> (es|das) (war|waren) {corrects=surely}|[<regret>] (ändere|korrigiere) (das|mein gebot) (auf|zu|in) {corrects=surely}
    [<regret>] ([du hast mich] falsch verstanden|du hast dich verhört|verhört|das war falsch|rückgängig|ich habe mich (versprochen|vertan)) [ich (sagte|meinte)] {corrects=surely}
    (<regret> [ich meine|doch|lieber|doch lieber|besser]|doch lieber|ich meine) {corrects=maybe}`,

  amount: '#more|(ein|einer|ne) {more=1}',
  step: `
    [um] <amount> [würfel] (mehr|höher|drauf|rauf|hoch|drüber|obendrauf|oben drauf)|plus <amount>
    noch <amount> (mehr|drauf|dazu|obendrauf|oben drauf)`,
  sameNumber: `
    [die|bei der] (gleiche|selbe|dieselbe) (anzahl|menge) [aber|nur|und] [mit|in|auf]
    [die] (anzahl|menge) bleibt [gleich] [aber|und] [<lead>]|ich (lasse|behalte) die (anzahl|menge) [gleich] [aber|und] [<lead>]
    (genauso|gleich|ebenso) viele [aber|nur]|(dasselbe|das gleiche|das selbe) (in|mit)`,
  sameFace: '[die|bei der|von der] (gleiche|selbe|dieselbe) (augenzahl|zahl|sorte)',
};

export const BIDS: readonly Rule[] = [
  // Reading the screen aloud, a time of day, and a rough amount.
  ['bid', '^ !(1|2|3|4|5|6|7|8|9) #quantity <oneFace> $ {doubtful}'],
  ['bid', '^ (so|noch|nur|etwa|ungefähr) #quantity <oneFace> $ {doubtful}'],
  ['bid', '^ <character> <bid> $ {doubtful}'],
  [
    'bid',
    `
    [<correction>] [<lead>] [<least>] <bid> [<particle>]|[<correction>] [<says>] <looseBid>|<moves> <quantity> <misheardFaces>
    [<correction>] (<says>|<moves>) [<least>] einer {quantity=1} <oneFace> [<particle>]
    [<least>] <bid> (gibt es|sind es|haben wir|(kriegen|bekommen|schaffen) wir [zusammen]) <forSure>|auf <bid> kommen wir [<forSure>]|<bid> kriegen wir zusammen
    ich gehe davon aus dass [es|wir] [<least>] <bid> (gibt|sind|haben) {declared}|ich habe mich für <bid> entschieden {declared}|(ich tu|lass) <onto> <bid> <toBid>
    ich (traue mich|wage [es]|erlaube mir|versuche) <onto> <bid> (zu <toBid>|anzusagen) {declared}|(ich (logge|trage)|logg|trag|gib) <bid> [für mich] ein|<bid> ich wiederhole <bid>
    sage !(doch|einfach) <onto> <bid> $|[<moves>] von <aBid> auf <quantity> <faces> {distinct}
    [<correction>] <iWill> <onto> [<least>] <bid> <toBid> {declared}|lass uns <onto> <bid> <toBid>
    [<least>] <bid> (<announcing>|mache|setze|wähle|rufe|lege) (ich|wir) [an] {declared}
    <bid> (will|möchte|werde|würde|tät) ich [<safeRun>] (<toBid>|meinen|vorschlagen|denken) {declared}
    <bid> hätte ich (anzubieten|im angebot|zu bieten) {declared}|^ [bitte] [auf|mit] <bid> (bieten|ansagen|erhöhen|eröffnen|eintragen) $
    ich gebe <bid> (an|vor|ab) {declared}|mit <bid> (<bidding>|<going>) ich [<particle>] {declared}
    [bei mir sind es|von mir] <bid> als (gebot|ansage|eröffnung) {declared}|<bid> (ist|sind|lautet) mein (gebot|ansage|tipp) {declared}
    [<least>] <bid> (sollten|müssen|müssten|dürften|werden) [es] [locker|sicher|bestimmt] (drin sein|gehen|passen|da sein|sein|hinkommen|stimmen|liegen)
    [<iThink>] [<least>] <bid> ((geht|gehen) (immer|noch|locker)|hätte ich gern|(sind|ist|liegen) [locker|sicher|bestimmt] (drin|da|<onTable>)|(klingt|klingen) (gut|vernünftig))
    [<iThink>] (es|da) (müssen|müssten|werden|sollten|dürften) [<least>] <bid> [<onTable>] (sein|liegen|da sein) {declared}
    ich gehe von [<least>] <bid> aus {declared}|ich hätte <bid> (anzubieten|im angebot) {declared}
    (<iThink>|wetten) dass [es|wir|da] [<least>] <bid> [<onTable>] (gibt|sind|haben|liegen|da sind) {declared}
    [<regret>] ich habe <bid> (gesagt|gemeint) {corrects=surely}|<regret> ich wollte <bid> [sagen|bieten] {corrects=surely}|ich wollte <bid> [sagen|bieten] $ {corrects=surely} {doubtful}
    (vielleicht|eventuell|was ist mit|das sind|ich will|ich möchte|gib mir) <bid> {doubtful}|<says> vielleicht <bid>
    [<lead>] (#slip <fix> [<lead>]|#slip|<faces> <fix>) <quantity> <faces> {distinct}
    [<lead>] #slip <anyFaces> <fix> <quantity> <faces> {distinct}|[<correction>] [<lead>] <quantity> <face> <fix> <faces> {distinct}|[<lead>] #slip <faces> <fix> #quantity {doubtful}
    [<correction>] [<lead>] <bid> [und] (nicht|statt|anstatt) (#old [<anyFaces>]|<anyFaces>) {corrects=maybe}
    [nein] (nicht|keine|statt) (<aBid>|<faces>|#old) (sondern|lieber) {corrects=maybe} <quantity> <faces> {distinct}
    [nein] nicht <aBid> {corrects=maybe} <quantity> <faces> {distinct}
    [<lead>] [die|den|von den|bei den] <faces> [und] [zwar|davon|<lead>] [<least>] <quantity> (stück|davon|mal|an der zahl) {distinct}
    [<lead>] [die|den] <faces> ([und] (zwar|davon)|und <lead>) [<least>] #quantity {distinct}
    ^ [<lead>] <faces> #quantity $|[<lead>] [die] augenzahl <oneFace> anzahl #quantity
    [<lead>] die <oneFace> [und zwar|und das] <quantity> mal|[<lead>] <faces> [und zwar|<lead>] <quantity> <faces> {distinct}
    (von den|an|bei den) <faces> (gibt es|liegen|sind es|haben wir|<bidding> ich) [<least>] #quantity [stück] {distinct}|<faces> (gibt es|<bidding> ich) [<least>] #quantity [stück]
    (ich bleibe|bleibe|bleiben wir|<then> bleibe ich) bei [den] <faces> [und|aber] [<lead>|sage] #quantity [stück|davon|draus|hoch] {declared} {distinct}
    <bid> (vielleicht|eventuell|oder) (ja|doch|genau) <bid>|<bid> <bid> habe ich gesagt|^ [<regret>] <bid> (habe ich (gesagt|gemeint)|meinte ich|sagte ich) $ {corrects=surely}
    aus (den|deinen|ihren|seinen) #old <faces> (mache ich|machen wir|werden) #quantity {declared} {distinct}
    <faces> (sind gut|passen|bleiben|gefallen mir) [aber|und] (davon|<lead>) #quantity [davon|stück] {distinct}
    ich bleibe bei #quantity [aber|und] [<lead>] <faces> {declared}`,
  ],
  [
    'relative',
    `
    [<says>|<moves>] <step> [davon|als (du|<name>)|von den <faces>|bei den <faces>]|[<says>|<moves>] [noch] <amount> <face> (mehr|drauf|obendrauf)
    (ich erhöhe|<then> erhöhe ich|erhöhe|erhöhen|ich gehe [hoch|rauf]) [das gebot|die anzahl] um <amount> [würfel] [hoch|rauf] {plain}
    [<lead>] <sameFace> [aber|und|nur] <step>|<step> [aber|und] <sameFace>
    [<lead>] <sameNumber> <face> {plain}|<faces> [die] (gleiche|selbe) (anzahl|menge)
    [<lead>] <sameFace> [aber|und] #quantity [stück|davon]|[<lead>] #quantity (<sameFace>|von denselben)
    noch (ein|ne) <oneFace> dazu {more=1}|noch (ein|ne) <oneFace> {more=1} {doubtful}`,
  ],
];
