import { StoreError } from '../../lambda/storage/store';
import { playerAt, playToTheEnd } from '../support/players';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** Noon in Chicago, on a Tuesday. */
export const TUESDAY = Date.parse('2027-03-02T18:00:00Z');

/** A store's call with no deadline, so that no result depends on how busy the machine is. */
const patient =
  (call) =>
  (...given) =>
    call(...given.with(-1, new AbortController().signal));

/** People on accounts of their own, who share a clock, and a club store that can be cut off. */
export function worldAt(endpoint) {
  const world = { now: TUESDAY, cutOff: [], calls: [] };
  const counted =
    (name, call) =>
    (...given) => {
      world.calls.push(name);
      if (world.cutOff.includes(name)) return Promise.reject(new StoreError('refused', undefined));
      return patient(call)(...given);
    };
  const watched = (name, load) =>
    counted(name, async (...given) => {
      const item = await load(...given);
      return { ...item, replace: counted(`${name}!`, item.replace), erase: patient(item.erase) };
    });
  const watch = (store) => ({
    loadRoll: patient(store.loadRoll),
    load: watched('record', store.load),
    clubs() {
      const { club, signpost, guesses, post } = store.clubs();
      return {
        club: watched('club', club),
        signpost: watched('code', signpost),
        guesses: watched('guesses', guesses),
        post: counted('post', post),
      };
    },
  });
  const person = async (options = {}) => {
    const player = playerAt(endpoint, { now: () => world.now, watch, ...options });
    await player.open();
    return player;
  };
  return Object.assign(world, {
    person,
    /** Its members in order of joining, and its code. */
    async club(size, options = {}) {
      const people = [await person(options)];
      await people[0].sayAll('start a club', 'yes');
      const code = await codeOf(people[0]);
      while (people.length < size) {
        people.push(await person(options));
        await join(people.at(-1), code);
      }
      return Object.assign(people, { code });
    },
    /** The calls that some words cost. A write is marked with a "!". */
    async callsFor(speak) {
      world.calls = [];
      await speak();
      return world.calls.join(' ');
    },
  });
}

export const codeOf = async (player) => (await player.club()).invitation?.code;
export const join = (player, code) => player.sayAll(`join club ${[...code].join(' ')}`, 'yes');
export const scoreOf = async (player) => (await player.scene()).daily.score;
export const pointsIn = async (player) =>
  (await player.club()).members.map(({ points }) => Object.values(points));

/** Plays the daily deal sensibly, and gives the reply that ends it. */
export async function playDeal(player) {
  await player.say('daily deal');
  return (await playToTheEnd(player)).at(-1);
}

/** The quickest way to finish it, and the worst. */
export const giveUpDeal = (player) => player.sayAll('daily deal', 'resign', 'yes');
