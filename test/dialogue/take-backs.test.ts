import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

/** Fox holds five fives, so raises any modest bid on fives, and calls one that cannot be true. */
async function againstFives(hand = '12446') {
  const player = newPlayer();
  await player.sitAt(position(`${hand} 55555`, '1:1x2'));
  return player;
}

test('"no, I said" replaces the bid and the answer to it', async () => {
  const player = await againstFives();
  await player.say('two fives');
  expect(await player.say('no i said one five')).toMatch(/^Two fives is taken back\. One five\./);
  expect((await player.table()).bids[1]).toEqual({ seat: 0, quantity: 1, face: 5 });
});

test('undo must be followed by a bid, and works once a round', async () => {
  const player = await againstFives();
  await player.say('two fives');
  expect(await player.say('undo')).toMatch(/Fox bid one two\. Your bid\?$/);
  expect(await player.say('liar')).toContain('has to be replaced by another bid');
  await player.say('one five');
  const before = await player.table();
  expect(await player.say('undo')).toContain('one take-back a round');
  expect(await player.table()).toEqual(before);
});

test('an illegal replacement leaves the bid standing, and the take-back unused', async () => {
  const player = await againstFives();
  await player.say('two fives');
  const before = await player.table();
  expect(await player.say('no i said one one')).toContain('two fives stands');
  expect(await player.table()).toEqual(before);
  expect(await player.say('undo')).toContain('Two fives is taken back');
});

test('correcting a bid that was refused does not take back an older one', async () => {
  const player = await againstFives();
  await player.sayAll('one five', 'one two');
  expect(await player.say('no i said one six')).toBe('Change your last bid to one six?');
  expect((await player.table()).bids[1]).toEqual({ seat: 0, quantity: 1, face: 5 });
});

test('a misheard bid that cost a die voids the round, once a game', async () => {
  const player = await againstFives();
  await player.sayAll('ten sixes', 'yes');
  expect((await player.table()).dice).toEqual([4, 5]);
  expect(await player.say('no i said two sixes')).toContain('That round is void');
  const redealt = await player.table();
  expect(redealt).toMatchObject({ dice: [5, 5], round: 1, showdowns: [] });
  expect(redealt.bids.map(({ seat }) => seat)).toEqual([1]);
  expect(redealt.hand).not.toEqual([1, 2, 4, 4, 6]);

  await player.sayAll('ten sixes', 'yes');
  expect(await player.say('undo')).toContain('only void one round a game');
  expect((await player.table()).dice).toEqual([4, 5]);
});

test('voiding brings back a last die, and the loss is not recorded', async () => {
  const player = await againstFives('1');
  expect(await player.sayAll('six sixes', 'yes')).toMatch(/you're out\..* Fox wins!/);
  expect((await player.scene()).career.played).toBe(1);
  await player.say("alexa tell liar's dice that's not what i said");
  expect(await player.table()).toMatchObject({ dice: [1, 5], winner: null, turn: 0 });
  expect((await player.scene()).career.played).toBe(0);
});

test("the player's own call is final", async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 55555', '1:2x5'));
  await player.say('liar');
  const before = await player.table();
  expect(await player.say('undo that')).toContain('too late to take back a call');
  expect(await player.table()).toEqual(before);
});
