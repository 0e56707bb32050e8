import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { FACES } from '../../lambda/rules/dice';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { createRelay } from '../../simulator/web/relay';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const set = (changes) => ({ do: 'set', changes });
const ask = (topic) => ({ do: 'ask', topic });
const go = (to) => ({ do: 'switch', to });

/** What each button must be heard as, in every language. */
const MEANINGS = {
  yes: { do: 'yes' },
  no: { do: 'no' },
  cancel: { do: 'resume' },
  cancelSetUp: { do: 'resign' },
  resume: { do: 'resume' },
  imBack: { do: 'resume' },
  skipLesson: { do: 'start' },
  byCup: { do: 'byCup' },
  hint: { do: 'hint' },
  odds: { do: 'odds' },
  undo: { do: 'takeBack' },
  repeat: { do: 'repeat' },
  help: { do: 'help' },
  review: ask('review'),
  record: ask('record'),
  tally: ask('tally'),
  tourMap: ask('tour'),
  feats: ask('feats'),
  lastMove: ask('lastMove'),
  rating: ask('rating'),
  newGame: { do: 'newGame' },
  tour: go('tour'),
  daily: go('daily'),
  ownGame: go('own'),
  realGame: go('real'),
  newRealGame: { changes: { real: true } },
  rules: { do: 'choose', what: 'rules' },
  level: { do: 'choose', what: 'level' },
  opponents: { do: 'choose', what: 'opponents' },
  calzaOn: set({ calza: true }),
  calzaOff: set({ calza: false }),
  palificoOn: set({ palifico: true }),
  palificoOff: set({ palifico: false }),
  basicsLesson: { do: 'teach', lesson: 'basics' },
  acesLesson: { do: 'teach', lesson: 'aces' },
  slower: { do: 'deliver', change: { pace: 'slower' } },
  faster: { do: 'deliver', change: { pace: 'faster' } },
  wait: { do: 'wait' },
  stop: { do: 'stop' },
  erase: { do: 'erase' },
  classic: set({ set: 'classic' }),
  wild: set({ set: 'wild' }),
  dudo: set({ set: 'dudo' }),
  mine: set({ level: 'mine' }),
  easy: set({ level: 'easy' }),
  normal: set({ level: 'normal' }),
  hard: set({ level: 'hard' }),
};

describe.each(LANGUAGE_CODES)('the words of the buttons in %s', (code) => {
  const { hear, labels } = languageFor(code);

  test('each phrase and call is heard as it is meant', () => {
    const heard = (sayings) =>
      Object.fromEntries(Object.entries(sayings).map(([key, [, words]]) => [key, hear(words)]));
    expect(Object.keys(labels.phrases).sort()).toEqual(Object.keys(MEANINGS).sort());
    expect(heard(labels.phrases)).toMatchObject(MEANINGS);
    expect(heard(labels.calls)).toMatchObject({ liar: { call: 'liar' }, calza: { call: 'calza' } });
  });

  test('each label in the menu, when typed, is heard as its button is', async () => {
    const [locale] = Object.keys(languageFor(code).timeZones);
    const { menu } = (await createRelay(newPlayer({ locale }), locale).open()).choices;
    const sayings = [
      ...menu.flatMap(({ choices }) => choices.map(({ label, words }) => [label, words])),
      ...[labels.phrases.calzaOff, labels.phrases.palificoOff],
    ];
    const differs = ([label, words]) => JSON.stringify(hear(label)) !== JSON.stringify(hear(words));
    expect(sayings.filter(differs)).toEqual([]);
  });

  test('so is every bid, number and table of the tour, with no doubt', () => {
    for (let number = 1; number <= 30; number++) {
      for (const [rules, face] of RULE_SETS.flatMap((rules) =>
        FACES.map((face) => [rules, face]),
      )) {
        const bid = { quantity: number, face };
        const command = hear(labels.bid(bid, rules));
        expect({ doubtful: false, ...command }).toMatchObject({
          do: 'bid',
          ...bid,
          doubtful: false,
        });
      }
      expect(hear(`${number - 1}`)).toMatchObject({ do: 'number', number: number - 1 });
      if (number <= 12)
        expect(hear(labels.playTable(number))).toEqual({ ...go('tour'), table: number });
    }
  });
});

describe('the answers on offer', () => {
  async function pageAfter(...lines) {
    const player = newPlayer();
    await player.startFrom(position('12446 23356', '1:2x3'));
    const relay = createRelay(player, 'en-US');
    const page = { update: await relay.open() };
    const say = async (words) =>
      (page.update = await relay.say({ words, shown: page.update.shown }));
    const answers = () => page.update.choices.answers;
    for (const line of lines) await say(line);
    return Object.assign(page, {
      say,
      labels: () =>
        answers()
          .map(({ label }) => label)
          .join(' '),
      press: (name) => say(answers().find(({ label }) => label === name).words),
    });
  }

  test.each([
    ['change the rules', ({ rules }) => rules.set, ['classic', 'wild', 'dudo']],
    ['change the level', ({ level }) => level, ['easy', 'normal', 'hard', 'mine']],
    ['change the number of bots', ({ opponents }) => opponents.length, [1, 2, 3, 4, 5]],
  ])('after "%s" do what they say, and Cancel changes nothing', async (request, read, expected) => {
    const page = await pageAfter(request);
    const { settings, table, choices } = page.update;
    expect(await page.press('Cancel')).toMatchObject({
      settings,
      table,
      question: { ask: 'move' },
    });
    const results = [];
    for (const { label } of choices.answers.slice(0, -1)) {
      await page.say(request);
      results.push(read((await page.press(label)).settings));
    }
    expect(results).toEqual(expected);
  });

  test.each([
    [['one'], '1 2 3 4 5 Cancel'],
    [['three'], '0 1 2 3 Cancel'],
    [['three', 'one', 'change the number of bots'], '0 1 2 3 Cancel'],
    [['two', 'none', 'three fours', 'liar'], '0 1 2 3 4 5 6 7 8 9 10 Count by cup'],
    [
      ['two', 'none', 'three fours', 'liar', '2', 'we miscounted'],
      '0 1 2 3 4 5 6 7 8 9 10 Count by cup',
    ],
    [['three', 'none', 'three fours', 'liar', 'Red has two'], '0 1 2 3 4 5'],
  ])('with real dice, after %j, are %s', async (lines, expected) => {
    expect((await pageAfter('we have real dice', ...lines)).labels()).toBe(expected);
  });

  test('Cancel leaves the setting up of real dice for the game that was on', async () => {
    const page = await pageAfter('we have real dice', 'three');
    expect((await page.press('Cancel')).table).toMatchObject({ hand: [1, 2, 4, 4, 6], turn: 0 });
  });

  test('the menu has odds, review, record, erase and the aces lesson', async () => {
    const { menu } = (await pageAfter()).update.choices;
    expect(menu.flatMap(({ choices }) => choices.map(({ label }) => label))).toEqual(
      expect.arrayContaining(['Odds', 'Review', 'My record', 'Erase my record', 'Teach me aces']),
    );
  });
});
