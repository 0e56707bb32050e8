import { atLeast, chancePerDie, held } from '../../lambda/bots/odds';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { lowestRaises } from '../../lambda/rules/bids';
import { countMatching, FACES, type Hand } from '../../lambda/rules/dice';
import { pick, type Random } from '../../lambda/rules/random';
import { diceInPlay, onesAreWild, standingBid } from '../../lambda/rules/round';
import type { Bid, Seat, View } from '../../lambda/rules/round';
import type { Player } from './player';

// This family is for judging only. Nothing is trained or tuned against it.

interface SleuthStyle {
  /** How surely others are taken to make the raise that their own dice make likeliest. */
  readonly faith: number;
  /** The share of their bids taken to mean nothing. */
  readonly noise: number;
  /** It raises unless a call is this much likelier to be right than the raise is to be true. */
  readonly patience: number;
  /** How much of a raise's safety it will give up to be less predictable. */
  readonly slack: number;
}

const GUESSES = 150;

/** How well a guess at a seat's hand explains the bids that it has made. */
function plausibility(style: SleuthStyle, view: View, seat: Seat): (hand: Hand) => number {
  const unseen = diceInPlay(view) - view.dice[seat]!;
  const choices = view.bids.flatMap((bid, turn) => {
    if (bid.seat !== seat) return [];
    const raises = lowestRaises({ ...view, bids: view.bids.slice(0, turn) });
    // Safe bids say little by their odds, so each face is weighed where its risk begins.
    const options = raises.map(({ quantity, face }) => {
      const chance = chancePerDie(view, face);
      return { quantity: Math.max(quantity, Math.round(diceInPlay(view) * chance)), face, chance };
    });
    return [{ options, made: options.findIndex(({ face }) => face === bid.face) }];
  });
  return (hand) =>
    choices.reduce((product, { options, made }) => {
      const appeals = options.map(({ quantity, face, chance }) => {
        const needed = quantity - countMatching(hand, face, onesAreWild(view));
        return Math.exp(style.faith * atLeast(needed, unseen, chance));
      });
      const share = appeals[made]! / appeals.reduce((sum, appeal) => sum + appeal);
      return product * ((1 - style.noise) * share + style.noise / options.length);
    }, 1);
}

/** Hands that a seat might hold, the plausible ones more often. */
function imagine(style: SleuthStyle, view: View, seat: Seat, random: Random): Hand[] {
  const weigh = plausibility(style, view, seat);
  let [hand, weight]: [Hand, number] = [[], 0];
  // A Metropolis walk: a fresh roll replaces the last in proportion to how well it fits.
  return Array.from({ length: GUESSES }, () => {
    const rolled = Array<null>(view.dice[seat]!)
      .fill(null)
      .map(() => pick(FACES, random));
    const fit = weigh(rolled);
    if (fit >= weight * random()) [hand, weight] = [rolled, fit];
    return hand;
  });
}

/** One of a family that imagines whole deals to fit the bids, and plays safe by those deals. */
export function anySleuth(draw: Random): Player {
  const style: SleuthStyle = {
    faith: pick([4, 7, 10], draw),
    noise: pick([0.15, 0.3], draw),
    patience: pick([-0.1, 0, 0.1], draw),
    slack: pick([0, 0.04, 0.08], draw),
  };
  return (view, _reads, random) => {
    const guesses = view.dice.flatMap((dice, seat) =>
      dice > 0 && seat !== view.seat ? [imagine(style, view, seat, random)] : [],
    );
    const deals = guesses[0]!.map((_, guess) =>
      ([] as Hand).concat(...guesses.map((hands) => hands[guess]!)),
    );
    const truthOf = ({ quantity, face }: Bid): number => {
      const [needed, wild] = [quantity - held(view, face), onesAreWild(view)];
      return deals.filter((dice) => countMatching(dice, face, wild) >= needed).length / GUESSES;
    };
    const raises = lowestRaises(view).map(({ quantity, face }) => {
      const usual = Math.floor(diceInPlay(view) * chancePerDie(view, face)) - 1;
      const bid = { quantity: Math.max(quantity, usual), face };
      return { bid, truth: truthOf(bid) };
    });
    const safest = Math.max(...raises.map(({ truth }) => truth));
    const standing = standingBid(view);
    if (standing && 1 - truthOf(standing) > safest + style.patience) return LIAR;
    const safe = raises.filter(({ truth }) => truth >= safest - style.slack);
    return bidMove(pick(safe, random).bid);
  };
}
