import { findBrowser, openBrowser } from '../../tools/screens/browser';
import { useCommand } from '../command/processes';

export function describeInBrowser(title, tests) {
  if (findBrowser()) return describe(title, tests);
  if (process.env.REQUIRE_BROWSER) throw new Error('There is no chromium on PATH.');
  process.stderr.write(`Skipping "${title}": there is no chromium on PATH.\n`);
  return describe.skip(title, tests);
}

/** Runs Chromium for one test file. Any script error or outside request fails the test. */
export function useBrowser() {
  const command = useCommand();
  let browser;
  let faults = [];
  beforeAll(async () => {
    browser = await openBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser.close());

  async function serve(position = null, ...flags) {
    const start = position ? ['--position', command.file(position)] : [];
    return command.serve(['--data', command.folder(), '--seed', '1', ...start, ...flags]);
  }

  async function visit(url, prepare = null, options = {}) {
    const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security/.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    await prepare?.(page);
    const tab = tabOf(page);
    await tab.after(() => page.goto(url));
    return tab;
  }

  return { serve, visit };
}

function tabOf(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const tab = {
    page,
    button,
    /** The latest that the server sent. */
    update: null,
    /** Does something that makes the page speak to the server, and waits until it shows the reply. */
    async after(action) {
      const [response] = await Promise.all([page.waitForResponse(/\/(say|open)$/), action()]);
      tab.update = await response.json();
      await tab.idle();
      return tab.update;
    },
    idle: () => page.locator('main[data-busy="false"]').waitFor(),
    press: (name) => tab.after(() => button(name).click()),
    async choose(name) {
      await button('Menu').click();
      const entry = page.getByRole('dialog').getByRole('button', { name, exact: true });
      return tab.after(() => entry.click());
    },
    box: page.locator('.typing input'),
    said: () => page.locator('.caption[data-name="you"] span').allInnerTexts(),
    answers: () => page.locator('.answers .choices button').allInnerTexts(),
    bid: () => tab.after(() => page.locator('.picker > .main').click()),
    async type(words) {
      await tab.box.fill(words);
      return tab.after(() => page.keyboard.press('Enter'));
    },
    text: (selector) => page.locator(selector).innerText(),
    lastCaption: () => page.locator('.caption span').last().innerText(),
    faces: (selector) =>
      page.locator(selector).evaluateAll((dice) => dice.map((die) => die.dataset.face).join('')),
  };
  return tab;
}
