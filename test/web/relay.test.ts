import { plainText } from '../../simulator/ssml';
import { createRelay } from '../../simulator/web/relay';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

async function atTable() {
  const player = newPlayer();
  await player.startFrom(position('12446 23356 11255', '2:1x3'));
  const relay = createRelay(player, 'en-US');
  const say = (words, { shown }, id = undefined) => relay.say({ words, shown, id });
  return { player, relay, say, opened: await relay.open() };
}

describe('after a reply is lost', () => {
  test.each([
    ['liar', 'liar'],
    ['two fours', 'Two 4s!'],
  ])('"%s", said again as "%s", gets the original reply', async (first, again) => {
    const { say, opened } = await atTable();
    const original = await say(first, opened);
    expect(original.shown).not.toBe(opened.shown);
    expect(await say(again, opened)).toEqual(original);
  });

  test('a move is not called unplayed, however far the table has moved on', async () => {
    const { say, opened } = await atTable();
    const { table } = await say('liar', await say('two fours', opened));
    expect(await say('two fours', opened)).toMatchObject({
      table,
      notice: expect.stringMatching(/moved on/),
    });
  });

  test('nor by a server that has been restarted', async () => {
    const { player, say, opened } = await atTable();
    const { table } = await say('liar', opened);
    const retry = await createRelay(player, 'en-US').say({ words: 'liar', shown: opened.shown });
    expect(retry).toMatchObject({ table, notice: expect.stringMatching(/moved on/) });
  });

  test('another move is refused by name, and "repeat" tells what was missed', async () => {
    const { say, opened } = await atTable();
    const { table, cues } = await say('two fours', opened);
    expect(plainText((await say('repeat', opened)).cues)).toContain(cues.at(-1).text);
    const notice = expect.stringMatching(/^“liar”.*not played/);
    expect(await say('liar', opened)).toMatchObject({ table, notice });
  });

  test('words that change no table are acted on once for each id', async () => {
    const { player, say, opened } = await atTable();
    await say('speak slower', opened, 'first');
    const { delivery } = await player.scene();
    const retry = await say('speak slower', opened, 'first');
    expect((await player.scene()).delivery).toEqual(delivery);
    await say('', retry, 'silence');
    expect((await say('', retry, 'silence')).sessionOpen).toBe(true);
    expect((await say('', retry, 'more silence')).sessionOpen).toBe(false);
  });
});

describe('with two pages', () => {
  test("a yes is not taken for the answer to the other's question", async () => {
    const { say, opened } = await atTable();
    const resigning = await say('resign', opened);
    expect((await say('erase my record', resigning)).question.ask).toBe('erase');
    expect(await say('yes', resigning)).toMatchObject({
      notice: expect.stringMatching(/not played/),
      table: resigning.table,
    });
  });

  test("loading one does not cancel the other's question", async () => {
    const { relay, say, opened } = await atTable();
    const asked = await say('resign', opened);
    const joined = await relay.join();
    expect(joined.question).toEqual({ ask: 'resign' });
    expect(plainText(joined.cues)).toMatch(/\?$/);
    expect((await say('yes', asked)).table?.turn ?? null).toBeNull();
  });

  test("silence at one left behind does not use up the other's reprompt", async () => {
    const { say, opened } = await atTable();
    expect(await say('', { shown: 'long ago' })).toMatchObject({ cues: [], sessionOpen: false });
    expect((await say('', opened)).sessionOpen).toBe(true);
  });

  test.each(['stop', 'exit', 'quit', "we'll finish later"])(
    'one left behind can still say "%s"',
    async (words) => {
      const { say, opened } = await atTable();
      await say('two fours', opened);
      expect(await say(words, opened)).toMatchObject({ farewell: true, notice: null });
    },
  );
});
