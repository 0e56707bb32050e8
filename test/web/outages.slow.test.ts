import { position } from '../support/players';
import { describeInBrowser, useBrowser } from './browser';

const START = position('12446 23356 11255', '2:9x3');
const VERDICT = 'Only 2: Crow loses a die';

describeInBrowser('the browser table in trouble', () => {
  const { serve, visit } = useBrowser();
  const sitDown = async () => visit((await serve(START)).url, (page) => page.clock.install());

  /** The server plays the words, and its reply never reaches the page. */
  const loseReplies = ({ page }, times) =>
    page.route('**/say', (route) => route.fetch().then(() => route.abort()), { times });

  async function expectOneCall(tab) {
    expect(await tab.text('.showdown h2 >> nth=0')).toBe(VERDICT);
    expect((await tab.text('.captions')).match(/Crow is down to four/g)).toHaveLength(1);
    expect(await tab.page.getByRole('alert').count()).toBe(0);
  }

  test('one lost reply goes unnoticed', async () => {
    const tab = await sitDown();
    await loseReplies(tab, 1);
    await tab.press('Liar');
    await expectOneCall(tab);
  });

  test('typed words outlast lost replies, and trying again brings the original', async () => {
    const tab = await sitDown();
    await loseReplies(tab, 2);
    await tab.box.fill('liar');
    await tab.box.press('Enter');
    expect(await tab.text('[role="alert"]')).toMatch(/did not answer/);
    expect(await tab.box.inputValue()).toBe('liar');
    await tab.press('Try again');
    await expectOneCall(tab);
    expect(await tab.box.inputValue()).toBe('');
  });

  test('a yes that never reached the server is played on trying again', async () => {
    const tab = await visit((await serve(position('12446 23356 11255', '2:1x3'))).url);
    await tab.type('fifteen sixes');
    await tab.page.route('**/say', (route) => route.abort(), { times: 2 });
    await tab.button('Yes').click();
    const { table, notice } = await tab.press('Try again');
    expect(notice).toBeNull();
    expect(table.showdowns[0].bids.at(-1)).toEqual({ seat: 0, quantity: 15, face: 6 });
  });

  test('Enter, held down on Liar, calls once and keeps the showdown', async () => {
    const tab = await sitDown();
    await tab.button('Liar').focus();
    const enter = () => tab.page.keyboard.press('Enter');
    await tab.after(() => Promise.all([enter(), enter()]));
    await enter();
    await tab.idle();
    expect(await tab.said()).toEqual(['liar']);
    await expectOneCall(tab);
  });

  test('a server that hangs is shown after a second, and given up after eight', async () => {
    const tab = await sitDown();
    const { page } = tab;
    await page.route('**/say', () => {});
    await tab.box.fill('liar');
    await tab.box.press('Enter');
    await page.clock.runFor(1000);
    expect(await tab.text('.status')).toBe('Waiting for the game…');
    await page.clock.runFor(7000);
    await page.getByRole('alert').waitFor({ timeout: 5000 });
    expect(await tab.box.inputValue()).toBe('liar');
    await page.unrouteAll();
    await tab.after(() => tab.box.press('Enter'));
    await expectOneCall(tab);
  });

  test('a page that cannot open the game says so, and can try again', async () => {
    const tab = await sitDown();
    await tab.page.route('**/open', (route) => route.abort(), { times: 2 });
    await tab.page.reload();
    expect((await tab.press('Try again')).table.hand).toEqual(START.hands[0]);
  });
});
