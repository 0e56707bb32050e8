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
  expect(await player.say('undo')).toMatch(/Fox bid one two\. You hold one\. Your bid\?$/);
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
  expect(await player.sayAll('six sixes', 'yes')).toMatch(/You're out\..* Fox wins!/);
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

const ownBids = ({ showdowns, bids }) =>
  [...showdowns.flatMap((round) => round.bids), ...bids]
    .filter(({ seat }) => seat === 0)
    .map(({ quantity, face }) => `${quantity}x${face}`);

describe('after a line that was missed, "I said" is the move now', () => {
  test('and the bid before it stands', async () => {
    const player = await againstFives();
    await player.sayAll('one five', 'sticks hives', 'i said three sixes');
    expect(ownBids(await player.table())).toEqual(['1x5', '3x6']);
  });

  test.each([[['ten sixes', 'yes']], [['liar']]])(
    'and the round that %j ended stands',
    async (lines) => {
      const player = await againstFives();
      await player.sayAll(...lines, 'sticks hives', 'i said two sixes');
      expect(ownBids(await player.table())).toEqual(['2x6']);
      expect((await player.table()).showdowns.map(({ round }) => round)).not.toContain(1);
      expect((await player.table()).round).toBeGreaterThan(1);
    },
  );
});

test('after a question, which may have been a bid, "I said" could be either', async () => {
  const player = await againstFives();
  expect(await player.sayAll('one five', 'my dice', 'i said three sixes')).toBe(
    'Change your last bid to three sixes?',
  );
  expect(await player.say('no')).toBe('Did you mean three sixes?');
  await player.say('yes');
  expect(ownBids(await player.table())).toEqual(['1x5', '3x6']);
});

test('a round is voided only within two minutes', async () => {
  const player = await againstFives('1');
  await player.sayAll('six sixes', 'yes');
  player.minutesPass(3);
  expect(await player.say('undo')).toContain('too late to void');
  expect((await player.scene()).career.played).toBe(1);
});

test('an old bid is taken back only after asking', async () => {
  const player = await againstFives();
  await player.say('two fives');
  player.minutesPass(10);
  expect(await player.say('no i said one five')).toBe('Change your last bid to one five?');
  expect(await player.say('undo')).toContain('Okay');
  expect(await player.say('undo')).toBe('Take back your last move?');
});

describe('with real dice', () => {
  /** Three people, and the seats in their order of play. */
  async function family(...lines) {
    const player = newPlayer();
    await player.say("alexa tell liar's dice we have real dice with three people and no bots");
    const { turn } = await player.table();
    const reply = await player.sayAll(...lines);
    return { player, reply, seats: [0, 1, 2].map((place) => (turn + place) % 3) };
  }
  const bidsAt = async (player) => (await player.table()).bids.map(Object.values);

  test("a missed bid said again does not rewrite another person's", async () => {
    const { player, seats } = await family('two twos', 'sticks hives', 'i said three fives');
    expect(await bidsAt(player)).toEqual([
      [seats[0], 2, 2],
      [seats[1], 3, 5],
    ]);
  });

  test('after a call, the host asks whether the bid or the call was misheard', async () => {
    const lines = ['two twos', 'liar', 'no i said three fives'];
    const bid = await family(...lines);
    expect(bid.reply).toMatch(/^Change \w+'s last bid to three fives\?$/);
    await bid.player.say('yes');
    expect(await bidsAt(bid.player)).toEqual([[bid.seats[0], 3, 5]]);

    const call = await family(...lines, 'no');
    expect(call.reply).toMatch(/^Is \w+ bidding three fives, instead of calling\?$/);
    await call.player.say('yes');
    expect(await bidsAt(call.player)).toEqual([
      [call.seats[0], 2, 2],
      [call.seats[1], 3, 5],
    ]);
  });

  test('a bid on the called face is no count while the call may have been misheard', async () => {
    const { player } = await family('four fives', 'liar', 'no i said three fives');
    expect((await player.table()).showdowns).toEqual([]);
  });

  test.each([[['pass the salt']], [['hang on']], [['help']], [['', '', "alexa open liar's dice"]]])(
    'a recount outlives %j',
    async (between) => {
      const { player, reply, seats } = await family(
        'three fives',
        'liar',
        'two',
        'wrong count',
        ...between,
      );
      expect(reply).toMatch(/How many fives do you have between you\?$/);
      await player.say('four fives');
      expect(await player.table()).toMatchObject({
        bids: [],
        showdowns: [{ count: 4, loser: seats[1] }],
      });
      expect((await player.table()).dice[seats[0]]).toBe(5);
    },
  );

  test('a late word on the count is not taken for the next opening bid', async () => {
    const lines = ['three fives', 'liar', 'two', 'two twos', 'no it was four fives'];
    const count = await family(...lines);
    expect(count.reply).toBe("Change the last round's count to four?");
    await count.player.say('yes');
    expect((await count.player.table()).showdowns).toMatchObject([{ count: 4 }]);

    const bid = await family(...lines.with(-1, 'no i said four fives'), 'no', 'yes');
    expect(await bidsAt(bid.player)).toEqual([[bid.seats[0], 4, 5]]);
  });

  test('after a stray number, "no, it was four" is still about the count', async () => {
    const { reply } = await family('three fives', 'liar', 'two', 'four', 'no it was four');
    expect(reply).toBe("Change the last round's count to four?");
  });
});

test.each([
  [['daily deal', 'back to my game', 'no i said four sixes'], /\?$/],
  [['be brief', 'undo'], /take back/i],
  [['play dudo', 'undo'], /^Okay/],
])('after %j the table is as it was', async (lines, reply) => {
  const player = await againstFives();
  await player.say('two fives');
  const before = await player.table();
  expect(await player.sayAll(...lines)).toMatch(reply);
  expect(await player.table()).toEqual(before);
});
