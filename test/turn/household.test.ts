import { languageFor } from '../../lambda/languages';
import { plainText } from '../../simulator/ssml';
import { createRelay } from '../../simulator/web/relay';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const OPEN = "alexa, open liar's dice";
const TELL = "alexa, tell liar's dice";
const ALEXS = position('23346 12356 23445', '2:1x2');
const SAMS = position('11556 22334 44566', '2:1x2');

const householdOf = async (player) => (await player.scene()).household;
const names = async (player) => (await householdOf(player)).people.map(({ name }) => name);
const playing = async (player) => {
  const { people, inPlay } = await householdOf(player);
  return people.find(({ place }) => place === inPlay).name;
};

function voiceOf(player, voice) {
  const device = player.anotherDevice(undefined, { voice });
  return async (...lines) => {
    let reply;
    for (const line of lines) reply = plainText((await device.say(line)).cues);
    return reply;
  };
}

/** Alex and Sam, each in the middle of a game, with Sam in play. */
async function couple() {
  const player = newPlayer();
  await player.sitAt(ALEXS);
  await player.sayAll('call me Alex', 'yes', 'add a player called Sam', 'yes');
  await player.sitAt(SAMS);
  return player;
}

async function coupleKnownByVoice() {
  const player = await couple();
  const [alex, sam] = [voiceOf(player, 'a'), voiceOf(player, 's')];
  await alex(OPEN, "I'm Alex");
  await sam(OPEN, "I'm Sam");
  return { player, alex, sam };
}

describe('a house of one', () => {
  test('hears no name and no new question, even once it has given one', async () => {
    const [player, twin] = [newPlayer({ voice: 'a' }), newPlayer()];
    await Promise.all([player.sitAt(ALEXS), twin.sitAt(ALEXS)]);
    expect(await player.say('call me Alex')).toBe('Shall I call you Alex?');
    expect(await names(player)).toEqual([null]);
    expect(await player.say('yes')).toMatch(/^Hello, Alex\./);
    expect(await player.open()).toBe(await twin.open());
    expect(await voiceOf(player, 'b')(`${TELL} one three`)).toBe(
      await twin.say(`${TELL} one three`),
    );
  });

  test.each(["I'm starving", 'call me later', "it's time", 'potatoes'])(
    '"%s" changes nothing, even with a yes',
    async (words) => {
      const player = newPlayer();
      await player.sitAt(ALEXS);
      const before = await player.scene();
      await player.sayAll(words, 'yes');
      expect(await player.scene()).toEqual(before);
    },
  );
});

describe('a second person', () => {
  test('is asked again for a name that was asked for and misheard', async () => {
    const player = await couple();
    expect(await player.sayAll('add a player', 'Rosie', 'no')).toMatch(/first name\?$/);
    await player.sayAll('Josie', 'yes');
    expect(await player.sayAll('change my name', 'Joe', 'no')).toBe('What shall I call you?');
    await player.sayAll('Joan', 'yes');
    expect(await player.sayAll('add a player called Ben', 'no')).toMatch(/^Okay/);
    expect(await names(player)).toEqual(['Alex', 'Sam', 'Joan']);
  });

  test('is asked about when their name is nearly heard', async () => {
    const player = await couple();
    expect(await player.say("I'm Alec")).toBe('Switch to Alex?');
    expect(await playing(player)).toBe('Sam');
  });

  test('starts as a new player, and the first finds their game as they left it', async () => {
    const player = newPlayer();
    await player.sitAt(ALEXS);
    await player.say('speak slower');
    const { table, delivery } = await player.scene();
    expect(await player.say('my wife wants to play')).toMatch(/first name\?$/);
    expect(await player.say('Sam')).toBe('Add a new player called Sam?');
    expect(await player.say('yes')).toMatch(/^Hello, Sam\..*Welcome.*\?$/);
    expect(await player.scene()).toMatchObject({ table: null, delivery: { pace: 0 } });
    await player.say('yes');
    expect(await player.say('switch player')).toBe('Switch to player one?');
    expect(await player.say('yes')).toMatch(/^Player one's game\./);
    expect(await player.scene()).toMatchObject({ table, delivery });
  });

  test('does not take the game of a first person who gives their name late', async () => {
    const player = newPlayer();
    await player.sitAt(ALEXS);
    await player.sayAll('add a player called Sam', 'yes');
    expect(await player.say('switch to Alex')).toMatch(/Is Alex the one .* player one\?$/);
    await player.say('yes');
    expect(await names(player)).toEqual(['Alex', 'Sam']);
    expect((await player.table()).hand).toEqual(ALEXS.hands[0]);
  });

  test('who says "my name is" at the first one\'s game is offered their own after a no', async () => {
    const player = await couple();
    expect(await player.say('my name is Kim')).toMatch(/from Sam to Kim\?$/);
    await player.sayAll('no', 'yes');
    expect(await names(player)).toEqual(['Alex', 'Sam', 'Kim']);
  });

  test('who bids before they have been put in play does not move for the first', async () => {
    const player = await couple();
    expect(await player.sayAll('switch player', 'one three')).toMatch(/one three\?$/);
    expect((await player.table()).bids).toEqual(SAMS.bids);
  });

  test('is named at the opening, and when anyone asks', async () => {
    const player = await couple();
    expect(await player.open()).toMatch(/^Sam's game\./);
    expect(await player.say("who's playing")).toMatch(/^Sam's game\./);
    expect(await player.say('who lives here')).toMatch(/Alex and Sam\. Sam's game\./);
    expect(await player.say('one three')).not.toMatch(/Sam/);
    expect(JSON.stringify(player.logs)).not.toMatch(/Sam|Alex\b/i);
  });
});

describe('names', () => {
  test.each([
    ['Sara', 'Sarah'],
    ['José', 'jose'],
    ['Stephen', 'Steven'],
  ])('%s is known as %s, who cannot also be added', async (name, heard) => {
    const player = await couple();
    await player.sayAll(`add a player called ${name}`, 'yes', "I'm Alex");
    expect(await player.say(`add a player called ${heard}`)).toContain(
      `already a player called ${name}`,
    );
    expect(await player.say(`call me ${heard}`)).toContain('already a player');
    await player.say(`I'm ${heard}`);
    expect(await playing(player)).toBe(name);
  });

  test('one that is nearly known is asked about', async () => {
    const player = await couple();
    expect(await player.say('switch to Alec')).toBe('Switch to Alex?');
  });

  test('twenty letters are kept, and twenty-one are refused', async () => {
    const player = await couple();
    expect(await player.say('call me Wolfeschlegelsteinhau')).toMatch(/twenty letters/);
    await player.sayAll('call me Wolfeschlegelsteinha', 'yes');
    expect(await playing(player)).toBe('Wolfeschlegelsteinha');
  });

  test('a ninth person is turned away', async () => {
    const player = await couple();
    for (const name of ['Priya', 'Tomasz', 'Ingrid', 'Kofi', 'Rosa', 'Duncan'])
      await player.sayAll(`add a player called ${name}`, 'yes');
    expect(await player.say('add a player called Yusuf')).toMatch(/room for eight/);
    expect(await player.say('switch player')).toMatch(/Alex, Sam, .*Rosa/);
    await player.say('Kofi');
    expect(await playing(player)).toBe('Kofi');
    expect(await names(player)).toHaveLength(8);
  });
});

describe('voices', () => {
  test('a known one opens its own game, and an unknown one the last that was played', async () => {
    const { player, alex, sam } = await coupleKnownByVoice();
    expect(await alex(OPEN)).toMatch(/^Alex's game\./);
    expect(await voiceOf(player, 'guest')(OPEN)).toMatch(/^Alex's game\..*\?$/);
    expect(await sam(OPEN)).toMatch(/^Sam's game\./);
  });

  test('the one that opened a session holds for it', async () => {
    const { player } = await coupleKnownByVoice();
    const voices = ['a', 's'];
    const device = player.anotherDevice((event) => {
      event.context.System.person = { personId: voices.shift() };
      return player.handler(event);
    });
    await device.say(OPEN);
    expect(plainText((await device.say('what are my dice')).cues)).toMatch(/two threes/);
  });

  test("adding someone does not give them the speaker's voice", async () => {
    const player = newPlayer({ voice: 'a' });
    await player.open();
    await player.sayAll('call me Alex', 'yes', 'add a player called Sam', 'yes');
    expect(await player.open()).toMatch(/^Alex's game\./);
  });

  test('someone who is not the person in play is offered another game', async () => {
    const player = await couple();
    expect(await player.say("I'm not sleepy")).not.toContain('Alex');
    expect(await player.say("I'm not Sam")).toMatch(/Alex.*\?$/);
  });

  test('a one-shot move is played for a known voice, and confirmed for any other', async () => {
    const { player, alex } = await coupleKnownByVoice();
    const table = await player.table();
    expect(await player.say(`${TELL} one three`)).toMatch(/^Sam's game\..*one three\?$/);
    expect(await player.table()).toEqual(table);
    expect(await alex(`${TELL} one three`)).toMatch(/^Alex's game\. (You say )?one three\./i);
    await player.say("I'm Sam");
    expect(await player.table()).toEqual(table);
  });

  test('a game with real dice is resumed on its Echo, though someone has played on another', async () => {
    const { player, alex, sam } = await coupleKnownByVoice();
    const upstairs = player.anotherDevice(undefined, { voice: 's', device: 'upstairs' });
    const samGoesUpstairs = async () => {
      for (const line of [OPEN, "I'm Sam", 'yes', 'stop']) await upstairs.say(line);
    };
    await alex(OPEN, 'we have real dice', 'two', 'none', 'three fours', 'stop');
    await samGoesUpstairs();
    expect(await sam(OPEN)).toMatch(/^Alex's game\..*real-dice game.*three fours/);
    await samGoesUpstairs();
    player.minutesPass(7 * 60);
    expect(await sam(OPEN)).toMatch(/^Sam's game\./);
    expect(await sam('back to the table')).toContain('say switch player');
  });

  test('a game with real dice is resumed by any of them', async () => {
    const { player, alex, sam } = await coupleKnownByVoice();
    await sam('we have real dice', 'two', 'none', 'three fours', 'stop');
    expect(await alex(OPEN)).toMatch(/three fours/);
    expect(await alex("it's Alex")).toBe('Switch to Alex?');
    expect(await player.table()).toMatchObject({ mode: 'real' });
  });
});

describe('erasing', () => {
  test.each([
    ['Alex', 'Sam', SAMS],
    ['Sam', 'Alex', ALEXS],
  ])('%s names them, and leaves %s alone', async (gone, left, { hands }) => {
    const player = await couple();
    expect(await player.sayAll(`I'm ${gone}`, 'erase my record')).toContain(
      `Erase ${gone}'s record?`,
    );
    await player.say('yes');
    expect(await player.open()).not.toMatch(/'s game/);
    expect(await names(player)).toEqual([left]);
    expect((await player.table()).hand).toEqual(hands[0]);
    await player.sayAll('add a player called Kim', 'yes');
    expect(await player.table()).toBeNull();
  });

  test("another device's session does not go on in the game of whoever is left", async () => {
    const player = await couple();
    const other = voiceOf(player, undefined);
    await other(OPEN);
    await player.sayAll(OPEN, 'erase my record', 'yes');
    expect(await other('one three')).toMatch(/haven't acted.*Alex's game\./);
    expect((await player.table()).bids).toEqual(ALEXS.bids);
  });
});

const shownAs = ({ board }) => board.caption.split(' · ')[0];

describe.each(['en-US', 'de-DE', 'es-ES'])('the browser in %s', (locale) => {
  test('adds and switches people with its buttons, and shows who is playing', async () => {
    const relay = createRelay(newPlayer({ locale }), locale);
    let update = await relay.open();
    const say = async (words) => (update = await relay.say({ words, shown: update.shown }));
    const press = (label) =>
      say(
        [...update.choices.answers, ...update.choices.menu[0].choices].find(
          (one) => one.label === label,
        ).words,
      );
    const {
      labels,
      say: { house },
    } = languageFor(locale);
    expect(update.board.caption).not.toContain('·');
    await press(house.menu.add[0]);
    await say('Zoë');
    await press(labels.phrases.yes[0]);
    expect(shownAs(update)).toBe('Zoë');
    const first = update.choices.menu[0].choices[0].label;
    expect(shownAs(await press(first))).toBe(first);
    expect((await press(house.menu.rename[0])).question.ask).toBe('yourName');
    expect(shownAs(await press('Zoë'))).toBe('Zoë');
    expect((await press(house.menu.eraseEveryone[0])).question.ask).toBe('eraseEveryone');
  });
});
