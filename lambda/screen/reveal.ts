import type { TableView } from '../dialogue/scene';
import { matches, type Face } from '../rules/dice';
import { onesAreWild, type Bid } from '../rules/round';
import { calledBid, reportedCount, type Showdown } from '../rules/showdown';
import { CALL_WORDS, capital, does, nameWord } from '../languages/en/say/words';

interface LiftedCup {
  readonly name: string;
  readonly dice: readonly { readonly face: Face; readonly counts: boolean }[];
  /** In place of dice that the skill never saw. */
  readonly note?: string;
}

/** A showdown as it is drawn. */
export interface Reveal {
  readonly bidder: string;
  readonly bid: Bid;
  readonly call: string;
  readonly cups: readonly LiftedCup[];
  readonly verdict: string;
}

function liftedCups(table: TableView, showdown: Showdown): LiftedCup[] {
  const { hands, palificoRound } = showdown;
  const { face } = calledBid(showdown);
  const wild = onesAreWild({ rules: table.rules, palificoRound });
  const seen = hands
    .map((hand, seat) => ({
      name: capital(nameWord(table.names[seat])),
      dice: hand.map((die) => ({ face: die, counts: matches(die, face, wild) })),
    }))
    .filter(({ dice }) => dice.length > 0);
  if (!table.realCups) return seen;
  const reported = reportedCount(table.rules, showdown);
  return [{ name: 'People', dice: [], note: `counted ${reported}` }, ...seen];
}

function verdict({ names }: TableView, showdown: Showdown): string {
  const { count, loser, caller } = showdown;
  if (loser === null) return `Exactly ${count}: ${does(names[caller], 'are', 'is')} right`;
  const short = count < calledBid(showdown).quantity;
  const found = count === 0 ? 'None' : `${short ? 'Only' : "That's"} ${count}`;
  return `${found}: ${does(names[loser], 'lose', 'loses')} a die`;
}

/** Of several showdowns in one reply, the one that the host tells in full or that ended the game. */
export function revealAt(table: TableView): Reveal | null {
  const showdown = table.showdowns.at(table.realCups || table.winner !== null ? -1 : 0);
  if (!showdown) return null;
  const { seat, quantity, face } = calledBid(showdown);
  const [bidder, caller] = [seat, showdown.caller].map((who) =>
    capital(nameWord(table.names[who])),
  );
  return {
    bidder: `${bidder} bid`,
    bid: { quantity, face },
    call: `${caller} said ${CALL_WORDS[showdown.call]}`,
    cups: liftedCups(table, showdown),
    verdict: verdict(table, showdown),
  };
}
