import type { Scene, TableView } from '../../../dialogue/scene';
import type { Line } from '../../../dialogue/vocabulary';
import { isCharacter, type Name } from '../../../match/names';
import { countMatching } from '../../../rules/dice';
import { onesAreWild, type Seat } from '../../../rules/round';
import { calledBid, reportedCount, type Showdown } from '../../../rules/showdown';
import { lineWords } from './cast';
import type { Speech } from './speech';
import {
  bidWords,
  CALL_WORDS,
  capital,
  diceWords,
  does,
  handWords,
  nameWord,
  numberWord,
  tally,
} from './words';

function countWords(table: TableView, showdown: Showdown, quantity: number): string {
  return bidWords({ quantity, face: calledBid(showdown).face }, table.rules.set);
}

/** Who had how many. With real dice, the people's count is read back first. */
function holdings(table: TableView, showdown: Showdown, past = false): string[] {
  const { face } = calledBid(showdown);
  const wild = onesAreWild({ rules: table.rules, palificoRound: showdown.palificoRound });
  const entries = table.names
    .map((name, seat): [Name, number] => [
      name,
      countMatching(showdown.hands[seat] ?? [], face, wild),
    ])
    .filter(([, count]) => count > 0);
  const anySeen = entries.length > 0;
  const shares = tally(entries, (count) => countWords(table, showdown, count), past);
  if (table.realCups) {
    const botsPlayed = showdown.hands.some((hand) => hand.length > 0);
    const bots = anySeen ? `${capital(shares)}.` : 'The bots add none.';
    const people = `You counted ${countWords(table, showdown, reportedCount(table.rules, showdown))}.`;
    return botsPlayed ? [people, bots] : [people];
  }
  const wildsCounted = wild && face !== 1 && showdown.hands.flat().includes(1);
  return anySeen ? [`${capital(wildsCounted ? `with wilds, ${shares}` : shares)}.`] : [];
}

function verdict(table: TableView, showdown: Showdown): string {
  const { count, loser } = showdown;
  if (count === 0) return `${countWords(table, showdown, 0)} at all`;
  if (loser === null) return `exactly ${numberWord(count)}`;
  return `${count < calledBid(showdown).quantity ? 'only' : "that's"} ${numberWord(count)}`;
}

function consequence(table: TableView, showdown: Showdown, left: number): string {
  const name = table.names[showdown.loser ?? showdown.caller];
  const is = name === 'you' ? "you're" : `${nameWord(name)} is`;
  if (showdown.loser === null) return `${is} right, and now on ${diceWords(left)}`;
  return left === 0 ? `${is} out` : `${is} down to ${diceWords(left)}`;
}

function remark(table: TableView, seat: Seat | null, line?: Line): Speech {
  const character = seat === null ? undefined : table.names[seat];
  return line && isCharacter(character) ? [{ character, says: lineWords(character, line) }] : [];
}

function sting(table: TableView, { loser, caller }: Showdown): Speech {
  if (table.realCups) return [];
  return loser === 0 ? [{ sound: 'bad' }] : caller === 0 ? [{ sound: 'good' }] : [];
}

export function showdownTold(
  scene: Scene,
  table: TableView,
  showdown: Showdown,
  left: number,
  line?: Line,
): Speech {
  const { style } = scene.delivery;
  const real = table.realCups;
  return [
    ...(real || style === 'brief' ? [] : ['Cups up.']),
    ...(style === 'brief' && !real ? [] : holdings(table, showdown)),
    `${capital(verdict(table, showdown))}, so ${consequence(table, showdown, left)}.`,
    ...sting(table, showdown),
    ...remark(table, showdown.loser, line),
  ];
}

function wentOut(table: TableView, { loser, hands, round }: Showdown): boolean {
  if (loser === null) return false;
  const held = hands[loser]?.length;
  if (held) return held === 1;
  // A real cup's dice are not in the showdown, but only a later one can have changed their number.
  const lostAgain = table.showdowns.some((later) => later.round > round && later.loser === loser);
  return table.dice[loser] === 0 && !lostAgain;
}

/** A whole round in one sentence. */
export function roundInBrief(table: TableView, showdown: Showdown): string {
  const { loser, caller, call } = showdown;
  const [callerName, bidder] = [table.names[caller], table.names[calledBid(showdown).seat]];
  const loss = wentOut(table, showdown) ? 'went out' : 'lost a die';
  const subject = nameWord(callerName);
  if (loser === null)
    return `${subject} called spot on, and ${callerName === 'you' ? 'were' : 'was'} right.`;
  if (call === 'calza') return `${subject} called spot on, and ${loss}.`;
  if (loser === caller) return `${subject} doubted ${nameWord(bidder)}, and ${loss}.`;
  return `${subject} caught ${nameWord(bidder)}, ${bidder === 'you' ? 'and you' : 'who'} ${loss}.`;
}

export function roundInFull(table: TableView, showdown: Showdown): Speech {
  const bid = calledBid(showdown);
  const [bidder, caller] = [bid.seat, showdown.caller].map((seat) => nameWord(table.names[seat]));
  const result =
    showdown.loser === null
      ? 'the call was right'
      : `${nameWord(table.names[showdown.loser])} lost a die`;
  return [
    capital(
      `${bidder} bid ${bidWords(bid, table.rules.set)}, and ${caller} said ${CALL_WORDS[showdown.call]}.`,
    ),
    ...holdings(table, showdown, true),
    `${capital(verdict(table, showdown))}, so ${result}.`,
  ];
}

export function wholeHands(table: TableView, showdown: Showdown, only?: Name): Speech {
  const told = table.names.flatMap((name, seat) => {
    const hand = showdown.hands[seat] ?? [];
    const words = handWords({ hand, rules: table.rules, palificoRound: showdown.palificoRound });
    return words && (only ?? name) === name ? `${capital(nameWord(name))} had ${words}.` : [];
  });
  return told.length > 0 ? ['From the last round.', ...told] : ["I didn't see those dice."];
}

export function gameOver({ career }: Scene, table: TableView, line?: Line): Speech {
  const name = table.names[table.winner ?? 0];
  const cheer: Speech = isCharacter(name) ? [] : [{ sound: 'applause' }];
  const playedOn = (table.showdowns.at(-1)?.round ?? 0) < table.round && table.names.length > 2;
  const wins = does(name, 'win', 'wins');
  const run =
    table.scored && career.streak > 1 ? [`That's ${numberWord(career.streak)} in a row.`] : [];
  return [
    playedOn ? `The bots play on, and ${wins}.` : `${capital(wins)}!`,
    ...cheer,
    ...remark(table, table.winner, line),
    ...run,
  ];
}
