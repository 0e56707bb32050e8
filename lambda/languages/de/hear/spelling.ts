import { withoutAccents } from '../../hearing/old/words';
import { NUMBERS } from '../numbers';

/** Each spelling, with the words that are taken for it. Hesitations are taken for nothing. */
const VARIANTS: Readonly<Record<string, string>> = {
  '': 'äh ähh ähm ähmm ehm öh öhm hm hmm hmmm mh mhh mmh ah ahh em',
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
  gut: 'jut guat',
  biet: 'biat',
  glaub: 'glöv glööv glaab gloub jlaub jloob glob gloob gloobe gläub',
  mal: 'x ma amal emol mol',
  ist: 'is',
  ein: 'a ä eine einen einem nen nem n',
  kein: 'keins koa koane kee keene',
  jetzt: 'jetz jez etz',
  nun: 'nu',
  heute: 'heut',
  gerade: 'grade',
  gern: 'gerne',
  allein: 'alleine',
  stopp: 'stop',
  tipp: 'tip tipps tips',
  tschüs: 'tschüss tschüssi tschau ciao tschö',
  dran: 'drann',
  calza: 'kalza calsa kalsa calzo kalzo kaltza',
  palifico: 'palifiko palafico pacifico',
  punktlandung: 'punktlandungen',
  würfelreise: 'würfelreisen',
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

/** "Ich sag" and "ich sage" are one word. */
const WITH_OR_WITHOUT_E = `
  sag biet geh nehm mach hab glaub denk tipp schätz behaupt erhöh setz versuch probier riskier wag
  fang start eröffn beginn leg bleib wechsl steig ruf deck heb zeig kauf trau wett vermut lass spiel
  hör red erklär erzähl wiederhol lösch änder stell schalt bring brauch komm versteh kenn seh
  überleg zähl hol würd wär hätt könnt wollt möcht halt nenn hau wähl meld pass flüster fass
  lieg führ bluff rat trink schau guck wart pack steiger überbiet konter antwort zieh schlag spring geb krieg
  beend schließ öffn speicher find bezweifl zweifl korrigier entfern aktivier deaktivier erlaub`;

/** No meaning hangs on their endings: "meine", "meinen" and "meiner" are all "mein". */
const DECLINED = `
  mein dein sein ihr unser kein dies jed welch viel letzt nächst erst aktuell vorig ander neu eigen
  klein kleinst niedrigst höchst best gut groß kurz lang schnell normal klassisch leicht schwer einfach
  richtig falsch heutig täglich bisherig ganz halb gleich selb wild möglich erlaubt gültig stärker
  schwerer leichter glatt dreist frech fett alt elend mies faustdick eiskalt dick total einzig`;

/** These swallow an "es": "gibts", "glaub's". */
const BEFORE_ES =
  'gibt geht steht sieht war wär stimmt glaub sag hab mach versuch probier wie reicht bring lass erklär zeig';

/** Umlauts arrive without their dots, or typed as "ae", "oe" and "ue". "Neuen" is not "neun". */
function folded(word: string): string {
  return word.replace(/(a|o|(?<![aeq])u)e/g, '$1');
}

function wordsIn(text: string): string[] {
  return withoutAccents(text).match(/\S+/g)?.map(folded) ?? [];
}

const SPELLINGS = new Map<string, string>();
for (const stem of wordsIn(WITH_OR_WITHOUT_E)) SPELLINGS.set(`${stem}e`, stem);
for (const stem of wordsIn(BEFORE_ES)) SPELLINGS.set(`${stem}s`, `${stem} es`);
for (const stem of wordsIn(DECLINED)) {
  for (const ending of ['e', 'en', 'em', 'er', 'es']) {
    // "Schneller" and "leichter" are far more often comparatives.
    if (ending !== 'er' || !/^(schnell|leicht|schwer|einfach)$/.test(stem))
      SPELLINGS.set(stem + ending, stem);
  }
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

/** German numbers are single words. Only "5-er" comes apart. */
export function joinNumbers(words: string): string {
  return words.replace(/\b([1-6]) (en\b|er$)/g, '$1s');
}
