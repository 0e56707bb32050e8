import { randomUUID } from 'node:crypto';
import { ALONE } from '../../lambda/dialogue/house/household';
import { lowestRaise } from '../../lambda/rules/bids';
import { diceInPlay, standingBid } from '../../lambda/rules/round';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { decode, encode } from '../../lambda/storage/record';
import { createDevice } from '../../simulator/device';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { createLocalSkill } from '../../simulator/local-skill';
import { loadModel } from '../../simulator/model';
import { plainText } from '../../simulator/ssml';
import { checked } from './alexa-limits';

export const model = loadModel('en-US');

/** "2:3x4 3:3x5" as bids. */
function bids(text) {
  return [...text.matchAll(/(\d):(\d+)x(\d)/g)].map(([, seat, quantity, face]) => ({
    seat: Number(seat),
    quantity: Number(quantity),
    face: Number(face),
  }));
}

/** A position from hands such as "12446 23356". */
export function position(hands, bidding = '', rules = {}, palificoRound = false) {
  return {
    rules: { ...DEFAULT_RULES, ...rules },
    palificoRound,
    hands: hands.split(' ').map((hand) => [...hand.replace('-', '')].map(Number)),
    bids: bids(bidding),
  };
}

/** Words for a plausible move: the lowest raise, until the bid gets high. */
export function simpleMove(table) {
  const raise = lowestRaise(table);
  const tooHigh = (standingBid(table)?.quantity ?? 0) > diceInPlay(table) / 3;
  return raise && !tooHigh ? `${raise.quantity} ${raise.face}s` : 'liar';
}

/** A schema drops what it does not know, so every record that a test saves is read back whole. */
function readingBack(store, lost) {
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const load = async (...key) => {
    const loaded = await store.load(...key);
    const replace = async (next, signal) => {
      await loaded.replace(next, signal);
      try {
        expect(plain(decode(encode(next)).saved)).toEqual(
          plain({ ...next, state: { ...next.state, household: ALONE } }),
        );
      } catch (difference) {
        lost.push(difference);
      }
    };
    return { ...loaded, replace };
  };
  return { ...store, load };
}

/** A player in front of the real handler and store, with every reply checked. */
export function playerAt(endpoint, options = {}) {
  const clock = { now: 1_800_000_000_000 };
  const logs = [];
  const lost = [];
  const sender = { player: randomUUID(), locale: 'en-US', ...options };
  const itsModel = sender.locale === 'en-US' ? model : loadModel(sender.locale);
  const skill = createLocalSkill(endpoint, {
    seed: '1',
    now: () => clock.now,
    log: (line) => logs.push(line),
    model: itsModel,
    watch: (store) => readingBack(store, lost),
    ...sender,
  });
  // Thrown here, as the skill would turn it into an apology.
  const handler = checked(async (event) => {
    const reply = await skill.handler(event);
    if (lost.length > 0) throw lost.pop();
    return reply;
  });
  const anotherDevice = (through = handler, differences = {}) =>
    createDevice(through, itsModel, { ...sender, ...differences });
  const device = anotherDevice();
  const say = async (line) => plainText((await device.say(line)).cues);
  const open = async () => plainText((await device.open()).cues);
  return {
    ...skill,
    sender,
    handler,
    device,
    anotherDevice,
    logs,
    say,
    open,
    table: async () => (await skill.scene()).table,
    question: async () => (await skill.seenBy(device.attributes(), true)).reply.question,
    minutesPass: (minutes) => (clock.now += minutes * 60_000),
    /** Says each line in turn, and gives the last reply. */
    async sayAll(...lines) {
      let reply = '';
      for (const line of lines) reply = await say(line);
      return reply;
    },
    async sitAt(start) {
      await skill.startFrom(start);
      return open();
    },
  };
}

/** Runs a DynamoDB server for one test file. */
export function useDynamo() {
  let dynamo;
  beforeAll(async () => {
    dynamo = await startEmptyDynamo();
  });
  afterAll(() => dynamo.close());
  return {
    endpoint: () => dynamo.endpoint,
    newPlayer: (options = {}) => playerAt(dynamo.endpoint, options),
  };
}

export async function playToTheEnd(player) {
  const replies = [];
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    replies.push(await player.say(simpleMove(table)));
    if (replies.length > 500) throw new Error('The game does not end');
  }
  return replies;
}

/** Ends a game from each position by calling liar, and gives the last reply. */
export async function finish(player, ...games) {
  let reply = '';
  for (const game of games) {
    await player.sitAt(game);
    reply = await player.say('liar');
  }
  return reply;
}
