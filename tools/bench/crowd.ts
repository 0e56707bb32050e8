import { grouped, median, pairedRatio, printTable, rotated } from '../trials/figures';
import { startInstance, type Instance } from '../stage/processes';
import { assertObeyed, type Stage } from '../stage/stage';

const [FEW, MANY] = [100, 1000];
const ROUNDS = 5;
/** Lambda gives each request a process. Here one serves all, so the rest wait outside it. */
const IN_FLIGHT = 10;

/** Every player moves at once. Gives the milliseconds a turn, and how many moves were lost. */
async function surge(
  { nextMove, stateOf }: Stage,
  instance: Instance,
  players: readonly string[],
): Promise<{ readonly ms: number; readonly lost: number }> {
  const before = await Promise.all(players.map(stateOf));
  const queue = (await Promise.all(players.map((player) => nextMove(player)))).values();
  const serve = async (): Promise<void> => {
    for (const event of queue) assertObeyed(await instance.invoke(event));
  };
  const started = performance.now();
  await Promise.all(Array.from({ length: IN_FLIGHT }, serve));
  const ms = (performance.now() - started) / players.length;
  const after = await Promise.all(players.map(stateOf));
  const lost = after.filter(({ tableNumber }, at) => tableNumber - 1 !== before[at]?.tableNumber);
  return { ms, lost: lost.length };
}

export async function benchCrowd(stage: Stage): Promise<void> {
  const instance = startInstance(stage.bundle);
  const seatAll = (size: number): Promise<string[]> =>
    Promise.all(Array.from({ length: size }, () => stage.seat()));
  const crowds = await Promise.all(
    [FEW, MANY].map(async (size) => ({
      players: await seatAll(size),
      times: [] as number[],
      turns: 0,
      lost: 0,
    })),
  );
  try {
    await surge(stage, instance, await seatAll(MANY));
    for (let round = 0; round < ROUNDS; round++) {
      for (const crowd of rotated(crowds, round)) {
        const { ms, lost } = await surge(stage, instance, crowd.players);
        crowd.times.push(ms);
        crowd.turns += crowd.players.length;
        crowd.lost += lost;
      }
    }
  } finally {
    await instance.stop();
  }
  printTable(
    `Players moving at once, ${ROUNDS} rounds, through one process`,
    ['Players', 'Turns', 'Lost or doubled', 'Median ms a turn', `Ratio to ${FEW} (quartiles)`],
    crowds.map(({ players, times, turns, lost }, index) => [
      ...[players.length, turns, lost].map(grouped),
      median(times).toFixed(2),
      index === 0 ? '1' : pairedRatio(times, crowds[0]?.times ?? []),
    ]),
  );
}
