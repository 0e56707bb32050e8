import type { RequestEnvelope } from 'ask-sdk-model';
import { DAY } from '../../lambda/match/week';
import assert from 'node:assert/strict';
import { MOST_MEMBERS } from '../../lambda/dialogue/club/club';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import { language } from '../../lambda/languages/en';
import { daysIn, unposted } from '../../lambda/player/membership';
import { pick, stream, type Random } from '../../lambda/rules/random';
import { dayOf } from '../../lambda/turn/day';
import { mainZoneOf } from '../../lambda/turn/zone';
import { envelope, newSession, userIdOf, type RequestBody } from '../../simulator/envelopes';
import { continued, type Watch } from './account';
import { audit, newCensus, type ClubCensus } from './club-census';
import { ssmlOf, verdictOf } from './ledger';
import type { Call, Fault, Release } from './proxy';
import { LAUNCH, plainMove, words, YES } from './requests';
import { RIG_TIME, startRig } from './rig';
import { drawWeather, FINE } from './weather';

const FRIENDS = MOST_MEMBERS + 8;
const DEEDS_A_DAY = 25;
const MOVES_IN_A_DEAL = 12;
const MOST_WRITES = 6;

/** More friends than one club can hold, each on an account of their own. */
interface Circle extends Watch {
  readonly random: Random;
  readonly friends: readonly string[];
  readonly census: ClubCensus;
  calm: boolean;
  now: number;
  turns: number;
  readonly late: Release[];
  recent: readonly RequestEnvelope[];
}

type Race = () => Promise<unknown>;
type Say = (body: RequestBody, race?: Race) => Promise<string>;

function check({ census, rig, now }: Circle): Promise<void> {
  return audit(census, rig, dayOf(now, mainZoneOf('en-US')));
}

/** The `race` is run just before one of the request's writes. */
async function deliver(
  circle: Circle,
  event: RequestEnvelope,
  race?: Race,
): ReturnType<Circle['rig']['deliver']> {
  const { random, rig, count, now } = circle;
  const weather = circle.calm ? FINE : drawWeather(random);
  // A fault that waits for a later call reaches the middle of a join, or the club alone.
  let spared = pick([0, 0, 2, Math.floor(random() * 2 * MOST_WRITES)], random);
  let writesFirst = Math.floor(random() * random() * MOST_WRITES);
  let raced: Promise<unknown> | undefined;
  const faultFor = async (call: Call): Promise<Fault | undefined> => {
    if (race && call.operation === 'write' && writesFirst-- === 0) {
      count('club: a race');
      await (raced = check(circle).then(race)).catch(() => {});
    }
    const fault = spared-- > 0 ? undefined : weather.faultFor(call);
    if (fault) count(`fault: ${fault}`);
    return fault;
  };
  const delivery = await rig.deliver(event, { faultFor, now }).finally(() => raced);
  circle.late.push(...delivery.late);
  circle.turns++;
  await circle.inspect(delivery.reply);
  assert(!['bug', 'damaged', 'newer'].includes(verdictOf(delivery.reply)), ssmlOf(delivery.reply));
  await check(circle);
  return delivery;
}

function sessionOf(circle: Circle, player: string): Say {
  let session = newSession();
  return async (body, race) => {
    const event = envelope({ player, locale: 'en-US' }, session, body);
    const delivery = await deliver(circle, event, race);
    session = continued(session, delivery);
    circle.recent = [event, ...circle.recent].slice(0, 3);
    return ssmlOf(delivery.reply);
  };
}

async function confirm(say: Say, text: string, asks: RegExp, race?: Race): Promise<string> {
  return asks.test(await say(words(text))) ? say(YES, race) : '';
}

async function playDeal(circle: Circle, friend: string, race?: Race): Promise<void> {
  const say = sessionOf(circle, friend);
  await say(words('daily deal'));
  // Some give up at once and some play on, so that a second try at a deal has another score.
  for (let moves = pick([0, 0, MOVES_IN_A_DEAL], circle.random); moves >= 0; moves--) {
    const { table } = sceneOf(circle.census.records.get(userIdOf(friend)) ?? NEW_PLAYER);
    if (table?.mode !== 'daily' || table.winner !== null) return;
    const reply = await (moves > 0 ? say(plainMove(table)) : confirm(say, 'resign', /\?/, race));
    if (/your club/.test(reply)) circle.count('club: a deal finished');
    if (reply.includes(language.say.club().lines.postedLater)) circle.count('club: posted later');
    if (/first score/.test(reply)) circle.count('club: a second try ignored');
  }
}

async function join(circle: Circle, friend: string, text: string, race?: Race): Promise<void> {
  const { census, count } = circle;
  const account = userIdOf(friend);
  census.assured.delete(account);
  const reply = await confirm(sessionOf(circle, friend), text, /(that \w+|a club)\?/, race);
  if (reply.includes(language.say.club().lines.full)) count('club: full');
  if (!/you're called/.test(reply)) return;
  count('club: joined');
  if (race) return;
  assert(census.seats.has(account), 'someone who was told they are in is not');
  census.assured.add(account);
}

async function erase(circle: Circle, friend: string, race?: Race): Promise<void> {
  const { census } = circle;
  const account = userIdOf(friend);
  const wasMember = census.seats.has(account);
  census.assured.delete(account);
  await confirm(sessionOf(circle, friend), 'erase my record', /Erase/, race);
  if (wasMember && !census.records.has(account)) circle.count('club: a member erased');
}

/** Alexa sends the event again until it is acknowledged. */
async function disable(circle: Circle, player: string): Promise<void> {
  const event = envelope({ player, locale: 'en-US' }, null, {
    type: 'AlexaSkillEvent.SkillDisabled',
  });
  circle.census.assured.delete(userIdOf(player));
  for (let done = false; !done; await check(circle)) {
    const { faultFor } = drawWeather(circle.random, 0.4);
    done = await circle.rig.deliver(event, { faultFor }).then(Boolean, () => false);
  }
}

/** Mostly that of the largest club, so that it is often full. */
function someCode({ census, random }: Circle): string | undefined {
  const codes = [...census.seats.values()].flatMap(({ club }) => club.invitation?.code ?? []);
  return codes.length > 0 ? pick(codes, random) : undefined;
}

function drawRace(circle: Circle, friend: string): Race | undefined {
  const draw = circle.random();
  if (draw < 0.08) return () => erase(circle, friend);
  if (draw < 0.14) return () => act(circle, friend);
  if (draw < 0.2) return () => releaseLate(circle);
  return draw < 0.4 ? () => act(circle, pick(circle.friends, circle.random)) : undefined;
}

async function act(circle: Circle, friend: string, race?: Race): Promise<unknown> {
  const { random, census } = circle;
  const seat = census.seats.get(userIdOf(friend));
  const say = sessionOf(circle, friend);
  const code = someCode(circle);
  const draw = random();
  if (draw < 0.02 || (!seat && !code)) return join(circle, friend, 'start a club', race);
  if (draw < 0.04) return join(circle, friend, 'join club 10000001', race);
  if (!code) return confirm(say, 'a new code', /one\?/, race);
  if (draw < 0.08 || !seat) return join(circle, friend, `join club ${code}`, race);
  if (draw < 0.6) return playDeal(circle, friend, race);
  if (draw < 0.7) return say(LAUNCH, race);
  if (draw < 0.76) return say(words("how's my club doing"), race);
  if (draw < 0.82) return confirm(say, 'a new code', /one\?/, race);
  if (draw < 0.86) {
    const [founder] = [...census.seats].find(([, { member }]) => member === seat.club.members[0])!;
    census.assured.delete(userIdOf(friend));
    const name = circle.friends.find((one) => userIdOf(one) === founder)!;
    return confirm(sessionOf(circle, name), `remove ${seat.member.alias}`, /(scores|club)\?/, race);
  }
  if (draw < 0.9) {
    census.assured.delete(userIdOf(friend));
    return confirm(say, 'leave the club', /Leave the club\?/, race);
  }
  await playDeal(circle, friend);
  await erase(circle, friend, race);
  if (random() < 0.3) return;
  await join(circle, friend, `join club ${code}`);
  return playDeal(circle, friend);
}

async function releaseLate(circle: Circle): Promise<void> {
  for (const release of circle.late.splice(0)) {
    circle.count(`late write: ${(await release()) ? 'landed' : 'turned away'}`);
    await check(circle);
  }
}

async function meet(circle: Circle, turns: number): Promise<void> {
  const { random, friends, census, rig } = circle;
  for (const friend of friends.slice(0, MOST_MEMBERS)) {
    const code = someCode(circle);
    await join(circle, friend, code ? `join club ${code}` : 'start a club');
  }
  circle.calm = false;
  for (let deeds = 1; circle.turns < turns; deeds++) {
    const friend = pick(friends, random);
    await act(circle, friend, drawRace(circle, friend));
    if (random() < 0.1) await deliver(circle, pick(circle.recent, random));
    if (random() < 0.3 || deeds % DEEDS_A_DAY === 0) await releaseLate(circle);
    if (deeds % DEEDS_A_DAY === 0) circle.now += DAY;
  }
  await releaseLate(circle);
  circle.calm = true;
  for (const friend of friends) {
    const { club, daily } = (census.records.get(userIdOf(friend)) ?? NEW_PLAYER).player;
    if (!club || unposted(club, daily?.scores).length === 0) continue;
    await sessionOf(circle, friend)(LAUNCH);
    const after = census.records.get(userIdOf(friend))?.player.club;
    if (after) assert.deepEqual(after.posted, daysIn(daily?.scores), 'a result is never posted');
  }
  for (const friend of friends) await disable(circle, friend);
  for (const friend of friends) assert.deepEqual(await rig.keysHolding(userIdOf(friend)), []);
  assert.equal(census.seats.size, 0);
}

/** Friends join, play, leave and are erased for some days. They have a database to themselves. */
export async function meetInClubs(
  watch: Omit<Watch, 'rig'>,
  name: string,
  turns: number,
): Promise<void> {
  const circle: Circle = {
    ...{ ...watch, rig: await startRig(), random: stream(name, 'clubs'), census: newCensus() },
    friends: Array.from({ length: FRIENDS }, (_, index) => `${name}-${index}`),
    ...{ calm: true, now: RIG_TIME, turns: 0, late: [], recent: [] },
  };
  try {
    await meet(circle, turns);
  } catch (cause) {
    throw new Error(`The clubs of ${name} left the model at turn ${circle.turns}`, { cause });
  } finally {
    await circle.rig.close();
  }
}
