import { languageCodeOf } from '../../lambda/languages';
import type { Listing } from '../../lambda/languages/listing';
import { LOCALES } from '../../simulator/model';

export const MANIFEST = 'skill-package/skill.json';

const ICONS = {
  smallIconUri: 'file://assets/images/icon-108.png',
  largeIconUri: 'file://assets/images/icon-512.png',
};

export function listingFor(locale: string): Listing {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the registry names the folder.
  return require(`../../lambda/languages/${languageCodeOf(locale)}/listing`).listing;
}

function byLocale(entry: (locale: string) => object): object {
  return Object.fromEntries(LOCALES.map((locale) => [locale, entry(locale)]));
}

/** The manifest with every locale's listing brought up to date. The rest is written by hand. */
export function withListings(text: string): string {
  const { manifest } = JSON.parse(text);
  const { publishingInformation: store, privacyAndCompliance: privacy } = manifest;
  store.locales = byLocale((locale) => ({ ...listingFor(locale), ...ICONS }));
  privacy.locales = byLocale((locale) => privacy.locales[locale] ?? {});
  return `${JSON.stringify({ manifest }, null, 2)}\n`;
}

/** The manifest with a policy for every locale that lacks one. `{language}` becomes en, de or es. */
export function withPrivacyPolicy(text: string, url: string): string {
  if (!url) return text;
  const { manifest } = JSON.parse(text.trim());
  const { locales } = manifest.privacyAndCompliance;
  for (const locale of Object.keys(locales)) {
    locales[locale].privacyPolicyUrl ||= url.replaceAll('{language}', languageCodeOf(locale));
  }
  return JSON.stringify({ manifest }, null, 2);
}
