import type { Act, TableAct } from '../../dialogue/acts';
import { isCharacter, type Name } from '../../match/names';
import { countMatching } from '../../rules/dice';
import { onesAreWild } from '../../rules/round';
import { calledBid, reportedCount, type Showdown } from '../../rules/showdown';
import { bidWords, nameAt, when, type AtTable, type Place } from './narrator';
import type { Margin } from './phrasebook/table';
import type { Speech } from './speech';

const BEAT = { pauseSeconds: 0.5 };

function isWild({ table }: AtTable, { palificoRound }: Showdown): boolean {
  return onesAreWild({ rules: table.rules, palificoRound });
}

function marginOf(showdown: Showdown): Margin {
  const over = showdown.count - calledBid(showdown).quantity;
  if (showdown.count === 0) return 'none';
  if (over >= 0) return over === 0 ? 'exact' : 'over';
  return over === -1 ? 'short' : 'farShort';
}

function holdings(at: AtTable, showdown: Showdown): Speech {
  const { face } = calledBid(showdown);
  const seats = showdown.hands
    .map(
      (hand, seat) => [nameAt(at, seat), countMatching(hand, face, isWild(at, showdown))] as const,
    )
    .filter(([, count]) => count > 0);
  return seats.length > 0 ? [at.say.showdown.holdings(seats, face, at.table.rules.set)] : [];
}

/** With bots at a real table the people's part is read back, so that a mishearing is caught. */
function shares(at: AtTable, showdown: Showdown): Speech {
  const quantity = reportedCount(at.table.rules, showdown);
  const people = at.say.showdown.peopleCounted(bidWords(at, { ...calledBid(showdown), quantity }));
  const botsPlayed = showdown.hands.some((hand) => hand.length > 0);
  return when(botsPlayed, ...when(at.table.realCups, people), ...holdings(at, showdown));
}

function wildsCounted(at: AtTable, showdown: Showdown): boolean {
  return (
    isWild(at, showdown) && calledBid(showdown).face !== 1 && showdown.hands.flat().includes(1)
  );
}

function count(at: AtTable, showdown: Showdown): Speech {
  const { thereAre, count: counted } = at.say.showdown;
  return [thereAre(wildsCounted(at, showdown)), BEAT, counted(showdown.count, marginOf(showdown))];
}

function verdict(at: AtTable, showdown: Showdown): string {
  const { call, caller, loser } = showdown;
  const { wasRight, notExact } = at.say.showdown;
  if (loser !== caller) return wasRight(nameAt(at, caller));
  return call === 'calza'
    ? notExact(nameAt(at, caller))
    : wasRight(nameAt(at, calledBid(showdown).seat));
}

/** A bluff is the one thing that a table remarks on, unless the cast is about to speak anyway. */
function bluffShown(at: AtTable, showdown: Showdown, next: Act | undefined): Speech {
  const { seat, face } = calledBid(showdown);
  const name = nameAt(at, seat);
  const held = countMatching(showdown.hands[seat] ?? [], face, isWild(at, showdown));
  const remarked = next?.act === 'remark' || next?.act === 'tellShown';
  if (!isCharacter(name) || held > 0 || showdown.count === 0 || remarked) return [];
  return [at.say.showdown.hadNone(name)];
}

/** A sound for a die of the player's, and for one that they took at a moment that matters. */
function sting({ table }: AtTable, showdown: Showdown, left: number, comeback: boolean): Speech {
  const { loser, caller } = showdown;
  if (table.realCups || (loser !== 0 && caller !== 0 && calledBid(showdown).seat !== 0)) return [];
  if (loser === 0) return [{ sound: 'bad' }];
  if (comeback) return [{ sound: 'cheer' }];
  const close = ['short', 'exact'].includes(marginOf(showdown));
  return when(table.winner === null && (close || left === 0), { sound: 'good' });
}

/** The bid that was doubted, a beat, the count, who was right, and what it cost. */
export function showdownTold(
  at: AtTable,
  { round, left, comeback }: Extract<TableAct, { act: 'showdown' }>,
  { acts, index }: Place,
): Speech {
  const { table, scene } = at;
  const say = at.say.showdown;
  const showdown = table.showdowns.find((ended) => ended.round === round);
  if (!showdown) return [];
  const { loser } = showdown;
  const settled = nameAt(at, loser ?? showdown.caller);
  const { style } = scene.delivery;
  const sound = sting(at, showdown, left, comeback);
  if (style === 'brief' && !table.realCups && loser !== null) {
    return [say.inShort(showdown.count, settled, left), ...sound];
  }
  const bid = calledBid(showdown);
  const inFull = table.realCups || style === 'chatty';
  return [
    say.doubted(nameAt(at, bid.seat), bidWords(at, bid)),
    ...when(!table.realCups, { sound: 'cups' } as const),
    ...when(inFull, ...shares(at, showdown)),
    ...count(at, showdown),
    ...when(!inFull, ...bluffShown(at, showdown, acts[index + 1])),
    verdict(at, showdown),
    loser === null ? say.backUpTo(settled, left) : say.downTo(settled, left),
    ...when(comeback, say.comeback),
    ...sound,
  ];
}

function wentOut({ table }: AtTable, { loser, hands, round }: Showdown): boolean {
  if (loser === null) return false;
  const held = hands[loser]?.length;
  if (held) return held === 1;
  // A real cup's dice are not in the showdown, but only a later one can have changed their number.
  const lostAgain = table.showdowns.some((later) => later.round > round && later.loser === loser);
  return table.dice[loser] === 0 && !lostAgain;
}

/** A whole round in one sentence. `earlier` are the acts that have come before it in the reply. */
export function roundInBrief(at: AtTable, round: number, earlier: readonly Act[]): Speech {
  const showdown = at.table.showdowns.find((ended) => ended.round === round);
  if (!showdown) return [];
  const { caller, loser } = showdown;
  const after = (kind: Act['act']): boolean => earlier.some(({ act }) => act === kind);
  const voided = earlier.some((act) => act.act === 'note' && act.note === 'voided');
  const order = after('roundInBrief') || voided ? 'then' : after('showdown') ? 'next' : 'last';
  const fate = loser === null ? 'wasSpotOn' : wentOut(at, showdown) ? 'wentOut' : 'lostADie';
  return [at.say.showdown.inBrief(order, nameAt(at, loser ?? caller), fate)];
}

export function roundInFull(at: AtTable, showdown: Showdown): Speech {
  const { say } = at;
  const { call, caller, loser } = showdown;
  const bid = calledBid(showdown);
  return [
    say.table.bidWas(nameAt(at, bid.seat), bidWords(at, bid)),
    say.table.callWas(nameAt(at, caller), say.calls[call]),
    ...when(wildsCounted(at, showdown), say.answers.wilds.wild),
    ...shares(at, showdown),
    say.showdown.counted(showdown.count),
    loser === null ? verdict(at, showdown) : say.showdown.lostADie(nameAt(at, loser)),
  ];
}

export function wholeHands(at: AtTable, { hands, palificoRound }: Showdown, only?: Name): Speech {
  const { say, table } = at;
  const told = hands.flatMap((hand, seat) => {
    const name = nameAt(at, seat);
    const words = say.hand({ hand, rules: table.rules, palificoRound });
    return when(hand.length > 0 && (only ?? name) === name, say.answers.had(name, words));
  });
  return told.length > 0 ? [say.answers.lastRound, ...told] : [say.answers.unseen];
}

export function gameOver(at: AtTable): Speech {
  const { say, table, scene } = at;
  const winner = nameAt(at, table.winner ?? 0);
  const playedOn = (table.showdowns.at(-1)?.round ?? 0) < table.round && table.names.length > 2;
  const { streak } = scene.career;
  return [
    playedOn && isCharacter(winner) ? say.showdown.playedOn(winner) : say.showdown.wins(winner),
    ...when(!isCharacter(winner), { sound: 'applause' } as const),
    ...when(table.scored && streak > 1, say.showdown.streak(streak)),
  ];
}
