import { playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const suggested = (reply) => /Try saying: ([a-z ]+)\./.exec(reply)[1];

test('a first-timer bids, raises and calls in about two minutes of speech', async () => {
  const player = newPlayer();
  const replies = [await player.open(), await player.say('no')];
  replies.push(await player.say(suggested(replies[1])));
  replies.push(await player.say(suggested(replies[2])));
  replies.push(await player.say('liar'));
  expect(replies.at(-1)).toMatch(/Owl is down to four\..* Ready to play\?$/);
  expect(replies.join(' ').split(' ').length).toBeLessThan(260);
  await player.say('yes');
  expect(await player.scene()).toMatchObject({ table: { mode: 'own' }, career: { played: 0 } });
});

test.each([[[]], [['two fours']], [['two fours', 'three fours']]])(
  'skip deals a game after %j',
  async (moves) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll('no', ...moves, 'skip');
    expect((await player.table()).mode).toBe('own');
  },
);

test.each(['ten sixes', 'nine fives', 'liar', 'undo'])(
  'a learner who tries "%s" at every step is still led through all three',
  async (stray) => {
    const player = newPlayer();
    await player.open();
    let reply = await player.say('no');
    const steps = new Set();
    while (!reply.endsWith('Ready to play?')) {
      steps.add((await player.table()).bids.length);
      reply = await player.say(stray);
      if (!reply.endsWith('Ready to play?')) reply = await player.say(suggested(reply));
    }
    expect([...steps].slice(0, 2)).toEqual([0, 2]);
    expect((await player.table()).showdowns).toMatchObject([{ caller: 0, loser: 1 }]);
  },
);

test('a lesson never offers a call that it would refuse, and repeats itself briefly', async () => {
  const player = newPlayer();
  await player.open();
  const replies = [await player.sayAll('no', 'two fours')];
  for (const words of ['help', 'salt', 'pepper', '']) replies.push(await player.say(words));
  expect(replies.join(' ')).not.toMatch(/liar/i);
  expect(replies[2].split(' ').length).toBeLessThan(20);
});

test.each(['new game', 'start again'])('"%s" in a lesson is about the lesson', async (words) => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  const game = await player.table();
  await player.sayAll('teach me', 'yes', 'two fours', words);
  expect(await player.table()).toMatchObject({ mode: 'lesson', bids: [] });
  await player.sayAll('yes', 'skip');
  expect(await player.table()).toEqual(game);
});

test('on a first visit, the lesson on aces ends in a game of Dudo', async () => {
  const player = newPlayer();
  await player.open();
  await player.sayAll('teach me aces', 'one ace', 'five fours', 'yes');
  expect(await player.table()).toMatchObject({ mode: 'own', rules: { set: 'dudo' } });
});

test('the lesson on aces goes in and out of them, then back to the game', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4', { set: 'dudo' }));
  const game = await player.table();
  expect(suggested(await player.say('teach me aces'))).toBe('one ace');
  expect(await player.say('three fours')).toContain("let's practise bidding aces");
  expect(suggested(await player.say('one ace'))).toBe('five fours');
  expect(await player.say('four fours')).toContain('Fours would take five');
  expect(await player.say('five fours')).toMatch(/^That's aces/);
  expect(await player.table()).toEqual(game);
});

test('tips fade', async () => {
  const tip = /bid higher, like|Say a number|say speak up|say hang on|say undo|You can ask/;
  const player = newPlayer();
  await player.open();
  const first = [await player.say('yes'), ...(await playToTheEnd(player))];
  const second = [await player.say('yes'), ...(await playToTheEnd(player))];
  expect(first[0]).toMatch(tip);
  expect(first.filter((reply) => reply.includes('say speak up'))).toHaveLength(1);
  expect(second.filter((reply) => tip.test(reply))).toEqual([]);
});

test('giving up a lesson deals no game unasked', async () => {
  const player = newPlayer();
  await player.open();
  expect(await player.sayAll('no', 'two fours', 'I give up')).toBe('Okay. Ready to play?');
  expect(await player.table()).toBeNull();
});
