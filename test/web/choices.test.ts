import { bidWords } from '../../lambda/languages/en/say/words';
import { FACES } from '../../lambda/rules/dice';
import { answersTo, asides, menu } from '../../simulator/web/page/choices';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const updateFor = async (player) => ({
  ...(await player.scene()),
  question: await player.question(true),
});

test.each([
  ['change the rules', ({ rules }) => rules.set, ['classic', 'wild', 'dudo']],
  ['change the level', ({ level }) => level, ['easy', 'normal', 'hard']],
  ['change the number of bots', ({ opponents }) => opponents.length, [1, 2, 3, 4, 5]],
])('the buttons after "%s" do what they say', async (request, setting, expected) => {
  const player = newPlayer();
  await player.open();
  await player.sayAll('yes', request);
  const results = [];
  for (const { words } of answersTo(await updateFor(player))) {
    await player.sayAll(request, words);
    results.push(setting((await player.scene()).settings));
  }
  expect(results).toEqual(expected);
});

test('the skill understands every button of the menu and beside the captions', async () => {
  const player = newPlayer();
  await player.open();
  const { settings } = await player.scene();
  const house = { rules: { calza: true, palifico: true } };
  const tables = [null, { mode: 'lesson' }, { realCups: true }, { turn: 0 }, { turn: null }];
  const choices = [
    ...[settings, house].flatMap((settings) => menu({ settings })),
    ...tables.flatMap((table) => asides({ table })),
  ];
  for (const words of new Set(choices.map(({ words }) => words))) {
    await player.sitAt(position('12446 23356', '1:2x3'));
    expect([words, await player.say(words)]).toEqual([
      words,
      expect.not.stringMatching(/catch that/),
    ]);
  }
});

test.each([1, 2, 10, 20, 21, 30])(
  "the picker's words for %i of each face are that bid",
  async (quantity) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll('we have real dice', 'six');
    for (const face of FACES) {
      await player.sayAll('new game', 'yes');
      await player.say(bidWords({ quantity, face }, 'classic'));
      const { table, question } = await updateFor(player);
      expect(question.move ?? table.bids[0]).toMatchObject({ quantity, face });
    }
  },
);
