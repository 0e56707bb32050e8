import { withoutAccents } from '../../hearing/words';
import { numberWord } from '../say/words';

export const NUMBERS = Array.from({ length: 100 }, (_, number) => numberWord(number));

/** Each spelling, with the words that are taken for it. Hesitations are taken for nothing. */
const VARIANTS: Readonly<Record<string, string>> = {
  '': 'eh ehh eeh em emm ehm mm mmm hm hmm hmmm um umm ah ahh',
  '1s': 'unos unitos',
  ases: 'asitos asecitos',
  '3': 'tre',
  '6': 'sei',
  '2s': 'doses dose dosecitos',
  '3s': 'treses trese tresitos tresecitos',
  '4s': 'cuatros cuatritos',
  '5s': 'cincos sincos cinquitos',
  '6s': 'seises seise seices seisitos seisecitos',
  '1': 'unito',
  '21': 'veintiun veintiuna',
  '100': 'cien ciento',
  y: '&',
  mas: '+',
  que: 'q ke',
  okey: 'ok okay oki okei',
  sip: 'sii siii sipo yes',
  no: 'noo nooo',
  nop: 'nah nel nope',
  pues: 'pos pue po',
  para: 'pa',
  porfa: 'porfis porfi plis',
  jaja: 'ja jajaja jajajaja jeje jejeje',
  solo: 'solamente unicamente',
  quiza: 'quizas',
  aqui: 'aca',
  tele: 'tv television televisor',
  perdon: 'perdona perdone perdoname disculpa disculpe sorry',
  mentiroso:
    'mentirosa mentirosillo mentirosilla mentirosito mentirosos mentirozo embustero embustera',
  'a ver': 'aver',
  'o sea': 'osea',

  // Voseo.
  muestra: 'mostra muestre mostrame mostrad',
  abre: 'abri abra abrid',
  destapa: 'destapale destapalo destapalos destapate destapele',
  levanta: 'levantale levantalo levantalos',
  tu: 'vos',
  eres: 'sos',
  estas: 'estai',
  tengo: 'traigo',
  tenia: 'traia',
  tenian: 'traian',
  subele: 'subile subale aumentale aumentele',
  tienes: 'tenes',
  puedes: 'podes podrias podria podrian pueden',
  quieres: 'queres',
  dices: 'decis',
  crees: 'pensas piensas',
  mientes: 'mentis',

  // A request is the same in the imperative, in the infinitive and with a pronoun attached.
  dime: 'decime digame dinos dimelo dimelos decirme decirnos',
  dame: 'deme danos darme denme dadme',
  recomiendas: 'recomienda sugiere aconseja',
  repite:
    'repiteme repitelo repitemelo repitemelos repeti repetime repetilo repita repitas repites repetis repetir repetirme repetirlo',
  recuerdame: 'recordame recordarme recuerdas recuerdanos',
  explica: 'explicame explicanos explicar explicarme explicas expliques explicamelo',
  ensename: 'ensenanos ensenarme ensenas ensenes enseneme',
  espera: 'esperame esperate espere esperen esperad esperar esperes esperas perate perame',
  aguanta: 'aguantame aguante banca bancame',
  jugar: 'juguemos',
  cambiar: 'cambia cambiame cambiemos cambialo cambiala cambiate cambiarlo cambiarme cambiale',
  pon: 'ponme ponlo ponla ponle ponlos poner ponerlo ponerme pongamos poneme ponelo ponele ponga pongamosle ponerle',
  quita: 'quitar quitame quitale quitemos quites',
  activa: 'activar activame activemos habilita habilitar permite permitir',
  desactiva: 'desactivar desactivame deshabilita deshabilitar',
  anade: 'anadir agrega agregar agregame incluye incluir',
  empezar:
    'empieza empecemos empeza comenzar comienza comencemos iniciar inicia arranca arranquemos',
  volver: 'vuelve volvamos volve regresar regresa regresemos regresame',
  seguir:
    'sigue sigamos segui seguimos continuar continua continuemos continuamos reanuda reanudar retoma retomar retomemos',
  deshacer: 'deshaz deshace deshazlo deshacelo deshacerlo',
  borra: 'borrar borrame elimina eliminar',
  habla: 'hablar hablame hablarme hable',
};

const HUNDREDS =
  'doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos';

const SPELLINGS = new Map(NUMBERS.map((word, value) => [withoutAccents(word), String(value)]));
HUNDREDS.split(' ').forEach((word, index) => SPELLINGS.set(word, `${index + 2}00`));
for (const [spelling, variants] of Object.entries(VARIANTS)) {
  for (const variant of variants.split(' ')) SPELLINGS.set(variant, spelling);
}

/** "Un" and "una" stay words, as they are articles far more often than numbers. */
export function spell(word: string): string {
  const [, digits] = /^(\d+)(?:'?s|es)$/.exec(word) ?? [];
  // "45s" is two numbers heard as one, which the dialogue offers to split.
  if (digits) return digits.length > 1 ? digits : `${digits}s`;
  return SPELLINGS.get(word) ?? word;
}

/** Only the accent tells "he doubted" from "I doubt", or "yes" from "if". */
export const accented = { dudó: 'dudaba', calzó: 'calzaba', cantó: 'cantaba', sí: 'sip' };

/** A "no" before one of these has no verb to negate. */
const NO_VERB = `\\d+s? no nop un una yo eso esa ese el la rojo azul verde amarillo morado naranja
  mejor mentira mentiroso perdon espera que ni para nada senor senora hombre mujer amigo gracias
  alexa pues pero bueno venga vale asi aqui ahi ya hoy ahora ahorita entonces igual nunca jamas
  imposible tonto nivel reglas partida otra reto ases ninguno ninguna cero en con sin al a mi sip okey`;
const AN_ANSWER = new RegExp(
  `\\bno(?=$| (${NO_VERB.split(/\s+/).join('|')})\\b)(?! la (hay|creo|dudo|compro|calzo))`,
  'g',
);

const SPLIT_WORDS = /\b(como (din|dines)|menti (ra|roso)|du do|cal (zo|za))\b/g;

/** The "unos" of "unos cinco" is no face: it means "about", as "unas" does. */
const ROUGHLY = /(?<!\d )\b1s(?= \d)/g;

/** Outside a longer run of digits, "cero cinco" is a decimal or a score. */
const DECIMAL = /(?<!\d )\b0 (\d)\b(?! (\d|doble))/g;

/**
 * "No" both answers and negates, and a bare "si" is both yes and if. As answers they become `nop`
 * and `sip`, so that no template can take "no dudo" for "no, dudo".
 */
export function join(words: string): string {
  return words
    .replace(/\bo k\b/g, 'okey')
    .replace(SPLIT_WORDS, (word) => word.replace(' ', ''))
    .replace(/\b([2-9])0 y (?:([1-9])|una?)\b/g, (_, tens: string, units = '1') => tens + units)
    .replace(
      /\b([1-9])00 (\d\d?)\b/g,
      (_, head: string, rest: string) => head + rest.padStart(2, '0'),
    )
    .replace(
      /\b(\d) mil (\d{1,3})\b/g,
      (_, head: string, rest: string) => head + rest.padStart(3, '0'),
    )
    .replace(DECIMAL, '0 coma $1')
    .replace(ROUGHLY, 'unas')
    .replace(AN_ANSWER, 'nop')
    .replace(
      /\bsi(?=$| (\d|(si|sip|claro|por|porfa|dale|vale|bueno|pues|gracias|exacto)\b))/g,
      'sip',
    );
}
