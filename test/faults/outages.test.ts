import { NOTES, TROUBLES } from '../../lambda/languages/en/say/fixed-lines';
import * as speech from '../../lambda/alexa/ssml';
import * as dialogue from '../../lambda/dialogue/respond';
import { BLOCKING, SPOILING } from '../../tools/soak/proxy';
import { beforeWrite, inTurn, OPEN, reads, TELL, useRig, writes } from './faulty-player';

const { newPlayer, seatedPlayer } = useRig();
afterEach(() => jest.restoreAllMocks());

test('a healthy turn is one read and one write', async () => {
  const player = await seatedPlayer();
  expect((await player.say('one three')).calls).toEqual(['read', 'write']);
  expect(await player.ownBids()).toEqual(['1x3']);
});

describe('a failed read', () => {
  test.each([...BLOCKING, ...SPOILING])(
    '%s: no write, and the same words then work',
    async (fault) => {
      const player = await seatedPlayer();
      const before = await player.item();
      const { speech, calls, log } = await player.say('one three', reads(fault));
      expect(speech).toContain(TROUBLES.unreachable);
      expect(calls).not.toContain('write');
      expect(log).toMatchObject({ outcome: 'trouble', reason: 'unreachable' });
      expect(JSON.stringify(log)).not.toContain(player.sender.player);
      expect(await player.item()).toEqual(before);
      await player.say('one three');
      expect(await player.ownBids()).toEqual(['1x3']);
    },
  );

  test('is tried again, unheard, when the fault is brief', async () => {
    const player = await seatedPlayer();
    const { log } = await player.say('one three', inTurn('throttled', 'reset'));
    expect(log.outcome).toBe('ok');
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test('at launch is no fresh start, even if the player says yes', async () => {
    const player = await seatedPlayer();
    const { matches } = await player.record();
    expect((await player.say(OPEN, reads('error500'))).speech).not.toContain(NOTES.welcome);
    await player.say('yes');
    expect((await player.record()).matches).toEqual(matches);
  });

  test.each([
    ['read', reads('silence')],
    ['write', writes('throttled')],
    ['answer', writes('silence')],
  ])('a one-shot on an old table is still confirmed after a failed %s', async (_, faults) => {
    const player = await seatedPlayer();
    player.hoursPass(2);
    await player.say(`${TELL} one three`, faults);
    await player.say('one three');
    expect((await player.record()).conversation.reply.question).toMatchObject({
      doubt: 'oldTable',
    });
    expect(await player.ownBids()).toEqual([]);
  });

  test('keeps a half-made bid for the next try', async () => {
    const player = await seatedPlayer();
    await player.say('two');
    await player.say('threes', reads('reset'));
    await player.say('threes');
    expect(await player.ownBids()).toEqual(['2x3']);
  });
});

describe('a failed write', () => {
  test.each([
    ['throttled', 'notSaved'],
    ['missingTable', 'notSaved'],
    ['error500', 'unsure'],
    ['reset', 'unsure'],
    ['silence', 'unsure'],
  ])('%s: the move is not announced, and the player hears "%s"', async (fault, trouble) => {
    const player = await seatedPlayer();
    const before = await player.item();
    const { speech } = await player.say('one three', writes(fault));
    expect(speech).toContain(TROUBLES[trouble]);
    expect(speech).not.toMatch(/three/i);
    expect(await player.item()).toEqual(before);
    await player.say('one three');
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test.each(SPOILING)('%s: it landed, so it counts once and is announced', async (fault) => {
    const [player, twin] = [await seatedPlayer(), await seatedPlayer()];
    const { speech } = await player.say('one three', writes(fault));
    expect(speech).toBe((await twin.say('one three')).speech);
    expect(await player.table()).toEqual(await twin.table());
  });

  test.each(['liar', `${TELL} liar`])(
    '"%s" lands unseen; said again it is not played again',
    async (words) => {
      const player = await seatedPlayer();
      const first = await player.say(words, inTurn(undefined, 'stalledBody', 'silence'));
      expect(first.speech).toContain(TROUBLES.unsure);
      const table = await player.table();
      expect(table.round).toBe(2);
      expect((await player.say('liar')).speech).toContain(NOTES.movedOn);
      expect(await player.table()).toEqual(table);
    },
  );

  test('a refusal of the retry does not prove that the first attempt was lost', async () => {
    const player = await seatedPlayer();
    const faults = inTurn(undefined, 'lostReply', 'throttled', 'throttled', 'silence');
    expect((await player.say('one three', faults)).speech).toContain(TROUBLES.unsure);
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test("a new player's yes after a failed first write brings the welcome, and erases nothing", async () => {
    const player = newPlayer();
    await player.say(OPEN, writes('throttled'));
    expect((await player.say('yes')).speech).toContain(NOTES.welcome);
    await player.say('yes');
    expect((await player.table()).hand).toHaveLength(5);
  });

  test('a question that was saved but never heard cannot be answered', async () => {
    const player = await seatedPlayer();
    await player.say('erase my record', inTurn(undefined, 'stalledBody', 'silence'));
    expect((await player.record()).conversation.reply.question.ask).toBe('erase');
    await player.say('yes');
    expect((await player.table()).hand).toEqual([2, 3, 3, 4, 6]);
  });

  test('a no that could not be saved still withdraws the question', async () => {
    const player = await seatedPlayer();
    await player.say('erase my record');
    await player.say('no', writes('throttled'));
    await player.say('yes');
    expect((await player.table()).hand).toEqual([2, 3, 3, 4, 6]);
  });
});

describe('a write that arrives late', () => {
  test('cannot replace a move made since', async () => {
    const player = await seatedPlayer();
    const { late } = await player.say('one three', writes('late'));
    await player.say('one four');
    expect(await late[0]()).toBe(false);
    expect(await player.ownBids()).toEqual(['1x4']);
  });

  test('beats the second try without another device being blamed', async () => {
    const player = await seatedPlayer();
    const { late } = await player.say('one three', writes('late'));
    const { speech } = await player.say('one three', beforeWrite(late[0]));
    expect(speech).toContain(NOTES.movedOn);
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test('cannot erase a game that has gone on since', async () => {
    const player = await seatedPlayer();
    await player.say('erase my record');
    const { speech, late } = await player.say('yes', writes('late'));
    expect(speech).toContain(TROUBLES.unsure);
    await player.say('one three');
    expect(await late[0]()).toBe(false);
    expect(await player.ownBids()).toEqual(['1x3']);
  });

  test('cannot bring back a record that has been erased', async () => {
    const player = await seatedPlayer();
    const { late } = await player.say('one three', writes('late'));
    await player.say('erase my record');
    await player.say('yes');
    expect(await late[0]()).toBe(false);
    expect(await player.item()).toBeUndefined();
  });
});

test.each([
  ['stop', reads('silence'), NOTES.goodbye],
  ['stop', writes('throttled'), NOTES.goodbye],
  ['pause', reads('error500'), NOTES.paused],
  ['set a timer', writes('silence'), NOTES.stepOut],
])('"%s" leaves even while the store is down', async (words, faults, farewell) => {
  const player = await seatedPlayer();
  const before = await player.item();
  const { speech, reply, log } = await player.say(words, faults);
  expect(speech).toBe(farewell);
  expect(reply.response.shouldEndSession).toBe(true);
  expect(log.error).toBeDefined();
  expect(await player.item()).toEqual(before);
});

describe('a bug', () => {
  const { respond } = dialogue;
  test.each([
    [
      'throws in the wording',
      () => jest.spyOn(speech, 'toSsml').mockImplementationOnce(() => null.length),
    ],
    [
      'leaves a hole in the wording',
      () => jest.spyOn(speech, 'toSsml').mockReturnValueOnce('<speak>undefined</speak>'),
    ],
    [
      'makes a state that could not be read back',
      () =>
        jest.spyOn(dialogue, 'respond').mockImplementationOnce((...given) => {
          const state = respond(...given);
          return { ...state, player: { ...state.player, linesHeard: [7] } };
        }),
    ],
    [
      'makes a match that could not be read back',
      () =>
        jest.spyOn(dialogue, 'respond').mockImplementationOnce((...given) => {
          const state = respond(...given);
          return { ...state, matches: [{ ...state.matches[0], deals: -1 }] };
        }),
    ],
  ])('that %s changes nothing, as the player is told', async (_, plantBug) => {
    const player = await seatedPlayer();
    const before = await player.item();
    plantBug();
    const { speech, log } = await player.say('one three');
    expect(speech).toContain(TROUBLES.bug);
    expect(log.error).toMatch(/^\w+Error at [\w.-]+:\d+:\d+$/);
    expect(await player.item()).toEqual(before);
  });
});
