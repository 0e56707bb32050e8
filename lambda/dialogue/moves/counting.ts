// What some words may mean for a count of real dice: the one that is awaited, or the last.
import { countOf, peopleInPlay, sumOf, uncounted } from '../../match/counts';
import type { Match } from '../../match/match';
import type { Name } from '../../match/names';
import { reopen } from '../../match/take-backs';
import type { Face } from '../../rules/dice';
import { onesAreWild } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import type { BidCommand, MoveCommand, NumberCommand, SharesCommand } from '../commands';
import { isStraightAfter, type Situation } from '../step';
import type { CountReading, NamedCup } from './acts';
import { namedCups, settledTotal } from './amend-count';
import { isVerdictLatest } from './readings';

/** A count that words may be about. */
interface Sheet {
  /** The match as it was at the call, with the cups that have been counted. */
  readonly called: Match;
  readonly late: boolean;
  /** The people's total, once it has had its verdict. */
  readonly total: number;
}

/** A number that nobody's colour came with. */
interface Claim extends Pick<BidCommand, 'corrects'> {
  readonly count: number;
  /** "I have two", "we have two", or just "two". */
  readonly of: 'cup' | 'all' | 'either';
}

const PHRASINGS: Readonly<Record<NumberCommand['phrasing'], Omit<Claim, 'count'>>> = {
  bare: { of: 'either' },
  ofThem: { of: 'either' },
  makeIt: { of: 'either', corrects: 'maybe' },
  correction: { of: 'either', corrects: 'surely' },
  have: { of: 'all' },
  recount: { of: 'all', corrects: 'maybe' },
};

function sheetsOf(match: Match): Sheet[] {
  const last = reopen(match)?.match;
  return [
    ...(match.call ? [{ called: match, late: false, total: 0 }] : []),
    ...(last ? [{ called: last, late: true, total: settledTotal(match) }] : []),
  ];
}

function isCalled({ game }: Match, face: Face | undefined): boolean {
  return !face || face === calledBid(game).face;
}

function matters(called: Match, face: Face | undefined): boolean {
  return isCalled(called, face) || (face === 1 && onesAreWild(called.game));
}

function nextToCount(called: Match, besides: readonly string[] = []): Name | undefined {
  const names = uncounted(called).flatMap((seat) => called.names[seat] ?? []);
  return names.find((name) => !besides.includes(name));
}

function claimIn({ called, late }: Sheet, command: MoveCommand): Claim | null {
  const counts = called.counts ? matters : isCalled;
  if (command.do === 'number' && counts(called, command.face))
    return { count: command.number, ...PHRASINGS[command.phrasing] };
  if (command.do === 'bid' && counts(called, command.face) && !command.by)
    return { count: command.quantity, of: 'either', corrects: command.corrects };
  if (!late && isNone(called, command)) return { count: 0, of: 'either' };
  if (command.do !== 'shares' || !command.shares.every(({ face }) => matters(called, face)))
    return null;
  const { shares } = command;
  const of = shares.every((share) => share.of === 'us') ? 'all' : 'cup';
  return { count: sumOf(shares), of, corrects: correcting(command) };
}

/** Asked for a count, "no fives" is none, and not "no, fives". */
export function isNone(match: Match, command: MoveCommand): boolean {
  const negated = command.do === 'face' && command.corrects === 'maybe';
  return negated && match.call !== null && isCalled(match, command.face);
}

function correcting({ corrects }: SharesCommand): Claim['corrects'] {
  return corrects === true ? 'maybe' : corrects || undefined;
}

function oneCup({ late }: Sheet, name: Name, count: number): CountReading {
  return { means: 'cups', late, cups: [{ name, count }] };
}

/** The number as one that is awaited: the cup of the colour that is asked next, or the total. */
function additions(sheet: Sheet, { count, of }: Claim, followsOthers: boolean): CountReading[] {
  const { called, late } = sheet;
  const next = nextToCount(called);
  if (late || !next) return [];
  const total: CountReading = { means: 'total', late, count };
  if (of === 'all' || peopleInPlay(called).length === 1) return [total];
  if (of === 'cup' || called.counts) return [oneCup(sheet, next, count)];
  return followsOthers ? [total, oneCup(sheet, next, count)] : [total];
}

/** The number in place of one that was given, the latest first. */
function changes(sheet: Sheet, { count, of }: Claim, straight: boolean): CountReading[] {
  const { called, late } = sheet;
  const rows = namedCups(called).map(({ name }) => oneCup(sheet, name, count));
  const cups = rows.reverse().slice(0, straight ? 1 : undefined);
  if (!late) return of === 'all' ? [] : cups;
  const total: CountReading = { means: 'total', late, count };
  if (of === 'all') return [total, ...cups];
  if (cups.length > 0) return straight || of === 'cup' ? cups : [...cups, total];
  // "No, I have two": one cup was taken for the total.
  const isShare = of === 'cup' && peopleInPlay(called).length > 1;
  return isShare ? [{ means: 'recount', late }, total] : [total];
}

function ofClaim(situation: Situation, match: Match, sheet: Sheet, said: Claim): CountReading[] {
  const { pending } = situation;
  const answers = pending.ask === 'reading' && 'late' in pending.reading;
  const { count, of, corrects = answers && of === 'either' ? 'maybe' : undefined } = said;
  const straight = isStraightAfter(situation);
  const afterVerdict = straight && isVerdictLatest(match) && reopen(match) !== null;
  const afterCup = straight && Boolean(match.counts?.length);
  const adds = additions(sheet, said, corrects !== undefined && !straight);
  const amends = changes(sheet, said, afterVerdict || afterCup);
  if (sheet.late && afterCup) return [];
  if (!corrects)
    return sheet.late && afterVerdict && !match.call && of !== 'either' ? amends : adds;
  // "No, none" and "sorry, I have one" are as likely to be the next cup.
  if (corrects === 'surely' && count > 0 && (afterVerdict || afterCup)) return amends;
  const isLikelierNew = corrects === 'maybe' || situation.state.conversation.lastSaid === 'refused';
  return isLikelierNew
    ? [...adds, ...amends]
    : [...amends.slice(0, 1), ...adds, ...amends.slice(1)];
}

/** Each colour's count, if any colour was named. "I" am then the first whom that leaves. */
function cupsIn({ called }: Sheet, { shares }: SharesCommand): NamedCup[] | null {
  const owners = [...new Set(shares.map(({ of }) => of))];
  if (owners.every((of) => of === 'me' || of === 'us')) return null;
  return owners.flatMap((owner) => {
    const name = owner === 'me' || owner === 'us' ? nextToCount(called, owners) : owner;
    return name ? { name, count: sumOf(shares.filter(({ of }) => of === owner)) } : [];
  });
}

function ofCups(
  situation: Situation,
  match: Match,
  { called, late }: Sheet,
  cups: readonly NamedCup[],
  corrects: Claim['corrects'],
): CountReading[] {
  const reading = { means: 'cups', late, cups } as const;
  if (late) return corrects || (called.counts && !match.call) ? [reading] : [];
  // "Red has two." "No, Green has two": the number was right, and the colour was not.
  const [cup, another] = cups;
  const last = namedCups(called).at(-1);
  const isNew = cup && !another && countOf(called, called.names.indexOf(cup.name)) === undefined;
  if (corrects !== 'surely' || !isNew || last?.count !== cup.count) return [reading];
  const moved = { ...reading, not: last.name };
  return isStraightAfter(situation) ? [moved] : [reading, moved];
}

/** "And an ace" adds to the count just given, and "Red has an ace" to Red's. */
function withAces(sheet: Sheet, { shares, corrects }: SharesCommand): CountReading | null {
  const { called, late, total } = sheet;
  const [aces, more] = shares;
  if (!aces || more || corrects || isCalled(called, aces.face) || aces.of === 'me') return null;
  const cup = namedCups(called).findLast(({ name }) => aces.of === 'us' || aces.of === name);
  if (cup) return oneCup(sheet, cup.name, cup.count + aces.count);
  return late && aces.of === 'us' ? { means: 'total', late, count: total + aces.count } : null;
}

function onSheet(
  situation: Situation,
  match: Match,
  sheet: Sheet,
  command: MoveCommand,
): CountReading[] {
  const claim = claimIn(sheet, command);
  if (!claim) return [];
  if (command.do !== 'shares') return ofClaim(situation, match, sheet, claim);
  const aces = withAces(sheet, command);
  if (aces) return sheet.late && match.call ? [] : [aces];
  const cups = cupsIn(sheet, command);
  return cups
    ? ofCups(situation, match, sheet, cups, claim.corrects)
    : ofClaim(situation, match, sheet, claim);
}

/** "Undo" takes back the last number that was given, and "wrong count" all of them. */
function ofWithdrawal(match: Match, onlyLatest: boolean): CountReading[] {
  const sheet = sheetsOf(match).find(({ called, late }) => late || called.counts?.length);
  if (!sheet || (onlyLatest && sheet.late && !isVerdictLatest(match))) return [];
  const { called, late } = sheet;
  const last = namedCups(called).at(-1);
  return [
    onlyLatest && last ? { means: 'strike', late, name: last.name } : { means: 'recount', late },
  ];
}

/** The likeliest comes first. */
export function countReadings(
  situation: Situation,
  match: Match,
  command: MoveCommand,
): CountReading[] {
  if (command.do === 'takeBack' || command.do === 'recount')
    return ofWithdrawal(match, command.do === 'takeBack');
  if (command.do === 'thatsAll' && match.counts?.length)
    return [{ means: 'total', late: false, count: sumOf(match.counts) }];
  return sheetsOf(match).flatMap((sheet) => onSheet(situation, match, sheet, command));
}
