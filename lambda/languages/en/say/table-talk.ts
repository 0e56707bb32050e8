import type { Level } from '../../../bots/levels';
import type { TableView } from '../../../dialogue/scene';
import type { Line } from '../../../dialogue/vocabulary';
import { isCharacter, type Name } from '../../../match/names';
import {
  diceInPlay,
  seatsInPlay,
  standingBid,
  type Bid,
  type Call,
  type Seat,
} from '../../../rules/round';
import { MAX_DICE, type Rules, type RuleSet } from '../../../rules/rule-sets';
import { lineWords } from './cast';
import type { Part, Speech } from './speech';
import {
  bidWords,
  CALL_WORDS,
  capital,
  diceWords,
  handWords,
  list,
  nameWord,
  tally,
} from './words';

const RULE_SET_WORDS: Record<RuleSet, string> = {
  classic: 'classic rules, nothing wild',
  wild: 'wild ones',
  dudo: 'Dudo, with wild aces',
};

export function rulesWords(rules: Rules, level: Level | null): string {
  const house = [
    ...(rules.palifico && rules.set === 'dudo' ? ['palifico'] : []),
    ...(rules.calza ? ['spot on'] : []),
  ];
  return [
    RULE_SET_WORDS[rules.set],
    ...(house.length > 0 ? [`plus ${list(house)}`] : []),
    ...(rules.dice === MAX_DICE ? [] : [`${diceWords(rules.dice)} each`]),
    ...(level ? [`on ${level}`] : []),
  ].join(', ');
}

export function seatsWords(names: readonly Name[]): string {
  return names[0] === 'you'
    ? `You're up against ${list(names.slice(1).map(nameWord))}.`
    : `In order of play: ${list(names.map(nameWord))}.`;
}

export function seating(table: TableView, withLevel: boolean): Speech {
  const hasBots = table.names.some(isCharacter);
  const level = hasBots && (withLevel || table.level !== 'normal') ? table.level : null;
  const cups = table.realCups ? ['Everyone goes by a cup colour.'] : [];
  return [...cups, seatsWords(table.names), `${capital(rulesWords(table.rules, level))}.`];
}

function totalWords(table: TableView): string {
  return `${capital(diceWords(diceInPlay(table)))}.`;
}

export function diceBySeat(table: TableView): string {
  const entries = table.names.map((name, seat) => [name, table.dice[seat] ?? 0] as const);
  const inPlay = entries.filter(([, dice]) => dice > 0);
  const even = new Set(inPlay.map(([, dice]) => dice)).size === 1;
  if (even && inPlay.length === entries.length) {
    return `Everyone has ${diceWords(table.dice[0] ?? 0)}.`;
  }
  return `${capital(tally(inPlay, diceWords))}.`;
}

export function palificoWords(table: TableView): string[] {
  return table.palificoRound ? ['Palifico: nothing is wild, and the face is fixed.'] : [];
}

export function hand(table: TableView, aloud: boolean): Part {
  const words = `You have ${handWords(table)}.`;
  return aloud ? words : { aside: words };
}

export function deal(table: TableView, aloud = false): Speech {
  const opening = [{ sound: 'dice' } as const, totalWords(table), ...palificoWords(table)];
  return table.realCups ? ['Everyone roll.', ...opening] : [...opening, hand(table, aloud)];
}

export function standing(table: TableView, detail: 'total' | 'seats' | 'everything'): Speech {
  const hasBots = seatsInPlay(table).some((seat) => isCharacter(table.names[seat]));
  const rules = `${capital(rulesWords(table.rules, hasBots ? table.level : null))}.`;
  const real = table.realCups ? ['This is the real-dice game.'] : [];
  const everything = detail === 'everything' ? [...real, seatsWords(table.names), rules] : [];
  const total =
    detail === 'total'
      ? [totalWords(table)]
      : [diceBySeat(table), `That's ${diceWords(diceInPlay(table))}.`];
  return [...everything, ...total, ...palificoWords(table)];
}

/** A bot is named by the host and speaks for itself; a person's move is read back. */
function moveBy(table: TableView, seat: Seat, words: string, line?: Line, opens = false): Speech {
  const name = table.names[seat];
  if (name === 'you') return [capital(words)];
  if (!isCharacter(name)) return [`${nameWord(name)} says ${words}`];
  const lead = line ? `${lineWords(name, line)} ` : '';
  const says = lead + (/^$|[.!?] $/.test(lead) ? capital(words) : words);
  return [`${nameWord(name)}${opens ? ' opens' : ''}.`, { character: name, says }];
}

export function bid(table: TableView, seat: Seat, made: Bid, opens: boolean, line?: Line): Speech {
  return moveBy(table, seat, `${bidWords(made, table.rules.set)}.`, line, opens);
}

export function call(table: TableView, seat: Seat, made: Call, line?: Line): Speech {
  return moveBy(table, seat, `${CALL_WORDS[made]}!`, line);
}

export function standingBidWords(table: TableView): string | null {
  const last = standingBid(table);
  return (
    last && `${capital(nameWord(table.names[last.seat]))} bid ${bidWords(last, table.rules.set)}.`
  );
}
