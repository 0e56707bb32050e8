import type { Language } from './language';

/** One line a language, under the name of its folder. */
const LANGUAGES = {
  en: (): Language => require('./en').language,
  de: (): Language => require('./de').language,
  es: (): Language => require('./es').language,
};

export type LanguageCode = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** An unknown locale falls to its language, or else to English. */
export function languageCodeOf(locale: string | undefined): LanguageCode {
  const [code] = String(locale).toLowerCase().split(/[-_]/);
  return LANGUAGE_CODES.find((known) => known === code) ?? 'en';
}

export function languageFor(locale: string | undefined): Language {
  return LANGUAGES[languageCodeOf(locale)]();
}
