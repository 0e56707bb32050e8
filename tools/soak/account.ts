import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { readRequest } from '../../lambda/alexa/request';
import { NEW_PLAYER, type State } from '../../lambda/dialogue/state';
import { sceneOf } from '../../lambda/dialogue/scene';
import { pick, stream, type Random } from '../../lambda/rules/random';
import { envelope, newSession, userIdOf } from '../../simulator/envelopes';
import type { OpenSession, RequestBody } from '../../simulator/envelopes';
import { plainText, readSsml } from '../../simulator/ssml';
import { modelSpeech, modelTurn, ssmlOf, stateIn, substanceOf, verdictOf } from './ledger';
import type { Verdict } from './ledger';
import type { Call, Fault, Release } from './proxy';
import { intent, LAUNCH, plainMove } from './requests';
import type { Delivery, Rig } from './rig';
import { drawWeather, FINE, type Weather } from './weather';

const TRAIL = 16;

export interface Watch {
  readonly rig: Rig;
  readonly count: (what: string) => void;
  readonly inspect: (reply: ResponseEnvelope) => unknown;
}

interface Device {
  session: OpenSession;
  /** The game as this device last told it. Null before it has told one. */
  told: State | null;
}

/** One request, however many times it is delivered. */
interface Utterance {
  readonly event: RequestEnvelope;
  readonly told: State | null;
  /** The game just after it took effect. It may do so only once. */
  effect?: State;
}

/** One account with two devices, and the model of what its record should hold. */
export interface Account extends Watch {
  readonly name: string;
  readonly random: Random;
  readonly devices: readonly Device[];
  model: State;
  turns: number;
  /** The latest exchanges, to be shown if the soak fails. */
  trail: readonly string[];
  recent: readonly Utterance[];
  /** Writes still on their way, each with what must hold if it lands. */
  late: readonly { readonly release: Release; readonly onLanding: () => unknown }[];
}

export function newAccount(watch: Watch, name: string): Account {
  const devices = [0, 1].map(() => ({ session: newSession(), told: null }));
  const random = stream(name, 'soak');
  return {
    ...watch,
    name,
    random,
    devices,
    model: NEW_PLAYER,
    turns: 0,
    trail: [],
    recent: [],
    late: [],
  };
}

export function eventOf(home: Account, session: OpenSession, body: RequestBody): RequestEnvelope {
  return envelope({ player: home.name, locale: 'en-US' }, session, body);
}

export function continued(session: OpenSession, { reply }: Delivery): OpenSession {
  return { ...session, new: false, attributes: reply.sessionAttributes };
}

function describe(event: RequestEnvelope, { reply, calls }: Delivery): string {
  const { session, id, voice, command } = readRequest(event) ?? {};
  const speech = plainText(readSsml(reply.response.outputSpeech));
  return [session, id, voice, JSON.stringify(command), calls, speech.slice(0, 120)].join(' ');
}

/** `interruption` runs just before one of the request's writes, `after` so many others. */
export async function send(
  home: Account,
  event: RequestEnvelope,
  weather: Weather,
  interruption?: () => Promise<void>,
  after = 0,
): Promise<Delivery & { readonly verdict: Verdict }> {
  let interrupted: Promise<void> | undefined;
  let writesFirst = after;
  const faultFor = async (call: Call): Promise<Fault | undefined> => {
    // Its failure is reported below, where it can stop the soak.
    if (call.operation === 'write' && writesFirst-- <= 0)
      await (interrupted ??= interruption?.())?.catch(() => {});
    const fault = weather.faultFor(call);
    if (fault) home.count(`fault: ${fault}`);
    return fault;
  };
  const delivery = await home.rig.deliver(event, { faultFor, seed: home.name });
  await interrupted;
  await home.inspect(delivery.reply);
  const verdict = verdictOf(delivery.reply);
  home.turns++;
  home.trail = [...home.trail, describe(event, delivery)].slice(-TRAIL);
  home.count(`reply: ${verdict}`);
  assert.equal(delivery.logs.length, 1, 'a request logs one line');
  if (weather === FINE && !interruption)
    assert(!['unreachable', 'notSaved', 'unsure'].includes(verdict), verdict);
  return { ...delivery, verdict };
}

export async function releaseLateWrites(home: Account): Promise<void> {
  const { late } = home;
  home.late = [];
  for (const { release, onLanding } of late) {
    const landed = await release();
    home.count(`late write: ${landed ? 'landed' : 'turned away'}`);
    if (landed) await onLanding();
  }
}

function isBehind({ told }: Utterance, model: State): boolean {
  return told !== null && told.tableNumber !== model.tableNumber;
}

function takeEffect(home: Account, said: Utterance): void {
  assert(!said.effect, 'a request took effect twice');
  assert(!isBehind(said, home.model), 'a move was played on a table that was never heard');
  said.effect = modelTurn(home.model, said.event, home.name);
  if (said.effect.tableNumber !== home.model.tableNumber) home.count('alone: a move');
  home.model = said.effect;
}

/** Delivers a request, and holds both the reply and the record to the model. */
async function deliver(
  home: Account,
  said: Utterance,
  interruption?: () => Promise<void>,
): ReturnType<typeof send> {
  const weather = drawWeather(home.random);
  const before = home.model;
  const delivery = await send(home, said.event, weather, interruption);
  const { verdict, reply } = delivery;
  const saved = stateIn(await home.rig.item(userIdOf(home.name)));
  const asModelled = (): boolean => isDeepStrictEqual(substanceOf(saved), substanceOf(home.model));

  if (verdict === 'unreachable') assert(!delivery.calls.includes('write'), 'wrote without reading');
  if (verdict === 'obeyed') {
    if (!said.effect) takeEffect(home, said);
    assert.equal(ssmlOf(reply), modelSpeech(said.effect ?? before), 'the reply is not the truth');
  } else if (verdict === 'unsure' && !asModelled()) {
    assert.notEqual(weather.name, 'writes', 'a write that landed was not announced');
    takeEffect(home, said);
  } else if (verdict === 'movedOn' && !interruption) {
    assert(isBehind(said, home.model), 'a move on the table as it stands was refused');
  } else {
    assert(!['bug', 'damaged', 'newer', 'erased', 'recovered'].includes(verdict), verdict);
  }
  assert.deepEqual(substanceOf(saved), substanceOf(home.model), `after the reply "${verdict}"`);

  const onLanding = (): void => {
    assert.equal(verdict, 'unsure', 'a write landed after the player was told it had not');
    assert.equal(home.model, before, 'a late write replaced an acknowledged move');
    if (!isBehind(said, before)) takeEffect(home, said);
  };
  home.late = [...home.late, ...delivery.late.map((release) => ({ release, onLanding }))];
  return delivery;
}

function drawInterruption(
  home: Account,
  device: Device,
  said: Utterance,
): (() => Promise<void>) | undefined {
  const draw = home.random();
  const other = home.devices.find((one) => one !== device) ?? device;
  const counted = (what: string, run: () => Promise<unknown>) => async (): Promise<void> => {
    home.count(`race: ${what}`);
    await run();
  };
  if (home.late.length > 0 && draw < 0.4)
    return counted('late write', () => releaseLateWrites(home));
  if (draw < 0.04) return counted('other device', () => speak(home, other, false));
  return draw < 0.07 ? counted('same request', () => deliver(home, said)) : undefined;
}

/** Mostly a move on the table last told, which after trouble is the same words again. */
async function speak(home: Account, device: Device, interruptible: boolean): Promise<void> {
  const draw = home.random();
  const { table } = sceneOf(device.told ?? home.model);
  if (draw < 0.08) Object.assign(device, { session: newSession(), told: null });
  // Between games, help repeats the offer that its session heard, and the model has no sessions.
  const asks = draw > 0.96 && table?.winner === null;
  const body = draw < 0.04 ? LAUNCH : asks ? intent('AMAZON.HelpIntent') : plainMove(table);
  const said: Utterance = { event: eventOf(home, device.session, body), told: device.told };
  const before = home.model;
  const interruption = interruptible ? drawInterruption(home, device, said) : undefined;
  const delivery = await deliver(home, said, interruption);
  const { verdict } = delivery;
  device.session = continued(device.session, delivery);
  if (!['unreachable', 'notSaved', 'unsure'].includes(verdict)) device.told = home.model;
  const moves = (): boolean =>
    modelTurn(before, said.event, home.name).tableNumber !== before.tableNumber;
  // Said again, a one-shot that may have landed must not be played on the table that followed.
  if (verdict === 'unsure' && !device.told && moves()) device.told = before;
  home.recent = [said, ...home.recent].slice(0, 3);
}

/** One thing happens on the account: a word to either device, or an old request again. */
export async function playOn(home: Account): Promise<void> {
  const { random, devices, recent } = home;
  const draw = random();
  if (draw < 0.08 && recent.length > 0) {
    home.count('request: delivered again');
    await deliver(home, pick(recent, random));
  } else {
    await speak(home, pick(draw < 0.25 ? devices : devices.slice(0, 1), random), true);
  }
  if (random() < 0.3) await releaseLateWrites(home);
}
