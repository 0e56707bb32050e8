import type { Browser } from 'playwright-core';
import { listen } from '../../simulator/web/server';
import type { Sitting } from './moments';

const BUILT_PAGE = 'dist/simulator/page';
const WINDOWS = [
  { width: 1280, height: 800 },
  { width: 1366, height: 657 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
  { width: 667, height: 320 },
];

/** Opens the browser table, types the lines, and takes a picture in each size of window. */
export async function photographPage(
  browser: Browser,
  { skill, locale, lines }: Sitting,
  stem: string,
): Promise<void> {
  const { server, address } = await listen(skill, locale, 0, BUILT_PAGE);
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const answered = page.locator('main[data-busy="false"]');
  const box = page.locator('.typing input');
  try {
    await page.goto(address);
    await answered.waitFor();
    for (const line of lines) {
      await box.fill(line);
      await box.press('Enter');
      await answered.waitFor();
    }
    await box.blur();
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await page.screenshot({ path: `${stem}-${size.width}x${size.height}.png` });
    }
  } finally {
    await page.close();
    server.close();
  }
}
