import { legalBids } from '../../lambda/rules/bids';
import { rollCups, viewOf, type Cups } from '../../lambda/rules/cups';
import type { Face, Hand } from '../../lambda/rules/dice';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import { pick, type Random } from '../../lambda/rules/random';
import { nextSeat, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES, RULE_SETS, type Rules } from '../../lambda/rules/rule-sets';
import type { Showdown } from '../../lambda/rules/showdown';
import type { Player } from '../../tools/arena/player';

/** Seat 0 to move, after bids such as `3x4` made in turn by the seats before it. */
export function position(
  hand: Hand,
  others: readonly number[],
  bids: readonly string[] = [],
  rules: Partial<Rules> = {},
): View {
  const dice = [hand.length, ...others];
  const placed = bids.map((bid, turn) => {
    const [quantity, face] = bid.split('x').map(Number) as [number, Face];
    return { seat: (bids.length * (dice.length - 1) + turn) % dice.length, quantity, face };
  });
  const round = { round: 1, palificoRound: false, dice, bids: placed };
  return { ...round, rules: { ...DEFAULT_RULES, ...rules }, seat: 0, hand };
}

/** Any table under any rules, with bids that may be wild: up to the top of the ladder. */
export function anyPosition(random: Random): { readonly view: View; readonly cups: Cups } {
  const rules = {
    set: pick(RULE_SETS, random),
    palifico: random() < 0.5,
    calza: random() < 0.5,
    dice: pick([1, 2, 3, 4, 5], random),
  };
  const dice = Array.from({ length: pick([2, 2, 3, 4, 5, 6], random) }, (_, seat) =>
    seat > 1 && random() < 0.2 ? 0 : 1 + Math.floor(random() * rules.dice),
  );
  const palificoRound = rules.set === 'dudo' && rules.palifico && random() < 0.5;
  let game = {
    ...newGame(rules, dice.length, nextSeat({ dice }, pick([0, 1], random))),
    dice,
    palificoRound,
  };
  for (let left = pick([0, 1, 1, 2, 3, 5, 9], random); left > 0; left--) {
    const bids = legalBids(game).slice(0, random() < 0.15 ? undefined : 8);
    if (bids.length > 0) game = { ...placeBid(game, pick(bids, random)), dice };
  }
  const cups = rollCups(dice, random);
  return { view: viewOf(game, cups, game.turn), cups };
}

/** The showdowns of one game, played to its end with no reads. */
export function playGame(rules: Rules, players: readonly Player[], random: Random): Showdown[] {
  const showdowns: Showdown[] = [];
  let game = newGame(rules, players.length, 0);
  let cups = rollCups(game.dice, random);
  while (winnerOf(game) === null) {
    const move = players[game.turn]!(viewOf(game, cups, game.turn), [], random);
    if (move.move === 'bid') {
      game = placeBid(game, move);
      continue;
    }
    const lifted = liftCups(game, move.move, cups);
    showdowns.push(lifted.showdown);
    game = lifted.game;
    cups = rollCups(game.dice, random);
  }
  return showdowns;
}
