import { layMatch } from '../../lambda/match/match';
import { parOf } from '../../lambda/match/par';
import { decode } from '../../lambda/storage/record';
import { createClient } from '../../lambda/storage/client';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import ITEM from '../saves/version-2.json';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** Its last finished deal is yesterday's, with a par of 0, and today's is half played. */
async function restored(change = (record) => record) {
  const S = JSON.stringify(change(JSON.parse(ITEM.record.S)));
  const Item = { ...ITEM, record: { S } };
  const client = createClient(localConfig(endpoint()));
  await client('PutItem', { TableName: LOCAL_TABLE, Item });
  return newPlayer({ player: 'saved' });
}

test('a deal left half played in format 2 is scored, against the par of its own dice', async () => {
  const player = await restored();
  await player.say("alexa tell liar's dice daily deal");
  expect((await playToTheEnd(player)).at(-1)).toMatch(
    /You scored .* Your daily streak is two days/,
  );
  const old = decode(ITEM.record.S).saved.state.matches.find(({ mode }) => mode === 'daily');
  expect(old.seed).toBe('daily-20832');
  expect((await player.scene()).daily.par).toBe(parOf(layMatch(old)));
});

test('one that was finished has no score, is not dealt again, and owns up to its par', async () => {
  const player = await restored((record) => ({ ...record, matches: [] }));
  player.minutesPass(-24 * 60);
  const told = await player.say("alexa tell liar's dice daily deal");
  expect(told).toMatch(/^You've played today's deal\. You won with one die left\. .* bot lost\./);
  expect(told).not.toContain('scored');
});

test('a result that a correction could still undo is carried over too', () => {
  const record = JSON.parse(ITEM.record.S);
  record.player.earlier = { mode: 'daily', results: { daily: record.player.daily } };
  const { found, saved } = decode(JSON.stringify(record));
  expect(found).toBe('whole');
  expect(saved.state.player.earlier.results.daily).toEqual(saved.state.player.daily);
});
