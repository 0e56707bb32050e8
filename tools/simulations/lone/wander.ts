import { createHandler } from '../../../lambda/alexa/handler';
import { unfinished, type State } from '../../../lambda/dialogue/state';
import { languageFor, type LanguageCode } from '../../../lambda/languages';
import { stream } from '../../../lambda/rules/random';
import type { Store } from '../../../lambda/storage/store';
import { createDevice, type Exchange } from '../../../simulator/device';
import { LOCAL_SKILL_ID, userIdOf } from '../../../simulator/envelopes';
import { plainText } from '../../../simulator/ssml';
import { modelOf } from '../models';
import { changesBetween, gameOf, placeOf, type Change } from './changes';
import { holdsUp, questionIn, yesTo } from './listening';
import { anyWish, move, wordsOf, type Meaning, type Wish } from './wishes';
import { TONGUES, type Cues } from './words';

const HOUR = 3_600_000;
const LINES_SHOWN = 40;

/** What was wrong with a turn, if anything. */
function faultIn(
  cues: Cues,
  wish: Wish,
  before: State,
  after: State,
  speech: string,
): string | null {
  // A daily deal with no move in it goes with its day, and the player is told.
  const lapsed = cues.lapsed.test(speech) && gameOf(before, 'daily')?.begun === false;
  const allows: readonly Change[] = lapsed ? ['deal daily'] : wish.allows;
  const unasked = changesBetween(before, after).filter((change) => !allows.includes(change));
  if (unasked.length > 0) return `Nobody asked to ${unasked.join(', or ')}`;
  const place = placeOf(after);
  const moved = before.matches.some(({ mode }) => mode !== 'lesson') && place !== placeOf(before);
  if (moved && !lapsed && place !== wish.leadsTo) return `Nobody asked to go to ${place}`;
  const isAtNoTable = after.matches.length === 0 || (lapsed && !unfinished(after));
  const announced = cues.games[place].test(speech) || before.conversation.setUp || isAtNoTable;
  if (moved && !announced) return `The move to ${place} was not announced`;
  const settled = !holdsUp(cues, speech);
  return settled && wish.expects?.(after) === false ? 'That was not done' : null;
}

/**
 * One person who wanders among the modes, changes settings and says yes to things. Throws, with
 * the seed and the transcript, if a game, score or setting changes that they did not ask for or
 * hear named. Gives every change that they made.
 */
export async function wander(
  store: Store,
  code: LanguageCode,
  seed: string,
  turns: number,
): Promise<Change[]> {
  const random = stream(seed, 'lone player');
  const { locale, says, cues } = TONGUES[code];
  const speaker = { random, says, labels: languageFor(locale).labels };
  const answer = (phrase: 'yes' | 'no', meaning: Meaning = { allows: [] }): Wish => ({
    ...meaning,
    words: wordsOf(speaker, phrase),
  });
  let [now, games] = [1_800_000_000_000, 0];
  const newSeed = (): string => `${seed}-${games++}`;
  const handler = createHandler({
    skillId: LOCAL_SKILL_ID,
    store,
    newSeed,
    now: () => now,
    log() {},
  });
  const device = createDevice(handler, modelOf(locale), { player: seed, locale });
  const load = async (): Promise<State> =>
    (await store.load(userIdOf(seed), AbortSignal.timeout(10_000))).saved.state;
  const transcript: string[] = [];
  const made: Change[] = [];
  let state = await load();
  let speech = '';
  let last: Wish = { words: '', allows: [] };
  /** A real-dice table is being laid, with the player's word to drop the old one. */
  let mayDropParty = false;

  async function act(wish: Wish, say: () => Promise<Exchange>): Promise<void> {
    const before = state;
    speech = plainText((await say()).cues);
    state = await load();
    transcript.push(`> ${wish.words}`, speech);
    mayDropParty ||= wish.allows.includes('drop real');
    const allows: Change[] = [...wish.allows, ...(mayDropParty ? (['drop real'] as const) : [])];
    const fault = faultIn(cues, { ...wish, allows }, before, state, speech);
    if (fault) throw new Error([...transcript.slice(-LINES_SHOWN), `Fault: ${fault}.`].join('\n'));
    mayDropParty &&= state.conversation.setUp !== null;
    made.push(...changesBetween(before, state));
    if (!holdsUp(cues, speech) || wish.allows.length > 0 || wish.leadsTo) last = wish;
  }

  const say = (wish: Wish): Promise<void> => act(wish, () => device.tell(wish.words));
  const open = (): Promise<void> => act({ words: '(opens)', allows: [] }, device.open);

  /** The question lapses unanswered. Whatever it was, a later yes may at most take up an offer. */
  async function comeBack(): Promise<void> {
    while (device.isListening()) await device.say('');
    transcript.push('(silence)');
    if (random() < 0.3) now += 24 * HOUR;
    if (random() < 0.6) return open();
    const late = yesTo(cues, speech, state, last);
    const isOffer = late.allows.every((change) => change.startsWith('deal'));
    return say(answer('yes', isOffer ? late : undefined));
  }

  await open();
  while (transcript.length < 2 * turns) {
    now += 10_000;
    const yes = yesTo(cues, speech, state, last);
    const isAsked = yes.allows.length > 0 || cues.lesson.test(questionIn(speech));
    const roll = random();
    if (!device.isListening() || roll < 0.04) await comeBack();
    else if (cues.erase.test(questionIn(speech)))
      await (roll < 0.5 ? comeBack() : say(answer('no')));
    else if (isAsked && roll < 0.6) await say(answer('yes', yes));
    else if (roll > 0.95)
      await say(answer('no', state.conversation.setUp ? move(state, speaker) : undefined));
    else {
      // In Spanish the call is "dudo", which is also the answer to "¿Cambio al Dudo?"
      const wish = anyWish(state, speaker);
      const isCall = wish.words === speaker.labels.calls.liar[1];
      const echoes =
        isCall && holdsUp(cues, speech) && speech.toLowerCase().endsWith(` ${wish.words}?`);
      await say(echoes ? { ...yes, words: wish.words } : wish);
    }
  }
  return made;
}
