import { languageFor, type LanguageCode } from '../../../lambda/languages';
import { sum } from '../../trials/figures';
import { isPerson } from '../../../lambda/match/match';
import { isOver } from '../../../lambda/match/modes';
import { pick, stream } from '../../../lambda/rules/random';
import { MAX_SEATS, RULE_SETS } from '../../../lambda/rules/rule-sets';
import type { Store } from '../../../lambda/storage/store';
import { recognitionFor } from '../../../simulator/model';
import { modelOf } from '../models';
import { bidUntilCalled, withBots } from './bidding';
import { count, lookUnderCups } from './counting';
import { faultIn, tableIn, type Truth } from './deeds';
import { chance, Fault, getAcross, inWords, press, type Family, type Tally } from './family';
import { enterRoom } from './room';
import { TONGUES } from './words';

export interface Evening {
  readonly seed: string;
  readonly careful: boolean;
  readonly tally: Tally;
  /** What went wrong, which ends the evening. */
  readonly fault: string | null;
  readonly transcript: readonly string[];
}

const ROUNDS_AN_EVENING = 12;
/** Two minutes, less the time that it takes to ask. */
const TIME_TO_VOID = 100_000;

async function sitDown(family: Family): Promise<void> {
  const { room, random, numbers } = family;
  const people = pick([1, 2, 2, 3, 3, 3, 4, 4, 5, 6], random);
  const bots = Math.min(pick(people === 1 ? [1, 2] : [0, 0, 0, 1, 2], random), MAX_SEATS - people);
  await room.open();
  await press(family, 'newRealGame');
  await room.say(String(people));
  if (people < MAX_SEATS) await room.say(numbers[bots] ?? '');
  const set = pick(RULE_SETS, random);
  await press(family, set);
  await room.say(inWords(family, 'diceEach', { quantity: pick([2, 2, 3, 5], random) }));
  if (chance(family, 0.3)) await press(family, 'calzaOn');
  if (set === 'dudo' && chance(family, 0.5)) await press(family, 'palificoOn');
}

async function playRound(family: Family): Promise<void> {
  const { room } = family;
  const { wins } = room.state().player.evening;
  const match = tableIn(room.state());
  const dealt: Truth = { match, wins, bids: [], call: null, cups: new Map(), total: null };
  const { truth: called, slip } = await bidUntilCalled(family, withBots(family, dealt));
  const cups = lookUnderCups(family, called);
  const counted = await count(family, called, cups);
  const fault = faultIn(room.state(), { ...counted, total: sum(cups.values()) });
  if (fault) throw new Fault(`${fault}: the cups held ${[...cups.values()].join(' + ')}`);
  const loser = tableIn(room.state()).rounds.at(-1)?.loser ?? null;
  if (!slip || loser === null || !isPerson(match, loser)) return;
  await getAcross(family, counted, {
    deed: { does: 'void' },
    words: () => inWords(family, 'bidAgain', slip.meant),
    isTooLate: () => room.now() - room.state().conversation.playedAt > TIME_TO_VOID,
  });
}

/** One family, from a new record, for a dozen rounds. Every fifth is careful. */
export async function playEvening(store: Store, code: LanguageCode, n: number): Promise<Evening> {
  const seed = `${code}-${n}`;
  const tongue = TONGUES[code];
  const { locale } = tongue;
  const family: Family = {
    room: await enterRoom({ store, model: modelOf(locale), locale, seed }),
    random: stream(seed, 'family'),
    tongue,
    labels: languageFor(locale).labels,
    numbers: recognitionFor(locale).numbers,
    careful: n % 5 === 0,
    tally: { rounds: 0, slips: 0, questions: 0, repeats: 0 },
  };
  const { room, careful, tally } = family;
  const evening = { seed, careful, tally, transcript: room.transcript };
  try {
    await sitDown(family);
    while (tally.rounds < ROUNDS_AN_EVENING) {
      if (isOver(tableIn(room.state()))) await press(family, 'yes');
      tally.rounds++;
      await playRound(family);
      if (careful && tally.questions + tally.repeats > 0) throw new Fault('needless question');
    }
    return { ...evening, fault: null };
  } catch (error) {
    return { ...evening, fault: error instanceof Fault ? error.message : String(error) };
  }
}
