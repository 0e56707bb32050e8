import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

/** Ways to turn something on or off, given the words for it and the tag's two values. */
function toggle(tag: string, thing: Pattern, on = 'on', off = 'off'): Pattern {
  return tagged(tag, {
    [off]: `[mach|schalte|stell|lass] ${thing} [wieder] (aus|ab|weg|raus)|${thing} [wieder] (ausschalten|abschalten|ausmachen|abstellen|deaktivieren|weglassen|verbieten)
      (ohne|keine|deaktiviere|schluss mit|weg mit|hör auf mit) ${thing} [mehr]`,
    [on]: `[mach|schalte|stell] ${thing} [wieder] (an|ein|dazu)|${thing} [wieder] (einschalten|anschalten|anmachen|aktivieren|erlauben|zulassen)
      ([wieder] mit|aktiviere|erlaube) ${thing}`,
  });
}

export const SETTING_LISTS: Readonly<Record<string, Pattern>> = {
  bots: 'gegner|gegnern|bot|bots|tier|tiere|tieren|computer|computergegner|computergegnern|mitspieler|mitspielern',
  persons: 'personen|person|leute|leuten|spieler|spielern|menschen',
  weAre: tagged('people', {
    2: 'zu zweit',
    3: 'zu dritt',
    4: 'zu viert',
    5: 'zu fünft',
    6: 'zu sechst',
  }),
  level: tagged('level', {
    easy: 'leicht|einfach|anfänger|leichteste',
    normal: 'mittel|normal|mittlere|mittleren|mittelschwer',
    hard: 'schwer|schwierig|profi|experte|schwerste|höchste',
  }),
  harder: `[<aBit>] ${tagged('level', {
    up: 'schwerer|schwieriger|schwierigere|stärker|härter|klüger|schlauer',
    down: 'leichter|einfacher|einfachere|schwächer|schwächere|weniger schwer',
  })}`,
  grade:
    '[die|den|der|das] (stufe|schwierigkeit|schwierigkeitsgrad|schwierigkeitsstufe|level|spielstärke)',
  palifico: '[die] palifico [regel|runde|runden]',
  calza: '[die] (punktlandung|calza|spot on) [regel]',
  wilds: '[die|den] (joker|wilde einsen|einsen als joker)',
  dudo: 'dudo|perudo|dodo',
  game: 'spiel|partie|match',
  rival: '<character> {cast}',
  rivals: '<rival> [[und] <rival>] [[und] <rival>] [[und] <rival>] [[und] <rival>]',

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    (wir spielen|(dann|jetzt|ab jetzt) spielen wir|spielen wir (lieber|doch|mal|bitte)|spiel|ich spiele) [lieber|wieder|ab jetzt|nur] [mit|auf|nach]
    (stell|wechsle|wechsel|schalte|setz|ändere) [<grade>|das spiel|die regeln|die gegner|es|um|zurück] (auf|zu)|<grade> [auf]`,
  toSet:
    'spielen|starten|anfangen|stellen|wechseln|umstellen|umschalten|einstellen|ändern|setzen|machen|haben|nehmen',

  /** These name the game's own things, so need no request round them. */
  option: `
    [gegen|mit] [nur] (#bots|ein {bots=1} [einzigen]) [<level>] <bots> !(mehr|weniger|dazu)|(ohne|keine) <bots> {bots=0}
    [mit] [nur] ((je|jeder|jeweils|jeder [soll] mit|für jeden|jeder (bekommt|kriegt|soll|hat nur)) <someDice>|<someDice> (pro|für jeden|je) [spieler|person|becher|nase])
    <grade> [auf] <level>|<level> (stufe|modus|gegner|gegnern|schwierigkeit|schwierigkeitsgrad)|<harder> (gegner|stufe|spiel)
    [eine] stufe (<harder>|höher {level=up}|(niedriger|runter|tiefer) {level=down})
    (erhöhe <grade>|<grade> (erhöhen|hoch|rauf|höher)) {level=up}|((senke|verringere) <grade>|<grade> (senken|verringern|runter|niedriger)) {level=down}
    [die|den|das] (klassische|normale|einfache) (regeln|variante|version) {set=classic}|[das] klassische spiel {set=classic}
    ${toggle('set', '<wilds>', 'wild', 'classic')}
    [die|den] <dudo> (regeln|variante|modus) {set=dudo}|${toggle('palifico', '<palifico>')}|${toggle('calza', '<calza>')}
    (ohne|keine) hausregeln {palifico=off} {calza=off}
    [ein] (kurzes|schnelles|kürzeres) <game> {length=quick}|[ein] (langes|volles|längeres) <game> {length=full}
    [gegen|mit] (andere|neue) <bots> {newFaces}|[die] gegner (wechseln|tauschen|austauschen) {newFaces}|(wechsle|tausch|tausche) die gegner [aus] {newFaces}
    ([mit] [unseren|meinen] (echte|echten|richtige|eigene) (würfel|würfeln|becher|bechern)|sei [unser] (schiedsrichter|schiedsrichterin|spielleiter|spielleiterin)|familienmodus) {real}
    (hol|nimm) <character> {add} (dazu|an den tisch|ins spiel)|<character> {add} (soll mitspielen|dazu|hinzufügen|dazuholen|einladen)|(füge|füg) <character> {add} hinzu
    (ohne|entferne) <character> {drop}|(nimm|wirf|schmeiß) <character> {drop} (raus|aus dem spiel)|<character> {drop} (entfernen|rauswerfen|soll (raus|gehen|nicht mitspielen))
    (tausch|tausche|ersetze|ersetz) <character> {drop} (gegen|durch) <character> {add} [aus]|<character> {add} statt <character> {drop}`,
  someDice: '[nur] (#dice|ein {dice=1}) (würfel|würfeln)',
  /** These are everyday words. */
  looseOption: `
    [auf] <level>|<harder>|klassisch {set=classic}|(<wilds>|einsen sind joker) {set=wild}|<dudo> {set=dudo}
    <palifico> {palifico=on}|<calza> {calza=on}|[mit] <someDice>|[mit|für] #people <persons>|<weAre>
    [nur] gegen (<rivals>|#bots)|eins gegen eins {bots=1}|gegen jemand anderen {newFaces}`,

  talk: 'sprich|rede|spreche|lies|sag es',
  toTalk: 'sprechen|reden|vorlesen',
  aBit: '[ein] bisschen|etwas|ein wenig|viel|ein tick|deutlich',
  chat: '[die|das|den|dem] (sprüche|sprüchen|gerede|gequatsche|gelaber|geplauder|kommentare|kommentaren|witze|geschwätz)',
  sounds:
    '[die|das|den|alle] (geräusche|geräuschen|soundeffekte|effekte|töne|sounds|klänge|toneffekte|würfelgeräusche|würfelgeklapper|geklapper|gewürfel|hintergrundgeräusche)',
};

const SET = `
  <setUp> <option> [um] {distinct}|<please> [mit|auf|zu|nach] <option> [<toSet>] {distinct}|[wir haben|mach|gib mir|lieber|mit|nach|und|ab (jetzt|sofort)|nächstes spiel] <option> [<toSet>]
  (<dudo> {set=dudo}|klassisch {set=classic}) ((mit|und) <looseOption>|[und] <option>|auf <level>) {plain}
  <setUp> <looseOption> [um|ein]|<please> [mit|auf|zu] <looseOption> <toSet>|[auf|zu|mit] <looseOption> (spielen|stellen|wechseln|umstellen|umschalten)
  <please> <grade> auf <level> <toSet> {distinct}|(mit|und) <looseOption> {doubtful}|(ab jetzt|nächstes spiel) <looseOption>
  mach (es|das spiel|die gegner) (<harder>|<level>)|<please> (es|das spiel|die gegner) <harder> (machen|haben|stellen)
  ^ (<harder>|perudo {set=dudo}|klassisch {set=classic}) [bitte] $|^ <level> bitte $|gegen <rivals>|<rival> und <rivals>|eins gegen eins {bots=1}
  ([wir sind] (#people <persons>|<weAre>)|wir sind #people|[auf] <level>|<palifico> {palifico=on}|<please> <dudo> {set=dudo}|^ [mit] <someDice> $|spielen wir gegen (<rivals>|#bots <bots>)) {doubtful}
  (nur wir {bots=0}|(nur ich|ich allein) {people=1}) {doubtful}
  [(das|es|das spiel|die gegner|ihr) (ist|sind|seid)] [mir] [viel|etwas] zu ((leicht|einfach) {level=up}|(schwer|schwierig|stark) {level=down}) {doubtful}`;

const DELIVERY = `
  ${tagged('style', {
    brief: `(fass|halt) dich [<aBit>] (kurz|kürzer)|dich [<aBit>] (kurz|kürzer) (fassen|halten)|(kurz|kürzer) fassen|mach es (kurz|kürzer)|(kürzere|kurze|knappe) (antworten|ansagen)|kurzfassung
      (weniger|keine|ohne|schluss mit|lass) <chat> [mehr|weg] {plain}|<chat> (aus|ausschalten|weglassen)
      (rede|sprich|quatsch|laber|erzähl) (weniger|nicht so viel)|(weniger|nicht so viel) (reden|quatschen|labern|text)
      ((du redest|ihr redet|du laberst|du quatschst) [mir] zu viel|zu viel <chat>|komm zum punkt|^ kürzer $) {doubtful}`,
    normal:
      '(rede|sprich|plaudere) wieder (wie sonst|normal viel)|normal viel (reden|plaudern)|normale (ansagen|länge)',
    chatty: `sei [<aBit>] (gesprächig|gesprächiger|ausführlich|ausführlicher)|mehr <chat> {plain}|(rede|redet|plaudere|plauder|erzähl|quatsch) [ruhig|gern|wieder|<aBit>] mehr|[(die|ihr) (dürfen|dürft|können|könnt|sollen)] [ruhig|gern] mehr (reden|plaudern|quatschen|erzählen|sprüche machen)|[<talk>|du darfst [ruhig|gern]] ausführlicher [erzählen|reden|sein|sprechen]|<chat> [wieder] (an|einschalten)`,
  })}
  ${tagged('pace', {
    slower: `[<aBit>] langsamer|<talk> [<aBit>] (langsamer|langsam) {plain}|[<aBit>] (langsamer|langsam) <toTalk> {plain}
      (<talk> nicht so schnell|nicht so schnell <toTalk>|du (sprichst|redest) [mir] [viel|etwas] zu schnell) {plain}
      ([das ist|das geht|du bist] [mir] [viel|etwas] zu schnell|nicht so schnell|mach [<aBit>] langsamer) {doubtful}`,
    faster: `[<aBit>] schneller|<talk> [<aBit>] (schneller|zügiger|flotter|fixer) {plain}|[<aBit>] (schneller|zügiger|flotter|fixer) <toTalk> {plain}
      (<talk> nicht so langsam|nicht so langsam <toTalk>|du (sprichst|redest) [mir] [viel|etwas] zu langsam) {plain}
      ([das ist|das geht|du bist] [mir] [viel|etwas] zu langsam|nicht so langsam|beeil dich|mehr tempo|mach [<aBit>] schneller) {doubtful}`,
    normal:
      '[wieder] normales (tempo|sprechtempo)|normale (geschwindigkeit|sprechgeschwindigkeit)|<talk> [wieder] normal [schnell]|[wieder] normal [schnell] <toTalk>',
  })}
  ${toggle('sounds', '<sounds>')} {distinct}
  (nicht [mehr] flüstern|flüster nicht [mehr]|hör auf (zu|mit dem) flüstern|(schluss mit dem|ohne|kein) flüstern|flüstern (aus|ausschalten)|aufhören zu flüstern) {whisper=off} {plain}
  (sag meine würfel laut [an]|meine würfel laut (sagen|ansagen|vorlesen)) {whisper=off} {distinct}|sprich lauter {whisper=off}
  (flüster (wieder|meine würfel)|(wieder|meine würfel) flüstern|flüstern (an|ein|einschalten)) {whisper=on}|(flüstern|flüster) {whisper=on} {doubtful}`;

export const SETTINGS: readonly Rule[] = [
  [
    'newGame',
    `
    [<please>|starte|beginne|mach|spiel|machen wir|spielen wir] ([ein|ne] neues|noch (ein|ne)) <game> [starten|anfangen|beginnen|spielen|machen] {distinct}
    [<please>] [das spiel|spiel] [noch mal|noch einmal|wieder] [ganz] (neu|von vorn|von vorne) (anfangen|starten|beginnen)|[noch mal|alles] von (vorn|vorne)|neustart|[das] spiel zurücksetzen
    (fang|fangen wir|starte|beginne|wir fangen) [das spiel] (neu|von vorn|von vorne) [an]|[<please>] (noch mal|noch einmal|noch (ein|ne) runde) spielen
    [<please>|ich fordere] [ein|ne] revanche {distinct}|[starte] [ein] neues <game> [mit] <looseOption> {distinct}`,
  ],
  ['set', 'keine <calza> {calza=off} {doubtful}'],
  ['set', SET],
  // With its verb first this asks, and "spielen wir doch ..." above proposes.
  ['ask:wilds', 'spielen wir (mit|ohne) <wilds>'],
  ['ask:rules', 'spielen wir [mit|ohne|auf|nach] (<option>|<looseOption>)'],
  ['deliver', `[<please>|ab jetzt|du (kannst|darfst|sollst) [ruhig|gern]] (${DELIVERY})`],
  [
    'choose',
    `[<please>] ${tagged('what', {
      rules:
        '[die] (regeln|spielregeln|einstellungen|variante) (ändern|wechseln|wählen|umstellen)|(ändere|wechsle) die (regeln|spielregeln|einstellungen)|[mit|nach] andere regeln [spielen]',
      opponents:
        '[die] ((zahl|anzahl) der <bots>|gegnerzahl) (ändern|wählen|einstellen)|ändere die (zahl|anzahl) der <bots>|[gegen|mit] (mehr|weniger) <bots> [spielen|haben]|[nimm|hol] noch ein [weiteren|zweiten|dritten|vierten|fünften] <bots> [mehr|dazu]|ein <bots> (mehr|weniger|dazu)',
      level:
        '<grade> (ändern|wechseln|wählen|einstellen|umstellen)|(ändere|wechsle) <grade>|[ein] andere <grade>',
    })} {distinct}`,
  ],
];
