import { diceInPlay } from '../../lambda/rules/round';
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
  await player.say("that's not what i said");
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
    await player.sayAll('one five', 'sticks hives', 'i said five sixes');
    expect(ownBids(await player.table())).toEqual(['1x5', '5x6']);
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

test.each([[['my dice']], [['', '', "alexa open liar's dice"]]])(
  'after %j, which may hide a bid, "I said" could be either',
  async (between) => {
    const player = await againstFives();
    const asked = await player.sayAll('one five', ...between, 'i said five sixes');
    expect(asked).toBe('Change your last bid to five sixes?');
    expect(await player.say('no')).toBe('Did you mean five sixes?');
    await player.say('yes');
    expect(ownBids(await player.table())).toEqual(['1x5', '5x6']);
  },
);

test.each([
  [['two fives'], 'undo', 'Take back your two fives?'],
  [['ten sixes', 'yes'], "that's not what i said", 'your ten sixes, and shall I void that round?'],
])('after %j and a miss, "%s" is asked about', async (lines, words, question) => {
  const player = await againstFives();
  await player.sayAll(...lines, 'sticks hives');
  const before = await player.table();
  expect(await player.say(words)).toContain(question);
  await player.say('no');
  expect(await player.table()).toEqual(before);
  await player.sayAll(words, 'yes');
  expect(await player.table()).not.toEqual(before);
});

test('a voided round makes the game a loss if it is dropped', async () => {
  const player = await againstFives('1');
  await player.sayAll('six sixes', 'yes', 'undo', 'new game', 'yes');
  expect((await player.scene()).career).toMatchObject({ played: 1, won: 0 });
});

describe('a daily deal that has been scored', () => {
  /** Bids more sixes than there can be, until that has cost the last die. */
  async function lost() {
    const player = newPlayer();
    await player.sayAll("alexa open liar's dice", 'daily deal');
    for (let table = await player.table(); table.winner === null; table = await player.table()) {
      const reply = await player.say(`${diceInPlay(table)} sixes`);
      if (reply.includes('big jump')) await player.say('yes');
    }
    return player;
  }

  test.each([
    [['undo']],
    [['stop', "alexa tell liar's dice undo"]],
    [['sticks hives', 'no i said two twos']],
  ])('stays scored after %j', async (lines) => {
    const player = await lost();
    const { daily } = await player.scene();
    expect(await player.sayAll(...lines)).toContain('too late');
    expect((await player.scene()).daily).toEqual(daily);
  });

  test('is reopened by a replacement for the bid that lost it, said at once', async () => {
    const player = await lost();
    expect(await player.say('no i said two twos')).toContain('That round is void');
    expect((await player.scene()).daily).toBeNull();
  });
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
  expect(await player.say('undo')).toBe('Take back your two fives?');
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

  test('after a miss, the host asks whose bid "I said" is', async () => {
    const lines = ['two twos', 'sticks hives', 'i said three fives'];
    const first = await family(...lines);
    expect(first.reply).toMatch(/^Change \w+'s last bid to three fives\?$/);
    await first.player.say('yes');
    expect(await bidsAt(first.player)).toEqual([[first.seats[0], 3, 5]]);

    const { player, reply, seats } = await family(...lines, 'no');
    expect(reply).toMatch(/^Is \w+ bidding three fives\?$/);
    await player.say('yes');
    expect(await bidsAt(player)).toEqual([
      [seats[0], 2, 2],
      [seats[1], 3, 5],
    ]);
  });

  test('it asks even when the bid before can no longer be changed', async () => {
    const lines = ['two twos', 'no i said two fours', 'sticks hives', 'i said three fives'];
    expect((await family(...lines)).reply).toMatch(/^Is \w+ bidding three fives\?$/);
  });

  test('after a count, a bid on the called face is no count until that is confirmed', async () => {
    const { player, reply } = await family('four fours', 'liar', 'two', 'no i said three fours');
    expect(reply).toMatch(/^Did I mishear \w+'s four fours, and shall I void that round\?$/);
    expect(await player.say('no')).toBe("Change the last round's count to three?");
    expect((await player.table()).showdowns).toMatchObject([{ count: 2 }]);
  });

  test('a misheard bid that cost the caller a die voids the round too', async () => {
    const { player } = await family('two fours', 'liar', 'three', 'no i said two sixes');
    expect(await player.table()).toMatchObject({ dice: [5, 5, 5], round: 1, bids: [] });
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
    const count = await family(...lines, 'no');
    expect(count.reply).toBe("Change the last round's count to four?");
    await count.player.say('yes');
    expect((await count.player.table()).showdowns).toMatchObject([{ count: 4 }]);

    const bid = await family(...lines, 'yes');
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
