import { position, simpleMove } from '../support/players';
import { describeInBrowser, useBrowser } from './browser';

const RULES = { set: 'dudo', calza: true };
const SIX_SEATS = position('12446 23356 11255 34566 22334 14466', '5:20x4', RULES);
const PHONES = [
  { width: 375, height: 667 },
  { width: 667, height: 375 },
  { width: 667, height: 320 },
];
const LAPTOPS = [
  { width: 1280, height: 800 },
  { width: 1366, height: 657 },
];
const TOUCH = { hasTouch: true, isMobile: true };
const TARGETS = 'button:visible, input:visible';

/** Those of the matching elements that have an edge off the screen, clipped or covered. */
async function obscured(page, selector) {
  expect(await page.locator(selector).count()).toBeGreaterThan(0);
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      const seen = edges.every((point) => element.contains(document.elementFromPoint(...point)));
      return seen ? [] : [element.outerHTML.slice(0, 80)];
    }),
  );
}

function tooSmallToTouch(page) {
  return page.locator(TARGETS).evaluateAll((targets) =>
    targets.flatMap((target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < 44 ? [target.outerHTML] : [];
    }),
  );
}

// Bots seldom end rounds among themselves, so the one showdown is sent three times.
const treble = async (route) => {
  const update = await (await route.fetch()).json();
  await route.fulfill({ json: { ...update, reveals: Array(3).fill(update.reveals[0]) } });
};

describeInBrowser('the layout of the browser table', () => {
  const { serve, visit } = useBrowser();
  let url;
  beforeAll(async () => {
    ({ url } = await serve(SIX_SEATS));
    // The bidder loses and opens, so there is a showdown as well as a standing bid.
    const tab = await visit(url);
    await tab.press('Liar');
  });

  test.each(PHONES)('at %j six seats, the hand, the bid and a notice all fit', async (viewport) => {
    const tab = await visit(url, null, { viewport, ...TOUCH });
    const { page } = tab;
    const essentials = '.seat, .hand, .standing, .showdown, .picker button, .faces input';
    await tab.box.tap();
    expect(await obscured(page, `${essentials}, .typing input, header > button`)).toEqual([]);
    expect(await tooSmallToTouch(page)).toEqual([]);

    await page.route('**/say', (route) => route.abort());
    await tab.button('Liar').tap();
    await page.getByRole('alert').waitFor();
    expect(await obscured(page, '.notice, .hand, .standing, header > button')).toEqual([]);
    expect(await tooSmallToTouch(page)).toEqual([]);
  });

  test('the menu scrolls in the shortest window, has a way out, and never mentions Esc', async () => {
    const tab = await visit(url, null, { viewport: PHONES[2], ...TOUCH });
    const { page } = tab;
    await tab.button('Menu').tap();
    await page.mouse.move(300, 200);
    await page.mouse.wheel(0, 2000);
    await page.waitForFunction(() => document.querySelector('.menu-groups').scrollTop > 0);
    expect(await obscured(page, '#menu section:last-of-type button, .menu-top button')).toEqual([]);
    expect(await tooSmallToTouch(page)).toEqual([]);
    expect(await tab.text('body')).not.toMatch(/Esc/);
    await tab.button('Close').tap();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('a click beside the menu closes it, and presses nothing underneath', async () => {
    const tab = await visit(url, null, { viewport: LAPTOPS[0] });
    const { page } = tab;
    const { x, y, width, height } = await tab.button('Undo').boundingBox();
    for (const clickCount of [1, 2]) {
      await tab.button('Menu').click();
      await page.mouse.click(x + width / 2, y + height / 2, { clickCount });
      expect(await page.getByRole('dialog').count()).toBe(0);
    }
    expect(await tab.said()).toEqual([]);
  });

  test.each(PHONES)('at %j a further showdown is counted, and peeps in', async (viewport) => {
    const tab = await visit(url, (page) => page.route('**/open', treble), { viewport, ...TOUCH });
    const all = await tab.page.locator('.showdowns').boundingBox();
    const second = await tab.page.locator('.showdown').nth(1).boundingBox();
    expect(second.x + 10).toBeLessThan(all.x + all.width);
    expect(second.y).toBe(all.y);
    expect(await tab.text('.showdown:first-child h2')).toMatch(/^1\/3/);
  });

  test('the page says which game and whose it is, and the menu marks it', async () => {
    const tab = await visit((await serve()).url, null, { viewport: PHONES[0], ...TOUCH });
    for (const words of ['call me Alex', 'yes', 'daily deal']) await tab.type(words);
    expect(await tab.text('.playing')).toMatch(/^Alex\s+Daily deal$/);
    expect(await obscured(tab.page, '.playing')).toEqual([]);
    await tab.button('Menu').tap();
    expect(await tab.text('#menu [aria-current="true"]')).toBe('Daily deal');
  });

  test("on a phone the daily card's line is whole, a refused copy says so, and New game deals", async () => {
    const refuse = () => (navigator.clipboard.writeText = () => Promise.reject(new Error('No')));
    const tab = await visit((await serve()).url, (page) => page.addInitScript(refuse), {
      viewport: PHONES[0],
      ...TOUCH,
    });
    await tab.type('daily deal');
    while (tab.update.table.winner === null) await tab.type(simpleMove(tab.update.table));
    expect(await tab.text('.captions')).not.toMatch(/Alexa app/);
    expect(await obscured(tab.page, '.share span')).toEqual([]);
    await tab.button('Copy to share').tap();
    await tab.button('Blocked: copy it by hand').waitFor();
    expect(await tab.page.evaluate(() => String(getSelection()))).toBe(
      tab.update.board.daily.share,
    );
    expect((await tab.choose('New game')).table).toMatchObject({ mode: 'own', round: 1 });
  });

  test('on a laptop three showdowns of six hands are all in view', async () => {
    const { page } = await visit(url, (tab) => tab.route('**/open', treble));
    expect(await page.locator('.showdown').count()).toBe(3);
    for (const viewport of LAPTOPS) {
      await page.setViewportSize(viewport);
      expect(await obscured(page, '.showdown, .hand, .standing, .typing input')).toEqual([]);
    }
  });
});
