import type { Page } from 'playwright-core';
import { REVEAL_MILLISECONDS } from '../../lambda/screen/apl/document';
import type { Exchange } from '../../simulator/device';
import type { LocalSkill } from '../../simulator/local-skill';
import { plainText } from '../../simulator/ssml';
import { TWO_SEATS, type Sitting } from './moments';
import { press, render, type Drawing, type Viewport } from './renderer';

const VIEWPORTS: readonly Viewport[] = [
  { width: 480, height: 480, isRound: true },
  { width: 960, height: 480, isRound: false },
  { width: 1280, height: 800, isRound: false },
];
const PAGE_TURN_MILLISECONDS = 1500;

function drawingIn({ response }: Exchange): Drawing {
  const [directive] = response?.directives ?? [];
  if (directive?.type !== 'Alexa.Presentation.APL.RenderDocument') throw new Error('No screen');
  return directive;
}

/** Opens the skill on an Echo Show, says the lines, and takes a picture on each viewport. */
export async function photographShow(
  page: Page,
  { skill, lines }: Sitting,
  stem: string,
): Promise<void> {
  let exchange = await skill.device.open();
  for (const line of lines) exchange = await skill.device.say(line);
  const drawing = drawingIn(exchange);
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
export async function checkTouch(page: Page, skill: LocalSkill): Promise<void> {
  for (const viewport of VIEWPORTS) {
    await skill.startFrom(TWO_SEATS);
    const drawing = drawingIn(await skill.device.open());
    for (const [text, expected] of [
      // The first raise comes after the opponent's bid and the standing bid.
      [page.getByText('×').nth(2), 'Four fours.'],
      [page.getByText('Liar'), 'The table has changed'],
    ] as const) {
      await render(page, drawing, viewport);
      const sent = await press(page, text);
      const { cues } = await skill.device.send({
        type: 'Alexa.Presentation.APL.UserEvent',
        arguments: sent,
      });
      if (!plainText(cues).includes(expected)) {
        throw new Error(`A press sent ${JSON.stringify(sent)}, and did not bring "${expected}"`);
      }
    }
  }
}
