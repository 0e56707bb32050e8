import { html } from 'hono/html';
import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { languageCodeOf, languageFor } from '../../lambda/languages';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import { MAX_DICE } from '../../lambda/rules/rule-sets';
import { choiceOf } from './choices';
import type { Setup } from './protocol';

function byCharacter(value: (character: Character) => string): Record<Character, string> {
  const entries = CHARACTERS.map((character) => [character, value(character)]);
  return Object.fromEntries(entries);
}

function setupFor(locale: string): Setup {
  const { labels, say } = languageFor(locale);
  const code = languageCodeOf(locale);
  return {
    // A locale with no language of its own is played in English, and must be heard as English.
    locale: locale.startsWith(code) ? locale : code,
    title: labels.title,
    labels: labels.page,
    speakers: { ...byCharacter(labels.name), you: labels.name('you'), host: labels.page.host },
    accents: byCharacter((character) => say.voices[character].locale),
    dice: Array.from({ length: MAX_DICE + 1 }, (_, count) => labels.table.dice(count)),
    imBack: choiceOf('imBack', labels),
    tour: {
      tables: TOUR.map((_, index) => ({
        label: labels.tour.table(index + 1),
        words: labels.playTable(index + 1),
      })),
      states: labels.tour.states,
    },
  };
}

export function pageHtml(locale: string): ReturnType<typeof html> {
  const setup = setupFor(locale);
  return html`<!doctype html>
    <html lang="${setup.locale}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${setup.title}</title>
        <link rel="icon" href="icon.svg" />
        <link rel="stylesheet" href="styles.css" />
        <script src="main.js" defer></script>
      </head>
      <body data-setup="${JSON.stringify(setup)}">
        <noscript>${setup.labels.noScript}</noscript>
      </body>
    </html>`;
}
