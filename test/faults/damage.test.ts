import { NOTES, TROUBLES } from '../../lambda/languages/en/say/fixed-lines';
import { FORMAT_VERSION } from '../../lambda/storage/record';
import { beforeWrite, OPEN, TELL, useRig, writes } from './faulty-player';

const { seatedPlayer } = useRig();

const withText = (change) => async (player) =>
  player.putItem({ record: { S: change((await player.item()).record.S) } });
const edited = (edit) => (player) => player.editRecord(edit);
const cutShort = withText((text) => text.slice(0, 200));

test.each([
  ['cut short', cutShort, 'damaged'],
  ['JSON, but no object', withText(() => 'null'), 'damaged'],
  ['an empty object', withText(() => '{}'), 'damaged'],
  ['not text', (player) => player.putItem({ record: { B: 'AP8=' } }), 'damaged'],
  ['missing from its item', (player) => player.putItem({ other: { N: '1' } }), 'damaged'],
  [
    'holding a seven',
    edited((record) => (record.matches[0].cups = '23347,12356,23445,13566')),
    'damaged',
  ],
  [
    'short of a die',
    edited((record) => (record.matches[0].cups = '23346,12356,2344,13566')),
    'damaged',
  ],
  [
    'with falling bids',
    edited((record) => (record.matches[0].game.bids = '2:5x5 3:1x2')),
    'damaged',
  ],
  ['without a version', edited((record) => delete record.version), 'damaged'],
  ['from a newer version', edited((record) => (record.version = FORMAT_VERSION + 1)), 'newer'],
])('a record %s is set aside only on a yes, byte for byte', async (_, spoil, trouble) => {
  const player = await seatedPlayer();
  await spoil(player);
  const spoilt = await player.item();
  for (const words of ['yes', 'one three', `${TELL} start over`, OPEN]) {
    const { speech, calls } = await player.say(words);
    expect(speech).toContain(TROUBLES[trouble]);
    expect(calls).not.toContain('write');
  }
  expect((await player.say('no')).speech).toBe(TROUBLES.leftAlone);
  expect(await player.item()).toEqual(spoilt);

  await player.say(OPEN);
  const yes = await player.say('yes');
  expect(yes.speech).toContain(NOTES.recovered);
  expect((await player.deliver(yes.event)).reply).toEqual(yes.reply);
  await player.say("let's play");
  expect((await player.table()).hand).toHaveLength(5);
  expect((await player.item()).setAside.L).toEqual([{ M: spoilt }]);
});

test('damage to the table spares the career, and damage to the career spares the table', async () => {
  const player = await seatedPlayer();
  const table = await player.table();
  await player.editRecord((record) => (record.player.career = 'junk'));
  await player.say(OPEN);
  await player.say('yes');
  expect(await player.table()).toEqual(table);

  await player.editRecord((record) => {
    record.player.career.played = 12;
    record.matches[0].game.turn = 9;
  });
  await player.say(OPEN);
  await player.say('yes');
  expect(await player.record()).toMatchObject({ matches: [], player: { career: { played: 12 } } });
  expect((await player.item()).setAside.L).toHaveLength(2);
});

test('a yes that cannot be saved leaves the old bytes, and can be said again', async () => {
  const player = await seatedPlayer();
  await cutShort(player);
  const spoilt = await player.item();
  await player.say(OPEN);
  expect((await player.say('yes', writes('throttled'))).speech).toContain(TROUBLES.notSaved);
  expect(await player.item()).toEqual(spoilt);
  expect((await player.say('yes')).speech).toContain(NOTES.recovered);
});

test('a record repaired during the yes is left as repaired', async () => {
  const player = await seatedPlayer();
  const whole = await player.item();
  await cutShort(player);
  await player.say(OPEN);
  const { speech } = await player.say(
    'yes',
    beforeWrite(() => player.putItem(whole)),
  );
  expect(speech).not.toContain(NOTES.recovered);
  expect(await player.item()).toEqual(whole);
});

test('a damaged record can be erased, after the usual question', async () => {
  const player = await seatedPlayer();
  await cutShort(player);
  expect((await player.say('erase my record')).speech).toMatch(/erase/i);
  expect(await player.item()).toBeDefined();
  expect((await player.say('yes')).speech).toBe(NOTES.erased);
  expect(await player.item()).toBeUndefined();
});

test("attributes that are not the skill's are neither read nor lost", async () => {
  const player = await seatedPlayer();
  await player.putItem({ ...(await player.item()), revision: { S: 'garbled' } });
  await player.say('one three');
  expect(await player.ownBids()).toEqual(['1x3']);
  expect((await player.item()).revision).toEqual({ S: 'garbled' });
});

test.each([
  [{ act: 'note', note: 'noSuchNote' }],
  [{ act: 'bid', seat: 1 }],
  [{ act: 'odds', bid: { quantity: 2, face: 3 } }],
  [{ act: 'wait', seconds: 1e6 }],
  [{ act: 'answer', topic: 7 }],
])('a saved reply of %j gives way to a recap', async (act) => {
  const player = await seatedPlayer();
  const { event } = await player.say('help');
  await player.editRecord((record) => (record.conversation.reply.acts = [act]));
  expect((await player.deliver(event)).speech).toMatch(/one two/i);
  expect((await player.say('repeat')).speech).toMatch(/one two/i);
});

test('a conversation that cannot be read costs no game, and is logged', async () => {
  const player = await seatedPlayer();
  const table = await player.table();
  await player.editRecord((record) => (record.conversation.reply.question = { ask: 'unheardOf' }));
  expect((await player.say(OPEN)).log).toMatchObject({ dropped: 'conversation' });
  expect(await player.table()).toEqual(table);
  expect((await player.say('help')).log.dropped).toBeUndefined();
});
