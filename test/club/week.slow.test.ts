import { languageFor } from '../../lambda/languages';
import { lowestRaise } from '../../lambda/rules/bids';
import { boardIn, WITH_SCREEN } from '../screen/show';
import { useDynamo } from '../support/players';
import { codeOf, DAY, HOUR, scoreOf, worldAt } from './friends';

const { endpoint } = useDynamo();
const MONDAY = Date.parse('2027-03-01T00:00Z');
/** Each plays at about eight in the evening, which in Mexico is already the next day by UTC. */
const HOMES = [
  { locale: 'en-AU', at: 9 * HOUR, boldness: 0 },
  { locale: 'de-DE', at: 19 * HOUR, boldness: 1 },
  { locale: 'es-MX', at: 26 * HOUR, boldness: 2 },
];

async function finishDeal({ player, labels, boldness }) {
  await player.say(labels.phrases.daily[1]);
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    const raise = table.bids.length <= boldness && lowestRaise(table);
    await player.say(raise ? labels.bid(raise, table.rules.set) : labels.calls.liar[1]);
    if ((await player.question()).ask === 'confirmMove') await player.say(labels.phrases.yes[1]);
  }
}

test('three homes, in three languages and time zones, end a week with one table', async () => {
  const world = worldAt(endpoint());
  world.now = MONDAY + 11 * HOUR;
  const homes = [];
  for (const home of HOMES) {
    const { say, labels } = languageFor(home.locale);
    const player = await world.person({ locale: home.locale, ...WITH_SCREEN });
    const { menu } = say.club().labels;
    const asked = homes[0] ? [menu.join[1], await codeOf(homes[0].player)] : [menu.start[1]];
    await player.sayAll(...asked, labels.phrases.yes[1]);
    homes.push({ ...home, player, labels, menu, total: 0 });
  }
  for (let day = 0; day < 7; day++) {
    for (const home of homes) {
      world.now = MONDAY + day * DAY + home.at;
      await home.player.open();
      await finishDeal(home);
      home.total += await scoreOf(home.player);
    }
  }
  const totals = homes.map(({ total }) => total).sort((one, other) => other - one);
  expect(new Set(totals).size).toBe(3);
  for (const { player, menu, total } of homes.slice(1)) {
    const { rows } = boardIn(await player.device.say(menu.standings[1])).club;
    expect(rows.map(({ points }) => points)).toEqual(totals);
    expect(rows.find(({ you }) => you).points).toBe(total);
  }
  world.now += 10 * HOUR;
  for (const { player } of homes) {
    await player.open();
    expect((await player.acts()).find(({ news }) => news === 'winners')).toMatchObject({
      winners: [{ points: totals[0] }],
      final: true,
    });
  }
}, 120_000);
