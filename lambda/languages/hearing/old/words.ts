import type { Grammar } from './grammar';

/** Nobody says more in one breath, so anything longer is a miss. */
export const LONGEST_UTTERANCE = 400;

/** "4.5" and "-4" stay whole, so that they are no bid. A lone "?" is a number not made out. */
const WORD =
  /(?<!\S)\?(?= +\S)|(?<!\S)-\d+|\d+(?:\.\d+)+|[a-z\d]+(?:'[a-z]+)*|[$£€%]|[\u0370-\u1fff\u3040-\ud7ff]+/g;

export function withoutAccents(text: string): string {
  if (!/[^\0-~]/.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ß', 'ss');
}

/** An utterance as the words that patterns are matched against. */
export function wordsOf(utterance: string, { spell, joinNumbers }: Grammar): string[] {
  const written = withoutAccents(utterance.replace(/[‘’`´]/g, "'").toLowerCase())
    .replace(/(\d) ?[x×] ?(?=\d)/g, '$1 x ')
    // Two numbers may be heard as a time of day, "4:05".
    .replace(/\b(\d\d?):(\d\d)\b/g, '$1$2')
    .replace(/[+&]/g, (sign) => ` ${spell(sign)} `);
  const spelt = (written.match(WORD) ?? []).map(spell).filter(Boolean);
  return joinNumbers(spelt.join(' ')).split(' ').filter(Boolean);
}
