import type { interfaces } from 'ask-sdk-model';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';

export type Drawing = interfaces.alexa.presentation.apl.RenderDocumentDirective;

export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly isRound: boolean;
}

const SETTLE_MILLISECONDS = 1200;
const CACHE = 'node_modules/.cache/screens';
const RENDERER = join(CACHE, 'node_modules/apl-viewhost-web/index.js');
const FONTS = join(CACHE, 'node_modules/@fontsource/noto-sans/files');

/** 1.4.0 is the last release with Amazon's engine inside. Only this tool needs it. */
export function fetchRenderer(): void {
  if (existsSync(RENDERER) && existsSync(FONTS)) return;
  mkdirSync(CACHE, { recursive: true });
  const packages = 'apl-viewhost-web@1.4.0 @fontsource/noto-sans@5';
  execSync(`npm install --prefix ${CACHE} --ignore-scripts --no-audit --no-fund ${packages}`, {
    stdio: 'inherit',
  });
}

/** Runs in the page. */
const DRAW = `async ({ drawing, viewport }) => {
  const content = AplRenderer.Content.create(JSON.stringify(drawing.document));
  content.addData('payload', JSON.stringify(drawing.datasources));
  await Promise.all([400, 700].map((weight) => document.fonts.load(weight + ' 20px amazon-ember-display')));
  window.renderer?.destroy();
  window.tapped = null;
  const shape = viewport.isRound ? 'clip-path:circle()' : '';
  document.body.innerHTML = '<main style="height:100vh;' + shape + '"></main>';
  window.renderer = AplRenderer.default.create({
    content,
    view: document.querySelector('main'),
    viewport: { ...viewport, dpi: 160, shape: viewport.isRound ? 'ROUND' : 'RECTANGLE' },
    environment: { agentName: 'screens', agentVersion: '1' },
    theme: 'dark',
    mode: 'HUB',
    utcTime: 0,
    localTimeAdjustment: 0,
    onSendEvent: (event) => { window.tapped = event.arguments; },
  });
  await window.renderer.init();
}`;

export async function openRenderer(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  // The page fetches nothing: Noto Sans stands in for the Amazon Ember that the engine asks for.
  await page.route('**', (route) => {
    if (route.request().resourceType() !== 'font') return route.abort();
    const weight = /Bd|Bold/.test(route.request().url()) ? 700 : 400;
    return route.fulfill({
      path: join(FONTS, `noto-sans-latin-${weight}-normal.woff2`),
      headers: { 'access-control-allow-origin': '*' },
    });
  });
  await page.setContent('<body style="margin:0;background:#444">');
  // The engine announces itself once, so the wait must begin in the same script that loads it.
  await page.addScriptTag({
    content: `${readFileSync(RENDERER, 'utf8')};window.engine = AplRenderer.initEngine();`,
  });
  await page.evaluate('window.engine');
  return page;
}

export async function render(page: Page, drawing: Drawing, viewport: Viewport): Promise<void> {
  await page.setViewportSize(viewport);
  await page.evaluate(`(${DRAW})(${JSON.stringify({ drawing, viewport })})`);
}

/** Presses the button that holds this text, and gives the arguments that the device would send. */
export async function press(page: Page, text: Locator): Promise<unknown[]> {
  // The engine loses a press that comes just after it has drawn.
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  await text.click({ delay: 50, force: true });
  return (await page.waitForFunction('window.tapped')).jsonValue() as Promise<unknown[]>;
}
