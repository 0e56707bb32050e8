import { readdirSync, readFileSync } from 'node:fs';
import { NOTES, TROUBLES } from '../../lambda/languages/en/say/fixed-lines';
import { keyOf, rollKeyOf } from '../../lambda/storage/store';
import { envelope } from '../../simulator/envelopes';
import { position } from '../support/players';
import { OPEN, reads, TELL, useRig, writes } from './faulty-player';

const { newPlayer, seatedPlayer } = useRig();

/** Alex and Sam, each in the middle of a game, with Sam in play. */
async function couple() {
  const player = await seatedPlayer();
  for (const words of ['call me Alex', 'yes', 'add a player called Sam', 'yes'])
    await player.say(words);
  await player.startFrom(position('11556 22334 44566', '2:1x2'));
  await player.say(OPEN);
  return player;
}

/** Lets so many writes through, and refuses the rest. */
function afterWrites(allowed) {
  return ({ operation }) => (operation === 'write' && allowed-- <= 0 ? 'throttled' : undefined);
}

test('a turn in a session is one read and one write, and so is a one-shot in a house of one', async () => {
  const player = await couple();
  for (const words of ['one three', 'help', 'potatoes'])
    expect((await player.say(words)).calls).toEqual(['read', 'write']);
  const alone = await seatedPlayer();
  expect((await alone.say(`${TELL} one three`)).calls).toEqual(['read', 'write']);
  expect(await alone.keys()).toEqual([alone.id]);
});

const RECORDS = readdirSync('test/saves').filter((file) => file.startsWith('version'));

test.each(RECORDS)('%s stays whole as the first person', async (file) => {
  const player = newPlayer();
  await player.putItem({ record: JSON.parse(readFileSync(`test/saves/${file}`, 'utf8')).record });
  await player.say(OPEN);
  const { player: before, matches } = await player.record();
  for (const words of ['add a player called Sam', 'yes', 'yes', 'switch player'])
    await player.say(words);
  expect((await player.say('yes')).speech).toMatch(/^Player one's game/);
  expect(await player.record()).toMatchObject({ player: before, matches });
});

test('a name and a voice are kept in the roll alone, the voice as a digest', async () => {
  const player = await seatedPlayer();
  player.sender.voice = 'amzn1.ask.person.ALEX';
  for (const words of ['call me Alex', 'yes', 'add a player called Priya', 'yes'])
    await player.say(words);
  const holding = async (text) => {
    const items = await Promise.all((await player.keys()).map((key) => player.item(key)));
    return items.filter(({ record }) => record.S.includes(text)).map(({ id }) => id.S);
  };
  expect(await holding('Priya')).toEqual([rollKeyOf(player.id)]);
  expect(await holding('Alex')).toEqual([rollKeyOf(player.id)]);
  expect(await holding(player.sender.voice)).toEqual([]);
});

test.each([
  ['read', reads('silence')],
  ['write', writes('throttled')],
])(
  "after a switch whose %s fails, the newcomer's move is not played unasked",
  async (_, faults) => {
    const player = await couple();
    const table = await player.table();
    await player.say("I'm Alex", faults);
    expect((await player.say('one three')).speech).toMatch(/^Sam's game\..*one three\?$/);
    expect(await player.table()).toEqual(table);
  },
);

test('the yes that added someone, delivered again, adds nobody and deals nothing', async () => {
  const player = await seatedPlayer();
  await player.say('add a player called Sam');
  const first = await player.say('yes');
  const again = await player.deliver(first.event);
  expect(again.reply.sessionAttributes).toEqual(first.reply.sessionAttributes);
  expect(again.calls).not.toContain('write');
});

test.each([0, 1, 2])(
  'erasing everyone, cut off after %i writes, is finished by another yes',
  async (made) => {
    const player = await couple();
    await player.say('erase everyone');
    expect((await player.say('yes', afterWrites(made))).speech).toContain(TROUBLES.unsure);
    expect((await player.say('yes')).speech).toMatch(/Everyone's records are erased/);
    expect(await player.keys()).toEqual([]);
  },
);

test.each([0, 1, 2])(
  'disabling, cut off after %i writes, fails and is finished when sent again',
  async (made) => {
    const player = await couple();
    const event = envelope(player.sender, null, { type: 'AlexaSkillEvent.SkillDisabled' });
    await expect(player.deliver(event, afterWrites(made))).rejects.toThrow();
    await player.deliver(event);
    expect(await player.keys()).toEqual([]);
  },
);

test('erasing one person after another leaves nothing, though the first try is cut off', async () => {
  const player = await couple();
  await player.say('erase my record');
  expect((await player.say('yes', afterWrites(1))).speech).toContain(TROUBLES.unsure);
  expect((await player.say('yes')).speech).toBe(NOTES.erased);
  expect(await player.keys()).toEqual([player.id, rollKeyOf(player.id)]);
  await player.say(`${TELL} erase my record`);
  await player.say('yes');
  expect(await player.keys()).toEqual([]);
});

test('what is left in a place is not given to the next person there', async () => {
  const player = await couple();
  const sams = await player.item(keyOf(player.id, 2));
  for (const words of ['erase my record', 'yes']) await player.say(words);
  await player.putItem(sams);
  for (const words of [`${TELL} add a player called Kim`, 'yes']) await player.say(words);
  expect(await player.table()).toBeNull();
});

test("one person's damaged record keeps nobody else from their game", async () => {
  const player = await couple();
  await player.say("I'm Alex");
  await player.putItem({ record: { S: 'junk' } });
  expect((await player.say(OPEN)).speech).toMatch(/^Alex's game\..*start afresh/is);
  expect((await player.say("I'm Sam")).speech).toMatch(/^Sam's game\./);
  expect((await player.table()).hand).toEqual([1, 1, 5, 5, 6]);
  expect((await player.item()).record.S).toBe('junk');
});

test('a damaged roll costs the names, and no game', async () => {
  const player = await couple();
  await player.putItem({ id: { S: rollKeyOf(player.id) }, record: { S: 'junk' } });
  expect((await player.say(OPEN)).speech).toMatch(/^Player one's game\./);
  for (const words of ['switch player', 'yes']) await player.say(words);
  expect((await player.table()).hand).toEqual([1, 1, 5, 5, 6]);
});

test('a name that reached the roll is announced, though the record could not follow', async () => {
  const player = await couple();
  await player.say('call me Kim');
  expect((await player.say('yes', afterWrites(1))).speech).toMatch(/^Hello, Kim\./);
  expect((await player.say(OPEN)).speech).toMatch(/^Kim's game\./);
});
