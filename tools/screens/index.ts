import { Argument, Command, Option } from 'commander';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languageFor } from '../../lambda/languages';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';
import { openBrowser } from './browser';
import { MOMENTS, type Moment, type Sitting } from './moments';
import { photographPage } from './page';
import { fetchRenderer, openRenderer } from './renderer';
import { checkTouch, photographShow } from './show';

const ENGLISH = 'en-US';
/** Fixed, as the daily deal follows the date. */
const NOON = Date.parse('2027-03-14T18:00Z');

interface Options {
  readonly out: string;
  readonly locale: string;
  readonly only?: 'show' | 'browser';
}

async function photograph(names: string[], { out, locale, only }: Options): Promise<void> {
  fetchRenderer();
  mkdirSync(out, { recursive: true });
  const browser = await openBrowser();
  const dynamo = await startEmptyDynamo();
  const fixed = { interfaces: { 'Alexa.Presentation.APL': {} }, seed: '1', now: () => NOON };
  const skillFor = (player: string, tag = ENGLISH): LocalSkill =>
    createLocalSkill(dynamo.endpoint, { ...fixed, player, locale: tag, model: loadModel(tag) });

  /** Moments are written in English, so any other language takes the game up at their end. */
  async function leadUpTo(moment: Moment, player: string): Promise<Sitting> {
    const { from, earlier, say = [], lastly } = moment;
    const last = lastly ? [lastly(languageFor(locale).say)] : [];
    const skill = skillFor(player);
    if (from) await skill.startFrom(from);
    await earlier?.(skill, (number) => skillFor(`${player}-${number}`));
    if (locale === ENGLISH) return { skill, locale, lines: [...say, ...last] };
    await skill.device.open();
    for (const line of say) await skill.device.say(line);
    return { skill: skillFor(player, locale), locale, lines: last };
  }

  try {
    const renderer = await openRenderer(browser);
    for (const [name, moment] of Object.entries(MOMENTS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const [show, page] = [join(out, `${name}-show`), join(out, `${name}-browser`)];
      if (only !== 'browser') await photographShow(renderer, await leadUpTo(moment, show), show);
      if (only !== 'show') await photographPage(browser, await leadUpTo(moment, page), page);
      console.log(`Drew ${name}`);
    }
    if (only !== 'browser') await checkTouch(renderer, skillFor('touch'));
    console.log(`The pictures are in ${out}`);
  } finally {
    await Promise.all([browser.close(), dynamo.close()]);
  }
}

new Command('npm run screens --')
  .description('Plays to each moment, and takes pictures of the Echo Show and the browser.')
  .addArgument(new Argument('[moments...]', 'by default, all').choices(Object.keys(MOMENTS)))
  .option('--out <folder>', 'where the pictures go', join(tmpdir(), 'liars-dice-screens'))
  .option('--locale <tag>', 'the language of the screens', ENGLISH)
  .addOption(new Option('--only <screen>', 'leave out the other').choices(['show', 'browser']))
  .action(photograph)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
