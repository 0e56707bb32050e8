import { withoutAccents } from '../../hearing/words';
import { NUMBERS } from '../numbers';

/** Each spelling, with the words that are taken for it. */
const VARIANTS: Readonly<Record<string, string>> = {
  äh: 'ähh ähm ähmm ehm öh öhm hm hmm hmmm mh mhh mmh ah ahh em',
  '1': 'oans eens',
  '2': 'zwee zwo zwoa',
  '5': 'fünnef fümf fünef föif',
  '1s': 'einsen oanser einsa einser einsern',
  '2s': 'zweien zwoara zweia zweier zweiern zwein zwoen zwoer',
  '3s': 'dreien dreia drüer dreier dreiern',
  '4s': 'vieren viera vierer vierern viern',
  '5s': 'fünfen fünfa föifer fümfer fünfer fünfern fünfn',
  '6s': 'sechsen sechsa sächser sechser sechsern sechsn',
  '7s': 'siebenen siebener siebner',
  '8s': 'achten achter',
  '9s': 'neunen neuner',
  asse: 'assen',
  ass: 'as',
  joker: 'jokern jokers',
  würfel: 'würfels',
  gebot: 'gebots gebotes',
  und: '&',
  plus: '+',
  okay: 'ok oke okey oki okidoki',
  ja: 'jo joa jap jep jup jupp jau jaa jawohl jawoll yes',
  nein: 'nee neee nö nöö naa nope',
  nicht: 'nich net ned nit nöd nech',
  blödsinn: 'bledsinn',
  mir: 'mi',
  nichts: 'nix nüscht',
  ich: 'ick icke ik i isch',
  das: 'dat det dit dös des',
  was: 'wat wos',
  sag: 'sog sach säg',
  hab: 'hob hann han',
  lügst: 'liagst lüchst lügsch lüagsch',
  lügt: 'liagt lücht',
  gelogen: 'jelogen glogn glogen gloge',
  gewürfelt: 'gwürfelt jewürfelt',
  gesagt: 'gsagt gsogt jesagt gesacht',
  einfach: 'oifach eefach eifach oafach',
  sind: 'san send sin',
  'sind es': 'sans sinds',
  genau: 'jenau gnau',
  'club mitgliedschaft': 'clubmitgliedschaft',
  gut: 'jut guat',
  bisschen: 'bissl bissel bissle büschen bisserl',
  club: 'klub clubs klubs verein',
  code: 'kode',
  clubcode: 'klubcode klubkode',
  'club tabelle': 'clubtabelle klubtabelle clubrangliste klubrangliste',
  vorn: 'vorne',
  selbst: 'selber',
  daran: 'dadran',
  etwas: 'ebbes',
  biet: 'biat',
  glaub: 'glöv glööv glaab gloub jlaub jloob glob gloob gloobe gläub',
  mal: 'x ma amal emol mol',
  ist: 'is',
  ein: 'a ä eine einen einem nen nem n een eene oan oane',
  kein: 'keins koa koane kee keene',
  jetzt: 'jetz jez etz',
  nun: 'nu',
  heute: 'heut',
  gerade: 'grade grad',
  deck: 'decke',
  lüge: 'lühge lüje',
  gern: 'gerne',
  allein: 'alleine alleene aloa',
  stopp: 'stop',
  tipp: 'tip tipps tips',
  tschüs: 'tschüss tschüssi tschau ciao tschö baba pfiati adieu ade',
  dran: 'drann',
  calza: 'kalza calsa kalsa calzo kalzo kaltza',
  palifico: 'palifiko palafico pacifico',
  punktlandung: 'punktlandungen',
  gegner: 'gegnern',
  spieler: 'spielern spielerin',
  becher: 'bechern',
  'so was': 'sowas',
  'ist denn': 'issn isn',
  'habe ich': 'habich',
  'noch mal': 'nochmal nochmals',
  'noch einmal': 'nocheinmal',
  'erst mal': 'erstmal',
  'wie viel': 'wieviel wieviele wievielen',
  'so viel': 'soviel soviele',
  'zu viel': 'zuviel zuviele',
  'so weit': 'soweit',
  'gar nicht': 'garnicht',
  'ach so': 'achso',
  'na ja': 'naja',
  'ist es': 'isses ists',
  'haben wir': 'hamma hammwa',
  'sagen wir': 'sagma',
  'bist du': 'biste',
  'hast du': 'haste',
  'kannst du': 'kannste',
  'glaubst du': 'glaubste',
  'meinst du': 'meinste',
  'weißt du': 'weißte',
  'für das': 'fürs',
};

/** "Ich sag", "ich sage" and "wir sagen" have one verb. */
const VERBS = `
  sag biet geh nehm mach hab glaub denk tipp schätz behaupt erhöh setz versuch probier riskier wag
  fang start eröffn beginn leg bleib wechsel steig ruf heb werd poker zock schwenk gestatt antwort rechn zeig kauf trau wett vermut lass
  spiel hör red erklär erzähl wiederhol lösch änder stell schalt bring brauch komm versteh kenn seh
  überleg zähl hol würd wär hätt könnt wollt möcht sollt halt nenn hau wähl meld pass flüster fass
  lieg führ bluff rat schau guck wart pack steiger überbiet konter zieh schlag spring geb krieg werf
  beend schließ öffn speicher find bezweifel zweifel korrigier entfern aktivier deaktivier erlaub
  schmeiß tausch ersetz gründ erstell verlass füg lad lern üb sprech quatsch laber plauder schenk
  dürft schieb gönn verdoppel kündig`;

/** No meaning hangs on their endings: "meine", "meinen" and "meiner" are all "mein". */
const DECLINED = `
  mein dein sein ihr unser kein dies jed welch viel letzt nächst aktuell vorig ander neu eigen echt
  klein kleinst niedrigst höchst best gut groß kurz lang schnell normal klassisch leicht schwer
  einfach richtig falsch heutig täglich bisherig ganz halb gleich selb wild möglich erlaubt gültig
  stärker schwerer leichter schwierig schwieriger schwächer länger voll weiter klar
  glatt dreist frech fett alt elend mies faustdick eiskalt dick total einzig verdammt rein absolut frisch
  rot blau grün gelb erst zweit dritt viert fünft sechst siebt neunt zehnt elft zwölft`;

/** With "er" these are far more often comparatives. */
const COMPARED = /^(schnell|leicht|schwer|einfach|schwierig|lang)$/;

/** These swallow an "es": "gibts", "glaub's". */
const BEFORE_ES = `
  gibt geht steht sieht war stimmt glaub sag hab mach versuch probier wie reicht bring lass erklär
  zeig soll wird läuft wer ich waren`;

/** Recognisers may write these as two words. */
const COMPOUNDS = `
  spielstand zwischenstand punktestand endstand punktlandung würfelreise reisekarte tagesspiel
  spielregeln hausregeln übungsrunde mindestgebot clubcode rangliste bestenliste kunststücke
  rückgängig aufdecken anzweifeln soundeffekte schwierigkeitsgrad siegesserie messlatte neustart
  lügner lügnerin gelogen geblufft bezweifeln erhöhen erhöhe eröffne palifico
  schiedsrichter einkaufsliste schildkröte eichhörnchen beitreten hinzufügen zurücknehmen`;

/** Umlauts arrive without their dots, or typed as "ae", "oe" and "ue". "Neuen" is not "neun". */
function folded(word: string): string {
  return word.replace(/(a|o|(?<![aeq])u)e/g, '$1');
}

function wordsIn(text: string): string[] {
  return withoutAccents(text).match(/\S+/g)?.map(folded) ?? [];
}

const SPELLINGS = new Map<string, string>();
for (const stem of wordsIn(VERBS)) {
  const plural = /[^i]e[lr]$/.test(stem) ? `${stem}n` : `${stem}en`;
  for (const form of [`${stem}e`, plural, stem.replace(/el$/, 'le')]) SPELLINGS.set(form, stem);
}
for (const stem of wordsIn(BEFORE_ES)) SPELLINGS.set(`${stem}s`, `${stem} es`);
for (const stem of wordsIn(DECLINED)) {
  for (const ending of ['e', 'en', 'em', 'es']) SPELLINGS.set(stem + ending, stem);
  if (!COMPARED.test(stem)) SPELLINGS.set(`${stem}er`, stem);
}
wordsIn(NUMBERS.join(' ')).forEach((word, value) => {
  SPELLINGS.set(word, String(value));
  if (value > 1) SPELLINGS.set(`${word}mal`, `${value} mal`);
  if (value > 1 && value < 13) SPELLINGS.set(`${word}e`, String(value));
});
for (const [spelling, variants] of Object.entries(VARIANTS)) {
  for (const variant of wordsIn(variants)) SPELLINGS.set(variant, wordsIn(spelling).join(' '));
}

export function spell(written: string): string {
  const [, digits, ending] = /^(\d+)'?(e[nr]n?|s|x|mal)$/.exec(written) ?? [];
  if (digits && (ending === 'x' || ending === 'mal')) return `${digits} mal`;
  // "45er" is two numbers heard as one, which the dialogue offers to split.
  if (digits) return digits.length > 1 ? digits : `${digits}s`;
  if (written.includes("'")) return written.replace(/'s$/, "'es").split("'").map(spell).join(' ');
  const word = folded(written);
  return SPELLINGS.get(word) ?? word;
}

const WHOLE_WORDS = new Set(wordsIn(COMPOUNDS));

/** "Ne" is a no before a clause or a bid, a tag at the very end, and otherwise "eine". */
const NE_AS_NO = new RegExp(
  String.raw`^ne(?= \d|$)|(?<=\b(?:ah|ach|oh|oder|doch|ne|nein|wart|moment) )ne\b|\bne(?= (?:\d+ \d|\ds|` +
    String.raw`(?:das|der|die|du|ich|es|doch|lieber|besser|wart|moment|halt|stopp|quatsch|sorry|ne|nein|nicht|danke|ah|so|kein|lass)\b))`,
  'g',
);

export function join(words: string): string {
  return words
    .replace(NE_AS_NO, 'nein')
    .replace(/\bne$/, 'gell')
    .replace(/\bne\b/g, 'ein')
    .replace(/\bah\b ?/g, '')
    .replace(/\bo k\b/g, 'okay')
    .replace(/\b([1-6]) (en\b|er$)/g, '$1s')
    .replace(/\beinmal (?=die \d)/g, '1 mal ')
    .replace(/\b(\d+) mal (?:die|ein) ([1-6])\b/g, '$1 $2s')
    .replace(/(\d0[1-6]) uhr$/, '$1')
    .replace(/\blugen er$/, 'lugner')
    .replace(/(\S+) (?=(\S+))/g, (both, first: string, second: string) =>
      WHOLE_WORDS.has(first + second) ? first : both,
    )
    .replace(/\S+/g, (word) => (WHOLE_WORDS.has(word) ? spell(word) : word));
}
