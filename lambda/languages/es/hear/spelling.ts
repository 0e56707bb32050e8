import { withoutAccents } from '../../hearing/old/words';
import { numberWord } from '../say/words';

export const NUMBERS = Array.from({ length: 100 }, (_, number) => numberWord(number));

/** Each spelling, with the words that are taken for it. Hesitations are taken for nothing. */
const VARIANTS: Readonly<Record<string, string>> = {
  '': 'eh ehh eeh em emm ehm mm mmm hm hmm hmmm um umm ah ahh',
  '1s': 'unos unitos',
  ases: 'asitos asecitos',
  '2s': 'doses dosecitos',
  '3s': 'treses tresitos tresecitos',
  '4s': 'cuatros cuatritos',
  '5s': 'cincos sincos cinquitos',
  '6s': 'seises seices seisitos seisecitos',
  '21': 'veintiun veintiuna',
  '100': 'cien',
  y: '&',
  mas: '+',
  que: 'q k ke',
  okey: 'ok okay oki okei',
  sip: 'sii siii simon sipo',
  no: 'noo nooo',
  nop: 'nah nel nope',
  pues: 'pos pue po',
  para: 'pa',
  porfa: 'porfis porfi plis',
  jaja: 'ja jajaja jajajaja jeje jejeje',
  solo: 'solamente unicamente',
  quiza: 'quizas',
  mentiroso: 'mentirosa mentirosillo mentirosilla mentirosito embustero embustera',
  'a ver': 'aver',
  'o sea': 'osea',

  // Voseo.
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
  jugar: 'juega juguemos',
  cambiar: 'cambia cambiame cambiemos cambialo cambiala cambiate cambiarlo cambiarme cambiale',
  pon: 'ponme ponlo ponla ponle ponlos poner ponerlo ponerme pongamos poneme ponelo ponele ponga pongamosle ponerle',
  quita: 'quitar quitame quitale quitemos saca sacar sacame',
  activa: 'activar activame activemos habilita habilitar permite permitir',
  desactiva: 'desactivar desactivame deshabilita deshabilitar',
  anade: 'anadir agrega agregar agregame incluye incluir',
  empezar:
    'empieza empecemos empeza comenzar comienza comencemos iniciar inicia arranca arranquemos',
  volver: 'vuelve volvamos volve regresar regresa regresemos',
  seguir:
    'sigue sigamos segui seguimos continuar continua continuemos continuamos reanuda reanudar retoma retomar retomemos',
  deshacer: 'deshaz deshace deshazlo deshacelo deshacerlo',
  borra: 'borrar borrame elimina eliminar',
  habla: 'hablar hablame hablarme hable',
};

const SPELLINGS = new Map(NUMBERS.map((word, value) => [withoutAccents(word), String(value)]));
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

export function joinNumbers(words: string): string {
  return words
    .replace(/\b([2-9])0 y (?:([1-9])|una?)\b/g, (_, tens: string, units = '1') => tens + units)
    .replace(/\bciento (\d\d?)\b/g, (_, rest: string) => String(100 + Number(rest)));
}

/** Only the accent tells "he doubted" from "I doubt", or "yes" from "if". */
const STRESSED: Readonly<Record<string, string>> = {
  dudó: 'dudaba',
  calzó: 'calzaba',
  cantó: 'cantaba',
  sí: 'sip',
};

/** Respells those words before accents are dropped. Patterns allow for their being typed without. */
export function keepStress(utterance: string): string {
  return utterance.normalize().replace(/\p{L}+/gu, (word) => {
    const lower = word.toLowerCase();
    return Object.hasOwn(STRESSED, lower) ? `${STRESSED[lower]}` : word;
  });
}
