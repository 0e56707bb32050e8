import { NOTES } from '../../lambda/languages/en/say/fixed-lines';
import { position } from '../support/players';
import { OPEN, TELL, useRig, writes } from './faulty-player';

const { newPlayer } = useRig();

/** Fox holds five fives, so raises any modest bid on fives. */
async function againstFives() {
  const player = newPlayer();
  await player.startFrom(position('12446 55555', '1:1x2'));
  await player.say(OPEN);
  return player;
}

test('after a move that was not saved, "I said" is that move', async () => {
  const player = await againstFives();
  await player.say('one five');
  await player.say('five sixes', writes('throttled'));
  await player.say('i said five sixes');
  expect(await player.ownBids()).toEqual(['1x5', '5x6']);
});

test('after a move that was not saved, "undo" does not take back the one before', async () => {
  const player = await againstFives();
  await player.say('one five');
  await player.say('three sixes', writes('throttled'));
  await player.say('undo');
  expect(await player.ownBids()).toEqual(['1x5']);
});

test('a correction that was not saved is still a correction', async () => {
  const player = await againstFives();
  await player.say('one five');
  await player.say('no i said three sixes', writes('throttled'));
  await player.say('no i said three sixes');
  expect(await player.ownBids()).toEqual(['3x6']);
});

test('talk that was not saved may have been a bid, so "I said" is then asked about', async () => {
  const player = newPlayer();
  await player.say(`${TELL} we have real dice with three people and no bots`);
  await player.say('three fours');
  await player.say('thank you', writes('throttled'));
  expect((await player.say('i said four fives')).speech).toMatch(/last bid to four fives\?$/);
  expect((await player.table()).bids).toMatchObject([{ quantity: 3, face: 4 }]);
});

test('a no that was not saved still withdraws the offer', async () => {
  const player = await againstFives();
  await player.say('ten sixes');
  await player.say('no', writes('throttled'));
  await player.say('yes');
  expect(await player.ownBids()).toEqual([]);
});

test('a yes does not answer a question that was saved but never heard', async () => {
  const player = await againstFives();
  await player.say('ten sixes');
  const { event: unheard } = await player.say('ten fours');
  const request = { ...unheard.request, requestId: 'next', intent: { name: 'AMAZON.YesIntent' } };
  await player.deliver({ ...unheard, request });
  expect(await player.ownBids()).toEqual([]);
});

test('"say that again" after a failed save tells the table, and not the turn before', async () => {
  const player = await againstFives();
  await player.say('one five');
  await player.say('three sixes', writes('throttled'));
  const { speech } = await player.say('say that again');
  expect(speech).toContain(NOTES.wordsLost);
  expect(speech).not.toContain('One five.');
});

test('"one more" said again from a closed session is asked about', async () => {
  const player = await againstFives();
  await player.say('one five');
  await player.say('one more');
  const bids = await player.ownBids();
  await player.newDevice()(`${TELL} one more`);
  expect(await player.ownBids()).toEqual(bids);
});

test("after a failed save and a closed session, one person's bid does not replace another's", async () => {
  const player = newPlayer();
  await player.say(`${TELL} we have real dice with three people and no bots`);
  await player.say('three fours');
  await player.say('four fives', writes('throttled'));
  await player.say(`${TELL} i said four fives`);
  expect((await player.table()).bids).toMatchObject([{ quantity: 3, face: 4 }]);
  await player.say('no');
  await player.say('yes');
  expect((await player.table()).bids).toMatchObject([{ quantity: 3 }, { quantity: 4 }]);
});
