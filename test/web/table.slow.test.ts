import { position, simpleMove } from '../support/players';
import { describeInBrowser, useBrowser } from './browser';
import { removeSpeech } from './speech-stand-ins';

const PHONE = { width: 375, height: 667 };

describeInBrowser('the browser table', () => {
  const { serve, visit } = useBrowser();

  test('plays a whole game by buttons with no speech, and survives a reload', async () => {
    const tab = await visit((await serve()).url, (page) => page.addInitScript(removeSpeech));
    expect(await tab.text('header > .small-print')).toMatch(/no speech recognition.*cannot speak/);
    expect(await tab.button('Microphone').count()).toBe(0);
    await tab.press('Yes');
    expect(await tab.page.locator('.seat b').allInnerTexts()).toEqual(['Fox', 'Crow']);
    const move = () => (simpleMove(tab.update.table) === 'liar' ? tab.press('Liar') : tab.bid());

    await move();
    const { table } = tab.update;
    const before = await tab.page.locator('.felt').ariaSnapshot();
    await tab.after(() => tab.page.reload());
    expect(tab.update.table).toEqual(table);
    expect(await tab.page.locator('.felt').ariaSnapshot()).toBe(before);

    while (tab.update.table.winner === null) {
      expect(await tab.faces('.hand .die')).toBe(tab.update.table.hand.join(''));
      await move();
    }
    const { names, winner } = tab.update.table;
    expect(await tab.text('.result')).toMatch(new RegExp(`^${names[winner]} wins?!$`, 'i'));
    expect((await tab.press('Yes')).table).toMatchObject({ turn: 0, winner: null });
  });

  test('offers only legal bids, and picks out the dice that count, at phone width', async () => {
    const rules = { set: 'dudo', calza: true };
    const start = position('12446 23356 11255 34566 22334 14466', '5:29x4', rules);
    const tab = await visit((await serve(start)).url, (page) => page.setViewportSize(PHONE));
    const offer = () => tab.text('.picker > .main');
    const face = (name) => tab.page.getByRole('radio', { name });
    expect(await offer()).toBe('Bid twenty-nine fives');
    expect(await tab.button('Fewer').isDisabled()).toBe(true);
    await face('twos').check();
    expect(await offer()).toBe('Bid thirty twos');
    expect(await tab.button('More').isDisabled()).toBe(true);
    await face('aces').check();
    await tab.button('More').click();
    expect(await offer()).toBe('Bid sixteen aces');

    await tab.press('Spot on');
    expect(await tab.faces('.showdown li >> nth=0 >> .die')).toBe('12446');
    expect(await tab.faces('.showdown >> nth=0 >> [data-counts="true"]')).toBe('1441144144');
    expect(await tab.text('.showdown h2 >> nth=0')).toBe('Only 10: you lose a die');
    expect(await tab.button('Liar').isDisabled()).toBe(true);
    expect(await face('aces').isDisabled()).toBe(true);
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });

  test('plays a palifico round by keyboard, and keeps typed markup as text', async () => {
    const start = position('44 4 444', '1:1x4 2:2x4', { set: 'dudo', palifico: true }, true);
    const tab = await visit((await serve(start)).url);
    const { page } = tab;
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    expect(await tab.text('.facts')).toMatch(/· Palifico/);
    expect(await page.getByRole('radio', { disabled: false }).count()).toBe(1);

    for (let presses = 0; presses < 12 && (await focused()) !== 'Bid three fours'; presses++) {
      await page.keyboard.press('Tab');
    }
    await tab.after(() => page.keyboard.press('Enter'));
    expect(await page.getByRole('log').innerText()).toMatch(
      /You\s+three fours\s+Host\s+Three fours/,
    );
    expect(await page.locator(':focus-visible').innerText()).toMatch(/\?$/);

    const markup = '<img src="icon.svg"><b>flour</b>';
    await tab.type(markup);
    expect((await tab.said()).at(-1)).toBe(markup);
    expect(await page.locator('.captions img').count()).toBe(0);
  });

  test('plays no click on a bid that the page never showed', async () => {
    const { url } = await serve(position('44444 44444 44444', '2:1x2'));
    const behind = await visit(url);
    // The second click of two, which may arrive after the reply to the first.
    await behind.button('Liar').dispatchEvent('click', { detail: 2 });
    await behind.press('Repeat');
    expect(await behind.said()).toEqual(['repeat']);

    const ahead = await visit(url);
    const { table } = await ahead.type('one four');
    await ahead.type('stop');

    await behind.press('Liar');
    expect(behind.update.table).toEqual(table);
    expect(await behind.text('[role="alert"]')).toMatch(/not played/);
    expect(await behind.text('.felt')).toBe(await ahead.text('.felt'));
  });

  test('keeps a visible focus when the button that was pressed goes', async () => {
    const tab = await visit((await serve()).url);
    await tab.press('No');
    for (const [words, name] of [
      [[], 'Skip'],
      [['we have real dice', 'two', 'none'], 'Back to my game'],
    ]) {
      for (const line of words) await tab.type(line);
      await tab.after(() => tab.button(name).press('Enter'));
      const ring = await tab.page
        .locator('#question:focus')
        .evaluate((question) => getComputedStyle(question).outlineStyle);
      expect(ring).toBe('solid');
    }
  });

  test('shows the tour as a map, and the daily deal with a line to copy', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const tab = await visit((await serve()).url, null, { permissions });
    await tab.choose('Tour map');
    expect(await tab.page.locator('.stop:disabled').count()).toBe(11);
    expect((await tab.press('Table 1, The Garden: next')).table.tourTable).toBe(1);
    await tab.choose('Tour map');
    expect(await tab.answers()).toEqual(['Carry on']);
    await tab.press('Carry on');
    expect(await tab.faces('.hand .die')).toBe(tab.update.table.hand.join(''));

    await tab.choose('Daily deal');
    expect(await tab.button('Hint').count()).toBe(0);
    while (tab.update.table.winner === null) await tab.type(simpleMove(tab.update.table));
    await tab.button('Copy to share').click();
    await tab.button('Copied').waitFor();
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(tab.update.board.daily.share);
  });

  test('offers the coached bid in a lesson, and follows a game with real dice', async () => {
    const tab = await visit((await serve()).url);
    await tab.press('No');
    expect(await tab.text('.facts')).toMatch(/^Lesson/);
    await tab.press('Bid two fours');
    await tab.press('Bid three fours');
    expect(await tab.page.locator('.picker .main').count()).toBe(0);
    await tab.press('Liar');
    expect(await tab.text('.result')).toBe('Lesson over');

    await tab.choose('We have real dice');
    await tab.press('2');
    await tab.press('1');
    expect(await tab.page.locator('.hand').count()).toBe(0);
    const toMove = await tab.text('.seat[aria-current="true"] b');
    expect(await tab.text('.news')).toBe(`${toMove} to move`);
    expect(await tab.text('#question')).toMatch(new RegExp(`^${toMove}\\b`));
    if (tab.update.table.bids.length === 0) await tab.bid();
    if (!tab.update.table.call) await tab.press('Liar');
    expect(await tab.text('.news')).toMatch(/says liar/);
    expect(await tab.answers()).toHaveLength(12);
    await tab.press('3');
    expect(await tab.text('.showdown ul')).toMatch(/^People\s+counted 3/);
    expect(await tab.faces('.showdown li .die')).toHaveLength(5);
  });
});
