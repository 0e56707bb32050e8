/** What speech recognition does for any skill: it writes words in lower case, and tidies nothing. */
import { withoutAccents } from '../lambda/languages/hearing/words';

/** Signs inside a word or number stay ("4:05", "don't"), and so does "?" for a number not made out. */
const WORD =
  /(?<!\S)(?:\?(?= +\S)|-(?=\d)\S+)|[\p{L}\d]+(?:(?:'|(?<=\d)[:.×](?=\d))[\p{L}\d]+)*|[&+$£€%]/gu;

export function transcribe(line: string): string[] {
  return line.normalize('NFKC').toLowerCase().replace(/[‘’`]/g, "'").match(WORD) ?? [];
}

/** The same for words that sound the same, however carefully they were typed. */
export function phraseKey(words: readonly string[]): string {
  return withoutAccents(words.join(' ')).replaceAll("'", '');
}
