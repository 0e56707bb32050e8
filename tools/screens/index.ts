import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { REVEAL_MILLISECONDS } from '../../lambda/narration/screen/document';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill, type LocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';
import { openBrowser } from './browser';
import { MOMENTS, type Moment } from './moments';
import { fetchRenderer, press, render, type Drawing, type Viewport } from './renderer';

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

async function photograph(browser: Browser, drawing: Drawing, stem: string): Promise<void> {
  for (const viewport of VIEWPORTS) {
    const page = await render(browser, drawing, viewport);
    const name = `${stem}-${viewport.width}x${viewport.height}`;
    await page.screenshot({ path: `${name}.png` });
    if (viewport.isRound && drawing.datasources?.board.reveal) {
      await page.waitForTimeout(REVEAL_MILLISECONDS + PAGE_TURN_MILLISECONDS);
      await page.screenshot({ path: `${name}-then.png` });
    }
    await page.close();
  }
}

/** The tests write a tap's arguments themselves; here they come from Amazon's engine. */
async function checkTouch(browser: Browser, skill: LocalSkill): Promise<void> {
  for (const viewport of VIEWPORTS) {
    const drawing = await reach(skill, MOMENTS['two-seats'] ?? {});
    for (const [label, expected] of [
      ['four fours', 'Four fours.'],
      ['Liar', 'The table has changed'],
    ] as const) {
      const sent = await press(await render(browser, drawing, viewport), label);
      const { response } = await skill.device.send({
        type: 'Alexa.Presentation.APL.UserEvent',
        arguments: sent,
      });
      if (!JSON.stringify(response?.outputSpeech).includes(expected)) {
        throw new Error(`Pressing "${label}" sent ${JSON.stringify(sent)}, to the wrong effect`);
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
    for (const [name, moment] of Object.entries(MOMENTS)) {
      if (positionals.length > 0 && !positionals.includes(name)) continue;
      await photograph(browser, await reach(skillFor(name), moment), join(values.out, name));
      console.log(`Drew ${name}`);
    }
    if (positionals.length === 0) await checkTouch(browser, skillFor('touch'));
    console.log(`The pictures are in ${values.out}`);
  } finally {
    await Promise.all([browser.close(), dynamo.close()]);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
