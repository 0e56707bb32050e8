import type { Templates } from '../../hearing/grammar';
import type { SETTINGS } from '../../hearing/meanings/settings';

export const settings: Readonly<Record<keyof typeof SETTINGS, Templates>> = {
  newGame: {
    '[<goTo>|fang [wir]] ([ein] (neues|frisches)|noch ein) <game> [[mit] {ruleSet}] [<toGo>|an]':
      'neues Spiel',
    '[<please>] [[das] spiel|alles] (neu|von vorn) (anfangen|starten|beginnen)': 'neu anfangen',
    '[wir] (fang|starte|beginne) [wir] [das spiel] (neu|von vorn) [an]': 'fangen wir von vorn an',
    '[noch mal|alles] von vorn|neustart|[das] spiel zurücksetzen|alles auf anfang': 'von vorne',
    '[<please>] (noch mal|noch einmal|noch ein runde) spielen|^ noch ein runde [bitte] $':
      'noch mal spielen',
    '[<please>|ich fordere] [ein] revanche': 'Revanche',
  },
  rules: {
    '<setUp> [die|den] {ruleSet} [regeln|variante|modus] [um]': 'wir spielen Dudo',
    '[<please>] [auf|zu|nach] {ruleSet} <toSet>': 'lass uns klassisch spielen',
    '[<asking>] [die|den|das] {ruleSet} (regeln|variante|version|modus|spiel) [<asked>]':
      'Dudo-Regeln',
    '^ {ruleSet} $': 'klassisch',
    '~ [<please>|mit] {ruleSet}': 'ich will Dudo',
  },
  turnOn: {
    '[<turn>] {feature} (an|ein|dazu)': 'schalte Palifico ein',
    '[<please>] {feature} (einschalten|anschalten|anmachen|aktivieren|erlauben|zulassen)':
      'Punktlandung erlauben',
    '[<asking>] (mit|aktiviere|erlaube|mehr) {feature} [<asked>]': 'mit Jokern',
    '[<please>] ({feature} (wieder|meine würfel)|(wieder|meine würfel) {feature})':
      'flüster wieder',
    '~ [<please>|und] {feature}': 'Palifico',
  },
  turnOff: {
    '[<turn>] {feature} (aus|ab|weg|raus)': 'mach die Geräusche aus',
    '[<please>] {feature} (ausschalten|abschalten|ausmachen|abstellen|deaktivieren|weglassen)':
      'Palifico ausschalten',
    '[<asking>] (ohne|weniger|deaktiviere|(schluss|weg) mit) {feature} [<asked>]': 'ohne Joker',
    '<asking> keine {feature} [mehr]|keine {feature} (mehr|bitte)': 'keine Geräusche mehr',
    '[<please>] (hör auf|aufhören) (zu|mit) {feature}': 'hör auf mit den Geräuschen',
    '~ (keine|nicht mehr) {feature}|{feature} nicht mehr': 'keine Joker',
  },
  noHouseRules: { '[<asking>] (ohne|keine) hausregeln [<asked>]': 'ohne Hausregeln' },
  level: {
    '(<setUp>|mach es|(mach|stell) <dial>|<grade> [auf]) {level} [um|ein|<toSet>]':
      'stell auf schwer',
    '[<please>] [<dial>|es] auf {level} <toSet>|<please> (es|<dial>) {level} (machen|haben|stellen)':
      'auf leicht stellen',
    '[<asking>] [gegen] [die|ein] {level} (stufe|modus|<bots>|schwierigkeit|schwierigkeitsgrad) [<asked>]':
      'stärkere Gegner',
    '[<please>] {level} spielen|ein stufe {level}|^ {level} bitte $': 'eine Stufe leichter',
    '~ [auf] {level}': 'leicht',
  },
  tooEasy: {
    '[<please>|<turn>] (erhöhe <grade>|[ein] <grade> (erhöhen|hoch|rauf|höher) [stellen])':
      'Schwierigkeit erhöhen',
    '~ [(das|es|ihr|<dial>) (ist|sind|seid)] [mir] [<aBit>] zu (leicht|einfach|schwach)':
      'zu leicht',
  },
  tooHard: {
    '[<please>|<turn>] (senke <grade>|[ein] <grade> (senken|runter|niedriger|tiefer) [stellen])':
      'eine Stufe runter',
    '~ [(das|es|ihr|<dial>) (ist|sind|seid)] [mir] [<aBit>] zu (schwer|schwierig|stark)':
      'das ist mir zu schwer',
  },
  bots: {
    '[<asking>] [nur] [gegen] {number} [{level}] <bots> [<asked>]': 'zwei Gegner',
    '[<asking>] [nur] [gegen] {one} [{level}] <bots> [<asked>]': 'nur ein Gegner',
    '(<setUp>|<please>) [gegen] ({number}|{one}) <animals> [<toSet>]': 'spiel gegen drei Tiere',
    '~ [mit|gegen|und] ({number}|{one}) <animals>': 'ein Tier',
  },
  noBots: {
    '[<asking>] (ohne|keine) <bots> [<asked>]': 'ohne Gegner',
    '~ nur wir|(ohne|keine) <animals>': 'nur wir',
  },
  oneBot: { '[<asking>] eins gegen eins [<asked>]': 'eins gegen eins' },
  dice: {
    '[<asking>] [nur] (je|jeweils|[für] jeden [soll|bekommt|kriegt] [mit]) <dice> [<asked>]':
      'je drei Würfel',
    '[<asking>] <dice> (pro|für jeden|je) [spieler|person|becher|nase] [<asked>]':
      'drei Würfel pro Spieler',
    '<setUp> <dice>|[<please>] [nur] mit <dice> (spielen|starten|anfangen)':
      'mit drei Würfeln spielen',
    '~ ^ [mit] <dice> $': 'drei Würfel',
  },
  people: {
    '<setUp> ({number} (spieler|personen|leuten)|zu {ordinal})': 'wir spielen zu dritt',
    '~ [[wir] sind|mit|für] ({number} (spieler|personen|leute|leuten|menschen)|zu {ordinal})':
      'zwei Personen',
    '~ [wir sind] ({number}|zu {ordinal}) (mit mir|mich eingerechnet|inklusive mir)':
      'sechs mit mir',
    '~ wir sind {number}|{one} person': 'wir sind vier',
  },
  justMe: { '~ nur ich|ich allein': 'nur ich' },
  quickGame: {
    '[<asking>] [ein] (kurzes|schnelles|kürzeres|kürzere) <game> [<asked>]': 'ein kurzes Spiel',
  },
  fullGame: { '[<asking>] [ein] (langes|volles|längeres) <game> [<asked>]': 'eine lange Partie' },
  realDice: {
    '[<asking>|haben] [unsere|meine] (echte|richtige|eigene) (würfel|würfeln|becher) [da|hier|<asked>]':
      'wir haben echte Würfel',
    '[wir] haben (würfel und becher|becher und würfel) [da|hier]': 'wir haben Würfel und Becher',
    '[<please>|sei] [unser] (schiedsrichter|schiedsrichterin|spielleiter|familienmodus) [sein]':
      'sei unser Schiedsrichter',
  },
  rivals: {
    '<setUp> gegen <rivals>|[<please>] [nur] (gegen|mit) <rivals> (spielen|antreten)':
      'spiel gegen Dachs und Elster',
    '^ [ich|nur] gegen <rivals> $': 'ich gegen Fuchs',
    '~ ^ [nur|mit] <rivals> $': 'Tigerin und Otter',
  },
  addRival: {
    '(hol|nimm|füge) {character} (dazu|hinzu|rein|an den tisch|ins spiel)|und hol {character}':
      'hol den Dachs dazu',
    '[<please>] {character} (soll mitspielen|dazu|hinzufügen|dazuholen|einladen)':
      'Eule soll mitspielen',
  },
  dropRival: {
    '[<asking>] (ohne|entferne) {character} [spielen]': 'ohne Fuchs',
    '(nimm|wirf|schmeiß) {character} (raus|aus dem spiel)': 'wirf die Eule raus',
    '[<please>] {character} (entfernen|rauswerfen|rausnehmen|soll (raus|nicht [mehr] mitspielen))':
      'Fuchs entfernen',
  },
  swapRival: {
    '(tausche|ersetze) {character} (gegen|durch) {character} [aus]|statt {character} {character}':
      'tausche Fuchs gegen Otter',
    '[<please>] {character} (gegen|durch) {character} (tauschen|austauschen|ersetzen)':
      'Fuchs durch Otter ersetzen',
  },
  newFaces: {
    '[<asking>] [gegen] (andere|neue) <bots> [<asked>]': 'andere Gegner',
    '[<please>] [die] gegner (wechseln|tauschen|austauschen)|(wechsle|tausche) die gegner [aus]':
      'Gegner wechseln',
    '[<please>] gegen jemand anderen spielen': 'gegen jemand anderen spielen',
  },
  chooseRules: {
    '[<please>] [die] (regeln|spielregeln|einstellungen|variante) (ändern|wechseln|wählen|umstellen)':
      'Regeln ändern',
    '[<asking>] (andere|wechsle) [die] (regeln|spielregeln|einstellungen) [<asked>]':
      'andere Regeln',
  },
  chooseOpponents: {
    '[<please>] [die] ((zahl|anzahl) der <bots>|gegnerzahl) (ändern|wählen|einstellen)':
      'Zahl der Gegner ändern',
    '[<asking>] [gegen] (mehr|weniger) <bots> [<asked>]|ändere die (zahl|anzahl) der <bots>':
      'mehr Gegner',
    '[<please>|nimm|hol] ein [weiteren|{ordinal}] <bots> (mehr|weniger|dazu|hinzufügen)':
      'einen Gegner mehr',
  },
  chooseLevel: {
    '[<please>] <grade> (ändern|wechseln|wählen|einstellen|umstellen)|[ein] (ändere|wechsle) <grade>':
      'Stufe ändern',
  },

  style: {
    '(fass|halt) dich [<aBit>] {style}|[<please>] [dich] [<aBit>] {style} fassen': 'fass dich kurz',
    'sei [<aBit>] {style}|<please> [<aBit>] {style} (sein|erzählen)': 'sei gesprächig',
    '[<asking>] [nur] {style} (antworten|ansagen)': 'kürzere Ansagen',
  },
  lessTalk: {
    '<talk> (weniger|nicht so viel)|[<please>] (weniger|nicht so viel) (<talk>|text)':
      'red nicht so viel',
    '~ (du (redest|laberst|quatschst)|ihr redet) [mir] zu viel|komm zum punkt|mach es kurz':
      'du redest zu viel',
  },
  moreTalk: {
    '<talk> [<aBit>] (mehr|ausführlicher)|[<please>|(die|ihr) (dürfen|dürft|könnt)] mehr <talk>':
      'erzähl ruhig mehr',
  },
  pace: {
    '<talk> [<aBit>] {pace}|[<please>] [<aBit>] {pace} <talk>': 'sprich langsamer',
    '^ [<aBit>|wieder] {pace} [bitte] $': 'normales Tempo',
    '~ (mach|geht (das|es)) [<aBit>] {pace}': 'mach schneller',
  },
  tooFast: {
    '<talk> nicht so schnell|[<please>] nicht so schnell <talk>': 'sprich nicht so schnell',
    'du (sprichst|redest) [mir] [<aBit>] zu schnell': 'du redest zu schnell',
    '~ [das (ist|geht)|du bist] [mir] [<aBit>] zu schnell|nicht so schnell': 'zu schnell',
  },
  tooSlow: {
    '<talk> nicht so langsam|[<please>] nicht so langsam <talk>': 'red nicht so langsam',
    'du (sprichst|redest) [mir] [<aBit>] zu langsam': 'du sprichst zu langsam',
    '~ [das (ist|geht)|du bist] [mir] [<aBit>] zu langsam|beeil dich|mehr tempo': 'zu langsam',
  },
  speakUp: {
    '(sag|lies) meine würfel laut [an|vor]|[<please>] meine würfel laut (sagen|ansagen|vorlesen)':
      'sag meine Würfel laut an',
    '[<please>] nicht [mehr] flüstern|flüster nicht [mehr|so]': 'nicht flüstern',
    '(sprich|rede) [<aBit>] lauter|du (musst|brauchst) nicht [zu] flüstern':
      'du musst nicht flüstern',
  },
};
