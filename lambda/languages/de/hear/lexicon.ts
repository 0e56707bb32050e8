import type { Lexicon } from '../../hearing/slots';

/** Each of them may take an article or a title. */
function titled<Name extends string>(
  titles: string,
  names: Readonly<Record<Name, string>>,
): Record<Name, string> {
  const entries = Object.entries(names).map(([name, words]) => [name, `${titles} (${words})`]);
  return Object.fromEntries(entries);
}

export const lexicon: Lexicon = {
  numbers: {
    1: '(ein|einer|ner) (einzige|einzelne|einzelnen|einsame|einsamen)',
    2: '[ein] pärchen',
    3: '[ein] drilling',
    4: '[ein] vierling',
    6: '[ein] halbes dutzend',
    12: '[ein] dutzend',
  },
  misheardNumbers: { 3: 'drai', 4: 'wir|fier', 6: 'sex', 7: 'siebe', 10: 'zehen|zen' },
  one: 'ein|einer|ner',
  none: 'kein [einzige]|nichts|niemand|null|nicht ein [einzige]|fehlanzeige',
  no: 'kein [einzige]',
  digits: Object.fromEntries([...'0123456789'].map((digit) => [digit + digit, `doppel ${digit}`])),
  faces: {
    1: 'einsen|asse|pacos',
    2: 'zweien',
    3: 'dreien',
    4: 'vieren',
    5: 'fünfen',
    6: 'sechsen',
  },
  oneFace: { 1: 'eins|ass|paco', 2: 'zwei', 3: 'drei', 4: 'vier', 5: 'fünf', 6: 'sechs' },
  misheardFaces: {
    // Some dice have a star for the one, but stars are mostly given to books and hotels.
    1: 'einer|eisen|ainsen|assi|asen|asser|sterne|stern',
    2: 'zweigen|zweiten|zwain',
    3: 'drein|dreihen|freien|treuen',
    4: 'viren|fieren|führen|vierten',
    5: 'fünften|fümfen',
    6: 'sex|sexen|sexer|sachsen|sechsten|hexen',
  },
  nearFaces: { 1: 'achten|acht' },
  wilds: 'joker',
  oneWild: 'joker',
  declaring: `
    <i> (<say>|<go>)|(<say>|<go>) (ich|wir)|(ich (würde|tät)|(würde|tät) ich) (<say>|meinen)
    (mein|unser) [erstes|neues|nächstes|letztes] <myCall> [ist|lautet|sind|heißt|wäre]`,
  corrections: {
    surely: `
      [<regret>] (ich (sagte|meinte|habe gesagt|habe gemeint|wollte sagen)|gemeint war)
      [<regret>] (mein gebot war|korrektur|ich korrigiere [mich|auf]|das sollte heißen)
      [<regret>] (ändere|korrigiere) (das|mein gebot) (auf|zu|in)
      [<regret>] (<misheard>|rückgängig|das war falsch) [ich (sagte|meinte)|es waren]`,
    maybe: `
      <regret> [ich meine|doch [gleich]|lieber|besser]|doch lieber|ich meine|oder (lieber|besser)
      [<regret>] (nicht|keine) (<aBid>|{faces}|{number}) (sondern|lieber)|[nein] nicht <aBid>`,
  },
  apology:
    'sorry|entschuldigung|entschuldige|pardon|verzeihung|tut mir leid|ups|hoppla|moment|warte',
  instead: '[und] (nicht|statt|anstatt) (<aBid>|{faces}|{number})',
  characters: titled('[der|die|den|dem|herr|frau|liebe|lieber]', {
    fox: 'fuchs|fux|fuchses',
    crow: 'krähe|krähes|rabe',
    owl: 'eule|eules',
    badger: 'dachs|dax',
    rabbit: 'hase|hasen|hases',
    tiger: 'tigerin|tiger|tigerins',
    magpie: 'elster|elsters',
    otter: 'otter|otters',
  }),
  colours: titled('[spieler|becher|der|die]', {
    red: 'rot',
    blue: 'blau',
    green: 'grün',
    yellow: 'gelb',
    purple: 'lila|violett',
    orange: 'orange',
  }),
  me: 'ich|mir|mich',
  aliases: titled('[der|die|das|den]', {
    penguin: 'pinguin',
    giraffe: 'giraffe',
    dolphin: 'delfin|delphin',
    zebra: 'zebra',
    koala: 'koala',
    panda: 'panda',
    flamingo: 'flamingo',
    leopard: 'leopard|leoparden',
    hedgehog: 'igel',
    bison: 'bison',
    falcon: 'falke|falken',
    toucan: 'tukan',
    squirrel: 'eichhörnchen',
    turtle: 'schildkröte',
    kangaroo: 'känguru|känguruh',
    elephant: 'elefant|elefanten',
    crocodile: 'krokodil',
    hummingbird: 'kolibri',
    lobster: 'hummer',
    salamander: 'salamander',
  }),
  notNames: `
    {character}|ich|du|er|sie|es|wir|ihr|man|mich|dich|mir|dir|uns|das|der|die|den|dem|ein|mein|dein
    wer|was|wie|wo|jemand|niemand|kein|alle|einer|nicht|nie|nein|ja|okay|bitte|danke|doch|mal|noch
    jetzt|dann|da|hier|so|auch|schon|wieder|später|morgen|gleich|einfach|an|aus|auf|zu|weg|raus|dran
    zurück|fertig|bereit|sicher|gut|richtig|falsch|neu|dabei|<liar>|spieler|spiel|alexa|und|aber`,
  levels: {
    easy: 'leicht|einfach|anfänger|leichteste',
    normal: 'mittel|normal|mittlere|mittleren|mittelschwer',
    hard: 'schwer|schwierig|profi|experte|schwerste',
    up: '[<aBit>] (schwerer|schwieriger|stärker|härter|klüger|schlauer)',
    down: '[<aBit>] (leichter|einfacher|einfachere|schwächer|weniger schwer)',
    mine: '(mein|dein) [eigenes] (niveau|level|stufe)',
  },
  ruleSets: {
    classic: 'klassisch|(normale|einfache) (regeln|variante|version)|standardregeln',
    wild: 'jokerregeln|einsen sind joker',
    dudo: 'dudo|perudo|dodo',
  },
  features: {
    palifico: '[die] palifico [regel|runde|runden]',
    calza: '[die] (punktlandung|calza|spot on) [regel]',
    wilds: '[die|den] (joker|wilde einsen|einsen als joker)',
    sounds: `
      [die|das|den|alle] (geräusche|geräuschen|soundeffekte|effekte|töne|sounds|klänge|toneffekte)
      [die|das] (würfelgeräusche|würfelgeklapper|geklapper|hintergrundgeräusche)`,
    whisper: '[das|dem] (flüstern|geflüster)',
    banter: `
      [die|das|den|dem] (sprüche|sprüchen|gerede|gequatsche|gelaber|geplauder|geschwätz)
      [die|den] (kommentare|kommentaren|witze)`,
  },
  styles: {
    brief: 'kurz|kürzer|kürzere|knapp|knapper|knappe',
    normal: 'normal viel|wie sonst',
    chatty: 'gesprächig|gesprächiger|ausführlich|ausführlicher|ausführlichere',
  },
  paces: {
    slower: 'langsamer|langsam',
    faster: 'schneller|zügiger|flotter|fixer',
    normal: '[in|im|mit] normales (tempo|sprechtempo|geschwindigkeit)|normal [schnell]',
  },
  terms: {
    bid: 'gebot|ansage|bieten',
    raise: 'erhöhen|erhöht|erhöhung|überbieten|höheres gebot',
    liar: '[ich] (lüge|lügner|anzweifeln|anzweifle|zweifeln) [rufe|sage]',
    calza: '[ich] (punktlandung|calza|spot on|exakt) [rufe|sage]',
    palifico: 'palifico [runde]',
    aces: 'asse|ass|pacos|paco|einsen',
    classic: 'klassisch [regeln]',
    wild: 'joker|wild',
    dudo: 'dudo|perudo',
    face: 'augenzahl',
    hand: 'wurf|hand',
    round: 'runde',
    showdown: 'aufdecken|hoch die becher',
    bluff: 'bluff|blufft|flunkern|flunkert',
    tell: 'marotte|marotten|tell',
    winning: 'gewinnt|gewinne|verliert|verliere|ausscheiden|keine würfel|letzten würfel|ziel',
    levels: 'stufen|stufe|schwierigkeitsgrade|schwierigkeitsstufen|leicht|schwer',
    takeBack: 'rückgängig|zurücknehmen|rücknahme',
    realDice: 'echte (würfel|würfeln)',
    tour: 'würfelreise|reise|tour|kunststück|kunststücke',
    daily: 'tagesspiel|spiel des tages|serie',
    score: 'messlatte|punkte [im|beim] [tagesspiel]|punktzahl',
    rating: 'wertung',
    club: 'club',
  },
  units: {
    1: '[kleinen|kurzen] (sekunde|sekunden|sekündchen)',
    60: '[kleine|kurze] (minute|minuten|minütchen)',
    3600: 'stunde|stunden',
  },
  ordinals: Object.fromEntries(
    'erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte'
      .split(' ')
      .map((word, index) => [index + 1, word]),
  ),
};
