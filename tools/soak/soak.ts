import { leaveForGood, sufferDamage } from './episodes';
import { newAccount, playOn, type Watch } from './account';
import { meetInClubs } from './clubs';
import { liveTogether } from './household';
import { startRig } from './rig';

const TURNS_AN_ACCOUNT = 200;
/** One account in so many is followed by a circle of friends in clubs, whose turns are extra. */
const CLUBS_EVERY = 25;
const TURNS_IN_CLUBS = 1000;
const AT_ONCE = 8;
const DAMAGE_RATE = 0.015;

export interface SoakOptions {
  readonly seed: string;
  readonly turns: number;
  /** Plays only every so many accounts, leaving the rest to other processes. */
  readonly share?: { readonly index: number; readonly of: number };
  /** Sees every reply, and may throw. */
  readonly inspect?: Watch['inspect'];
}

async function liveThrough(
  watch: Watch,
  name: string,
  turns: number,
  shared: boolean,
): Promise<void> {
  const home = newAccount(watch, name);
  try {
    if (shared) return await liveTogether(home, turns);
    while (home.turns < turns) await (home.random() < DAMAGE_RATE ? sufferDamage : playOn)(home);
    await leaveForGood(home);
  } catch (cause) {
    const where = `Account ${name} left the model at its turn ${home.turns}, after:`;
    throw new Error([where, ...home.trail].join('\n'), { cause });
  }
}

/** Plays at least so many turns with every fault mixed in. Throws at the first untruth or loss. */
export async function soak(options: SoakOptions): Promise<ReadonlyMap<string, number>> {
  const { seed, turns, share = { index: 0, of: 1 }, inspect = () => {} } = options;
  const tally = new Map<string, number>();
  const count = (what: string): unknown => tally.set(what, (tally.get(what) ?? 0) + 1);
  const rig = await startRig();
  const waiting = [...Array(Math.ceil(turns / TURNS_AN_ACCOUNT)).keys()].filter(
    (account) => account % share.of === share.index,
  );
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    while (waiting.length > 0 && failures.length === 0) {
      const number = waiting.shift() ?? 0;
      const shared = number % 4 >= 2;
      await liveThrough(
        { rig, count, inspect },
        `${seed}-${number}`,
        Math.min(turns, TURNS_AN_ACCOUNT),
        shared,
      ).catch((error) => failures.push(error));
      if (number % CLUBS_EVERY === CLUBS_EVERY - 1) {
        await meetInClubs({ count, inspect }, `${seed}-clubs-${number}`, TURNS_IN_CLUBS).catch(
          (error) => failures.push(error),
        );
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await rig.close();
  if (failures.length > 0) throw failures[0];
  return tally;
}
