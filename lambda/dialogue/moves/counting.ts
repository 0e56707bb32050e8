// What some words may mean for a count of real dice: the one that is awaited, or the last.
import { peopleInPlay, sumOf, uncounted } from '../../match/counts';
import type { Match } from '../../match/match';
import type { Name } from '../../match/names';
import { isOpened, reopen } from '../../match/take-backs';
import type { Face } from '../../rules/dice';
import { onesAreWild } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import type { MoveCommand, Share } from '../commands';
import type { Candidate, Corrects, CountReading, NamedCup } from './acts';
import { namedCups, settledTotal } from './amend-count';

/** A number said of one cup ("I have two"), of all of them ("we have two"), or of either. */
interface Claim {
  readonly count: number;
  readonly of: 'cup' | 'all' | 'either';
}

/** The face of a bid, and the wild one if `withWilds`. Words that name no face are about those. */
function isCounted({ game }: Match, face: Face | undefined, withWilds = true): boolean {
  return !face || face === calledBid(game).face || (withWilds && face === 1 && onesAreWild(game));
}

/** Asked for a count, "no fives" is none, and not "no, fives". */
export function isNone(match: Match, command: MoveCommand): boolean {
  const negated = command.do === 'face' && command.corrects === 'maybe';
  return negated && match.call !== null && isCounted(match, command.face, false);
}

function claimIn(called: Match, command: MoveCommand): Claim | null {
  const byCup = called.counts !== null;
  if (command.do === 'bid' && isCounted(called, command.face, byCup) && !command.by)
    return { count: command.quantity, of: 'either' };
  if (command.do === 'number' && isCounted(called, command.face, byCup)) {
    const ofAll = command.phrasing === 'have' || command.phrasing === 'recount';
    return { count: command.number, of: ofAll ? 'all' : 'either' };
  }
  if (command.do !== 'shares' || !command.shares.every(({ face }) => isCounted(called, face)))
    return null;
  const ofAll = peopleInPlay(called).length === 1 || command.shares.every(({ of }) => of === 'us');
  return { count: sumOf(command.shares), of: ofAll ? 'all' : 'cup' };
}

function nextToCount(called: Match, besides: readonly string[] = []): Name | undefined {
  const names = uncounted(called).flatMap((seat) => called.names[seat] ?? []);
  return names.find((name) => !besides.includes(name));
}

/** The cups that the words put a colour to. "And an ace" goes with the cup that came last. */
function cupsIn(called: Match, command: MoveCommand): NamedCup[] {
  const shares = command.do === 'shares' ? command.shares : [];
  const aces = addedAces(called, command);
  const cup = aces && namedCups(called).findLast(({ name }) => ['us', name].includes(aces.of));
  if (cup) return [{ name: cup.name, count: cup.count + aces.count }];
  const owners = [...new Set(shares.map(({ of }) => of))];
  if (owners.every((of) => of === 'me' || of === 'us')) return [];
  return owners.flatMap((owner) => {
    const name = owner === 'me' || owner === 'us' ? nextToCount(called, owners) : owner;
    return name ? { name, count: sumOf(shares.filter(({ of }) => of === owner)) } : [];
  });
}

/** Wild dice that are named by themselves add to a number that has been given. */
function addedAces(called: Match, command: MoveCommand): Share | undefined {
  const [share, another] = command.do === 'shares' && !command.corrects ? command.shares : [];
  return share && !another && !isCounted(called, share.face, false) ? share : undefined;
}

/** The number in place of each cup that has been counted, the latest first. */
function inPlaceOfCups(called: Match, count: number, late: boolean): Candidate[] {
  return namedCups(called)
    .reverse()
    .map(({ name }, age) => ({
      reading: { means: 'cups', late, cups: [{ name, count }] },
      about: age === 0 ? 'latest' : 'older',
    }));
}

function awaitedCups(called: Match, cups: readonly NamedCup[], corrects: Corrects): Candidate[] {
  const reading = { means: 'cups', late: false, cups } as const;
  const counted = namedCups(called);
  if (counted.some(({ name }) => cups.some((cup) => cup.name === name)))
    return [{ reading, about: 'latest' }];
  // "Red has two." "No, Green has two": the number was right, and the colour was not.
  const last = counted.at(-1);
  const isMoved = corrects && cups.length === 1 && last?.count === sumOf(cups);
  const moved = isMoved
    ? [{ reading: { ...reading, not: last.name }, about: 'latest' } as const]
    : [];
  return [{ reading, about: 'new' }, ...moved];
}

/** A number with no colour belongs to the one that is asked next. */
function ofAwaited(called: Match, command: MoveCommand, corrects: Corrects): Candidate[] {
  const claim = isNone(called, command) ? { count: 0, of: 'either' } : claimIn(called, command);
  const name = nextToCount(called);
  if (!claim || !name) return [];
  const cups = cupsIn(called, command);
  if (cups.length > 0) return awaitedCups(called, cups, corrects);
  const { count, of } = claim;
  const total = { means: 'total', late: false, count } as const;
  const cup = { means: 'cups', late: false, cups: [{ name, count }] } as const;
  if (of === 'all')
    return [{ reading: total, about: 'new', shaky: Boolean(called.counts?.length) }];
  if (of === 'cup' || called.counts)
    return [
      { reading: cup, about: 'new' },
      ...(corrects ? inPlaceOfCups(called, count, false) : []),
    ];
  const mayBeACup = corrects && peopleInPlay(called).length > 1;
  return [
    { reading: total, about: 'new' },
    ...(mayBeACup ? [{ reading: cup, about: 'older' } as const] : []),
  ];
}

/** A count that was given by cup is corrected by cup. */
function ofSettled(match: Match, called: Match, command: MoveCommand): Candidate[] {
  const claim = claimIn(called, command);
  if (!claim) return [];
  const cups = cupsIn(called, command);
  if (cups.length > 0)
    return [
      { reading: { means: 'cups', late: true, cups }, about: 'latest', shaky: !called.counts },
    ];
  const count = claim.count + (addedAces(called, command) ? settledTotal(match) : 0);
  const total = { means: 'total', late: true, count } as const;
  const byCup = inPlaceOfCups(called, count, true);
  if (claim.of === 'all') return [{ reading: total, about: 'latest' }, ...byCup];
  if (called.counts && claim.of === 'cup') return byCup;
  const fitsLastCup = count <= (called.game.dice[called.counts?.at(-1)?.seat ?? -1] ?? 0);
  if (called.counts) return [...byCup, { reading: total, about: fitsLastCup ? 'older' : 'latest' }];
  // "No, I have two": one cup was taken for the total.
  const readings: CountReading[] =
    claim.of === 'cup' ? [{ means: 'recount', late: true }, total] : [total];
  return readings.map((reading) => ({ reading, about: 'latest' }));
}

/** Words that correct nothing touch a verdict only if they plainly give a count, and right then. */
function ofLast(match: Match, command: MoveCommand, corrects: Corrects): Candidate[] {
  const called = reopen(match)?.match;
  if (!called) return [];
  const readings = ofSettled(match, called, command);
  if (match.counts) return corrects ? readings.map((each) => ({ ...each, about: 'older' })) : [];
  const isPlain =
    corrects && !isOpened(match) && !(command.do === 'number' && command.phrasing === 'makeIt');
  if (isPlain) return readings;
  const isCount = claimIn(called, command)?.of !== 'either' && !match.call && !isOpened(match);
  return readings
    .filter(({ about }) => corrects || (isCount && about === 'latest'))
    .map((each) => ({ ...each, shaky: true }));
}

/** "Undo" takes back the last number that was given, and "wrong count" all of them. */
function withdrawals(match: Match, isUndo: boolean): Candidate[] {
  const late = !match.counts?.length;
  const called = late ? reopen(match)?.match : match;
  const hasMovedOn = late && isOpened(match);
  if (!called || (isUndo && hasMovedOn)) return [];
  const name = isUndo && namedCups(called).at(-1)?.name;
  const reading: CountReading = name ? { means: 'strike', late, name } : { means: 'recount', late };
  return [{ reading, about: 'latest', shaky: hasMovedOn }];
}

export function countReadings(match: Match, command: MoveCommand, corrects: Corrects): Candidate[] {
  if (command.do === 'takeBack' || command.do === 'recount')
    return withdrawals(match, command.do === 'takeBack');
  if (command.do === 'thatsAll' && match.counts?.length) {
    const reading = { means: 'total', late: false, count: sumOf(match.counts) } as const;
    return [{ reading, about: 'new', shaky: true }];
  }
  const awaited = match.call ? ofAwaited(match, command, corrects) : [];
  const mayBeNone = match.call && command.do === 'number' && command.orNone;
  const none = mayBeNone ? ofAwaited(match, { ...command, number: 0 }, undefined) : [];
  return [...none, ...awaited, ...ofLast(match, command, corrects)];
}
