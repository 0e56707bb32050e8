import assert from 'node:assert/strict';
import { NEW_PLAYER, type State } from '../../lambda/dialogue/state';
import { pick } from '../../lambda/rules/random';
import { FORMAT_VERSION } from '../../lambda/storage/record';
import { newSession, userIdOf, type RequestBody } from '../../simulator/envelopes';
import { continued, eventOf, releaseLateWrites, send, type Account } from './account';
import { stateIn, substanceOf, type Verdict } from './ledger';
import { intent, LAUNCH, words, YES } from './requests';
import type { Item } from './rig';
import { drawWeather, FINE } from './weather';

const MOST_TRIES = 50;

/** Each way to spoil a record: its new text, and what can be saved from it. */
const DAMAGE = {
  'cut short': (text: string) => [text.slice(0, text.length / 2), NEW_PLAYER],
  'impossible table': (text: string, state: State) => [
    JSON.stringify({
      ...JSON.parse(text),
      matches: [{ ...JSON.parse(text).matches[0], cups: '7' }],
    }),
    { ...state, matches: [] },
  ],
  'newer version': (text: string, state: State) => [
    JSON.stringify({ ...JSON.parse(text), version: FORMAT_VERSION + 1 }),
    state,
  ],
} satisfies Record<string, (text: string, state: State) => [string, State]>;

/** Asks, then says yes through any weather until the record changes. Gives what it became. */
async function insist(home: Account, ask: RequestBody, done: Verdict): Promise<Item | undefined> {
  const item = (): Promise<Item | undefined> => home.rig.item(userIdOf(home.name));
  const opening = newSession();
  const session = continued(opening, await send(home, eventOf(home, opening, ask), FINE));
  const before = (await item())?.record?.S;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const event = eventOf(home, session, YES);
    const { verdict, late } = await send(home, event, drawWeather(home.random));
    if (home.random() < 0.5) for (const release of late) await release();
    const after = await item();
    const changed = after?.record?.S !== before;
    if (verdict !== 'unsure') assert.equal(changed, verdict === done, `told "${verdict}"`);
    if (!changed) continue;
    assert.equal((await send(home, event, FINE)).verdict, done, 'a second delivery differs');
    assert.deepEqual(await item(), after, 'a second delivery wrote');
    return after;
  }
  throw new Error(`Never ${done}`);
}

export async function sufferDamage(home: Account): Promise<void> {
  await releaseLateWrites(home);
  const item = await home.rig.item(userIdOf(home.name));
  if (!item?.record?.S) return;
  const [kind, damage] = pick(Object.entries(DAMAGE), home.random);
  const [text, salvage] = damage(item.record.S, home.model);
  const spoilt = { ...item, record: { S: text } };
  await home.rig.put(spoilt);
  home.count(`damage: ${kind}`);

  for (const { session } of home.devices) {
    const event = eventOf(home, session, pick([YES, LAUNCH, intent('LiarIntent')], home.random));
    const { verdict } = await send(home, event, drawWeather(home.random));
    assert([kind === 'newer version' ? 'newer' : 'damaged', 'unreachable'].includes(verdict));
    assert.deepEqual(await home.rig.item(userIdOf(home.name)), spoilt, 'overwritten unasked');
  }

  const fresh = await insist(home, LAUNCH, 'recovered');
  assert.equal(fresh?.setAside?.L?.at(-1)?.M?.record?.S, text, 'the old bytes are gone');
  assert.deepEqual(substanceOf(stateIn(fresh)), substanceOf(salvage));
  home.model = stateIn(fresh);
  home.recent = [];
  for (const device of home.devices) Object.assign(device, { session: newSession(), told: null });
}

export async function leaveForGood(home: Account): Promise<void> {
  await releaseLateWrites(home);
  assert.equal(await insist(home, words('erase my record'), 'erased'), undefined);
}
