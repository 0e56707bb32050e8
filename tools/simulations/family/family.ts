import { isDeepStrictEqual as same } from 'node:util';
import type { Labels, Phrase } from '../../../lambda/languages/labels';
import type { Match } from '../../../lambda/match/match';
import { COLOURS } from '../../../lambda/match/names';
import type { Face } from '../../../lambda/rules/dice';
import { pick, type Random } from '../../../lambda/rules/random';
import type { Seat } from '../../../lambda/rules/round';
import { after, faultIn, tableIn, type Deed, type Truth } from './deeds';
import { answerTo } from './questions';
import { OUTAGES, type Room } from './room';
import type { Tongue, Ways } from './words';

export interface Tally {
  rounds: number;
  slips: number;
  /** Questions about what was meant. */
  questions: number;
  /** Times that a thing had to be said again, though the host could have heard it. */
  repeats: number;
}

export interface Family {
  readonly room: Room;
  readonly random: Random;
  readonly tongue: Tongue;
  readonly labels: Labels;
  readonly numbers: readonly string[];
  /** Such a family makes no slip, does not talk, and meets no outage. */
  readonly careful: boolean;
  readonly tally: Tally;
}

/** The host did something other than what was meant. */
export class Fault extends Error {}

/** The chance of each, whenever something is to be said. */
const CHANCE = { talk: 0.12, silence: 0.08, visit: 0.01, mumble: 0.04, outage: 0.05 };
const MOST_TRIES = 4;

export function chance({ random }: Family, likelihood: number): boolean {
  return random() < likelihood;
}

/** Something that never happens to a careful family. */
export function mishap(family: Family, likelihood: number): boolean {
  return !family.careful && chance(family, likelihood);
}

export function press({ room, labels }: Family, phrase: Phrase): Promise<void> {
  return room.say(labels.phrases[phrase][1]);
}

export interface Particulars {
  readonly quantity?: number;
  readonly face?: Face;
  readonly seat?: Seat;
}

/** One of the ways to say something. */
export function inWords(family: Family, way: keyof Ways, particulars: Particulars = {}): string {
  const { quantity = 0, face = 1, seat = 0 } = particulars;
  const { tongue, labels, numbers, random, room } = family;
  const { set } = tableIn(room.state()).game.rules;
  const unfit = quantity > 0 ? /{none}/ : /{dice}|{some}/;
  const lines = tongue[way].filter((line) => !unfit.test(line));
  return pick(lines, random)
    .replace('{dice}', () => labels.bid({ quantity, face }, set))
    .replace('{faces}', labels.faces(face, set))
    .replace(/{(number|some|none)}/, [tongue.none, tongue.one][quantity] ?? numbers[quantity] ?? '')
    .replace('{colour}', tongue.colours[COLOURS[seat] ?? 'red']);
}

function position({ seed, game, call, counts, rounds }: Match): unknown {
  return { seed, game, call, counts, last: rounds.at(-1) };
}

/** Whatever comes between two moves. None of it may change the table. */
export async function meanwhile(family: Family): Promise<void> {
  const { room, random } = family;
  const before = position(tableIn(room.state()));
  if (mishap(family, CHANCE.talk)) {
    if (chance(family, 0.7)) await room.say(inWords(family, 'talk'));
    else await press(family, pick(['help', 'repeat', 'wait', 'tally', 'resume'], random));
  }
  if (mishap(family, CHANCE.visit)) await visitAnotherGame(family);
  if (chance(family, CHANCE.silence)) {
    await room.fallSilent(pick([0, 0, 0.5], random));
    if (chance(family, 0.3)) await room.open();
  }
  if (!same(position(tableIn(room.state())), before)) throw new Fault('talk changed the table');
}

export async function visitAnotherGame(family: Family): Promise<void> {
  await press(family, pick(['ownGame', 'daily', 'tour'], family.random));
  await press(family, 'realGame');
}

/** Whether the words reached the saved game. */
async function utter(family: Family, words: string): Promise<boolean> {
  const { room, random } = family;
  const outage = mishap(family, CHANCE.outage) ? pick(OUTAGES, random) : undefined;
  const mumbled = mishap(family, CHANCE.mumble);
  if (mumbled) room.note(`"${words}" is misheard`);
  await room.say(mumbled ? inWords(family, 'talk') : words, outage);
  const lost = mumbled || (outage !== undefined && outage !== 'unacknowledged');
  if (lost && chance(family, 0.4)) await room.fallSilent(0);
  return !lost;
}

export interface Saying {
  readonly deed: Deed;
  readonly words: () => string;
  /** For when the first words came to nothing. */
  readonly again?: () => string;
  /** Whether the rules no longer allow it, so that the speaker gives up. */
  readonly isTooLate?: () => boolean;
}

/** Says a thing and answers truthfully until the table changes, which must be as was meant. */
export async function getAcross(family: Family, truth: Truth, saying: Saying): Promise<Truth> {
  const { room, labels, tally } = family;
  const { deed, words, again = words } = saying;
  await meanwhile(family);
  const before = position(tableIn(room.state()));
  const unchanged = (): boolean => same(position(tableIn(room.state())), before);
  let [said, tries] = [0, 0];
  while (unchanged()) {
    if (saying.isTooLate?.()) return truth;
    if (tries === MOST_TRIES) throw new Fault(`never understood: ${JSON.stringify(deed)}`);
    let heard = await utter(family, said++ === 0 ? words() : again());
    for (let yes; heard && (yes = answerTo(room.state(), deed, truth)) !== null;) {
      tally.questions++;
      heard = await utter(family, labels.phrases[yes ? 'yes' : 'no'][1]);
      if (!yes && !unchanged()) throw new Fault('a no changed the table');
    }
    if (!heard || !unchanged()) continue;
    room.note('that came to nothing');
    tries++;
    tally.repeats++;
  }
  const told = after(truth, deed);
  const fault = faultIn(room.state(), told);
  if (fault) throw new Fault(`${fault}: meant ${JSON.stringify(deed)}`);
  return told;
}
