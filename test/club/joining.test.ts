import { numberWord } from '../../lambda/languages/en/say/words';
import { plainText } from '../../simulator/ssml';
import { position, useDynamo } from '../support/players';
import { codeOf, DAY, giveUpDeal, join, worldAt } from './friends';

const { endpoint } = useDynamo();
const WRONG = '10000001';
const spelt = (code) =>
  code
    .match(/../g)
    .map((pair) => [...pair].map((digit) => (+digit ? numberWord(+digit) : 'zero')).join(' '))
    .join('... ');

let world;
beforeEach(() => (world = worldAt(endpoint())));

test('a club is started after hearing what is shared, and its code is spoken in pairs', async () => {
  const founder = await world.person();
  expect(await founder.say('start a club')).toMatch(/only your daily scores.*start a club\?$/);
  expect(await founder.club()).toBeNull();
  const { cues, response } = await founder.device.say('yes');
  const code = await codeOf(founder);
  expect(code).toMatch(/^[1-9]\d{7}$/);
  expect(plainText(cues)).toContain(spelt(code));
  expect(response.outputSpeech.ssml.match(/<break/g)).toHaveLength(4);
  expect(response.card.content).toContain(code);
  for (const words of ['say that again', 'club code', 'challenge a friend', 'start a club'])
    expect(await founder.say(words)).toContain(spelt(code));
});

test('a friend gives the code when asked, hears it back, and may correct it', async () => {
  const { code } = await world.club(1);
  const friend = await world.person();
  expect(await friend.say('join a club')).toMatch(/code\?$/);
  expect(await friend.say('1 2 3 4 5 6')).toMatch(/has eight digits.*code\?$/);
  expect(await friend.say(WRONG)).toContain(spelt(WRONG));
  expect(await friend.sayAll('no', code)).toMatch(/only your daily scores.*Join that club\?$/);
  expect(await friend.say('yes')).toContain("two members, and you're called Giraffe");
});

test('the start of a code is not played as a bid', async () => {
  const player = await world.person();
  await player.sitAt(position('12446 23356', '1:3x4'));
  const before = await player.table();
  expect(await player.sayAll('join a club', 'four five')).toContain('eight digits');
  expect(await player.table()).toEqual(before);
});

test.each(['challenge a friend', 'play against my friend', 'leaderboard'])(
  '"%s" leads to a club',
  async (words) => {
    expect(await (await world.person()).say(words)).toMatch(/join a club.*start a club\?$/);
  },
);

test('a code that is wrong, replaced or a week old sounds the same', async () => {
  const [founder, member] = await world.club(2);
  const first = await codeOf(founder);
  await member.sayAll('a new code', 'yes');
  const second = await codeOf(founder);
  const stranger = await world.person();
  const replies = [await join(stranger, WRONG), await join(stranger, first)];
  world.now += 7 * DAY - 1000;
  expect(await join(await world.person(), second)).toContain("You're in.");
  world.now += 1000;
  replies.push(await join(stranger, second));
  expect(replies).toEqual(Array(3).fill(expect.stringContaining("doesn't open any club")));
  expect(new Set(replies).size).toBe(1);
  expect(await founder.say('club code')).toMatch(/no code open.*new one\?$/);
});

test('an account gets five wrong codes a day, whoever says them and whatever is erased', async () => {
  const { code } = await world.club(1);
  const guesser = await world.person();
  await join(guesser, code);
  await guesser.sayAll('leave the club', 'yes');
  for (let guess = 0; guess < 5; guess++)
    expect(await join(guesser, WRONG)).toContain("doesn't open");
  await guesser.sayAll('add a player called Sam', 'yes');
  expect(await join(guesser, code)).toContain('too many wrong codes');
  await guesser.sayAll('erase everyone', 'yes');
  await guesser.open();
  expect(await join(guesser, code)).toContain('too many wrong codes');
  world.now += DAY;
  expect(await join(guesser, code)).toContain("You're in.");
});

test('a code is not tried unless the guess can be counted, and an outage costs no guess', async () => {
  const { code } = await world.club(1);
  const friend = await world.person();
  world.cutOff = ['guesses!'];
  expect(await join(friend, code)).toContain("couldn't get through");
  world.cutOff = ['code'];
  for (let tries = 0; tries < 5; tries++) await join(friend, code);
  world.cutOff = ['club!'];
  expect(await join(friend, code)).toContain("couldn't get through");
  world.cutOff = [];
  expect(await friend.say(`join club ${code}`)).toMatch(/ Join that club\?$/);
  expect(await friend.say('yes')).toContain("You're in.");
});

test('a person is in one club at a time, and keeps it if the other code is wrong', async () => {
  const [[founder, mover], other] = [await world.club(2), await world.club(1)];
  await join(mover, WRONG);
  expect((await mover.club()).members).toHaveLength(2);
  expect(await mover.say(`join club ${other.code}`)).toContain('Leave your present club');
  await mover.say('yes');
  expect(await codeOf(mover)).toBe(other.code);
  expect((await founder.club()).members).toHaveLength(1);
});

test('only the founder removes a member, who cannot come back by the same code', async () => {
  const people = await world.club(3);
  const [founder, giraffe, dolphin] = people;
  expect(await giraffe.say('remove Dolphin')).toContain('longest-standing');
  expect(await founder.say('remove a member')).toContain('Giraffe and Dolphin');
  expect(await founder.sayAll('remove Dolphin', 'yes')).toContain('Dolphin is out');
  expect(await giveUpDeal(dolphin)).toContain('not in a club at the moment');
  await founder.sayAll('a new code', 'yes');
  expect(await join(dolphin, people.code)).toContain("doesn't open");
  expect((await founder.club()).members).toHaveLength(2);
});

test('a club outlives its founder, and goes with its last member', async () => {
  const people = await world.club(3);
  const [founder, giraffe] = people;
  await founder.sayAll('erase my record', 'yes');
  expect(await giraffe.sayAll('remove Dolphin', 'yes')).toContain('Dolphin is out');
  await giraffe.sayAll('a new code', 'yes');
  const code = await codeOf(giraffe);
  expect(await giraffe.say('leave the club')).toContain('would close');
  await giraffe.say('yes');
  expect(await join(giraffe, code)).toContain("doesn't open");
});

test('a club goes after three idle months, though its item is still there', async () => {
  const [founder, member] = await world.club(2);
  world.now += 91 * DAY;
  await giveUpDeal(member);
  world.now += 91 * DAY;
  expect(await founder.say("how's my club doing")).toContain('This week in your club');
  world.now += DAY;
  expect(await founder.say("how's my club doing")).toContain('not in a club');
  expect(await giveUpDeal(member)).toContain('not in a club');
});
