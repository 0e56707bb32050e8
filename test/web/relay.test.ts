import { NOTES } from '../../lambda/languages/en/say/fixed-lines';
import { plainText } from '../../simulator/ssml';
import { createRelay } from '../../simulator/web/relay';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

/** Every word goes to a server that has only just started. */
async function atTable(locale = 'en-US') {
  const player = newPlayer({ locale });
  await player.startFrom(position('12446 23356 11255', '2:1x3'));
  const relay = createRelay(player, locale);
  const say = (words, { shown }, ...unanswered) =>
    createRelay(player, locale).say({ words, shown, unanswered });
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

  test('a move is not called unplayed, though the table has moved on', async () => {
    const { say, opened } = await atTable();
    const { table } = await say('liar', await say('two fours', opened));
    const retry = await say('two fours', opened);
    expect(retry).toMatchObject({ table, notice: null });
    expect(plainText(retry.cues)).toContain(NOTES.alreadyHeard);
  });

  test('another move is refused by name, however often it is tried', async () => {
    const { say, opened } = await atTable();
    const { table } = await say('two fours', opened);
    const refused = { table, notice: expect.stringMatching(/^“liar”.*not played/) };
    expect(await say('liar', opened)).toMatchObject(refused);
    expect(await say('liar', opened)).toMatchObject(refused);
  });

  test('words that change no table are acted on once', async () => {
    const { player, say, opened } = await atTable();
    await say('speak slower', opened);
    const retry = await say('speak slower', opened);
    expect((await player.scene()).delivery.pace).toBe(-1);
    await say('speak slower', retry);
    expect((await player.scene()).delivery.pace).toBe(-2);
  });
});

describe('after an outage', () => {
  const ownBids = ({ table }) =>
    [...table.showdowns.flatMap(({ bids }) => bids), ...table.bids].filter(({ seat }) => !seat);

  test.each([
    ['fifteen sixes', 'yes', { quantity: 15, face: 6 }],
    ['fives', 'two fives', { quantity: 2, face: 5 }],
  ])('the question after "%s" can still be answered', async (first, answer, bid) => {
    const { say, opened } = await atTable();
    const asked = await say(first, opened);
    expect(asked.question.ask).not.toBe('move');
    const reply = await say('', asked, answer);
    expect(reply.notice).toBeNull();
    expect(ownBids(reply)).toMatchObject([bid]);
  });

  test.each([
    ['en-US', 'two fours', ['', 'Try again!', 'the kettle has boiled', 'try again']],
    ['de-DE', 'zwei Vieren', ['Erneut versuchen']],
    ['es-ES', 'dos cuatros', ['reintentar']],
  ])('in %s, "%s" outlasts %j', async (locale, move, since) => {
    const { say, opened } = await atTable(locale);
    const reply = await say(since.at(-1), opened, move, ...since.slice(0, -1));
    expect(ownBids(reply)).toMatchObject([{ quantity: 2, face: 4 }]);
  });

  test('a new move takes the place of the one that was waiting', async () => {
    const { say, opened } = await atTable();
    expect(ownBids(await say('', opened, 'two fours', 'two sixes'))).toMatchObject([{ face: 6 }]);
  });
});

describe('silence', () => {
  test('brings the reprompt, then ends the session, and its question with it', async () => {
    const { say, opened } = await atTable();
    const asked = await say('resign', opened);
    const once = await say('', asked);
    expect(once).toMatchObject({ cues: asked.reprompt, sessionOpen: true });
    const closed = await say('', once);
    expect(closed).toMatchObject({ cues: [], sessionOpen: false, question: { ask: 'move' } });
    expect((await say('yes', closed)).table).toEqual(opened.table);
  });
});

describe('with two pages', () => {
  test("a yes is not taken for the answer to the other's question", async () => {
    const { relay, say, opened } = await atTable();
    const resigning = await say('resign', opened);
    expect((await say('erase my record', await relay.open())).question.ask).toBe('erase');
    expect((await say('yes', resigning)).table).toEqual(resigning.table);
  });

  test('one whose session has ended cannot move on a table that it never showed', async () => {
    const { relay, say, opened } = await atTable();
    const closed = await say('stop', opened);
    const { table } = await say('two fours', await relay.open());
    const refused = { table, notice: expect.stringMatching(/not played/) };
    expect(await say('liar', closed)).toMatchObject(refused);
    expect(await say('liar', { shown: 'long ago' })).toMatchObject(refused);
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
