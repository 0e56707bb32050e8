import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

export const REQUEST_LISTS: Readonly<Record<string, Pattern>> = {
  goTo: `
    <please> [zurück|weiter|wieder] [zu|zum|zur|mit|auf|an|in]|(spiel|starte|öffne|beginne|mach|spielen wir|wir spielen|machen wir|gib mir|zeit für) [weiter] [mit]
    [geh|gehen wir|wechsle|wechsel|bring (mich|uns)] [zurück|weiter|wieder|auf|ab] (zu|zum|zur|mit|auf|an|in)`,
  toGo: 'spielen|starten|machen|anfangen|beginnen|fortsetzen|weiterspielen|weitermachen|wechseln|gehen|öffnen|zurück|wiederholen|weiter',
  tour: '[die|der|meine] (würfelreise|würfel reise|reise|tour|tournee|turnier)',
  daily: `
    [das|dem|die|der|den|mein] [heutige] (tagesspiel|tages spiel|tagespartie|tagesrunde|tagesaufgabe|tageswurf|tagesrätsel|tagesduell|tagesdeal|tageschallenge|tagesherausforderung|daily [deal])
    [das|dem|die|der|den] ((spiel|partie|runde|wurf|aufgabe|herausforderung) des tages|(tägliche|heutige) (spiel|partie|runde|herausforderung|aufgabe|deal|challenge))`,
  wipe: 'lösche|vergiss|entferne',
  toWipe: 'löschen|vergessen|entfernen|zurücksetzen',
  scores:
    '[alle] (meine|die|unsere) (ergebnisse|siege|statistik|statistiken|bilanz|punkte|serie)|den [heutigen] stand',
  data: '[alle] meine [gespeicherten] (daten|spielstände|spielstand|fortschritt|profil)|alle daten|alles über mich',
  myMove: 'das|es|(mein|das|den|die) [letzte] (gebot|zug|ansage)',
  unit: tagged('unit', {
    1: 'sekunde|sekunden|sekündchen|moment|momentchen|augenblick',
    60: 'minute|minuten|minütchen',
    3600: 'stunde|stunden',
  }),
  while: '(<quantity>|ein|ne) [kleinen|kurzen] <unit>|ein paar sekunden|(ein|ne) halbe minute',
  longWhile: 'ein paar minuten|(ein|ne) (halbe stunde|viertelstunde|weile)',
  later:
    'später|morgen|nachher|ein andermal|ein anderes mal|nach dem (essen|abendessen)|heute abend',
  yes: `
    ja|okay|klar|na klar|alles klar|sicher|natürlich|gern|sehr gern|richtig|korrekt|stimmt|in ordnung|einverstanden|gut|na gut|passt|unbedingt|selbstverständlich|freilich|logisch|^ doch $
    auf jeden fall|warum nicht|von mir aus|meinetwegen|mach (das|es)|tu (das|es)|klingt gut|gute idee|[ja] genau|das (stimmt|passt|ist richtig|meine ich|meinte ich)|so ist es
    (habe|will|bin|möchte|kenne) ich $|(haben|wollen) wir $|[schon] (oft|öfter|öfters|mehrmals|ein paar mal)|ich (denke|glaube) schon|ich bin sicher|bestätigen`,
  no: `
    (nein|ne) [danke]|(lieber|besser|eher|jetzt|noch|heute|doch|bitte|natürlich|gar|eigentlich|leider|bloß) nicht
    nicht (jetzt|heute|wirklich|nötig|richtig)|noch nie [gespielt]|falsch|das ist falsch
    (habe|will|möchte|kenne) ich nicht $|ich (will|möchte) nicht $|vergiss es|lass (es|das|mal|gut sein) [so|sein|bleiben]|weder noch|vielleicht später|keine lust|kein bedarf|schon gut`,
};

/** In order of weight: "okay, ich gebe auf" resigns. */
export const REQUESTS: readonly Rule[] = [
  [
    'takeBack',
    `
    [<please>|mach] [<myMove>] rückgängig [machen] {plain}|[<please>] [<myMove>] (zurücknehmen|zurückziehen|widerrufen) {plain}
    (nimm|mach|ich nehme|ich ziehe) <myMove> [wieder] zurück {plain}
    <myMove> (nehme|ziehe) ich zurück {plain}|[ein] (schritt|zug) zurück|zurück $|streich das|kommando zurück|undo
    [<please>] (mein|das) [letztes] (gebot|ansage) (ändern|korrigieren) {distinct}
    (du hast|da hast du|das hast du) [mich|das|mein gebot] (falsch (verstanden|gehört)|missverstanden) {plain}|(du hast|da hast du) dich verhört {plain}
    falsch verstanden|falsches gebot {distinct}
    [das|so] (habe ich [das] (nicht|nie|gar nicht) (gesagt|gemeint|geboten|gewollt)|(wollte|meinte) ich [das] [gar] nicht [sagen|bieten]|war nicht (mein gebot|gemeint)) {plain}
    ich habe [gar] (nicht|nie) (lüge|<aBid>) (gesagt|geboten|gerufen)|ich habe mich (versprochen|vertan|geirrt)|das war ein (versehen|fehler|versprecher)`,
  ],
  ['forget', '(<wipe> <scores>|[<please>] <scores> <toWipe>|setz <scores> zurück) {distinct}'],
  [
    'erase',
    '<wipe> (<data>)|[<please>] (<data>|daten) <toWipe>|vergiss mich|^ (lösche alles|alles löschen) $',
  ],
  [
    'resign',
    `ich (gebe|gib) [das spiel|die partie|dieses spiel] auf !<the>|[<please>] [das spiel|die partie|spiel] aufgeben|ich (kapituliere|ergebe mich|(gebe|geb) mich geschlagen) {plain}|wir geben auf|(die|das|diese) <game> (schenke|schenk) ich (her|ab|dir|euch)|ich (schenke|schenk) [die partie|das spiel] (ab|her)
    ich (werfe|werf|schmeiße|schmeiß) (das handtuch|hin)|(du hast|ihr habt) gewonnen|[<please>] (dieses|das|die) <game> abbrechen|spiel abbrechen|brich das spiel ab`,
  ],
  [
    'switch',
    tagged('to', {
      daily: '<goTo> <daily> [<toGo>] {plain}|<daily> [<toGo>]',
      tour: `<goTo> <tour> [<toGo>] {plain}|[die] (würfelreise|würfel reise|tour) [<toGo>]|<tour> <toGo>|setz <tour> fort|[<goTo>] [den|der] nächster tisch [<toGo>]
        <goTo> tisch [nummer] #table [<toGo>]|^ tisch [nummer] #table [<toGo>] $|(diesen|den) tisch (wiederholen|noch mal spielen)`,
      own: `<goTo> (mein [eigenes|normales|altes]|[das|dem] (eigenen|normalen)) (spiel|partie) [<toGo>] {distinct}|mein [eigenes] spiel [<toGo>]
        (<tour>|<daily>) verlassen|(verlass|verlasse) (<tour>|<daily>)|<please> [wieder] allein spielen`,
      real: '(zurück|weiter) (zu|zum|mit) ([den] echten würfeln|unserem spiel|spiel mit [den] echten würfeln|familienspiel)|unser spiel (fortsetzen|weiterspielen)',
    }),
  ],
  [
    'leave',
    `(<colour>|jemand|einer von uns) (hört auf|steigt aus|geht (ins bett|schlafen|nach hause|heim|$)|muss (los|gehen|weg|ins bett)|ist (weg|gegangen|im bett|ausgestiegen)|(spielt|macht) nicht mehr mit|(will|mag) nicht mehr [mitspielen]|verlässt (den tisch|das spiel|uns)|hat (aufgehört|keine lust mehr)) {plain}
    (ohne|entferne) <colour>|nimm <colour> (raus|aus dem spiel)|<colour> (entfernen|rausnehmen)`,
  ],
  [
    'join',
    `(<colour>|[noch] jemand|noch (einer|ein (spieler|person))|ein neuer spieler) ((spielt|macht) [wieder] mit|(will|möchte) [wieder] (mitspielen|mitmachen)|kommt dazu|steigt [wieder] ein|ist (wieder da|dabei|zurück)) {plain}
    (<colour>|[ein] (spieler|person)) (hinzufügen|dazunehmen)|(nimm|hol) <colour> dazu|wir sind (einer|eine person) mehr`,
  ],
];

/** These give way to a setting or half a bid in the same breath. */
export const LIGHT_REQUESTS: readonly Rule[] = [
  [
    'stop',
    `stopp|[<please>] [das spiel|spiel|lügenwürfel] (aufhören|beenden|schließen|stoppen|verlassen)|(beende|schließe|stoppe) [das spiel|lügenwürfel]|abbrechen|abbruch|^ (aus|ende|schluss|ruhe|genug) $
    hör auf|(ich höre|wir hören|hören wir) auf|[ich mache|wir machen|machen wir] (schluss|feierabend)|(mir|es|das) reicht [es]
    ich (habe (genug|keine lust mehr)|(mag|will) nicht mehr [spielen])|sei still|startseite`,
  ],
  [
    'start',
    `los [geht es]|auf geht es|leg los|fang an|(fangen wir|wir fangen) an|[<please>] (spielen|anfangen|loslegen|starten|beginnen|würfeln)|start|(starte|beginne) [das spiel]|spiel starten|spielen wir|^ würfle $|[noch] ein [neuer] versuch|(noch mal|noch einmal) versuchen
    (ich bin|wir sind) bereit|^ bereit $|wie (immer|letztes mal|gehabt)
    [<please>] [das|die (übung|übungsrunde|regeln|einführung|erklärung|geschichte)] überspringen
    (überspring|überspringe) [das|die (übung|übungsrunde|regeln|einführung)]
    ich (kenne (die regeln|das spiel|das)|weiß wie (es|das) geht)|(ich habe|wir haben) (das|es) schon gespielt`,
  ],
  [
    'resume',
    '[<please>] (weiter|weitermachen|weiterspielen|fortsetzen|fortfahren|weiter (machen|spielen))|(mach|spiel|machen wir|spielen wir|wir spielen|wir machen) weiter|weiter (geht es|im text)|[es] kann weitergehen|[ich] bin (so weit|fertig|da)|da bin ich [wieder]',
  ],
  [
    'repeat',
    '^ [wie|hä|was] (was|hä|wie|bitte was|wie bitte|bitte|noch mal|noch einmal|entschuldigung) $',
  ],
  [
    'wait',
    '[nur|noch] <while> [noch|geduld]|^ (warte|warten|wartet|moment|momentchen|augenblick|sekunde|gleich|halt) [kurz] $',
  ],
  ['no', '<no>'],
  ['yes', '<yes>'],
];

/** Ways to leave the table or come back to it, which cost nothing if misheard. */
export const INTERRUPTIONS: readonly Rule[] = [
  [
    'stepOut',
    `timer|wecker|eieruhr|einkaufsliste|einkaufszettel|erinnere mich (an|in|um|daran)|wie (spät|viel uhr) ist es|wie (ist|wird) das wetter|lautstärke|^ [alexa] [mach] [<aBit>] (lauter|leiser) $
    (spiel|spiele|mach|schalte) ... (musik|radio|nachrichten|lied|podcast|playlist|spotify)
    (licht|lampe|lampen|heizung|fernseher|radio|musik) [im *] (an|aus|ein|einschalten|ausschalten|anmachen|ausmachen|lauter|leiser|dimmen|heller|dunkler)`,
  ],
  [
    'stop',
    `tschüs|auf (wiedersehen|wiederhören)|gute nacht|bis (morgen|später|bald|dann|nachher|zum nächsten mal) <end>|mach es gut|ade|adieu|pfiat di
    (ich muss|wir müssen) [leider] (los|weg|gehen|aufhören|schluss machen|ins bett) <end>
    (spielen|machen|spiele|mache) [wir|ich] <later> (weiter|zu ende|fertig)|<later> (weiterspielen|weitermachen|weiter|geht es weiter)
    (schluss|genug|reicht [es|mir]|war es|aufhören|fertig) für heute|für heute (reicht|ist schluss|genug|aufhören|schluss)|[das] essen ist fertig
    genug gespielt|wir essen [jetzt] $|^ aus jetzt|spiel (beenden|speichern|aus)|speichern und (beenden|aufhören)|nicht mehr (spielen|weiterspielen)
    keine lust mehr`,
  ],
  ['pause', 'pause|pausieren|pausiere|unterbrechen|(gib (mir|uns)|warte|ich brauche) <longWhile>'],
  [
    'resume',
    `(bin|sind) [ich|wir] (wieder da|zurück|wieder hier)|^ wieder da|wo (waren wir|war ich|sind wir stehen|sind wir stehengeblieben)|was habe ich verpasst|zurück (zum|ins) spiel|bring mich auf den [neuesten] stand|zusammenfassung|fass ... zusammen
    (können|kann|lass uns) [wir|es] (weitermachen|weiterspielen|weitergehen|weiter)|weiter geht es|(pack|packen) (mal|wir) es|(spielen|machen) wir weiter $
    (wir können|kann) (weiter|weitermachen|weiterspielen) $|(spiel|partie) fortsetzen`,
  ],
  [
    'wait',
    `(gib (mir|uns)|warte|wartet|ich brauche|lass mir|nur|in) <while>|^ [alexa|oh|okay|halt|stopp|nein|ach|du] (warte|wartet|moment|momentchen|augenblick|sekunde)|(ein|kleinen) (moment|augenblick)|(kurz|bitte|mal) warten
    lass mich [kurz|erst] (überlegen|nachdenken|denken|rechnen)|ich (überlege|denke [kurz] nach|muss [kurz|erst] (überlegen|nachdenken|rechnen))
    (bin|komme) gleich (wieder|zurück|so weit|da)|ich muss (kurz|schnell|eben)|bin kurz
    es (klingelt|hat geklingelt)|(telefon|handy) klingelt|jemand [ist] an der tür|(brauche|gib mir) [kurz|etwas|mehr|ein bisschen] (zeit|bedenkzeit)
    noch nicht so weit|hände (voll|waschen)|(an den|nasse|klebrige|dreckige) (händen|hände|fingern|finger)|^ gleich ich|nicht so (hastig|eilig)`,
  ],
];

export const CHAT: Rule = [
  'chat',
  `${tagged('chat', {
    thanks: 'danke|dankeschön|(vielen|besten|herzlichen|tausend) dank|merci',
    praise: `(gut|stark|schön|super|klasse|toll|clever|sauber) (gespielt|gemacht|geblufft|geflunkert|gelogen)|(guter|starker|schöner|kluger|schönes) (zug|bluff|spiel)|respekt|bravo|hut ab|chapeau|alle achtung|glückwunsch|gratuliere
      nicht (schlecht|übel)|du bist [sehr|richtig|zu] (gut|schlau|klug|clever|lustig|witzig|toll|super|süß)|ich mag (dich|das spiel)|macht [richtig] spaß`,
    taunt: `dich (kriege|krieg|mache|schlage|erwische) ich|ich (kriege|krieg|mache|schlage|erwische) (dich|euch)|na warte|zieh dich warm an|nimm das|ätsch|pech gehabt|selber schuld|geschieht dir recht|du (verlierst|wirst verlieren|gehst unter|nervst|schummelst|hast keine chance)
      du bist [so|ein] (doof|blöd|gemein|fies|frech|erledigt|fällig|nervig)|(blöde|blöder|doofe|doofer|dumme|dummer|freche|olle) (<character>|vogel)
      halt (den schnabel|die klappe)|angeber|angsthase|netter versuch|ich hasse dich|^ (ha|haha|erwischt)`,
    greeting:
      '^ [na|oh] (hallo|hi|hey|huhu|moin|servus|grüezi|grüß (dich|euch|gott)|guten (morgen|tag|abend)) (<end>|zusammen|leute|ihr|alle)|wie geht es (dir|euch|$)|viel glück',
  })} [&<character>]`,
];
