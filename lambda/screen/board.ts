import type { Scene, TableView } from '../dialogue/scene';
import { CALL_WORDS, capital, does, facesWord, nameWord } from '../languages/en/say/words';
import type { Name } from '../match/names';
import type { Hand } from '../rules/dice';
import { diceInPlay, onesAreWild, standingBid, type Bid, type Seat } from '../rules/round';
import { buttonsAt, type Button } from './buttons';
import { CUP_COLOURS } from './palette';
import { revealAt, type Reveal } from './reveal';

interface Cup {
  readonly name: string;
  readonly colour: string;
  readonly dice: number;
  readonly bid: Bid | null;
  /** The seat to watch: the bidder, the winner, or with real dice whoever has the turn. */
  readonly lit: boolean;
}

/** The middle of the table, and what lies in front of the player. */
interface Focus {
  /** Who made the standing bid or, with no bid, the news. */
  readonly headline: string;
  readonly bid: Bid | null;
  readonly hand: Hand;
  /** Shown where there is no hand. */
  readonly prompt: string;
}

/** All that the screen shows: the data source of the APL document. */
export interface Board extends Focus {
  readonly tableNumber: number;
  readonly caption: string;
  readonly cups: readonly Cup[];
  readonly reveal: Reveal | null;
  readonly buttons: readonly Button[];
}

function bidOnly(bid: Bid | null | undefined): Bid | null {
  return bid ? { quantity: bid.quantity, face: bid.face } : null;
}

function cupOf(name: Name, dice: number, bid: Bid | null = null, lit = false): Cup {
  return { name: nameWord(name), colour: CUP_COLOURS[name], dice, bid, lit };
}

function litSeat(table: TableView): Seat | null | undefined {
  if (table.winner !== null) return table.winner;
  return table.realCups ? (table.call?.caller ?? table.turn) : standingBid(table)?.seat;
}

function cups(table: TableView): Cup[] {
  return table.names.flatMap((name, seat) => {
    if (name === 'you') return [];
    const bid = bidOnly(table.bids.findLast((made) => made.seat === seat));
    return cupOf(name, table.dice[seat] ?? 0, bid, seat === litSeat(table));
  });
}

function caption(table: TableView): string {
  if (table.winner !== null) return 'Game over';
  const ones = table.rules.set === 'dudo' ? 'Aces' : 'Ones';
  const wilds = onesAreWild(table) ? `${ones} wild` : 'Nothing wild';
  const round = table.mode !== 'lesson' ? `Round ${table.round}` : 'Lesson';
  return `${round} · ${diceInPlay(table)} dice · ${table.palificoRound ? 'Palifico' : wilds}`;
}

function promptFor(table: TableView, bid: Bid | null): string {
  const { names, call, turn, rules } = table;
  if (!call || !bid) return turn === null || !bid ? '' : `${nameWord(names[turn])} to move`;
  const wilds = onesAreWild(table) && bid.face !== 1 ? ` and ${facesWord(1, rules.set)}` : '';
  const called = `${nameWord(names[call.caller])} says ${CALL_WORDS[call.call]}!`;
  return `${called}<br>How many ${facesWord(bid.face, rules.set)}${wilds}?`;
}

function focus({ career }: Scene, table: TableView): Focus {
  const { names, winner, turn, scored, realCups } = table;
  const standing = standingBid(table);
  const news = (headline: string, prompt: string): Focus => ({
    headline,
    prompt,
    bid: null,
    hand: [],
  });
  if (winner !== null) {
    const record = scored ? `You have won ${career.won} of ${career.played}` : '';
    return news(`${capital(does(names[winner], 'win', 'wins'))}!`, record);
  }
  if (turn === null && !table.call) return news('Lesson over', 'Ready for a real game?');
  const headline = standing
    ? does(names[standing.seat], 'bid', 'bids')
    : does(names[turn ?? 0], 'open', 'opens');
  return {
    headline: capital(headline),
    bid: bidOnly(standing),
    hand: table.hand,
    prompt: realCups ? promptFor(table, standing) : '',
  };
}

export function boardOf(scene: Scene): Board {
  const { table, tableNumber, settings } = scene;
  const buttons = buttonsAt(table);
  if (table) {
    const around = { caption: caption(table), cups: cups(table), reveal: revealAt(table) };
    return { tableNumber, ...around, ...focus(scene, table), buttons };
  }
  return {
    tableNumber,
    caption: 'Bid, bluff, or call it',
    cups: settings.opponents.map((name) => cupOf(name, settings.rules.dice)),
    reveal: null,
    headline: "Liar's Dice",
    bid: null,
    hand: [],
    prompt: '',
    buttons,
  };
}
