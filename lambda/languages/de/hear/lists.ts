import type { Pattern } from '../../hearing/patterns';

/** The words that templates share. A verb stands for its forms with "ich" and "wir" as well. */
export const lists: Readonly<Record<string, Pattern>> = {
  /** The speaker as a subject starts a new clause, so a negation just before it ended the last. */
  i: '[nicht [mehr]|nichts|nie] (ich|wir)',
  they: 'er|sie|der|die|du|ihr|{character}|{colour}|<elder>',
  elder: 'mama|papa|oma|opa|mutti|vati|mami|papi',
  toThem: 'dir|ihm|ihr|euch|ihnen|der|dem|{character}|{colour}',
  their: 'dein|sein|ihr|euer|eure|euren|{character}|{colour}',
  aBit: '[ein] bisschen|etwas|ein wenig|viel|ein tick|deutlich',
  /** The verb follows, at the end of the sentence. */
  iWill: `
    <i> (will|möchte|werde|muss|würde|tät)|wir (wollen|möchten|werden|müssen)|(lass|lasst) (mich|uns)
    (dann|da|jetzt) (will|möchte|werde|muss|würde) ich`,
  please: `
    (kannst|könntest|würdest|magst) du|(können|könnten|wollen|sollen) wir|(kann|könnte|darf) ich
    (lass|lasst) (uns|mich)|(ich|wir) (will|wollen|möchte|würde|mag|hätte gern)|kann man
    (jetzt|dann|heute) ((will|möchte|würde|hätte) ich|(wollen|möchten) wir)
    du (kannst|darfst|sollst)|wir (sollten|können)|zeit (für|zum)`,

  say: `
    biete|sage|tippe|behaupte|wette|schätze|erhöhe|eröffne|überbiete|melde|steigere|kontere|rufe
    verkünde|vermute|ansagen|toppe|calle`,
  go: `
    gehe|nehme|mache|setze|versuche|probiere|riskiere|wage|fange|starte|beginne|lege|bleibe|wechsle
    steige|wähle|haue|packe|springe|entscheide|schlage|nenne|rate|bluffe|lüge|halbiere|anfangen|einsteigen
    antworte|rechne|ziehe|pokere|zocke|verdopple|werfe|schwenke|kontern|rauskommen`,
  myCall: 'gebot|ansage|tipp|zug|antwort|angebot|eröffnung|eröffnungsgebot',
  /** What may stand between the verb and the move. */
  manner: `
    also|es|mich|dich|dir|euch|das|das gebot|die runde|den anfang|{character}|mein glück|gleich|erst|dieses mal|nur|sogar|heute
    mutig|vorsichtig|frech|spontan|klein|bescheiden|blind|schnell
    hoch|rauf|höher|drüber|runter|weiter|zurück|rüber|vor|los|mit|dagegen|stattdessen|sicherheitshalber
    zum (anfang|start|einstieg)|auf (risiko|nummer sicher|gut glück)|aus dem bauch [heraus|raus]`,
  onto: '[<manner>] [<manner>] [<manner>] [[um] auf|mit|zu|zum|bei|für|für das|bis|(an|ein|nach) mit]',
  says: `
    {declaring} <onto> [und (<say>|<go>) <onto>]|(biete|erhöhe|tippe|eröffne|würde sagen) <onto>
    {mover} [sagt|bietet|hier|erhöht auf|geht auf]|[neues|nächstes] (gebot|ansage)|erhöhung auf`,
  lead: `
    <says> [<thereAre>]|[<suspect>] <thereAre>|<suspect> [das sind|wir haben]|für mich|dann (wären das|gibt es)|es werden
    (sage|nimm|nehme|mach|versuche|probiere|riskiere|setze) [daraus|draus] <onto>|<go> [<manner>] (auf|mit|bei)
    (hoch|rauf|weiter|runter|zurück|rüber|her) (auf|mit|zu)|wie wäre es mit|zeit für|ich hätte gern|gib mir
    ich lege (ein|eins|was) drauf [mit|und sage]|ich (bin|wäre) (bei|für|dabei mit)|ich bitte um
    dann (sind|wären) wir bei|ich (erlaube|gestatte|gönne) mir|mein wahl fällt auf
    (mir (bleibt|bleiben)|(bleibt|bleiben) mir) (nur|bloß|nichts [anderes] übrig als)
    (notier|notiere|schreib|trag) [mir|mich|für mich] [ein] [mit]|weiter mit|bleiben wir bei
    (ich halte|halte ich) [dagegen] mit|[ich gehe] von <aBid> [gehe ich] auf|fang [wir] an mit
    (weiter|los) geht es mit|was (haltet ihr|hältst du|sagt ihr|sagst du) (von|zu)|(ich komme|komme ich) [raus] (mit|auf)`,
  thereAre: `
    (es|da|hier|<onTable>) (sind|gibt|liegen|ist|liegt) [es] [<onTable>]
    dann (sind|gibt) es|(das sind|wir haben) (bestimmt|sicher|garantiert|locker|mindestens)`,
  forSure: 'da|sicher|bestimmt|locker|garantiert|mindestens|auf jeden fall',
  must: 'müssen|müssten|werden|sollten|dürften',
  onTable: 'auf dem tisch|am tisch|im spiel|unter den bechern|insgesamt|drin|drunter',
  bid: `
    [<least>] {number} [<flourish>|stück|mal] {faces}
    [<least>] ({number} mal|{one}) (die|das|den) [zahl|augenzahl] <face>
    {number} [würfel|stück] (mit|zeigen|von (der|den)) [der|ein|einer|die|den] [augenzahl] <face> [augen|drauf]`,
  /** After a verb of bidding, bare numbers and "eine Sechs" are bids too. */
  plainBid: '<bid>|[<least>] ({number} [mal]|{one}) [<flourish>] <face>',
  face: '{faces}|{oneFace}',
  /** Verbs that make a bid beside them part of some other statement. */
  verb: `
    <holds>|bist|wird|werden|würde|kann|kannst|können|könnt|will|muss|musst|müsst|soll|darf|geht|ginge
    kommt|kommen|klingt|klingen`,
  /** Those that do so from in front too. The others as often end the clause before: "wenn es sein muss". */
  holds: `
    ist|sind|war|hat|hast|habe|habt|gibt|reicht|reichen|fehlen|steht|stehen|brauche|braucht|kriege
    sehe|sieht`,
  least: 'mindestens|wenigstens|minimum|ganze|satte|glatte|stolze|schlappe|nur',
  flourish: `
    schöne|kleine|fette|dicke|lumpige|läppische|schlappe|satte|stolze|verdammte|hübsche|süße|feine
    ehrliche|bescheidene|mickrige|saftige|freche`,
  /** What a separable verb leaves at the end. */
  prefix:
    'zu <say>|an|hoch|rauf|runter|ein|los|weiter|vor|nach|raus|dagegen|rein|draus|auf|rüber|hin|um|fest|in den raum|ins rennen',
  /** Any bid, where it is only spoken of. */
  aBid: '{number} [mal] [die] (<face>|{misheardFaces})|{one} [die] <face>',
  aMove: '<aBid>|<aLie>|<liar>|<exact>|anzweifeln|zweifel|aufdecken|dudo',
  aSetting: `
    {level}|{ruleSet}|{feature}|{number}|<bots>|<tour>|<daily>|<club>|revanche|neustart|übungsrunde
    (neues|kurzes|schnelles|langes|andere|echte) {name}`,
  slip: `
    [ach|oh|oder] (nein|quatsch|schmarrn|blödsinn)|korrigiere|sorry|halt stopp|stopp|ups|hoppla|entschuldigung|entschuldige|pardon
    verzeihung|falsch|tut mir leid|moment|warte|beziehungsweise`,
  regret: '<slip> [<slip>] [<slip>]',
  misheard: `
    [du hast|(da|das) hast du] [mich|das|mein gebot] (falsch (verstanden|gehört)|missverstanden)
    (du hast|da hast du) dich verhört|verhört|ich habe mich (versprochen|vertan|geirrt)`,
  myMove: 'das|es|(mein|das|den|die) [letzte] (gebot|zug|ansage)',
  step: `
    [um|noch] ({number} [würfel]|{one} [würfel|<face>]) (mehr|höher|drauf|rauf|hoch|drüber|obendrauf|zusätzlich)
    noch ({number}|{one}) dazu|plus ({number}|{one}) [würfel]|{number} {faces} (mehr|obendrauf)`,
  same: '[die|bei der|von der] (gleiche|selbe|dieselbe)',

  rotten: `
    glatte|dreiste|freche|fette|dicke|faustdicke|eiskalte|totale|alte|elende|miese|kleine|große|voll
    verdammte|klare|reine|absolute|eindeutige|blanke|olle|oller|riesige|völliger|komplett|alles|nur`,
  liar: `
    [<rotten>] [<rotten>] (lügner|lügnerin|lügenbold|lügenbaron|lügenbeutel|lügenmaul|lügenkrähe)
    [<rotten>] [<rotten>] (schwindler|schwindlerin|bluffer|flunkerer)`,
  aLie: '[ein] [<rotten>] [<rotten>] (lüge|bluff|schwindel|<untrue>)',
  untrue: 'gelogen|geflunkert|geblufft|geschwindelt|[erstunken und] erlogen',
  youLie: 'lügst|bluffst|flunkerst|schwindelst',
  lies: 'lügt|blufft|flunkert|schwindelt',
  lying:
    '(du <youLie>|<they> <lies>|sie (lügen|bluffen)) [nur|wie gedruckt|(mich|uns) an|dass sich die balken biegen]',
  suspect: `
    [ich] (glaube|denke|schätze|wette|behaupte|vermute|tippe)|ich (meine|sage|weiß|würde sagen)
    ich bin [mir] [ziemlich|sehr] (sicher|überzeugt)|mein (bauch|gefühl|bauchgefühl|riecher|nase|instinkt) sagt [mir]`,
  theBid: `
    das|es|(das|die|den|dem|dies|<their>) [letzte] (gebot|ansage|behauptung) [(von|der|des) <they>]
    [die|den|<their>] <aBid>|(die|<their>) {faces}|{character}`,
  never: `
    [absolut|beim besten willen|im leben] nicht [mehr]|<noWay>|nie|kein (wort|stück|bisschen|sekunde|meter)`,
  noWay: 'niemals|nie im leben|nie und nimmer|im leben nicht|auf keinen fall',
  soMany: '[die] <aBid>|so viele [{faces}]',
  iCall: `
    {declaring} <onto>|{mover} (sagt|ruft)|ich (bin für [das]|schreie|schrei)|zeit (für|zum)
    (mir bleibt|bleibt [mir]) nur|(sage|rufe|würde sagen)`,
  /** People exclaim these at anything. */
  scoff: `
    [das ist|so ein|was für ein] [<rotten>] (quatsch|blödsinn|unsinn|schwachsinn|käse|schmarrn)
    [das ist] (unmöglich|nicht wahr|ausgeschlossen|bullshit|unfug|[mir] [viel] zu hoch)
    [das] kann <never> (sein|stimmen)|[das] (passt|stimmt|geht sich) nie [aus]|wer es glaubt [wird selig]|du (spinnst|träumst)|träum weiter
    dass ich nicht lache|pustekuchen|denkste|[ich erhebe] einspruch|nicht dein ernst|das gibt es nicht`,
  showMe: `
    (zeig|zeigt) (her|mal|[mir|uns] was (du hast|ihr habt))|zeig $|(lass|lasst) sehen|beweis es
    herzeigen|vorzeigen|aufmachen [bitte] $|hoch damit|heb hoch|farbe bekennen|ich hebe auf
    ^ (butter bei die fische|showdown|call|lüften|würfel her|[das] kaufe ich nicht) $`,
  cups: '[alle] [die|den|dem|eure|euren|deinen] becher',
  exact: 'punktlandung|calza|exakt|spot on',
  exactly: `
    genau|exakt|haargenau|punktgenau|auf den (punkt|würfel) [genau]`,
  noMoreNoLess: '(nicht|kein) mehr [und] (nicht|kein) weniger',
  spotOn:
    '[ist] <exactly> (richtig|so viele|getroffen)|(stimmt|passt|stimmen|trifft es) (<exactly>|aufs haar)',

  count: '[nur|bloß|genau] ({number}|{none}|{one}) [<face>|davon|stück|treffer]',
  more: '(plus|und|aber) <count>',
  together: '[alle] zusammen|insgesamt|gemeinsam|im ganzen|in summe|mit (jokern|assen|einsen)',
  miscounted: `
    [(wir|ich) haben] [uns|mich] (verzählt|falsch gezählt)|(wir|ich) haben ein [würfel] übersehen
    (die|unsere) (zählung|zahl|summe) (ist falsch|war falsch|stimmt nicht)`,

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    ((wir|ich) spielen|spiel|(dann|jetzt) spielen wir|spielen wir (lieber|doch|mal|bitte)) [nur] [mit|auf|nach]
    (stell|wechsle|schalte|setz|ändere) [<dial>|es|um|zurück] (auf|zu|zum)`,
  /** The same, with its verb last. */
  toSet: 'spielen|starten|anfangen|stellen|wechseln|umstellen|umschalten|einstellen|ändern|setzen',
  /** Whatever may come before and after words that already name a setting. */
  asking: `
    <setUp>|<please> [mit|auf|zu|nach]|mach|gib mir|wir haben|mit|nach|auf|(ab (jetzt|sofort)|nächstes spiel) [mit]`,
  asked: '<toSet>|machen|haben|nehmen|um',
  dial: '<grade>|das spiel|die regeln|die gegner|die bots',
  grade: '[die|den|der|das] (stufe|schwierigkeit|schwierigkeitsgrad|schwierigkeitsstufe|level)',
  bots: 'gegner|bot|bots|computergegner|mitspieler|mitspielern',
  animals: 'tier|tiere|tieren|computer',
  rivals:
    '{character} [[und] {character}] [[und] {character}] [[und] {character}] [[und] {character}]',
  dice: '[nur] ({number}|{one}) (würfel|würfeln)',
  game: 'spiel|partie|match',
  turn: 'mach|schalte|stell|lass',
  talk: 'sprich|rede|spreche|lies|erzähl|quatsch|laber|plauder|redet|vorlesen',
  goTo: `
    <please> [zurück|weiter|rüber] [zu|zum|zur|mit|auf|an|in]|gib mir|zeit für
    [wir] (spiel|starte|öffne|beginne|mach) [wir] [weiter] [mit]
    [geh [wir]|wechsle|bring (mich|uns)] [zurück|weiter|rüber|auf|ab] (zu|zum|zur|mit|auf|an|in|ins)
    (zurück|rüber|ab) (zu|zum|zur|in|ins)`,
  toGo: `
    spielen|starten|machen|anfangen|beginnen|fortsetzen|weiterspielen|weitermachen|wechseln|gehen
    öffnen|zurück|wiederholen|weiter|probieren|versuchen`,
  tour: '[die|der|meine] (würfelreise|tour|tournee)',
  daily: `
    [das|dem|die|der|mein] [heutige] (tagesspiel|tagespartie|tagesrunde|tagesaufgabe|daily [deal])
    [das|dem|die|der] (<game>|runde|aufgabe|herausforderung) des tages
    [das|dem|die|der] (tägliche|heutige) (<game>|runde|herausforderung|aufgabe|challenge)`,
  wipe: 'lösche|vergiss|vergessen|entferne|zurücksetzen',
  scores:
    '[alle] (meine|die|unsere) (ergebnisse|siege|statistik|statistiken|bilanz|punkte|serie|wertung)',
  data: '[alle] meine [gespeicherten] (daten|spielstände|spielstand|fortschritt|profil)|alles über mich',
  everyone:
    '^ alle|alle (spieler|personen|profile|$)|(alle|die) daten (von allen|aller)|den ganzen haushalt',
  club: '[ein|den|dem|der|mein|unser|dies] [neuer|eigener] club [(von|für|mit) [die|unser|mein] (<kin>|{name})|<kin>]|{name} club',
  kin: `
    (mein|unser) (neffe|neffen|nichte|kollege|kollegin|cousin|cousine|tante|onkel)
    (mein|unser) [kleine|große|beste] (frau|mann|sohn|tochter|kind|freund|freundin|bruder|schwester)
    mein (mutter|vater|<elder>|enkel|enkelin|partner|partnerin|mitbewohner|mitbewohnerin|bruders)
    (jemand|jemanden|jemandem|wer) (anderes|anders|neues)`,
  person: '[ein] [neuer|weiterer|anderer] (spieler|person|profil|benutzer|nutzer)',
};
