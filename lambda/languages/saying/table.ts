import type { TableAct } from '../../dialogue/acts';
import { lineWords } from '../../dialogue/banter/script';
import { isCharacter } from '../../match/names';
import { diceInPlay, seatsInPlay, standingBid } from '../../rules/round';
import { bidWords, nameAt, when, type AtTable, type Place } from './narrator';
import type { Part, Speech } from './speech';

function rules({ say, table }: AtTable): string {
  const hasBots = table.names.some(isCharacter);
  return `${say.rules(table.rules, hasBots ? table.level : null)}.`;
}

export function seating(at: AtTable, withRules: boolean, withColours = false): Speech {
  const { say, table } = at;
  return [
    ...when(withColours, say.table.cupColours),
    say.table.seats(table.names),
    ...when(withRules, rules(at)),
  ];
}

export function diceBySeat(at: AtTable): string {
  const { say, table } = at;
  const [first = 0] = table.dice;
  if (table.dice.every((dice) => dice === first)) return say.table.everyoneHas(first);
  return say.table.diceBySeat(
    seatsInPlay(table).map((seat) => [nameAt(at, seat), table.dice[seat] ?? 0]),
  );
}

export function hand({ say, table }: AtTable, aloud: boolean): Part {
  const words = say.table.hand(say.hand(table));
  return aloud ? words : { aside: words };
}

function total({ say, table }: AtTable): Speech {
  return [
    say.table.diceInPlay(diceInPlay(table)),
    ...when(table.palificoRound, say.table.palifico),
  ];
}

export function deal(at: AtTable, aloud = false): Speech {
  const opening = [{ sound: 'dice' } as const, ...total(at)];
  return at.table.realCups
    ? [at.say.table.everyoneRoll, ...opening]
    : [...opening, hand(at, aloud)];
}

export function standing(at: AtTable, detail: 'total' | 'seats' | 'everything'): Speech {
  const { say, table } = at;
  const stillIn = seatsInPlay(table).map((seat) => nameAt(at, seat));
  return [
    ...when(detail === 'everything', say.table.seats(stillIn), rules(at)),
    ...total(at),
    ...when(detail !== 'total', diceBySeat(at)),
  ];
}

/** A bot is introduced by the host and speaks for itself; a person's move is read back. */
export function move(
  at: AtTable,
  act: Extract<TableAct, { act: 'bid' | 'call' }>,
  { acts, index }: Place,
): Speech {
  const [before, after] = [acts[index - 1], acts[index + 1]];
  const { say, cast, scene } = at;
  const name = nameAt(at, act.seat);
  const isCall = act.act === 'call';
  const words = say.table.move(isCall ? say.calls[act.call] : bidWords(at, act.bid), isCall);
  if (!isCharacter(name)) {
    if (name !== 'you') return [say.table.personSays(name, words)];
    // The showdown names the player's own call well enough, unless it is told in short.
    return when(!isCall || act.call === 'calza' || scene.delivery.style === 'brief', words);
  }
  const lead = act.line && lineWords(cast[name], act.line);
  const voice = { character: name, says: lead ? `${lead} ${words}` : words };
  // In brief only the standing bid's maker is named, and the voices tell the rest apart.
  const brief = scene.delivery.style === 'brief' && !at.table.realCups;
  if (brief && (isCall || after?.act === 'bid' || after?.act === 'call')) return [voice];
  const opens = before?.act === 'deal' || before?.act === 'tip';
  const followsBot = !brief && before?.act === 'bid' && isCharacter(nameAt(at, before.seat));
  return [say.table.handOver[opens ? 'opens' : followsBot ? 'then' : 'says'](name), voice];
}

export function standingBidWords(at: AtTable): string | null {
  const bid = standingBid(at.table);
  return bid && at.say.table.bidWas(nameAt(at, bid.seat), bidWords(at, bid));
}
