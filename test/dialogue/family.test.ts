import { useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

async function family(rules, ...lines) {
  const player = newPlayer();
  await player.open();
  await player.sayAll(rules, 'we have real dice with three people and no bots');
  return { player, reply: await player.sayAll(...lines) };
}

test.each([
  ['classic', ["i've got two", 'i have one', 'none'], 3],
  ['classic', ['red has one', 'two', 'i have two'], 5],
  ['classic', ['green has one', 'red has none', 'green has two', 'blue has three'], 5],
  ['classic', ['i have two', 'no three', 'one', 'one'], 5],
  ['classic', ['i have two', 'hang on', 'help', '', '', "alexa open liar's dice", 'one', 'one'], 4],
  ['classic', ['i have two', 'we have six', 'yes'], 6],
  ['classic', ['i have two', 'undo', 'four'], 4],
  ['classic', ['two plus one plus one'], 4],
  ['classic', ['red has one blue has two and green has one'], 4],
  ['classic', ['we have two'], 2],
  ['dudo', ['two fours and three aces'], 5],
  ['dudo', ['red has two fours', 'red has one ace', 'one ace', 'none'], 4],
  ['dudo', ['i have one four and an ace', 'two fours', 'none'], 4],
])('in %s, %j is a count of %i, and no die goes before it is whole', async (set, lines, count) => {
  const { player } = await family(`play ${set}`, 'three fours', 'liar', ...lines.slice(0, -1));
  expect((await player.table()).dice).toEqual([5, 5, 5]);
  await player.say(lines.at(-1));
  expect((await player.table()).showdowns).toMatchObject([{ count }]);
});

test('the host reads each cup back, and asks who is left', async () => {
  const { player, reply } = await family('play classic', 'three fours', 'liar', 'blue has two');
  expect(reply).toBe('Blue has two. Red, how many fours?');
  expect(await player.say('six')).toContain('that cup holds five dice at most');
  expect(await player.say('purple has one')).toContain("Purple isn't in this game");
  expect(await player.say('one')).toBe('Red has one. Green, how many fours?');
});

test('one cup of a finished count can be corrected', async () => {
  const counted = ['three fours', 'liar', 'red has one', 'none', 'one'];
  const { player, reply } = await family('play classic', ...counted, 'no red had two');
  expect(reply).toBe("Change the last round's count to three?");
  await player.say('yes');
  expect((await player.table()).showdowns).toMatchObject([{ count: 3 }]);
});

test('people leave and join, and the evening keeps its tally by colour', async () => {
  const round = ['one six', 'liar', 'none'];
  const { player, reply } = await family('one die each', ...round, ...round);
  const { names, winner } = await player.table();
  expect(reply.toLowerCase()).toContain(`tonight, ${names[winner]} has one win.`);
  expect(await player.say("who's winning")).toMatch(/^Tonight, /);
  await player.sayAll('blue has gone to bed', 'yellow wants to join', 'yes');
  expect((await player.table()).names).toEqual(['red', 'green', 'yellow']);
  await player.sayAll(...round, ...round);
  expect(Object.values((await player.scene()).evening).reduce((sum, wins) => sum + wins)).toBe(2);
  expect(await player.say("what's the score tonight")).toMatch(/^Tonight, /);
  player.minutesPass(20 * 60);
  await player.open();
  expect(await player.say("what's the score tonight")).toMatch(/^Nobody has won/);
});

test('someone who leaves in the middle takes their dice, once it is confirmed', async () => {
  const { player, reply } = await family('play classic', 'two twos', 'green has gone to bed');
  expect(reply).toBe("Take Green's dice out of this game, and roll again?");
  await player.say('yes');
  expect(await player.table()).toMatchObject({ dice: [5, 5, 0], bids: [], winner: null });
});

test("clearing the tally leaves the owner's scores alone", async () => {
  const round = ['one six', 'liar', 'none'];
  const own = ['back to my game', 'i give up', 'yes', 'back to real dice'];
  const { player } = await family('one die each', ...round, ...round, ...own);
  expect(await player.say('reset the tally')).toBe("Clear tonight's tally?");
  await player.say('yes');
  const { evening, career } = await player.scene();
  expect([evening, career.played]).toEqual([{}, 1]);
});

test('aces that are added to a finished count correct it', async () => {
  const counted = ['three fours', 'liar', 'two fours'];
  const { reply } = await family('play dudo', ...counted, 'and three aces');
  expect(reply).toBe("Change the last round's count to five?");
});
