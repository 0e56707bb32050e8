import { isOver } from '../../../lambda/match/modes';
import { sum } from '../../trials/figures';
import { rollCups } from '../../../lambda/rules/cups';
import { countMatching } from '../../../lambda/rules/dice';
import { pick } from '../../../lambda/rules/random';
import { onesAreWild, type Seat } from '../../../lambda/rules/round';
import { calledBid } from '../../../lambda/rules/showdown';
import { peopleAt, tableIn, type Deed, type Truth } from './deeds';
import { chance, getAcross, inWords, mishap, press, visitAnotherGame, type Family } from './family';
import type { Ways } from './words';

/** How many of the called face lie under each person's cup. */
export type Cups = ReadonlyMap<Seat, number>;

export function lookUnderCups({ random }: Family, truth: Truth): Cups {
  const { game } = truth.match;
  const hands = rollCups(game.dice, random);
  const matching = (seat: Seat): number =>
    countMatching(hands[seat] ?? [], calledBid(truth).face, onesAreWild(game));
  return new Map(peopleAt(truth.match).map((seat) => [seat, matching(seat)]));
}

/** The number, or now and then another that the cups could hold. */
function perhapsWrong(family: Family, count: number, most: number, likelihood: number): number {
  if (!mishap(family, likelihood)) return count;
  family.tally.slips++;
  family.room.note(`a slip for ${count}`);
  return pick(
    [count - 1, count + 1, count + 2].filter((other) => other >= 0 && other <= most),
    family.random,
  );
}

function tell(
  family: Family,
  truth: Truth,
  deed: Extract<Deed, { count: number }>,
  ...[first, later = first]: [keyof Ways, (keyof Ways)?]
): Promise<Truth> {
  const particulars = { ...deed, quantity: deed.count, face: calledBid(truth).face };
  return getAcross(family, truth, {
    deed,
    words: () => inWords(family, first, particulars),
    again: () => inWords(family, chance(family, 0.5) ? later : first, particulars),
  });
}

/** A wrong verdict may be noticed only after a look at another game, or a rematch. Whether it was. */
async function dawdle(family: Family, truth: Truth): Promise<boolean> {
  if (truth.total === null || !chance(family, 0.4)) return false;
  if (isOver(tableIn(family.room.state())) && chance(family, 0.7)) await press(family, 'yes');
  else await visitAnotherGame(family);
  return true;
}

async function countTotal(family: Family, called: Truth, cups: Cups): Promise<Truth> {
  const count = sum(cups.values());
  const most = sum([...cups.keys()].map((seat) => called.match.game.dice[seat] ?? 0));
  const said = perhapsWrong(family, count, most, 0.2);
  const truth = await tell(family, called, { does: 'total', count: said }, 'total', 'totalAgain');
  if (said === count) return truth;
  await dawdle(family, truth);
  if (chance(family, 0.7)) return tell(family, truth, { does: 'total', count }, 'totalAgain');
  return countAgain(family, truth, cups);
}

async function countAgain(family: Family, truth: Truth, cups: Cups): Promise<Truth> {
  const words = (): string => inWords(family, 'wrongCount');
  return count(family, await getAcross(family, truth, { deed: { does: 'recount' }, words }), cups);
}

/** One more cup: the one that is asked for, or another by its colour. */
async function nextCup(
  family: Family,
  truth: Truth,
  cups: Cups,
  isAsking: boolean,
): Promise<[Truth, Seat]> {
  const [asked = 0, ...others] = [...cups.keys()].filter((seat) => !truth.cups.has(seat));
  const named = chance(family, 0.4);
  const seat = named ? pick([asked, ...others], family.random) : asked;
  const { dice } = truth.match.game;
  // Until the host asks a colour, a number alone would be the total.
  const isFirst = truth.cups.size === 0 && !isAsking;
  const [eager] = others.filter((other) => (cups.get(other) ?? 0) <= (dice[asked] ?? 0));
  if (isFirst && !named && eager !== undefined && mishap(family, 0.15)) {
    // Nobody has been asked yet, so the host can only take "I have two" for the first colour.
    const count = cups.get(eager) ?? 0;
    family.tally.slips++;
    family.room.note(`seat ${eager} speaks first`);
    const booked = await tell(family, truth, { does: 'cup', seat: asked, count }, 'myCup');
    const deed = { does: 'cup', seat: eager, count, not: asked } as const;
    return [await tell(family, booked, deed, 'notMyCup'), eager];
  }
  const count = perhapsWrong(family, cups.get(seat) ?? 0, dice[seat] ?? 0, 0.1);
  const deed = { does: 'cup', seat, count } as const;
  if (named) return [await tell(family, truth, deed, 'namedCup', 'namedCupAgain'), seat];
  const plain = isFirst || chance(family, 0.5) ? 'myCup' : 'askedCup';
  const way = mishap(family, 0.1) ? 'sorryCup' : plain;
  return [await tell(family, truth, deed, way, 'cupAgain'), seat];
}

async function countByCup(family: Family, called: Truth, cups: Cups): Promise<Truth> {
  let truth = called;
  let latest: Seat | undefined;
  const askedFor = chance(family, 0.2);
  if (askedFor) await press(family, 'byCup');
  for (;;) {
    const [seat] = [...truth.cups].find(([told, count]) => cups.get(told) !== count) ?? [];
    if (truth.total === null && (seat === undefined || chance(family, 0.4))) {
      [truth, latest] = await nextCup(family, truth, cups, askedFor || latest !== undefined);
      continue;
    }
    if (seat === undefined) return truth;
    const late = await dawdle(family, truth);
    if (chance(family, 0.1)) return countAgain(family, truth, cups);
    if (seat === [...truth.cups.keys()].at(-1) && chance(family, 0.15)) {
      const words = (): string => inWords(family, 'undo');
      truth = await getAcross(family, truth, { deed: { does: 'strike', seat }, words });
      continue;
    }
    // Straight after another's count, "no, two" would be theirs.
    if (seat !== latest && !late && chance(family, 0.4)) {
      await family.room.say(inWords(family, 'talk'));
      latest = seat;
    }
    // If the bots have played on to another call, "Red has two" would be that round's count.
    const named =
      truth.total !== null && tableIn(family.room.state()).call ? 'notMyCup' : 'namedCupAgain';
    const way = (seat === latest || late) && chance(family, 0.7) ? 'cupAgain' : named;
    truth = await tell(family, truth, { does: 'cup', seat, count: cups.get(seat) ?? 0 }, way);
    latest = seat;
  }
}

/** Gives the host the people's count, and corrects it until it is what lies under the cups. */
export function count(family: Family, called: Truth, cups: Cups): Promise<Truth> {
  return (cups.size > 1 && chance(family, 0.6) ? countByCup : countTotal)(family, called, cups);
}
