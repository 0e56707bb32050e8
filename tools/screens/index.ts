import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { REVEAL_MILLISECONDS } from '../../lambda/screen/apl/document';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';
import { openBrowser } from './browser';
import { MOMENTS, type Moment } from './moments';
import {
  fetchRenderer,
  openRenderer,
  press,
  render,
  type Drawing,
  type Viewport,
} from './renderer';

const WIDE: Viewport = { width: 960, height: 480, isRound: false };
const VIEWPORTS: readonly Viewport[] = [
  { width: 480, height: 480, isRound: true },
  WIDE,
  { width: 1280, height: 800, isRound: false },
];
const PAGE_TURN_MILLISECONDS = 1500;

async function reach(skill: LocalSkill, { from, say = [] }: Moment): Promise<Drawing> {
  if (from) await skill.startFrom(from);
  let exchange = await skill.device.open();
  for (const line of say) exchange = await skill.device.say(line);
  const [directive] = exchange.response?.directives ?? [];
  if (directive?.type !== 'Alexa.Presentation.APL.RenderDocument') throw new Error('No screen');
  return directive;
}

async function photograph(page: Page, drawing: Drawing, stem: string): Promise<void> {
  for (const viewport of VIEWPORTS) {
    await render(page, drawing, viewport);
    const name = `${stem}-${viewport.width}x${viewport.height}`;
    await page.screenshot({ path: `${name}.png` });
    if (viewport.isRound && drawing.datasources?.board.reveal) {
      const hurried = JSON.stringify(drawing).replace(`:${REVEAL_MILLISECONDS}`, ':0');
      await render(page, JSON.parse(hurried), viewport);
      await page.waitForTimeout(PAGE_TURN_MILLISECONDS);
      await page.screenshot({ path: `${name}-then.png` });
    }
  }
}

/** The tests write a tap's arguments themselves; here they come from Amazon's engine. */
async function checkTouch(page: Page, skill: LocalSkill): Promise<void> {
  for (const viewport of VIEWPORTS) {
    const drawing = await reach(skill, MOMENTS['two-seats'] ?? {});
    for (const [text, expected] of [
      // The first raise comes after the opponent's bid and the standing bid.
      [page.getByText('×').nth(2), 'Four fours.'],
      [page.getByText('Liar'), 'The table has changed'],
    ] as const) {
      await render(page, drawing, viewport);
      const sent = await press(page, text);
      const { response } = await skill.device.send({
        type: 'Alexa.Presentation.APL.UserEvent',
        arguments: sent,
      });
      if (!JSON.stringify(response?.outputSpeech).includes(expected)) {
        throw new Error(`A press sent ${JSON.stringify(sent)}, and did not bring "${expected}"`);
      }
    }
  }
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { out: { type: 'string', default: join(tmpdir(), 'liars-dice-screens') } },
    allowPositionals: true,
  });
  const known = Object.keys(MOMENTS);
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${known.join(', ')}.`);
  fetchRenderer();
  mkdirSync(values.out, { recursive: true });
  const browser = await openBrowser();
  const dynamo = await startEmptyDynamo();
  const model = loadModel('en-US');
  const interfaces = { 'Alexa.Presentation.APL': {} };
  const skillFor = (player: string): LocalSkill =>
    createLocalSkill(dynamo.endpoint, { player, locale: 'en-US', interfaces, model, seed: '1' });
  try {
    const page = await openRenderer(browser);
    for (const [name, moment] of Object.entries(MOMENTS)) {
      if (positionals.length > 0 && !positionals.includes(name)) continue;
      await photograph(page, await reach(skillFor(name), moment), join(values.out, name));
      console.log(`Drew ${name}`);
    }
    await checkTouch(page, skillFor('touch'));
    console.log(`The pictures are in ${values.out}`);
  } finally {
    await Promise.all([browser.close(), dynamo.close()]);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
