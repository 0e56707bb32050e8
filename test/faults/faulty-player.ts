import { randomUUID } from 'node:crypto';
import { createDevice } from '../../simulator/device';
import { userIdOf } from '../../simulator/envelopes';
import { createLocalSkill } from '../../simulator/local-skill';
import { plainText, readSsml } from '../../simulator/ssml';
import { RIG_TIME, startRig } from '../../tools/soak/rig';
import { checkReply } from '../support/alexa-limits';
import { model, position } from '../support/players';

export const OPEN = "alexa, open liar's dice";
export const TELL = "alexa, tell liar's dice";

export const reads = (fault) => (call) => (call.operation === 'read' ? fault : undefined);
export const writes = (fault) => (call) => (call.operation === 'write' ? fault : undefined);

/** One fault for each call in turn, and none after that. */
export function inTurn(...faults) {
  return () => faults.shift();
}

/** Runs something between a request's read and its write. */
export function beforeWrite(run, fault = undefined) {
  let running;
  return async ({ operation }) => {
    if (operation === 'read') return undefined;
    await (running ??= run());
    return fault;
  };
}

function playerOn(rig) {
  const sender = { player: randomUUID(), locale: 'en-US' };
  const id = userIdOf(sender.player);
  const clock = { now: RIG_TIME };
  const direct = createLocalSkill(rig.endpoint, {
    ...sender,
    model,
    seed: '1',
    now: () => RIG_TIME,
  });

  async function deliver(event, faultFor = undefined) {
    const delivery = await rig.deliver(event, { faultFor, now: clock.now });
    await checkReply(delivery.reply);
    expect(delivery.logs).toHaveLength(1);
    const speech = plainText(readSsml(delivery.reply.response.outputSpeech));
    return { ...delivery, event, speech, log: delivery.logs[0] };
  }

  /** A device, as a function from words and faults to all that came of them. */
  function newDevice() {
    let faults, latest;
    const handler = async (event) => (latest = await deliver(event, faults)).reply;
    const device = createDevice(handler, model, sender);
    return async (words, faultFor = undefined) => {
      [faults, latest] = [faultFor, undefined];
      await device.say(words);
      return latest;
    };
  }

  const item = (key = id) => rig.item(key);
  const record = async () => JSON.parse((await item()).record.S);
  return {
    id,
    sender,
    deliver,
    newDevice,
    say: newDevice(),
    item,
    keys: () => rig.keysHolding(id),
    record,
    startFrom: direct.startFrom,
    table: async () => (await direct.scene()).table,
    /** The player's own bids this game, as "1x3". */
    async ownBids() {
      const [{ rounds, game }] = (await record()).matches;
      return [...rounds.map(([, , bids]) => bids), game.bids].join(' ').match(/(?<=0:)\S+/g) ?? [];
    },
    putItem: (attributes) => rig.put({ id: { S: id }, ...attributes }),
    async editRecord(edit) {
      const edited = await record();
      edit(edited);
      await rig.put({ ...(await item()), record: { S: JSON.stringify(edited) } });
    },
    hoursPass: (hours) => (clock.now += hours * 3_600_000),
  };
}

/** Runs the proxy and a database for one test file. */
export function useRig() {
  let rig;
  beforeAll(async () => {
    rig = await startRig();
  });
  afterAll(() => rig.close());
  return {
    newPlayer: () => playerOn(rig),
    /** Four seats and a low bid, so that "one three" is a safe raise. */
    async seatedPlayer() {
      const player = playerOn(rig);
      await player.startFrom(position('23346 12356 23445 13566', '3:1x2'));
      await player.say(OPEN);
      return player;
    },
  };
}
