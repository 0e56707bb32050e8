import { decide } from '../../lambda/bots/decide';
import { language } from '../../lambda/languages/en';
import { stream } from '../../lambda/rules/random';
import { playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const { tables } = language.say.tour;

async function playWell(player, random) {
  let reply;
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    const move = decide({ level: 1, character: 'owl' }, table, [], random);
    reply = await player.say(move.move === 'bid' ? `${move.quantity} ${move.face}s` : move.move);
    if (reply.includes('big jump')) reply = await player.say('yes');
  }
  return reply;
}

test('twelve wins tell the whole story once, and leave the career alone', async () => {
  const player = newPlayer();
  const random = stream('tour');
  let speech = await player.say("alexa tell liar's dice play the tour");
  expect(await player.say('play table three')).toContain("isn't open yet");
  while ((await player.scene()).tour.won < 12) {
    const { tour, table } = await player.scene();
    expect(table).toMatchObject({ mode: 'tour', tourTable: tour.won + 1 });
    speech += await playWell(player, random);
    speech += await player.say('yes');
  }
  for (const { scene, onward, title } of tables) {
    expect([speech.split(scene).length, speech.split(onward).length]).toEqual([2, 2]);
    if (title) expect(speech).toContain(`You are now ${title}.`);
  }
  expect(await player.scene()).toMatchObject({ table: { stage: 13 }, career: { played: 0 } });
  expect(await player.say('where am i on the tour')).toMatch(/^You've won all twelve tables/);
  await player.say('play table three');
  expect((await player.table()).tourTable).toBe(3);
}, 60_000);

test('after two losses the host gives a tip', async () => {
  const player = newPlayer();
  await player.say("alexa tell liar's dice play the tour");
  expect(await player.sayAll('i give up', 'yes')).toMatch(/Try this table again\?$/);
  expect(await player.sayAll('yes', 'i give up', 'yes')).toContain(tables[0].tip);
});

test('the tour is offered after the first game, and yes still means a rematch', async () => {
  const player = newPlayer();
  await player.sitAt(position('1 2', '1:2x6'));
  expect(await player.say('liar')).toContain('say: play the tour');
  await player.say('yes');
  expect((await player.table()).mode).toBe('own');
  expect((await playToTheEnd(player)).at(-1)).not.toContain('tour');
});

test('no mode disturbs another, and the one played last is resumed', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  const tablesAt = { 'back to my game': await player.table() };
  await player.say('we have real dice with two people and no bots');
  tablesAt['back to real dice'] = await player.table();
  for (const words of ['play the tour', 'daily deal']) {
    await player.say(words);
    tablesAt[words] = await player.table();
  }
  expect(await player.say('play on hard')).toContain('for your own game');
  for (const [words, table] of Object.entries(tablesAt)) {
    await player.sayAll(words, 'stop');
    await player.open();
    expect(await player.table()).toEqual(table);
  }
});

test('a rematch of a lost replay is at that table', async () => {
  const player = newPlayer();
  const random = stream('replay');
  await player.say("alexa tell liar's dice play the tour");
  while ((await player.scene()).tour.won < 1) {
    await playWell(player, random);
    await player.say('yes');
  }
  await player.say('play table one');
  expect(await player.say('where am i on the tour')).toContain("You're at table one");
  await player.sayAll('i give up', 'yes', 'rematch');
  expect(await player.table()).toMatchObject({ tourTable: 1, winner: null });
});
