import { WITH_SCREEN } from '../screen/show';
import { useDynamo } from '../support/players';
import { pointsIn, scoreOf, worldAt } from './friends';

const { endpoint } = useDynamo();

test('of a crowd who join at once, twenty fit, and finishing at once loses no score', async () => {
  const world = worldAt(endpoint());
  const people = await world.club(17, WITH_SCREEN);
  const { 0: founder, code } = people;
  const crowd = await Promise.all(Array.from({ length: 6 }, () => world.person()));
  const members = [...people];
  for (const one of crowd) await one.say(`join club ${code}`);
  const replies = await Promise.all(crowd.map((one) => one.say('yes')));
  expect(replies.filter((reply) => reply.includes('is full'))).toHaveLength(3);
  for (const one of crowd) if (await one.club()) members.push(one);
  expect(members).toHaveLength(20);
  expect(new Set((await founder.club()).members.map(({ alias }) => alias)).size).toBe(20);

  for (const one of members) await one.sayAll('daily deal', 'resign');
  await Promise.all(members.map((one) => one.say('yes')));
  expect(await pointsIn(founder)).toEqual(Array(20).fill([await scoreOf(founder)]));

  const { response } = await founder.device.say("how's my club doing");
  expect(response.directives[0].datasources.board.club.rows).toHaveLength(20);
  response.outputSpeech.ssml = 'x'.repeat(8000);
  expect(Buffer.byteLength(JSON.stringify(response))).toBeLessThan(23_700);
}, 120_000);
