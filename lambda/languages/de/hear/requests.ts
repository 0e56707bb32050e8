import type { Templates } from '../../hearing/grammar';
import type { CLUB, GAMES, HOUSEHOLD, REPLIES } from '../../hearing/meanings/requests';

export const games: Readonly<Record<keyof typeof GAMES, Templates>> = {
  eraseEveryone: { '<wipe> <everyone>|[<please>] <everyone> <wipe>': 'alle löschen' },
  erase: {
    '<wipe> <data>|[<please>] (<data>|[alle] daten) <wipe>': 'lösche meine Daten',
    'vergiss mich|^ (lösche (alles|alle daten)|alles löschen) $': 'vergiss mich',
  },
  forget: {
    '<wipe> <scores>|[<please>] <scores> <wipe>|setz <scores> zurück': 'vergiss meine Ergebnisse',
    '<wipe> den [heutigen] stand|den [heutigen] stand <wipe>': 'lösche den heutigen Stand',
  },
  resign: {
    '<i> gebe [es|(das|die|dies) <game>] auf|[<please>] [[das|die|dies] <game>] aufgeben':
      'ich gebe auf',
    '[ich] kapituliere|ich (ergebe mich|gebe mich geschlagen|(werfe|schmeiße) (das handtuch|hin))':
      'ich kapituliere',
    '(ich schenke (die|das|dies) <game>|(die|das|dies) <game> schenke ich) (her|ab|dir|euch)':
      'die Partie schenke ich her',
    '(du hast|ihr habt) gewonnen|[<please>] [dies|das|die] <game> abbrechen|brich das spiel ab':
      'Spiel abbrechen',
  },
  daily: { '[<goTo>] <daily> [<toGo>]': 'Tagesspiel' },
  tour: {
    '[<goTo>] <tour> [<toGo>]|<goTo> [die|der|meine] reise [<toGo>]|setz <tour> fort':
      'Würfelreise',
    '[die|meine] reise (fortsetzen|starten|spielen)': 'Reise fortsetzen',
    '<goTo> tisch [nummer] {number} [<toGo>]|^ tisch [nummer] {number} [<toGo>] $':
      'spiel Tisch drei',
    '[<goTo>] [den|der] (nächster|{ordinal}) tisch [<toGo>]': 'nächster Tisch',
    '[<please>] (diesen|den) tisch (wiederholen|noch mal spielen)': 'den Tisch wiederholen',
  },
  firstLap: {
    '[<goTo>] [tisch {number} (auf|in|von)] [die|der] erste (reise|würfelreise) [<toGo>]':
      'zurück zur ersten Reise',
  },
  secondLap: {
    '[<goTo>] [tisch {number} (auf|in|von)] [die|der] zweite (reise|würfelreise) [<toGo>]':
      'zweite Reise',
  },
  ownGame: {
    '[<goTo>] mein [eigenes|normales|altes] <game> [<toGo>]': 'zurück zu meinem Spiel',
    '<goTo> [das|dem] (eigenen|normalen) <game> [<toGo>]|<please> allein spielen':
      'zurück zum normalen Spiel',
    '[<please>] (<tour>|<daily>) verlassen|verlasse (<tour>|<daily>)': 'Würfelreise verlassen',
  },
  realGame: {
    '(zurück|weiter) (zu|zum|mit) ([spiel mit] [den] echten würfeln|unserem spiel|familienspiel)':
      'zurück zu den echten Würfeln',
    '[<please>] unser spiel (fortsetzen|weiterspielen)': 'unser Spiel fortsetzen',
  },
  teachAces: {
    '[<please>] (asse|dudo) (üben|lernen)|übung (zu|mit|für) [den|die] asse': 'Asse üben',
    'bring (mir|uns) [die|das mit den] (asse|dudo) bei': 'bring mir Dudo bei',
  },
  teach: {
    '(bring|bringst du) [es] (mir|uns) [es|das [spiel]|die regeln|skillname] [von (vorn|anfang an)] bei':
      'bring es mir bei',
    '[<please>] [es] (mir|uns) [es|das [spiel]|die regeln|skillname] beibringen':
      'kannst du mir das beibringen',
    '[<goTo>|machst du] [ein|die|das] (übungsrunde|proberunde|tutorial|einführung|lektion) [mit mir] [<toGo>]':
      'Übungsrunde',
    '<please> [erst] [das [spiel]|es|skillname] (lernen|üben)|^ [erst] (üben|übung) $|üb [das] mit mir':
      'ich möchte das Spiel lernen',
    '(zeig (mir|uns)|<please> (mir|uns) zeigen) wie (man [das] spielt|(das|es) [spiel] geht)':
      'zeig mir, wie man spielt',
    'erklär [es] (mir|uns) [es|das|alles] (schritt für schritt|von anfang an)':
      'erklär es mir Schritt für Schritt',
    'ich (habe (das|es) nie gespielt|bin (neu [hier]|anfänger)|(kenne|kann) das spiel nicht)':
      'ich habe das noch nie gespielt',
  },
  leave: {
    '({colour}|jemand|einer von uns) (hört auf|steigt aus|(spielt|macht) nicht mehr mit|will nicht mehr)':
      'Blau spielt nicht mehr mit',
    '{colour} ((geht|muss) (ins bett|schlafen|nach hause|heim)|muss (los|gehen|weg|aufhören)|geht $)':
      'Grün geht ins Bett',
    '{colour} (ist (weg|gegangen|im bett|ausgestiegen)|hat (aufgehört|keine lust mehr))':
      'Rot ist weg',
    '(ohne|entferne) {colour}|nimm {colour} (raus|aus dem spiel)|{colour} (entfernen|rausnehmen)':
      'nimm Blau raus',
    'ich (steige aus|spiele nicht mehr mit|mache nicht mehr mit)|^ ich gehe $': 'ich steige aus',
  },
  join: {
    '({colour}|[noch] jemand|noch (einer|<person>)) ((spielt|macht) mit|kommt dazu|steigt ein)':
      'Gelb spielt mit',
    '({colour}|[noch] jemand|noch (einer|<person>)) (will|möchte) (mitspielen|mitmachen)':
      'noch jemand will mitspielen',
    '{colour} (hinzufügen|ist (da|dabei|zurück))|(nimm|hol) {colour} dazu|wir sind einer mehr':
      'nimm Grün dazu',
  },
  open: {
    '[<goTo>|lade|frag|sag] skillname [<toGo>]': 'öffne Lügenwürfel',
  },
  start: {
    'los [geht es]|auf geht es|leg los|[wir] fangen [wir] an|start|[ich bin|wir sind] bereit':
      "los geht's",
    '[<please>] [das spiel] (spielen|anfangen|loslegen|starten|beginnen)|(starte|beginne) das spiel':
      'lass uns spielen',
    '[<please>] würfeln|würfle|spielen wir|spiel starten|wie (immer|letztes mal|gehabt)': 'würfeln',
    '[<please>] [das|die] [übung|übungsrunde|regeln|einführung|geschichte] überspringen':
      'überspringen',
    '(überspring|überspringe) [das|die (übung|übungsrunde|regeln|einführung)]': 'überspring das',
    'ich (kenne (die regeln|das spiel)|weiß wie (es|das) geht|habe (das|es) schon gespielt)':
      'ich kenne die Regeln',
  },
};

export const club: Readonly<Record<keyof typeof CLUB, Templates>> = {
  startClub: {
    '[<please>] <club> (gründen|erstellen|starten|eröffnen|anlegen|aufmachen|machen)':
      'Club gründen',
    '[wir|ich] (gründe|erstelle|starte|eröffne|mach) [wir|uns|mir] <club> [auf]|[ein] neuer club':
      'gründe einen Club',
  },
  joinClub: {
    '[<please>] [in] <club> (beitreten|eintreten) [[mit] [dem] [code] {digits}]':
      'Club beitreten 4 8 2 0 1 9 3 7',
    '[<please>] [<club>] [mit] [dem] [code] {digits} beitreten': 'dem Club 48201937 beitreten',
    '(tritt|[ich] trete) <club> [[mit] [dem] [code] {digits}] bei|^ beitreten $|(dem|da) (will|möchte|würde) ich beitreten':
      'tritt einem Club bei',
    '<please> (in|zu) <club> [rein|mitmachen]|<please> (in|im|bei|beim) <club> mitmachen':
      'ich will in den Club',
    'ich habe ein (code|clubcode|einladung|einladungscode)|code eingeben': 'ich habe einen Code',
    '[der|mein] (code|clubcode|club) [ist|lautet] {digits}':
      'der Code ist achtundvierzig zwanzig neunzehn siebenunddreißig',
  },
  leaveClub: {
    '[<please>] (<club> verlassen|aus <club> (austreten|raus|aussteigen))|[ich] verlasse <club>':
      'Club verlassen',
    '(tritt|ich trete|ich steige) aus <club> aus|(nimm|entferne) mich aus <club> [raus]':
      'ich trete aus dem Club aus',
    'melde mich (aus|von|vom|beim) <club> ab|[<please>] raus aus <club>|[ich] kündige [mein|den] club [mitgliedschaft]':
      'melde mich vom Club ab',
  },
  invite: {
    '[<please>] (jemanden|jemand|ein freund|freunde|<kin>) [(in|zum|zu) <club>] einladen':
      'einen Freund einladen',
    'lade (jemanden|jemand|ein freund|freunde|<kin>) (in|zum|zu) <club> ein':
      'lade jemanden in den Club ein',
    '[<please>|mach|erstelle|gib mir|ich brauche] [ein] neuer (code|clubcode|einladung) [erstellen|haben]':
      'neuer Code',
  },
  removeMember: {
    '(entferne|wirf|schmeiß|nimm) ({alias}|[ein] mitglied) [aus <club>] [raus]': 'entferne Pinguin',
    '[<please>] ({alias}|[ein] mitglied) [aus <club>] (entfernen|rauswerfen|rausschmeißen|werfen)':
      'Mitglied entfernen',
    '[<please>] (jemanden|jemand) aus <club> (entfernen|werfen)': 'jemanden aus dem Club werfen',
  },
  code: { '{digits}': '48 20 19 37' },
};

export const household: Readonly<Record<keyof typeof HOUSEHOLD, Templates>> = {
  callMe: {
    '(nenn mich|ich heiße|mein name ist) {name}|<please> mich {name} nennen|sag [ab (jetzt|sofort)] {name} zu mir':
      'nenn mich Alex',
    'ändere meinen namen [(in|zu|auf) {name}]|[<please>] [meinen] namen [(in|zu|auf) {name}] ändern':
      'ändere meinen Namen',
    '^ mein name $': 'mein Name',
  },
  addPerson: {
    '[<please>] (<person> [[namens|für] {name}]|<kin>) (hinzufügen|anlegen|erstellen|anmelden)':
      'Spieler hinzufügen',
    '(füge|leg|trag|melde) (<person> [[namens|für] {name}]|<kin> [{name}]) (hinzu|an|ein)':
      'füge einen Spieler namens Jörg hinzu',
    '(füge|leg|trag|melde|nimm) (<kin>|[<kin>|die|den] {name}) als <person> (hinzu|an|ein|auf|dazu)':
      'trag Uwe als Spieler ein',
    '[<please>] [<kin>|die|den] {name} als <person> (hinzufügen|anlegen)':
      'Lena als Spielerin hinzufügen',
    '[ein] neuer spieler [namens] [{name}]|jemand neues': 'neuer Spieler, José',
  },
  switchPerson: {
    '[<please>] [den|die|das] <person> wechseln|wechsle [den|die|das] <person>': 'Spieler wechseln',
    '(wechsle|schalte um) zu (<kin>|{name})|[<please>] zu (<kin>|{name}) wechseln':
      'wechsle zu Sam',
    '(<kin>|{name}) ((will|möchte|würde) spielen|spielt jetzt)': 'meine Frau will spielen',
    'jetzt ((spielt|übernimmt) (<kin>|[der|die] {name}) [weiter]|(will|möchte) <kin> spielen)':
      'jetzt spielt Paul',
    'lass (<kin>|{name}) spielen|(kann|darf) <kin> spielen|jetzt ist <kin> dran':
      'lass Sam spielen',
    '[ein] (anderer|falscher) spieler|spielerwechsel|das ist nicht mein spiel|ich bin jemand anderes':
      'das ist nicht mein Spiel',
  },
  numberedPerson: {
    '[<goTo>|ich bin|hier ist] spieler [nummer] {number} [wechseln]': 'wechsle zu Spieler eins',
  },
  aName: { '((er|sie) heißt|(sein|ihr|der) name ist) {name}': 'sie heißt Lena' },
  iAm: {
    '(ich bin [es]|hier (ist|spricht|spielt)) [der|die] {name}|{name} hier': 'ich bin Sam',
  },
};

export const replies: Readonly<Record<keyof typeof REPLIES, Templates>> = {
  doThat: {
    '(mach|tu|biete|nimm|spiel) das|[das] (mache|nehme|biete) ich [so]|(so machen wir es|machen wir so)':
      'mach das',
    'ich ((mache|nehme|biete) das|(folge|nehme) deinem (rat|tipp|vorschlag))':
      'ich folge deinem Rat',
  },
  no: {
    'nein [danke|<noWay>|[das] brauchst du nicht]|falsch|das ist (falsch|nicht richtig)|weder noch|vergiss es|negativ':
      'nein danke',
    '(lieber|besser|eher|jetzt|noch|heute|doch|bitte|natürlich|gar|eigentlich|leider|bloß) nicht':
      'lieber nicht',
    'heute nicht mehr|nicht (jetzt|heute|wirklich|nötig|richtig)|noch nie [gespielt]|vielleicht später':
      'nicht jetzt',
    '[das] (habe|will|möchte|kenne|bin) ich nicht $|ich (will|möchte|kenne das) nicht $':
      'will ich nicht',
    'lass (es|das|mal|gut sein) [so|sein|bleiben]|mach das nicht|keine lust|kein bedarf':
      'lass mal',
  },
  yes: {
    'ja|okay|[na|alles] klar|sicher|natürlich|[sehr] gern|richtig|korrekt|stimmt|genau|^ doch $':
      'ja',
    'in ordnung|einverstanden|[na] gut|passt|unbedingt|selbstverständlich|freilich|bestätigen':
      'in Ordnung',
    'auf (jeden fall|alle fälle)|logo|warum nicht|von mir aus|meinetwegen|klingt gut|gute idee|mach (es|ruhig|mal)':
      'von mir aus',
    'das (stimmt|passt|ist richtig|(meine|meinte|bin) ich)|so ist es|genau (das|die|der|so) $':
      'das stimmt',
    '([das] (habe|will|möchte|kenne) ich [das]|(haben|wollen|machen) wir|ich kenne das) [schon] $|bin ich $':
      'habe ich',
    '[schon] (oft|öfter|öfters|mehrmals|ein paar mal)|ich (denke|glaube) schon': 'schon oft',
  },
};
