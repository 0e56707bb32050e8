import { languageFor } from '../../lambda/languages';
import { plainText } from '../../simulator/ssml';
import { position, simpleMove } from '../support/players';
import { describeInBrowser, useBrowser } from './browser';
import { installSpeech, speakerAt } from './speech-stand-ins';

const VOICES = ['en-US', 'en-GB', 'en-US', 'en-GB', 'fr-FR'].map((lang, index) => ({
  name: `voice ${index}`,
  lang,
  default: index === 0,
}));
const words = (utterances) => utterances.map(({ text }) => text).join(' ');

describeInBrowser('the browser table by voice', () => {
  const { serve, visit } = useBrowser();
  let url;
  beforeAll(async () => {
    ({ url } = await serve(position('12446 23356 11255', '2:2x3')));
  });

  async function sitDown(address = url) {
    const tab = await visit(address, async (page) => {
      await page.clock.install();
      await page.addInitScript(installSpeech, VOICES);
    });
    const player = speakerAt(tab);
    expect(await player.isHeard()).toBe(false);
    await tab.button('Microphone').click();
    await player.listening();
    return { tab, player, greeting: words(await player.spoken()) };
  }

  test('plays a whole game hands-free, each speaker in their own voice', async () => {
    const { tab, player } = await sitDown((await serve(position('12 23 55', '2:1x2'))).url);
    expect(await tab.text('header > .small-print')).toMatch(/send its audio to their vendor/);
    await player.say('speak slower');
    await player.listening();
    await player.spoken();

    const voices = {};
    while (tab.update.table.winner === null) {
      const { cues } = await player.say(simpleMove(tab.update.table));
      await player.listening();
      const spoken = await player.spoken();
      expect(words(spoken)).toBe(plainText(cues));
      for (const cue of cues.filter(({ text }) => text)) {
        for (let left = cue.text.length; left > 0;) {
          const { text, voice, rate, volume } = spoken.shift();
          left -= text.length + 1;
          expect(voice).toBe((voices[cue.speaker] ??= voice));
          expect(rate).toBe(cue.rate);
          expect(rate).toBeLessThan(1);
          expect(volume < 1).toBe(cue.whispered);
        }
      }
    }
    expect(new Set([voices.host, voices.fox, voices.crow, undefined]).size).toBe(4);
    expect(await tab.page.evaluate(() => window.room.talkedOver)).toBe(false);
  });

  test.each(['de-DE', 'es-MX'])('it listens and speaks in %s', async (locale) => {
    const { labels } = languageFor(locale);
    const { url } = await serve(position('12446 23356', '1:9x3'), '--locale', locale);
    const tab = await visit(url, (page) => page.addInitScript(installSpeech, VOICES));
    const player = speakerAt(tab);
    await tab.button(labels.page.microphone).click();
    expect((await player.say(labels.calls.liar[1])).table.round).toBe(2);
    await player.listening();
    expect(await tab.page.evaluate(() => window.room.microphone.lang)).toBe(locale);
    expect(new Set((await player.spoken()).map(({ lang }) => lang))).toEqual(new Set([locale]));
  });

  test('silence brings the reprompt, then a closed session that reopens three ways', async () => {
    const { tab, player } = await sitDown();
    const fallSilent = async () => {
      expect((await player.keepQuiet()).sessionOpen).toBe(true);
      expect(await tab.lastCaption()).toMatch(/You have a one.*two threes/);
      expect((await player.keepQuiet()).sessionOpen).toBe(false);
    };
    await fallSilent();
    await player.mutter('liar');
    expect(await tab.text('.status')).toMatch(/Say: Alexa, open Liar's Dice/);
    const reopened = await player.say("Alexa open Liar's Dice");
    expect(reopened).toMatchObject({ intent: 'LaunchRequest', table: { round: 1 } });
    await fallSilent();
    expect((await tab.press('Resume')).sessionOpen).toBe(true);
    await fallSilent();
    expect((await tab.type('')).sessionOpen).toBe(true);
  });

  test.each([
    ['grow, each marked final', ['I', 'I bid', 'I bid for', 'I bid four fives'], true],
    ['are never marked final', ['I bid', ' four fives'], false],
  ])('results that %s are sent once the speaker has stopped', async (_, results, isFinal) => {
    const { tab, player } = await sitDown((await serve(position('12446 23356', '1:2x3'))).url);
    await tab.page.clock.pauseAt(Date.now() + 600_000);
    await tab.page.evaluate(() => (window.room.holding = true));
    for (let given = 1; given <= results.length; given++) {
      await player.report(results.slice(0, given), isFinal);
      await tab.page.clock.runFor(1000);
    }
    expect([await tab.text('.status'), await tab.said()]).toEqual(['“I bid four fives”', []]);
    await tab.after(() => tab.page.clock.runFor(1000));
    expect([await tab.said(), await player.isHeard()]).toEqual([['I bid four fives'], false]);
  });

  test.each(['pause', 'set a timer for five minutes'])(
    'after "%s" the microphone waits for Alexa',
    async (request) => {
      const { player } = await sitDown();
      expect((await player.say(request)).sessionOpen).toBe(false);
      expect((await player.say("Alexa open Liar's Dice")).sessionOpen).toBe(true);
    },
  );

  test('the Esc that closes the menu does not end a wait', async () => {
    const { tab } = await sitDown();
    await tab.type('hang on');
    await tab.button('Menu').click();
    await tab.page.keyboard.press('Escape');
    expect(await tab.page.getByRole('dialog').count()).toBe(0);
    expect(await tab.text('.status')).toMatch(/^Waiting/);
  });

  test('turning the microphone on tells the hand and the bid', async () => {
    expect((await sitDown()).greeting).toMatch(/two fours.*two threes.*\?$/s);
  });

  test('the microphone goes off at every goodbye, and when nobody comes back', async () => {
    const { tab, player } = await sitDown();
    const pressed = () => tab.button('Microphone').getAttribute('aria-pressed');
    for (const goodbye of ['stop', 'exit', 'quit', "we'll finish later"]) {
      await player.say(goodbye);
      expect([goodbye, await pressed(), await player.isHeard()]).toEqual([goodbye, 'false', false]);
      await tab.press('Microphone');
    }
    await player.keepQuiet();
    await player.keepQuiet();
    await player.overhears(100, 'pass the salt');
    expect([await pressed(), await player.isHeard()]).toEqual(['false', false]);
  });

  test('a wait holds the recap back, until it is over or Alexa is called', async () => {
    const { tab, player } = await sitDown();
    await player.say('hang on');
    await player.overhears(60, 'two cups of flour');
    await player.fail('no-speech');
    await player.listening();
    expect(words(await player.spoken())).toMatch(/I'm back\.$/);
    expect(await tab.text('.status')).toMatch(/^Waiting/);
    await tab.page.clock.fastForward(30_000);
    await tab.page.getByText('Listening…').waitFor();
    expect(words(await player.spoken())).toMatch(/two threes.*\?$/);

    await player.say('give me two minutes');
    await player.say("Alexa I'm back");
    await tab.page.getByText('Listening…').waitFor();
    await player.say('hang on');
    await tab.press("I'm back");
    await tab.page.getByText('Listening…').waitFor();
  });

  test('speech can be cut short, and muted for good', async () => {
    const { tab, player } = await sitDown();
    await tab.page.evaluate(() => (window.room.holding = true));
    await player.say('how do I play');
    expect(await player.isHeard()).toBe(false);
    await tab.page.keyboard.press('Escape');
    await player.listening();
    expect(await player.spoken()).toHaveLength(1);
    expect(await tab.page.evaluate(() => window.room.speaking)).toBeNull();

    await tab.button('Voices').click();
    await tab.after(() => tab.page.reload());
    await tab.press('Help');
    expect(await player.spoken()).toEqual([]);
  });

  test('a failed request is told aloud, and so is the microphone going off', async () => {
    const { tab, player } = await sitDown();
    await tab.page.route('**/say', (route) => route.abort());
    await player.mutter('liar');
    await player.listening();
    expect(words(await player.spoken())).toMatch(/^The game did not answer/);
    await player.fail('no-speech');
    await tab.page.getByText('The microphone is off').waitFor();
    expect(words(await player.spoken())).toMatch(/The microphone is off\.$/);
    expect(await player.isHeard()).toBe(false);
  });

  test('a refused microphone is explained, and the buttons carry on', async () => {
    const { tab, player } = await sitDown();
    await player.fail('not-allowed');
    expect(await tab.text('[role="alert"]')).toMatch(/microphone is blocked/);
    expect(plainText((await tab.press('Repeat')).cues)).toMatch(/two threes/);
    expect(await player.isHeard()).toBe(false);
  });
});
