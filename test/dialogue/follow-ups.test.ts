import { playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

async function seated(start = position('12446 23356 12456', '2:2x4')) {
  const player = newPlayer();
  await player.sitAt(start);
  return player;
}

const firstMove = ({ showdowns: [showdown], bids }) => (showdown?.bids ?? bids)[1];

describe('"do that"', () => {
  test('plays the hint, even after "why"', async () => {
    const player = await seated();
    await player.say('hint');
    const [{ move }] = (await player.seenBy(player.device.attributes(), true)).reply.acts;
    expect(await player.say('why')).toMatch(/^You hold /);
    await player.say('do that');
    expect(firstMove(await player.table())).toMatchObject({ seat: 0, face: move.face });
  });

  test('offers the hint once another question has come between', async () => {
    const player = await seated();
    await player.say('hint');
    const [{ move }] = (await player.seenBy(player.device.attributes(), true)).reply.acts;
    await player.sayAll('how many dice are left', 'do that');
    expect(await player.question()).toMatchObject({ ask: 'confirmMove', move });
  });

  test('offers a raise whose odds were asked for, and not the standing bid', async () => {
    const player = await seated();
    expect(await player.sayAll('what are the odds', 'do that')).toMatch(/^I haven't suggested/);
    expect(await player.sayAll('what are the chances of four fours', 'do that')).toBe(
      'Did you mean four fours?',
    );
  });

  test('only offers a bid that a refusal named', async () => {
    const player = await seated();
    expect(await player.sayAll('two threes', 'do that')).toBe('Did you mean three threes?');
    expect(firstMove(await player.table())).toBeUndefined();
  });

  test('makes no move when nothing was advised, or the advice is old', async () => {
    const player = await seated();
    expect(await player.say('do that')).toMatch(/^I haven't suggested a move/);
    await player.sayAll('hint', 'three fours');
    const before = await player.table();
    await player.say('do that');
    expect(await player.table()).toEqual(before);
  });
});

test('"why" after a showdown tells who held what', async () => {
  const player = await seated();
  expect(await player.sayAll('liar', 'why')).toMatch(/You had two fours.*That made three in all/);
});

test('the count to expect agrees with the odds', async () => {
  // Two or more of ten dice show a face 52% of the time, though one is the likeliest count.
  const player = await seated(position('12446 23356 12456', '2:4x4'));
  expect(await player.sayAll('what are the odds', 'why')).toMatch(
    /needs two more.* about two there/,
  );
});

test('"why" explains a refusal, and does not lecture on something else', async () => {
  const player = await seated();
  expect(await player.sayAll('two threes', 'why')).toMatch(/^A raise is more dice/);
  expect(await player.sayAll('whose turn is it', 'why')).toMatch(/^I've nothing to add/);
});

test('a lesson answers "what does that mean" at each step, and goes on', async () => {
  const player = newPlayer();
  await player.open();
  await player.say('no');
  const meant = [];
  for (let step = 0; step < 3; step++) {
    meant.push(await player.say('what does that mean'));
    await player.say('do that');
  }
  expect(meant[0]).toMatch(
    /^Two fours means at least two among all ten dice.*Try saying: two fours/,
  );
  expect(meant[1]).toMatch(/^Three fours means .*You hold two, so it needs one more from the five/);
  expect(meant[2]).toMatch(
    /^Five threes means .*You hold none.*Liar says the last bid is too high/,
  );
  expect((await player.table()).showdowns[0]).toMatchObject({ caller: 0, loser: 1 });
});

test('misses get shorter, the third closes, and the count then starts again', async () => {
  const player = await seated();
  const first = await player.say('pass the salt please');
  expect(first).toBe("I didn't catch that. Crow bid two fours. You hold two. Your bid, or liar?");
  expect(await player.say('pass the salt please')).toBe(
    'Sorry? Crow bid two fours. Your bid, or liar?',
  );
  const { response } = await player.device.say('pass the salt please');
  expect(response.outputSpeech.ssml).toContain('To come back');
  expect(response.shouldEndSession).toBe(true);
  await player.open();
  expect(await player.say('pass the salt please')).toBe(first);
});

test("a newcomer's first turn comes in the first round, and its bid is said once", async () => {
  const overABid = [];
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const player = newPlayer({ seed });
    await player.open();
    const speech = await player.say('yes');
    const { round, bids } = await player.table();
    expect(round).toBe(1);
    if (bids.length > 0) overABid.push(speech);
  }
  expect(overABid.length).toBeGreaterThan(1);
  for (const speech of overABid) {
    expect(speech).not.toMatch(/Crow bid/);
    expect(speech).toMatch(/You hold \w+\. Will you bid higher, like \w+ \w+, or say liar\?$/);
  }
});

test('"be brief" is offered once, in the fifth game', async () => {
  const player = newPlayer();
  await player.open();
  let speech = await player.say("alexa tell liar's dice one opponent");
  const offers = [];
  for (let game = 1; game <= 6; game++) {
    speech += (await playToTheEnd(player)).join(' ');
    offers.push(speech.split('say: be brief').length - 1);
    speech = await player.say('play again');
  }
  expect(offers).toEqual([0, 0, 0, 0, 1, 0]);
});
