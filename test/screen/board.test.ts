import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { playerAt, position, useDynamo } from '../support/players';
import { after, boardIn, labels, OPEN, seated, spoken, WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const viewer = () => newPlayer(WITH_SCREEN);
const boardAt = async (start, ...lines) => boardIn(await seated(viewer(), start, ...lines));
const counted = ({ cups }) =>
  cups.map(({ name, dice }) =>
    [name, ...dice.map((die) => (die.counts ? `[${die.face}]` : die.face))].join(' '),
  );
const PARTY = [OPEN, 'we have real dice', 'two', 'none'];

test('a speaker with no screen is sent none', async () => {
  const { response } = await seated(newPlayer(), position('12446 23356'));
  expect(response.directives).toBeUndefined();
});

test('the document is APL 1.4 and needs nothing from outside', async () => {
  const [{ document }] = (await after(viewer(), OPEN)).response.directives;
  expect(document.version).toBe('1.4');
  expect(JSON.stringify(document)).not.toMatch(/"import"|:\/\/|"Image"/);
});

test('before any game it shows the opponents, and offers a deal or a lesson', async () => {
  const board = boardIn(await after(viewer(), OPEN));
  expect(board.cups.map(({ name }) => name)).toEqual(['Fox', 'Crow']);
  expect(labels(board)).toEqual(['Deal', 'Teach me', 'Play the tour', 'Daily deal']);
});

test("it shows the hand, each opponent's dice and last bid, and the standing bid", async () => {
  const board = await boardAt(position('12446 233 1156', '1:1x3 2:1x5 0:2x2 1:2x6 2:3x4'));
  expect(board).toMatchObject({
    caption: 'Round 1 · 12 dice · Nothing wild',
    hand: [1, 2, 4, 4, 6],
    headline: 'Crow bids',
    bid: { quantity: 3, face: 4 },
    cups: [
      { name: 'Fox', dice: 3, bid: { quantity: 2, face: 6 }, lit: false },
      { name: 'Crow', dice: 4, bid: { quantity: 3, face: 4 }, lit: true },
    ],
    reveal: null,
  });
});

test('hidden dice change nothing in the response', async () => {
  const responses = [];
  for (const others of ['11111 66666', '23456 12345']) {
    const player = viewer();
    const opened = await seated(player, position(`12446 ${others}`, '1:2x3 2:3x4'));
    const asked = await after(player, 'what rules are we playing');
    responses.push([opened.response, asked.response]);
  }
  expect(responses[0][1]).toMatchObject({ card: {}, directives: [{}] });
  expect(responses[0]).toEqual(responses[1]);
});

describe('buttons', () => {
  const calza = { calza: true };
  const palifico = { set: 'dudo', palifico: true, calza: true };
  test.each([
    ['no bid', position('12 23'), 'one one,one two,one three,one four,one five,one six'],
    ['the last raises', position('12 23', '1:4x4'), 'Liar,four fives,four sixes'],
    ['no raise left', position('12 23', '1:4x6'), 'Liar'],
    ['calza', position('1 2 3', '2:3x5', calza), 'Liar,Spot on,three sixes'],
    ['calza with two seats', position('12 3', '1:3x5', calza), 'Liar,three sixes'],
    ['aces', position('12 23', '1:4x5', { set: 'dudo' }), 'Liar,four sixes,two aces'],
    ['palifico', position('246 3 1156', '1:1x5 2:2x5', palifico, true), 'Liar,three fives'],
  ])('with %s', async (_, start, expected) => {
    expect(labels(await boardAt(start)).join()).toBe(expected);
  });

  test('a bid that was taken back leaves no call', async () => {
    const start = position('12446 23356 23345', '2:1x2', calza);
    const board = await boardAt(start, 'one three', 'undo');
    expect(board.buttons.map(({ action }) => action)).toEqual(Array(6).fill('bid'));
  });
});

describe('a showdown', () => {
  test('picks out the dice that count, beside the new deal', async () => {
    const player = viewer();
    const start = position('12446 13356', '1:5x4', { set: 'wild' });
    const board = boardIn(await seated(player, start, 'liar'));
    expect(counted(board.reveal)).toEqual(['You [1] 2 [4] [4] 6', 'Fox [1] 3 3 5 6']);
    expect(board.reveal).toMatchObject({ bidder: 'Fox bid', verdict: 'Only 4: Fox loses a die' });
    expect(board.hand).toEqual((await player.table()).hand);
    expect(board.caption).toMatch(/^Round 2 · 9 dice/);
  });

  test('after a palifico round does not count aces', async () => {
    const start = position('156 5 1156', '1:1x5 2:2x5', { set: 'dudo', palifico: true }, true);
    expect((await boardAt(start)).caption).toMatch(/Palifico/);
    const { reveal } = await boardAt(start, 'liar');
    expect(counted(reveal)).toEqual(['You 1 [5] 6', 'Fox [5]', 'Crow 1 1 [5] 6']);
    expect(reveal.verdict).toBe("That's 3: you lose a die");
  });

  test('that ends the game names the winner', async () => {
    const board = await boardAt(position('166 2', '1:2x3'), 'liar');
    expect(board).toMatchObject({
      headline: 'You win!',
      prompt: expect.stringMatching(/^You have won 1 of 1 · Rating \d+$/),
      hand: [],
    });
    expect(board.reveal.verdict).toBe('None: Fox loses a die');
    expect(labels(board)).toEqual(['Play again', 'Play the tour', 'Daily deal']);
  });
});

test('a lesson is drawn, and ends on an offer of a game', async () => {
  const player = viewer();
  expect(boardIn(await after(player, OPEN, 'no')).caption).toMatch(/^Lesson/);
  const board = boardIn(await after(player, 'two fours', 'three fours', 'liar'));
  expect(board.headline).toBe('Lesson over');
  expect(labels(board)[0]).toBe('Play a game');
});

describe('with real dice', () => {
  test('it shows whose turn it is, and no hand', async () => {
    const player = viewer();
    const board = boardIn(await after(player, ...PARTY, 'three fours'));
    const mover = ['Red', 'Blue'][(await player.table()).turn];
    expect(board).toMatchObject({ hand: [], prompt: `${mover} to move` });
    expect(board.cups.filter(({ lit }) => lit)).toMatchObject([{ name: mover }]);
  });

  test('a call waits for its count with no moves and no dice showing', async () => {
    const player = viewer();
    const party = [OPEN, 'we have real dice', 'five', 'one'];
    const waiting = boardIn(await after(player, ...party, 'nine sixes', 'liar'));
    expect(waiting).toMatchObject({ hand: [], reveal: null, buttons: [{ action: 'byCup' }] });
    expect(waiting.prompt).toMatch(/says liar! How many \w+\?$/);
    const { reveal } = boardIn(await after(player, 'four'));
    expect(reveal.cups).toMatchObject([{ name: 'People', note: 'counted 4' }, { name: 'Fox' }]);
  });

  test("it shows each cup's count so far, and whose is wanted next", async () => {
    const player = viewer();
    const called = [OPEN, 'we have real dice', 'three', 'none', 'three fours', 'liar'];
    const board = boardIn(await after(player, ...called, 'Red has two', 'none'));
    expect(board.prompt).toBe('Green: How many fours? 2 so far');
    expect(board.cups).toMatchObject([
      { name: 'Red', bid: { quantity: 2, face: 4, label: 'counted 2' }, lit: false },
      { name: 'Blue', bid: { quantity: 0, face: 4 }, lit: false },
      { name: 'Green', bid: null, lit: true },
    ]);
  });

  test("it shows the evening's wins after a game, and when they are asked for", async () => {
    const player = viewer();
    const notes = async (...lines) =>
      boardIn(await after(player, ...lines)).cups.map(({ note }) => note);
    const ended = await notes(...PARTY, 'one die each', 'yes', 'one two', 'liar', 'none');
    const { winner } = await player.table();
    expect([ended[winner], ended[1 - winner]]).toEqual(['1 win', '0 wins']);
    expect(await notes('play again')).toEqual(['', '']);
    expect(await notes("what's the tally")).toEqual(ended);
  });

  test('there are no buttons while the host asks for the people', async () => {
    expect(boardIn(await after(viewer(), OPEN, 'we have real dice')).buttons).toEqual([]);
  });
});

test('a goodbye draws nothing', async () => {
  const { response } = await seated(viewer(), position('12446 23356'), 'stop');
  expect(response).toMatchObject({ shouldEndSession: true });
  expect(response.directives).toBeUndefined();
});

test('storage trouble does not draw an empty table over the game', async () => {
  const dynamo = await startEmptyDynamo();
  const player = playerAt(dynamo.endpoint, WITH_SCREEN);
  await seated(player, position('12446 23356', '1:3x4')).finally(dynamo.close);
  const exchange = await after(player, 'liar');
  expect(spoken(exchange)).toMatch(/^Sorry/);
  expect(exchange.response.directives).toBeUndefined();
});
