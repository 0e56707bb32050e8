import type { Templates } from '../../hearing/grammar';
import type { MOVES, PARTS_OF_MOVES } from '../../hearing/meanings/moves';

export const moves: Readonly<Record<keyof typeof MOVES, Templates>> = {
  bid: {
    '~ ^ {number} (doch|ja|also|lieber|aber|bitte|dann|noch) {oneFace} $': 'vier, also fünf',
    '~ ^ (so|noch|nur|etwa|ungefähr|um) {number} {oneFace} $': 'so zwei drei',
    '[{correction}] [<lead>] <bid> [<prefix>|{instead}|(für mich|von mir) [<prefix>]]':
      'ich fange mal mit zwei Dreien an',
    '[{correction}] <says> <plainBid> [<prefix>]': 'ich biete eine Sechs',
    '[{correction}] [<lead>] {number} [mal|die] {oneFace}': 'fünf sechs',
    '[{correction}] [<lead>] {one} <face> [für mich|{declaring} [an]]': 'eine Sechs',
    '[{correction}] [<says>] ({misheardNumber} {faces}|{number} {misheardFaces})': 'fünf Viren',
    '[{correction}] (<iWill>|lass) <onto> <plainBid> (<say>|<go>)': 'ich möchte vier Fünfen bieten',
    '[mit|auf] <bid> ({declaring} [<prefix>|dir|euch]|(will|möchte) ich <say>|(hätte|habe) ich (gern|anzubieten|im angebot)|hätte ich $)':
      'vier Fünfen biete ich',
    'mit <bid> (bin ich dabei|bist du dran|geht es (weiter|los))|<bid> (traue ich (mich|mir zu)|hätte ich gesagt) [noch] $':
      'mit vier Fünfen bin ich dabei',
    '^ [auf|mit] <bid> (bieten|ansagen|erhöhen|eröffnen|eintragen|einloggen) $':
      'auf vier Fünfen erhöhen',
    '<bid> ((ist|sind|wären|lautet) mein|als) <myCall>': 'vier Fünfen sind mein Gebot',
    '[<suspect>] <bid> (sind|liegen|gibt|haben wir) [es|das] (<onTable>|<forSure>)':
      'vier Fünfen sind locker drin',
    '(<suspect>|ich gehe davon aus) dass [es|wir] <bid> [<onTable>] (gibt|sind|haben|liegen)':
      'ich wette, dass es vier Fünfen gibt',
    '<bid> (<must> [es] (drin sein|sein|gehen|passen|klappen|reichen)|(geht|gehen) (immer|noch|sich aus))':
      'vier Fünfen sollten drin sein',
    '<plainBid> (reicht|reichen|langt|langen|genügt|genügen) (mir|fürs erste|erst mal|für den anfang)':
      'zwei Dreien reichen mir',
    'ich (hätte <bid> (anzubieten|im angebot)|gehe von <bid> aus|habe mich für <bid> entschieden)':
      'ich gehe von vier Fünfen aus',
    '[<suspect>] [es|da] <must> [es] <bid> [<onTable>] (sein|liegen)':
      'es müssten vier Fünfen sein',
    '[<lead>] ({number}|{faces}) [<regret>] <bid>': 'fünf, nein, sechs Dreien',
    '[<lead>] {number} {faces} [<regret>] [ich meine] {faces}': 'vier Fünfen, nein, Sechsen',
    '[<lead>|von] ([den] {faces}|die <face>) [und] (zwar|davon|aber|<lead>|(gibt|sind) es|hätte ich gern) [<least>] {number} [stück|davon|draus|mal|{faces}]':
      'Fünfen, und zwar vier',
    '[die] {faces} (passen mir|gefallen mir|mag ich|sind gut) [<lead>] ({number} (davon|draus)|davon {number})':
      'Fünfen passen mir, vier davon',
    '[<lead>] ({faces}|(die|den) <face>) {number} (stück|davon|mal)|^ [von den] {faces} {number} $':
      'Fünfen, vier Stück',
    '(ich bleibe bei|ebenfalls|auch|wieder) {number} [und|nur] [<lead>] {faces}':
      'ich bleibe bei vier und gehe auf Fünfen',
    'aus (den|<their>) {number} {faces} (mache ich|machen wir|werden) {number}':
      'aus deinen vier Zweien mache ich fünf',
    'anzahl {number} augenzahl <face>|augenzahl <face> anzahl {number}':
      'Anzahl vier, Augenzahl fünf',
    '~ ^ {character} <bid> $': 'Krähe vier Fünfen',
    '~ ^ (vielleicht|eventuell|was ist mit|das sind|ich (will|möchte)) <bid> $':
      'vielleicht vier Fünfen',
  },
  bidAgain: {
    '[<regret>] ich habe <plainBid> (gesagt|gemeint|geboten)': 'ich habe vier Fünfen gesagt',
    '[<regret>] <bid> (habe ich (gesagt|gemeint)|(meinte|sagte) ich|wollte ich sagen $)':
      'vier Fünfen meinte ich',
    '<regret> (ich wollte <bid> [sagen|bieten]|(es|das) waren <bid> gemeint)':
      'nein, ich wollte vier Fünfen bieten',
    '<regret> {mover} ((sagte|meinte) <plainBid>|hat <plainBid> (gesagt|gemeint|geboten))':
      'nein, Rot sagte vier Fünfen',
  },
  more: {
    '[<says>|mach|was <they> sagt] <step> [davon|als <they>|(von|bei) den {faces}]': 'eins mehr',
    '((ich|wir) (erhöhe|steigere)|erhöhe [ich]|ich gehe [hoch|rauf]) [das gebot|die anzahl|<manner>] um ({number}|{one}) [würfel]':
      'ich erhöhe um eins',
    'ich bleibe bei [den] {faces} und (erhöhe|gehe) um ({number}|{one}) [hoch|rauf]':
      'ich bleibe bei Fünfen und erhöhe um zwei',
    '[<iWill>] um ({number}|{one}) [würfel|<face>] (erhöhen|erhöht)': 'um einen erhöhen',
    '[<lead>] <same> (augenzahl|zahl|sorte) [und|nur] <step>|<step> <same> augenzahl':
      'gleiche Augenzahl, aber eine mehr',
  },
  another: { '~ noch ein <face> [dazu]': 'noch eine Vier' },
  sameNumber: {
    '[<lead>] (<same> (anzahl|menge|zahl)|(genauso|gleich|ebenso) viele) [nur|und] [mit|in|auf] <face>':
      'gleiche Anzahl, aber Sechsen',
    '[die] (anzahl|menge) bleibt [gleich] [und] [<lead>] {faces}': 'die Anzahl bleibt, aber Fünfen',
    '(dasselbe|das gleiche|das selbe) (in|mit) {faces}|{faces} <same> (anzahl|menge)':
      'dasselbe mit Fünfen',
  },
  sameFace: {
    '[<lead>] <same> (augenzahl|zahl|sorte) [und] {number} [stück|davon]':
      'gleiche Augenzahl, fünf',
    '[<lead>] {number} (<same> (augenzahl|zahl|sorte)|von (denselben|der sorte))':
      'fünf von der gleichen Sorte',
  },
  liar: {
    '[{mover}|du|so ein|was für ein] (<liar> [du]|<aLie>)|[alles] lügen|^ lüg $':
      'du alte Lügnerin',
    '[<suspect>] <lying>|(da|jetzt|diesmal) (<youLie> du|<lies> (<they>|jemand|wer))':
      'ich glaube, Krähe blufft',
    '[<suspect>] <they> ((bist|ist|seid) ein <liar>|(hast|hat) <untrue>)': 'du bist ein Lügner',
    '[<suspect>] (<theBid> (ist|sind) [für mich]|für mich ist das|ist doch) <aLie>|<aLie> ist das':
      'das ist doch gelogen',
    '<suspect> dass (<they> (<lies>|<youLie>)|<theBid> (<aLie> ist|<never> stimmt))':
      'ich wette, dass du lügst',
    'das (muss|kann nur) <aLie> sein|ich halte <theBid> für <aLie>|<iWill> <theBid> als <aLie> bezeichnen':
      'das muss ein Bluff sein',
    '(ich (rieche|wittere)|[das] (riecht|klingt|stinkt) nach) <aLie>': 'das riecht nach Bluff',
    '<iCall> [das|den|dein] (<aLie>|<liar>|liege|lücke|aufdecken|anzweifeln|zweifel) [an]':
      'ich rufe Lüge',
    'ich (calle|challenge) [<theBid>]': 'ich calle',
    '(<aLie>|<liar>) (sage|rufe) ich|<iWill> (lüge|lügner) (sagen|rufen)': 'Lüge, sag ich',
    'ich (nenne (dich|{character}) [ein] <liar>|bezichtige (dich|{character}) der lüge|lasse (dich|{character}) auffliegen)':
      'ich nenne dich einen Lügner',
    '[<i>] (zweifle|bezweifle) [ich] [<theBid>|dich|daran|dran|an <theBid>] [stark|sehr] [an]':
      'ich zweifle das an',
    '(<theBid>|daran) (zweifle|bezweifle) ich [stark|sehr] [an]|[wird] (angezweifelt|bezweifelt)':
      'das bezweifle ich',
    '[<iWill>] [<theBid>] (anzweifeln|bezweifeln)|ich (fechte <theBid> an|bestreite <theBid>)|das fechte ich an':
      'ich möchte das Gebot anzweifeln',
    '<theBid> ((muss|möchte|will|würde) ich (anzweifeln|bezweifeln|sehen)|wage ich (zu bezweifeln|anzuzweifeln))':
      'das will ich sehen',
    '[ich] glaube ((<toThem> [<theBid>]|<theBid> [<toThem>]) <never>|kein wort)':
      'ich glaube dir kein Wort',
    '[<theBid>|<toThem>] glaube ich [<toThem>] [das] <never>|(kein|nicht ein) wort glaube ich [<toThem>]':
      'das glaube ich nicht',
    '([an <theBid>] glaube ich|ich glaube) <never> (dran|daran|an <theBid>)':
      'ich glaub nicht dran',
    '[das] (glaubt <toThem> (kein [mensch]|niemand)|glaubst du selbst nicht)':
      'das glaubt dir keiner',
    '([<theBid>] (kaufe|nehme) ich <toThem>|ich (kaufe|nehme) <toThem> [<theBid>]) <never> ab':
      'das kauf ich dir nicht ab',
    'ich (bezweifle|(glaube|denke) <never>) dass ([es|wir|du] <soMany> [<onTable>] (gibt|sind|liegen|haben)|<theBid> stimmt)':
      'ich glaube nicht, dass es drei Vieren gibt',
    '<soMany> (gibt|sind|liegen|haben wir|hast du|hat) [es|das] [<onTable>] (<never>|keine [mensch]) [<onTable>|da]':
      'so viele Vieren gibt es nicht',
    '((es|da|das) (gibt|sind|liegen)|du hast) (<never>|keine) <soMany> [<onTable>]':
      'da sind keine drei Vieren',
    '<noWay> (gibt|sind|liegen) [es|das] <soMany> [<onTable>]|<soMany> <noWay>|im leben keine <aBid>':
      'nie im Leben sind das sechs Fünfen',
    '<theBid> stimmt (<noWay>|hinten und vorn nicht)|(<suspect> <theBid>|(das|dein) gebot) stimmt <never>':
      'das stimmt nie und nimmer',
    '(hoch|weg|runter|rauf) [mit] <cups>|[<iWill>] <cups> [zu] (hoch|auf|weg|heben|lüften|hochheben|umdrehen)':
      'hoch die Becher',
    '[ich] (hebt|heb|lüftet|lüfte) <cups> [hoch|an]|(mach|macht) (die|eure) becher (auf|hoch)':
      'hebt die Becher',
    '[<iWill>] [alle|alles|die (würfel|becher)] aufdecken|[es|das] wird (aufgedeckt|gezählt)':
      'aufdecken',
    '[<i>] (decke|deckt|decken) [ich|wir] [alle|die (würfel|becher)] auf': 'ich decke auf',
    '([<i>] (will|möchte|würde)|(will|möchte|würde) ich) [(die|<their>|alle) würfel|das|es] sehen|^ sehen [will ich] $':
      'ich will sehen',
    '(zeig|zeigt) [mir|uns|her] [alle] (<their>|die) (würfel|becher|<aBid>|{faces}) [her]':
      'zeigt eure Würfel',
    '(karten|würfel) auf den tisch|[lass|lasst] [die] hosen runter|runter mit den hosen|her mit den würfeln':
      'Hosen runter',
    '[alle] würfel (zeigen|offenlegen|offen legen)|^ (alle (hochheben|anheben|lüften)|deckel hoch) $':
      'Würfel zeigen',
    '(<scoff>|<noWay>|von wegen|[das] (stimmt|kaufe ich|glaube [ich]) nicht|{character}) [<aBid>] (<showMe>|zeigen)':
      'Quatsch, zeig her',
    '<showMe> ({character}|<scoff>|[das] stimmt <never>)': 'zeig her, das stimmt nicht',
    '~ <scoff>|<showMe>|liege|lücke|ich (habe [meine] zweifel|zweifle noch|will es wissen)':
      'Quatsch',
    '~ ich traue (<toThem>|dem braten) <never> über den weg|ich fordere dich heraus':
      'ich fordere dich heraus',
    '~ (ich kann (das|es)|das kann ich) [<toThem>] nicht glauben|(niemals|von wegen) <aBid>':
      'das kann ich nicht glauben',
    '~ ^ [<regret>] ich (habe lüge (gesagt|gerufen)|(sagte|meinte) lüge) $': 'ich habe Lüge gesagt',
  },
  dudoOrRules: { 'dudo|dodo|dudu|du do': 'Dudo', '~ ^ perudo $': 'Perudo' },
  dudo: { '(<iCall>|ich) (dudo|dodo)|dudo (sage|rufe) ich': 'ich sage Dudo' },
  liarOrNo: { '~ <noWay>|^ nie $|keine chance|[das] stimmt nicht|von wegen': 'niemals' },
  liarOrYes: {},
  calza: {
    '[{mover}|ein] <exact> [(bei|auf|mit) <theBid>|(sage|rufe) ich|ist mein <myCall>]|ich calze':
      'Punktlandung',
    '<iCall> [ein|die|das|es|das ist [ein]] (<exact>|<exactly>|<spotOn>) [an|fest]':
      'ich tippe auf genau',
    '<iWill> [ein|die|auf] (<exact>|<exactly>) (<say>|<go>)|<exactly> ((sage|rufe) ich $|ist mein <myCall>)':
      'ich möchte Calza ansagen',
    '(<suspect> (das|es)|[<suspect>] (das|die|<their>) (gebot|ansage|anzahl|zahl)) (<spotOn>|ist <exactly>)':
      'ich glaube, das stimmt genau',
    '[<suspect>] das (ist|wird) (ein punktlandung|exakt)|[das|es] (stimmt|passt) (exakt|haargenau)':
      'das ist eine Punktlandung',
    '[<iCall>|<suspect>] [<thereAre>|das sind] <exactly> <aBid>': 'genau drei Vieren',
    '([<suspect>] (es|das) sind <exactly>|exakt) so viele|<exactly> so viele sind es':
      'es sind genau so viele',
    '<suspect> dass (es <exactly> <soMany> (sind|gibt)|<theBid> <exactly> (stimmt|passt))':
      'ich wette, dass es genau stimmt',
    '((<iCall>|<suspect>) [es sind] <exactly>|(es|das) sind (exakt|ganz genau|haargenau)) {number} $|<suspect> <they> (hat|hast) <exactly> recht':
      'ich wette, es sind genau drei',
    '<aBid> (<exact>|<spotOn>|ganz genau|auf den punkt)': 'drei Vieren, ganz genau',
    '[es sind] <exactly> [{number}|<soMany>] [sind es] <noMoreNoLess>':
      'genau drei, nicht mehr und nicht weniger',
    '<noMoreNoLess> [das] (<exactly> [{number}]|<spotOn>)|[das] <spotOn> (<noMoreNoLess>|{character})':
      'stimmt genau, Krähe',
    '(nicht|kein) (lüge|lügner) sondern (<exact>|<exactly>)': 'nicht Lüge, sondern genau',
    '~ calzone': 'Calzone',
  },
  calzaOrYes: {
    '~ [das] <spotOn>|einmal genau|haargenau|punktgenau|volltreffer|auf den punkt [genau]|^ genau $':
      'stimmt genau',
  },
};

export const partsOfMoves: Readonly<Record<keyof typeof PARTS_OF_MOVES, Templates>> = {
  takeBack: {
    '[<please>|mach] [<myMove>] rückgängig [machen]|undo': 'rückgängig',
    '[<please>] [<myMove>] (zurücknehmen|zurückziehen|widerrufen)': 'kann ich das zurücknehmen',
    '((nimm|mach|ich nehme|ich ziehe) <myMove>|<myMove> (nehme|ziehe) ich) zurück':
      'nimm das zurück',
    '[ein] (schritt|zug|gebot) zurück|^ zurück $|kommando zurück|streich <myMove>':
      'einen Zug zurück',
    '[<please>] mein [letztes] (gebot|ansage) (ändern|korrigieren)': 'mein Gebot ändern',
    '<misheard> [zurück]|falsches gebot|das war (ein (versehen|versprecher)|nicht (mein gebot|gemeint))':
      'du hast mich falsch verstanden',
    '[das|so] (habe ich [das] (nicht|nie) (gesagt|gemeint|geboten)|(wollte|meinte) ich nicht [<say>])':
      'das habe ich nicht gesagt',
    'ich habe (nicht|nie|kein) (das|lüge|lügner|<exact>|<aBid>) (gesagt|geboten|gerufen)':
      'ich habe nie Lüge gesagt',
  },
  recount: {
    '<miscounted>|falsche (zählung|summe)': 'wir haben uns verzählt',
    '[<please>] (noch mal|noch einmal|neu) (zählen|nachzählen)|^ nachzählen $': 'noch mal zählen',
    '[die] zählung (ändern|korrigieren|neu starten|von vorn)': 'Zählung korrigieren',
  },
  byCup: {
    '[<please>|wir zählen] (becher für becher|einzeln|nach (bechern|farben)|der reihe nach) [zählen]':
      'Becher für Becher zählen',
  },
  shares: {
    '[{correction}] {owner} (habe|hat|zähle|zählt) <count> [<more>]': 'Rot hat eine',
    '[{correction}] (bei|von) {owner} [(sind|ist|liegen|liegt) [es]] <count> [<more>]':
      'bei Blau sind es zwei',
    '[{correction}] {owner} ({number}|{none}|{one})': 'Blau zwei',
    '[{correction}] [wir haben|(es|das) sind] <count> <more> [<more>] [<more>] [<more>] [<more>]':
      'zwei plus eins',
    '^ (und|plus|dazu) ({number}|{one}) <face>': 'und drei Asse',
  },
  pastShares: {
    '[{correction}] ({owner} hatte|bei {owner} waren es) <count> [<more>]': 'ich hatte eine',
  },
  equalShares: {
    '[{correction}] {owner} [{owner}] und {owner} haben (je|jeweils|beide) <count>':
      'Rot und Blau haben je eine',
    '[{correction}] <count> (bei|für|von) {owner}': 'zwei bei Rot',
  },
  myShare: {
    '[{correction}] (<count> (hier|habe ich|(in|unter) meinem becher)|(hier|habe) <count>)':
      'hier keine',
  },
  nobodyHas: {
    '(niemand|keiner) [von uns] hat (ein|welche|eins|was) [<face>]|^ niemand $': 'niemand hat eine',
  },
  noOne: {},
  number: {
    '[<say>|(ich|wir) (sage|biete)|{mover} sagt] ({number} [stück]|{none} $)|^ {one} $': 'fünf',
  },
  correctedNumber: { '{correction} ([nur] ({number}|{none}|{one})|{no} <face>)': 'nein, drei' },
  makeIt: {
    '({declaring}|mach|erhöhe|gehe) [die anzahl] <onto> {number} [<prefix>]': 'mach fünf draus',
  },
  ofThem: { '[<lead>] {number} (davon|von denen)': 'fünf davon' },
  total: {
    '(wir (haben|zählen|kommen auf)|(es|das) (sind|ist|gibt|macht)|macht) [<together>] <count>':
      'wir haben drei',
    '<together> [haben wir|sind es] <count>|[wir haben|es sind] <count> <together>':
      'zusammen vier',
    '{no} <face>|gar {none}|(nur|bloß) ({number}|{one})|{number} treffer|die summe ist <count>':
      'keine Fünfer',
  },
  correctedTotal: {
    '{correction} (wir haben|(es|das|da) (sind|ist|gibt)|<together>) <count> [dabei|<together>]':
      'nein, wir haben vier',
    '{correction} {none} [von uns] hat (ein|welche|eins|was) [<face>]': 'nein, niemand hat eine',
    '[{correction}] (wir hatten|es gab|(es|das|die summe|die zählung) war) <count>':
      'es waren vier',
    '((ändere|korrigiere) die (zählung|summe) auf|<miscounted> [es (waren|sind)|wir haben]) <count>':
      'falsch gezählt, es waren zwei',
  },
  face: {
    '[{correction}] [<lead>|die|mit] {faces} [{instead}]': 'Fünfen',
    '^ (die|augenzahl) {oneFace} $|^ [<says>] {misheardFaces} $': 'die Fünf',
  },
  someFaces: { '[<lead>] (?|ein paar|einige|mehrere) <face>': '? Fünfen' },
  oddFace: {
    '[<lead>] {number} [mal die] ({nearFaces}|nullen|siebenen|sieben|neunen|neun|zehnen|zehner)':
      'sechs Siebener',
  },
  lowestRaise: {
    '<lead> [das|die] ((niedrigste|kleinste|nächsthöhere) [mögliche] (gebot|erhöhung)|minimum|mindestgebot)':
      'ich nehme das kleinste Gebot',
    '[ich] erhöhe (minimal|so wenig wie möglich)': 'ich erhöhe minimal',
  },
  raise: {
    '[<iWill>|ich] (erhöhen|überbieten|höher gehen)|ich (biete [mehr]|gehe (höher|hoch|drüber))|höher':
      'ich erhöhe',
    'ich glaube (<toThem> [das]|das|es)|[das] glaube ich [<toThem>]|ich zweifle [das] nicht [an]':
      'ich glaube dir',
    '<lying> nicht|<they> (sagt|sagst) die wahrheit|ich glaube nicht dass <they> (<lies>|<youLie>)':
      'du lügst nicht',
  },
  pass: { '[ich|<please>] (passe|aussetzen)|ich (setze aus|schiebe)|kein gebot': 'ich passe' },
  thatsAll: {
    'das (ist|war|sind) (alles|alle)|^ das war es $|mehr (haben wir|gibt es) nicht':
      'das sind alle',
  },
  quizOrCall: {
    '<lying> (oder|vielleicht)|(vielleicht|wahrscheinlich) (<lies>|<youLie>) <they>':
      'du bluffst doch, oder',
  },
};
