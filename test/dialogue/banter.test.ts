import { CHARACTERS } from '../../lambda/bots/cast';
import { historyFacts } from '../../lambda/dialogue/banter/facts';
import { language } from '../../lambda/languages/en';
import { NEWCOMER } from '../../lambda/player/player';
import { median, quantile } from '../../tools/trials/figures';
import { fiveGames, medianMinutes, tourGames, wordCounts } from '../../tools/trials/words';
import { playToTheEnd, position, simpleMove, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const { cast } = language;
const NUMBER =
  /\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|sixe)s?\b/gi;

function linesOn(cue, fact) {
  const groups = CHARACTERS.flatMap((name) => cast[name].lines);
  return groups
    .filter(({ on, when = [] }) => on === cue && (!fact || when.includes(fact)))
    .flatMap(({ says }) => says);
}

const spokenByCast = ({ cues }) => cues.filter(({ speaker }) => speaker && speaker !== 'host');
const lastRemark = (exchange) => spokenByCast(exchange).at(-1)?.text;

async function finish(player, game) {
  await player.sitAt(game);
  return player.device.say('liar');
}
const WIN = position('1 2', '1:2x6');
const LOSS = position('6 6', '1:1x6');

describe('over five games running', () => {
  const runs = ['a', 'b', 'c'].map((seed) => fiveGames(language, seed, 'normal'));

  test.each([
    ['normal', [20, 30], [55, 80]],
    ['brief', [13, 15], [31, 39]],
  ])('%s speech keeps within its limits', (style, bidding, showdown) => {
    const games =
      style === 'normal' ? runs : ['a', 'b', 'c'].map((seed) => fiveGames(language, seed, style));
    const counts = wordCounts(language, games.flat());
    for (const [words, [usual, most]] of [
      [counts.bidding, bidding],
      [counts.showdown, showdown],
    ]) {
      expect(median(words)).toBeLessThanOrEqual(usual);
      expect(quantile(words, 0.9)).toBeLessThanOrEqual(most);
    }
  });
});

test("the tour's longest table takes under five minutes", () => {
  expect(medianMinutes(language, tourGames(language, 11, 15))).toBeLessThanOrEqual(5);
});

test('a showdown names its bid and who was right, in five numbers up to the next hand', async () => {
  const player = newPlayer();
  await player.open();
  await player.sayAll('yes', 'play with wild ones');
  let showdowns = 0;
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    const { cues } = await player.device.say(simpleMove(table));
    const [showdown] = (await player.table()).showdowns;
    expect(cues.map(({ text }) => text).join(' ')).not.toMatch(/\. (Fox|Crow|Owl)\./);
    if (!showdown) continue;
    const from = cues.findIndex(({ sound }) => sound === 'cups') - 1;
    const hand = cues.findIndex(({ whispered }) => whispered);
    const host = cues
      .slice(from, hand < 0 ? undefined : hand)
      .filter(({ speaker }) => speaker === 'host');
    const story = host
      .map(({ text }) => text)
      .join(' ')
      .replace(/There's also a tour.*/, '');
    const bid = showdown.bids.at(-1);
    const right = table.names[showdown.loser === showdown.caller ? bid.seat : showdown.caller];
    expect(story).toContain(`${language.say.bid(bid, 'wild')}?`);
    expect(story.toLowerCase()).toMatch(new RegExp(`${right} (was|were) right`));
    expect(story.match(NUMBER).length).toBeLessThanOrEqual(5);
    showdowns++;
  }
  expect(showdowns).toBeGreaterThan(4);
});

test('the cast remarks on a first meeting, a first win, a losing streak and a month away', async () => {
  const player = newPlayer();
  await player.open();
  expect(linesOn('greet', 'firstMeeting')).toContain(
    spokenByCast(await player.device.say('yes'))[0].text,
  );
  await finish(player, LOSS);
  await finish(player, LOSS);
  expect(linesOn('won', 'losingStreak')).toContain(lastRemark(await finish(player, LOSS)));
  expect(linesOn('beaten', 'firstWin')).toContain(lastRemark(await finish(player, WIN)));
  player.minutesPass(30 * 24 * 60);
  expect(linesOn('greet', 'weeksAway')).toContain(lastRemark(await player.device.open()));
});

test('no win is called the first if a daily deal may have been won before it', () => {
  const table = { mode: 'own', names: ['you', 'fox'] };
  const isFirst = (daily) => {
    const player = { ...NEWCOMER, met: { fox: 'theyWon' }, daily };
    return historyFacts(player, player, table, 1).includes('firstWin');
  };
  expect(isFirst({ dice: 0, scores: { 1: 50 } })).toBe(true);
  expect(isFirst({ dice: 0, scores: { 1: 50, 2: 50 } })).toBe(false);
});

test('a welcome back leads with what is next', async () => {
  const player = newPlayer();
  await finish(player, LOSS);
  player.minutesPass(30);
  expect(await player.open()).toBe(
    'Welcome back. A new game is waiting. Fox won the last game. Play again?',
  );
});

test('all eight are met in ten games, unless the player has chosen', async () => {
  const met = async (...settings) => {
    const player = newPlayer();
    const names = new Set();
    await player.open();
    await player.sayAll('yes', ...settings);
    const { settings: chosen } = await player.scene();
    for (let game = 0; game < 10; game++) {
      for (const name of (await player.table()).names.slice(1)) names.add(name);
      await player.sayAll('i give up', 'yes', 'play again');
    }
    expect((await player.scene()).settings).toEqual(chosen);
    return [...names];
  };
  expect(await met()).toEqual(CHARACTERS);
  expect(await met('play against tiger and otter')).toEqual(['tiger', 'otter']);
});

test('a tell is pointed out once the cups show its bluff, and is then remembered', async () => {
  const player = newPlayer();
  await player.open();
  expect(await player.say("what's fox's tell")).toMatch(/^You haven't caught Fox's tell yet/);
  let speech = '';
  await player.say('play against fox');
  for (let game = 0; game < 10 && !speech.includes('Did you notice?'); game++) {
    speech += (await playToTheEnd(player)).join(' ') + (await player.say('play again'));
  }
  expect(speech).toMatch(
    /Trust me, .* Did you notice\? Fox said "Trust me" on a bluff, with none in hand\./,
  );
  expect(await player.say("what's fox's tell")).toMatch(/say "Trust me" .*, and it was a bluff/);
});

test('brief drops the banter but keeps the tells, and hard has no tells', async () => {
  const heard = async (...settings) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll(...settings);
    const speech = (await playToTheEnd(player)).join(' ');
    const said = (lines) => lines.filter((line) => speech.includes(line)).length;
    return {
      lines: said(linesOn('caught')),
      tells: said(CHARACTERS.map((name) => cast[name].tell)),
    };
  };
  const brief = await heard('be brief', 'five easy bots');
  expect([brief.lines, brief.tells > 0]).toEqual([0, true]);
  expect((await heard('two hard bots')).tells).toBe(0);
});

test('the style of speech changes no roll and no move', async () => {
  const finalTable = async (style) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll(style, 'yes');
    await playToTheEnd(player);
    return player.table();
  };
  expect(await finalTable('be chatty')).toEqual(await finalTable('be brief'));
});
