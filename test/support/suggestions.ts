import { readdirSync, readFileSync } from 'node:fs';
import { languageFor } from '../../lambda/languages';

/** The phrases that a language's host suggests. `lead` captures a list, and `separator` splits it. */
export function suggestedPhrases(code, lead, separator) {
  const folder = `lambda/languages/${code}/say`;
  const source = readdirSync(folder)
    .filter((file) => file !== 'story.ts')
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');
  return new Set([...source.matchAll(lead)].flatMap(([, list]) => list.split(separator)));
}

/** Those of some phrases that would be missed, or get a question back. */
export function missedAmong(code, phrases) {
  const isMissed = (command) => command.do === 'unclear' || command.doubtful || command.amidTalk;
  return [...phrases].filter((words) => isMissed(languageFor(code).hear(words)));
}
