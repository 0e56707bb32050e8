import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { digest } from '../../lambda/alexa/request';
import { ALONE } from '../../lambda/dialogue/house/household';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, unfinished } from '../../lambda/dialogue/state';
import { language } from '../../lambda/languages/en';
import { called } from '../../lambda/languages/saying/house';
import { pick } from '../../lambda/rules/random';
import { readBookmark } from '../../lambda/turn/bookmark';
import { envelope, newSession, userIdOf } from '../../simulator/envelopes';
import type { OpenSession, RequestBody } from '../../simulator/envelopes';
import { continued, releaseLateWrites, send, type Account } from './account';
import { takeCensus, type Census } from './census';
import { modelTurn, ssmlOf, substanceOf } from './ledger';
import { LAUNCH, plainMove, words, YES } from './requests';
import { drawWeather, FINE } from './weather';

const NAMES = [
  'Alex',
  'Sam',
  'Priya',
  'Tomasz',
  'Ingrid',
  'Kofi',
  'Mei',
  'Rosa',
  'Duncan',
  'Yusuf',
];
const MOST_TRIES = 200;
const TROUBLES = ['unreachable', 'notSaved', 'unsure'];

interface Device {
  session: OpenSession;
  /** The id of the person whose game this session was told that it is in. */
  told: string | null;
}

/** One request, however many times it is delivered, and what it has the right to do. */
interface Said {
  readonly event: RequestEnvelope;
  /** Its session has not been told whose game it is in. */
  readonly opens: boolean;
  readonly mayMove: string | null;
  readonly mayErase: string | null;
  moved?: boolean;
}

/** An account that people join, switch between and leave. */
interface House {
  readonly home: Account;
  readonly devices: readonly Device[];
  census: Census;
  recent: readonly Said[];
}

/** Holds whatever has changed in the database to what one request had the right to do. */
async function audit(house: House, said: Said): Promise<void> {
  const { home, census: before } = house;
  const after = (house.census = await takeCensus(home.rig, userIdOf(home.name)));
  const erasable = (id: string): boolean => [id, 'everyone'].includes(said.mayErase ?? '');
  const lives = ({ people }: Census, id: string): boolean => people.some((one) => one.id === id);
  for (const { id } of before.people) {
    const lost = !lives(after, id) || (before.records.has(id) && !after.records.has(id));
    assert(!lost || erasable(id), 'someone was erased who did not ask to be');
  }
  for (const [id, state] of after.records) {
    const was = before.records.get(id) ?? NEW_PLAYER;
    assert(lives(after, id) || state.matches.length === 0, 'a game is kept that nobody can open');
    if (isDeepStrictEqual(state.matches, was.matches)) continue;
    // Whoever opens the skill may have a new game dealt, as that ends nobody's.
    const dealt = said.opens && !unfinished(was);
    assert(dealt || id === said.mayMove, "a move was made in the wrong person's game");
    assert(dealt || !said.moved, 'a request took effect twice');
    const modelled = modelTurn(was, said.event, home.name);
    assert.deepEqual(substanceOf(state), substanceOf(modelled), 'a game is not as it was played');
    said.moved = true;
    home.count(`household: a move, in a house of ${after.people.length > 1 ? 'several' : 'one'}`);
  }
}

async function deliver(
  house: House,
  said: Said,
  race?: () => Promise<void>,
): ReturnType<typeof send> {
  const { home } = house;
  const interruption = race && (() => audit(house, said).then(race));
  const delivery = await send(
    home,
    said.event,
    drawWeather(home.random),
    interruption,
    pick([0, 0, 1], home.random),
  );
  await audit(house, said);
  assert(!['bug', 'damaged', 'newer', 'recovered'].includes(delivery.verdict), delivery.verdict);
  const late = delivery.late.map((release) => ({ release, onLanding: () => audit(house, said) }));
  home.late = [...home.late, ...late];
  return delivery;
}

/** Judged from the speech: a name, as the session knows them, or the silence of a house of one. */
function whoIsTold(reply: ResponseEnvelope, before: string | null): string | null {
  const { origin, household: { people } = ALONE } = readBookmark(reply.sessionAttributes ?? {});
  if (origin === '') return null;
  const { say } = language;
  const spoken = ssmlOf(reply).toLowerCase();
  const named = people.find((person) =>
    (['whoseGame', 'named'] as const).some((line) =>
      spoken.includes(say.house.lines[line](called(say, person)).toLowerCase()),
    ),
  );
  return named?.id ?? (people.length === 1 ? (people[0]?.id ?? null) : before);
}

interface Wish {
  readonly voice?: string;
  /** They want someone else in play, so until they hear who is, no move is safe. */
  readonly handsOver?: boolean;
  readonly erases?: string | null;
  readonly race?: () => Promise<void>;
}

async function speak(
  house: House,
  device: Device,
  body: RequestBody,
  wish: Wish = {},
): Promise<string> {
  const { home, census } = house;
  const { voice, race } = wish;
  const event = envelope({ player: home.name, locale: 'en-US', voice }, device.session, body);
  const known = census.people.find(
    (one) => census.people.length === 1 || one.voice === digest(voice),
  );
  const mayMove = body === YES ? null : (device.told ?? known?.id ?? null);
  const said = { event, opens: device.told === null, mayMove, mayErase: wish.erases ?? null };
  const delivery = await deliver(house, said, race);
  const { verdict, reply } = delivery;
  if (!TROUBLES.includes(verdict)) device.told = whoIsTold(reply, device.told);
  else if (wish.handsOver) device.told = null;
  device.session = continued(device.session, delivery);
  if (reply.response.shouldEndSession) Object.assign(device, { session: newSession(), told: null });
  // An erasure leaves no receipts, so what came before it could be obeyed again.
  house.recent = wish.erases ? [said] : [said, ...house.recent].slice(0, 3);
  return TROUBLES.includes(verdict) ? '' : ssmlOf(reply);
}

/** Asks for something, and says yes to the question that it expects until that is answered. */
async function confirm(
  house: House,
  device: Device,
  text: string,
  asks: RegExp,
  wish: Wish,
): Promise<string> {
  const question = await speak(house, device, words(text), {
    ...wish,
    erases: null,
    race: undefined,
  });
  if (!asks.test(question)) return '';
  const erases = wish.erases === 'self' ? device.told : wish.erases;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = await speak(house, device, YES, {
      ...wish,
      erases,
      race: tries ? undefined : wish.race,
    });
    if (answer) return answer;
  }
  throw new Error(`"${text}" was never answered`);
}

async function eraseSelf(house: House, device: Device, race: Wish['race']): Promise<void> {
  // A late first write would bring back an empty record, which is a limit that the docs state.
  await releaseLateWrites(house.home);
  const before = house.census.people;
  const answer = await confirm(house, device, 'erase my record', /Erase/, { erases: 'self', race });
  if (!answer.includes(language.say.notes.erased)) return;
  const [{ mayErase = null } = {}] = house.recent;
  const { people, records } = house.census;
  if (race || !mayErase) return;
  assert(!records.has(mayErase), 'an erased record is still there');
  assert(
    before.length === 1 || people.every(({ id }) => id !== mayErase),
    'an erased name is kept',
  );
  house.home.count('household: a person erased');
}

async function liveOn(house: House, device: Device, interruptible: boolean): Promise<void> {
  const { home, census, devices } = house;
  const { random } = home;
  const other = devices.find((one) => one !== device) ?? device;
  const race = interruptible && random() < 0.1 ? () => liveOn(house, other, false) : undefined;
  if (race) home.count('household: a race');
  const anyone = pick(NAMES, random);
  const resident = pick(census.people, random).name ?? anyone;
  const draw = random();
  if (draw < 0.12) Object.assign(device, { session: newSession(), told: null });
  const voice = random() < 0.5 ? resident : undefined;
  if (draw < 0.06) await speak(house, device, LAUNCH, { voice, race });
  else if (draw < 0.7) {
    const state = census.records.get(device.told ?? pick(census.people, random).id) ?? NEW_PLAYER;
    await speak(house, device, plainMove(sceneOf(state).table), { voice, race });
  } else if (draw < 0.85) {
    await speak(house, device, words(`I'm ${resident}`), { voice, race, handsOver: true });
  } else if (draw < 0.93) {
    await confirm(house, device, `add a player called ${anyone}`, /Add a new/, {
      race,
      handsOver: true,
    });
  } else if (draw < 0.96) {
    await confirm(house, device, `call me ${anyone}`, /call you|Change the name/, {
      race,
      voice: anyone,
    });
  } else if (interruptible) await eraseSelf(house, device, race);
}

/** Alexa sends the event again until it is acknowledged. */
async function disable({ home }: House): Promise<void> {
  const sender = { player: home.name, locale: 'en-US' };
  const event = envelope(sender, null, { type: 'AlexaSkillEvent.SkillDisabled' });
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { faultFor } = tries < 3 ? drawWeather(home.random, 0) : FINE;
    const done = await home.rig.deliver(event, { faultFor }).then(Boolean, () => false);
    if (done) return home.count('household: disabled');
    home.count('household: disabling interrupted');
  }
}

/** Up to eight people share an account and two devices, and in the end leave nothing behind. */
export async function liveTogether(home: Account, turns: number): Promise<void> {
  const { random, rig } = home;
  const account = userIdOf(home.name);
  const devices = [0, 1].map((): Device => ({ session: newSession(), told: null }));
  const house: House = { home, devices, recent: [], census: await takeCensus(rig, account) };
  while (home.turns < turns) {
    if (random() < 0.08 && house.recent.length > 0)
      await deliver(house, pick(house.recent, random));
    else await liveOn(house, pick(devices, random), true);
    if (random() < 0.3) await releaseLateWrites(home);
  }
  await releaseLateWrites(home);
  const device = { session: newSession(), told: null };
  const byVoice =
    random() < 0.5 &&
    (await confirm(house, device, 'erase everyone', /Erase everyone/, { erases: 'everyone' }));
  if (byVoice && byVoice.includes(language.say.house.lines.everyoneErased(''))) {
    home.count('household: everyone erased');
  } else await disable(house);
  assert.deepEqual(await rig.keysHolding(account), [], 'an item is left behind');
}
