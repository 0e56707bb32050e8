import { numberWord } from '../../lambda/languages/en/say/words';
import { boardIn, WITH_SCREEN } from '../screen/show';
import { simpleMove, useDynamo } from '../support/players';
import { DAY, giveUpDeal, HOUR, join, playDeal, pointsIn, scoreOf, worldAt } from './friends';

const { endpoint } = useDynamo();
const HOW = "how's my club doing";

let world;
beforeEach(() => (world = worldAt(endpoint())));

test('results are held back until the day is played or over, on a screen too', async () => {
  const [penguin, giraffe, dolphin] = await world.club(3, WITH_SCREEN);
  expect(await playDeal(penguin)).toContain('first in your club to play');
  const score = await scoreOf(penguin);
  const waiting = await giraffe.device.say(HOW);
  expect(waiting.response.outputSpeech.ssml).toMatch(/Penguin has no points yet.*held back/);
  expect(boardIn(waiting).club.rows.map(({ points, today }) => points + today)).toEqual(
    Array(3).fill('0'),
  );
  expect(await giveUpDeal(giraffe)).toContain('second of two in your club so far, behind Penguin.');
  expect(boardIn(await giraffe.device.say(HOW)).club.rows[0]).toMatchObject({
    name: 'Penguin',
    today: `${score} today`,
    points: score,
  });
  world.now += DAY;
  expect(await dolphin.say(HOW)).toContain(`Penguin has ${numberWord(score)};`);
  await giveUpDeal(giraffe);
  expect(await playDeal(dolphin)).toContain('first of two in your club so far, ahead of Giraffe.');
});

test('a deal that was begun keeps its day held back, as it can still be finished', async () => {
  const [penguin, giraffe] = await world.club(2);
  await playDeal(penguin);
  await giraffe.say('daily deal');
  await giraffe.say(simpleMove(await giraffe.table()));
  world.now += DAY;
  expect(await giraffe.say(HOW)).toContain('Penguin has no points yet');
});

test('a friend whose day is ahead gives nothing away', async () => {
  const people = await world.club(1);
  const ahead = await world.person({ locale: 'en-AU' });
  await join(ahead, people.code);
  await playDeal(ahead);
  await giveUpDeal(people[0]);
  expect(await people[0].say(HOW)).toContain('Giraffe has no points yet');
  world.now += DAY;
  expect(await giveUpDeal(people[0])).toContain('behind Giraffe');
});

test("a day's first score stands, after an erasure and a second try", async () => {
  const people = await world.club(2);
  const [founder, member] = people;
  await giveUpDeal(member);
  const first = await scoreOf(member);
  await member.sayAll('erase my record', 'yes');
  expect(await pointsIn(founder)).toEqual([[]]);
  await member.open();
  await join(member, people.code);
  expect(await playDeal(member)).toContain('your first score');
  expect(await scoreOf(member)).toBeGreaterThan(first);
  expect(await pointsIn(founder)).toEqual([[], [first]]);
});

test("a day's first score stands when its second try is brought in days later", async () => {
  const people = await world.club(2);
  const [founder, member] = people;
  await giveUpDeal(member);
  const first = await scoreOf(member);
  await member.sayAll('erase my record', 'yes');
  await member.open();
  await playDeal(member);
  expect(await scoreOf(member)).toBeGreaterThan(first);
  world.now += 2 * DAY;
  await member.open();
  await join(member, people.code);
  expect(await pointsIn(founder)).toEqual([[], [first]]);
});

test('a deal that was begun in a week before joining is not posted', async () => {
  const people = await world.club(1);
  const late = await world.person();
  await late.say('daily deal');
  await late.say(simpleMove(await late.table()));
  world.now += 6 * DAY;
  await late.open();
  await join(late, people.code);
  expect(await late.sayAll('resign', 'yes')).toContain('You scored');
  expect(await pointsIn(late)).toEqual([[], []]);
});

test('what is kept of someone who has gone lasts only until their week is over', async () => {
  const [founder, member] = await world.club(2);
  await giveUpDeal(member);
  await member.sayAll('erase my record', 'yes');
  expect((await founder.club()).departed).toHaveLength(1);
  world.now += 8 * DAY;
  await founder.say(HOW);
  expect((await founder.club()).departed).toEqual([]);
});

test('a result that cannot be posted is saved, and posted at the next visit, once', async () => {
  const [member] = await world.club(1);
  world.cutOff = ['post', 'club'];
  expect(await playDeal(member)).toMatch(/You scored.*post your score next time/);
  expect(await world.callsFor(() => member.say('back to my game'))).toBe('record record!');
  world.cutOff = [];
  expect(await pointsIn(member)).toEqual([[]]);
  await member.open();
  expect(await pointsIn(member)).toEqual([[await scoreOf(member)]]);
  expect(await world.callsFor(member.open)).toBe('record record!');
});

test('the calls that the docs list', async () => {
  const { code } = await world.club(1);
  const member = await world.person();
  await member.say(`join club ${code}`);
  expect(await world.callsFor(() => member.say('yes'))).toBe(
    'record record! guesses guesses! code club guesses club record record! club! record record!',
  );
  await member.say('daily deal');
  const move = simpleMove(await member.table());
  expect(await world.callsFor(() => member.say(move))).toBe('record record!');
  await member.say('resign');
  expect(await world.callsFor(() => member.say('yes'))).toBe('record record! post record record!');
  expect(await world.callsFor(() => member.say(HOW))).toBe('record record! club record record!');
});

test('the first visit of a week says who won, with a caution while Sunday is open', async () => {
  const [penguin, giraffe] = await world.club(2);
  await playDeal(penguin);
  const total = numberWord(await scoreOf(penguin));
  world.now += 6 * DAY - 6 * HOUR;
  expect(await penguin.open()).toContain('It looks as if you won last week');
  expect(await penguin.open()).not.toContain('last week');
  world.now += 4 * HOUR;
  expect(await penguin.open()).toContain(`You won last week in your club, with ${total}.`);
  expect(await giraffe.open()).toContain(`Penguin won last week in your club, with ${total}.`);
  expect(await giraffe.open()).not.toContain('last week');
});

test('a club keeps two weeks of scores', async () => {
  const [member] = await world.club(1);
  for (const days of [0, 1, 13]) {
    world.now += days * DAY;
    await giveUpDeal(member);
  }
  expect((await pointsIn(member))[0]).toHaveLength(2);
});

test('housemates hear how each other did, only after playing, and no name leaves the house', async () => {
  const [home] = await world.club(1);
  await home.sayAll('call me Alex', 'yes');
  await playDeal(home);
  const score = numberWord(await scoreOf(home));
  expect(JSON.stringify(await home.club())).not.toMatch(/Alex|amzn/);
  await home.sayAll('add a player called Sam', 'yes');
  for (const words of ['leaderboard', 'how has my week been'])
    expect(await home.say(words)).toMatch(/at home, Alex has no points yet.*held back/);
  expect(await giveUpDeal(home)).toContain(
    `On the same deal, Alex scored ${score}. This week at home, Alex has ${score}; you have`,
  );
  expect(await home.sayAll("I'm Alex", 'daily deal')).toContain('On the same deal, Sam scored');
});
