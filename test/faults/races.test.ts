import { NOTES } from '../../lambda/languages/en/say/fixed-lines';
import { standingBid } from '../../lambda/rules/round';
import { bidWords } from '../../lambda/languages/en/say/words';
import { envelope } from '../../simulator/envelopes';
import { intent } from '../../tools/soak/requests';
import { beforeWrite, OPEN, TELL, useRig } from './faulty-player';

const { newPlayer, seatedPlayer } = useRig();

async function standingWords(player) {
  return bidWords(standingBid(await player.table()), (await player.table()).rules.set);
}

describe('the same request delivered twice', () => {
  test.each(['one three', `${TELL} one three`, 'liar', 'slower', 'stop'])(
    '"%s" is obeyed once, with the same reply',
    async (words) => {
      const player = await seatedPlayer();
      const first = await player.say(words);
      const saved = await player.item();
      const second = await player.deliver(first.event);
      expect(second.reply).toEqual(first.reply);
      expect(second.calls).toEqual(['read']);
      expect(second.log.outcome).toBe('duplicate');
      expect(await player.item()).toEqual(saved);
    },
  );

  test('five deliveries at once make one move and five equal replies', async () => {
    const player = await seatedPlayer();
    const { event } = await player.say(`${TELL} liar`, () => 'silence');
    const deliveries = await Promise.all([1, 2, 3, 4, 5].map(() => player.deliver(event)));
    for (const { reply } of deliveries) expect(reply).toEqual(deliveries[0].reply);
    expect((await player.table()).round).toBe(2);
    expect(deliveries[0].speech).not.toContain(NOTES.beatenToIt);
  });

  test('a one-shot that comes again after other requests is not played again', async () => {
    const player = await seatedPlayer();
    const { event } = await player.say(`${TELL} liar`);
    await player.say('help');
    const saved = await player.item();
    expect((await player.deliver(event)).speech).toContain(NOTES.alreadyHeard);
    expect(await player.item()).toEqual(saved);
  });

  test.each([
    ['with a game', seatedPlayer],
    ['with no game yet', async () => newPlayer()],
  ])('the yes that erased a record %s leaves it erased', async (_, arrive) => {
    const player = await arrive();
    await player.say(`${TELL} erase my record`);
    const first = await player.say('yes');
    expect((await player.deliver(first.event)).reply).toEqual(first.reply);
    expect(await player.item()).toBeUndefined();
  });

  test('the yes that erased a record does nothing to the next one', async () => {
    const player = newPlayer();
    await player.say(`${TELL} erase my record`);
    const { event } = await player.say('yes');
    await player.say(OPEN);
    const saved = await player.item();
    await player.deliver(event);
    expect(await player.item()).toEqual(saved);
  });
});

describe('two devices', () => {
  async function withSecondDevice() {
    const player = await seatedPlayer();
    const other = player.newDevice();
    await other(OPEN);
    return { player, other };
  }

  test('at once: one move wins, and the other device hears the table', async () => {
    const { player, other } = await withSecondDevice();
    const { speech, log } = await player.say(
      'one three',
      beforeWrite(() => other('one four')),
    );
    expect(await player.ownBids()).toEqual(['1x4']);
    expect(speech).toContain(NOTES.beatenToIt);
    expect(speech).toContain(await standingWords(player));
    expect(log).toMatchObject({ outcome: 'stale', reason: 'beatenToIt' });
    await player.say('liar');
    expect((await player.table()).round).toBeGreaterThan(1);
  });

  test('a write with no answer is known to be lost once the other has won', async () => {
    const { player, other } = await withSecondDevice();
    const { speech } = await player.say(
      'one three',
      beforeWrite(() => other('one four'), 'silence'),
    );
    expect(speech).toContain(NOTES.beatenToIt);
  });

  test('a call is not applied to a bid that its device never heard', async () => {
    const { player, other } = await withSecondDevice();
    await other('one four');
    const table = await player.table();
    const { speech } = await player.say('liar');
    expect(speech).toContain(NOTES.movedOn);
    expect(speech).toContain(await standingWords(player));
    expect(await player.table()).toEqual(table);
  });

  test('a question on one device does not hold up a move on the other', async () => {
    const { player, other } = await withSecondDevice();
    await other('help');
    await player.say('one three');
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test('a table of the same number in a new record is not the one that was heard', async () => {
    const player = newPlayer();
    const other = player.newDevice();
    await player.say(OPEN);
    await player.say('yes');
    const { tableNumber } = await player.record();
    for (const words of [`${TELL} erase my record`, 'yes', OPEN, 'yes']) await other(words);
    const saved = await player.item();
    expect((await player.record()).tableNumber).toBe(tableNumber);
    expect((await player.say('six sixes')).speech).toContain(NOTES.movedOn);
    expect(await player.item()).toEqual(saved);
  });

  test("both meeting a new player make one record, and neither undoes the other's", async () => {
    const player = newPlayer();
    const other = player.newDevice();
    const dealElsewhere = () => other(OPEN).then(() => other('yes'));
    expect((await player.say(OPEN, beforeWrite(dealElsewhere))).speech).toContain(NOTES.beatenToIt);
    expect((await player.table()).hand).toHaveLength(5);
  });
});

describe('junk in the session attributes', () => {
  async function callWith(attributes) {
    const player = await seatedPlayer();
    const session = { new: false, sessionId: 'junk', attributes };
    const delivery = await player.deliver(envelope(player.sender, session, intent('LiarIntent')));
    expect(JSON.stringify(delivery.reply.sessionAttributes).length).toBeLessThan(100);
    return (await player.table()).round > 1;
  }

  test.each([[{ table: -1 }], [{ table: 1.5 }], [{ table: 1e300 }], [{ origin: 'elsewhere' }]])(
    '%j names a table that is not this one, so the move is not played',
    async (attributes) => expect(await callWith(attributes)).toBe(false),
  );

  test.each([
    [undefined],
    [null],
    ['text'],
    [[]],
    [{ table: {}, origin: 7, asked: 'x'.repeat(99_999) }],
  ])('case %#, which names no table, is heard as a one-shot', async (attributes) =>
    expect(await callWith(attributes)).toBe(true),
  );

  test('claiming to have been asked erases nothing', async () => {
    const player = await seatedPlayer();
    const saved = await player.item();
    const session = { new: false, sessionId: 'junk', attributes: { asked: 'erase' } };
    await player.deliver(envelope(player.sender, session, intent('AMAZON.YesIntent')));
    expect(await player.item()).toEqual(saved);
  });
});
