import { position, useDynamo } from '../support/players';
import { after, boardIn, finish, labels, OPEN, seated, send, tap } from './show';
import { winTable, WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const states = ({ tour }) => tour.stops.map(({ state }) => state);

async function viewer() {
  const player = newPlayer(WITH_SCREEN);
  await after(player, OPEN);
  return player;
}

describe('the tour', () => {
  test('is a map between tables, and its first button goes on to the next', async () => {
    const player = await viewer();
    const screen = await winTable(player);
    const board = boardIn(screen);
    expect(board.tour).toMatchObject({
      title: 'You win!',
      progress: expect.stringMatching(/^1 of 12/),
    });
    expect(states(board).join(' ')).toMatch(/^(won|feat) next( locked){10}$/);
    expect(labels(board)[0]).toBe('Table 2');
    const next = boardIn(await tap(player.device, screen, 'Table 2'));
    expect(next).toMatchObject({ tour: null, caption: expect.stringMatching(/^Table 2 · /) });
  });

  test('a table that has been won can be tapped, and a locked one cannot', async () => {
    const player = await viewer();
    const { tableNumber } = boardIn(await winTable(player));
    await send(player.device, [tableNumber, 'tour', 5, null]);
    expect(await player.table()).toMatchObject({ tourTable: 1, winner: 0 });
    await send(player.device, [tableNumber, 'tour', 1, null]);
    expect(await player.table()).toMatchObject({ tourTable: 1, winner: null });
  });

  test('asked for in mid-game, the map offers no move, only the way back', async () => {
    const player = newPlayer(WITH_SCREEN);
    const table = boardIn(await seated(player, position('12446 23356', '1:2x3')));
    const screen = await after(player, 'where am I on the tour');
    expect(states(boardIn(screen))[0]).toBe('next');
    expect(labels(boardIn(screen))).toEqual(['Carry on']);
    expect(boardIn(await tap(player.device, screen, 'Carry on'))).toEqual(table);
  });
});

describe('the daily deal', () => {
  // The line holds nothing but this, so it can tell no die, bid or opponent.
  const LINE =
    /^Liar's Dice · Daily deal (\S+) · Score \d+\/100 ([🟩🔴]+) (?:Won with \d di\w+|Knocked out) · Par: \d di\w+(.*)$/u;

  async function playDaily(player) {
    await after(player, 'daily deal');
    return finish(player);
  }

  test('ends on its result, with one line to share on the card', async () => {
    const player = await viewer();
    const ended = await playDaily(player);
    const { daily } = boardIn(ended);
    const [, day, marks, rest] = LINE.exec(daily.share);
    // The tests' clock stands at two in the morning in Chicago, before the day turns.
    expect([day, rest]).toEqual(['2027-01-14', '']);
    expect([...marks].map((mark) => mark === '🟩')).toEqual((await player.scene()).daily.rounds);
    const { card } = ended.response;
    expect(card.content).toBe(`To share with friends, with no spoilers:\n\n${daily.share}`);
    expect(labels(boardIn(ended))).toEqual(['My game', 'Play the tour']);

    await tap(player.device, ended, 'My game');
    const again = await after(player, 'daily deal');
    expect([boardIn(again).daily, again.response.card]).toEqual([daily, card]);
  });

  test('a second day is a streak, and adds to the week', async () => {
    const player = await viewer();
    await playDaily(player);
    player.minutesPass(24 * 60);
    const { share, week, weekTotal } = boardIn(await playDaily(player)).daily;
    const [, day, , rest] = LINE.exec(share);
    const [thursday, friday] = Object.values((await player.scene()).daily.scores);
    expect(week.map(({ score }) => score).join(' ')).toBe(`– – – ${thursday} ${friday} – –`);
    expect(weekTotal).toBe(`Week's total: ${thursday + friday}`);
    expect([day, rest]).toEqual(['2027-01-15', ' · 2-day streak']);
    await after(player, 'back to my game');
    expect(boardIn(await after(player, 'how has my week been')).daily.week).toEqual(week);
  });
});
