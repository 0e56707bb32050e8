import { countMatching } from '../../rules/dice';
import { onesAreWild, type Bid } from '../../rules/round';
import type { Rules } from '../../rules/rule-sets';
import { calledBid, type Showdown } from '../../rules/showdown';

/** Optional things to do on the way to a win. */
export const FEATS = [
  'catchTwo',
  'exactBid',
  'bluffThrough',
  'savedByOnes',
  'unscathed',
  'aceBid',
  'knockout',
  'winPalifico',
  'spotOn',
  'lastDie',
] as const;
export type Feat = (typeof FEATS)[number];

const PLAYER = 0;

function caughtLiar({ call, caller, loser }: Showdown): boolean {
  return call === 'liar' && caller === PLAYER && loser !== PLAYER;
}

/** The player's bid was doubted, and was true. */
function stoodUp(showdown: Showdown): boolean {
  const { call, loser } = showdown;
  return call === 'liar' && calledBid(showdown).seat === PLAYER && loser !== PLAYER;
}

function bluffedThrough(rules: Rules, { palificoRound, bids, hands, loser }: Showdown): boolean {
  const wild = onesAreWild({ rules, palificoRound });
  const isBluff = ({ face }: Bid): boolean => countMatching(hands[PLAYER] ?? [], face, wild) === 0;
  return loser !== PLAYER && bids.slice(0, -1).some((bid) => bid.seat === PLAYER && isBluff(bid));
}

function neededOnes(showdown: Showdown): boolean {
  const { quantity, face } = calledBid(showdown);
  return countMatching(showdown.hands.flat(), face, false) < quantity;
}

/** Whether the player, at seat 0, did a feat in a game that they won. */
export function achieved(feat: Feat, rules: Rules, showdowns: readonly Showdown[]): boolean {
  switch (feat) {
    // Call liar rightly twice.
    case 'catchTwo':
      return showdowns.filter(caughtLiar).length >= 2;
    // Be doubted on a bid that the count meets exactly.
    case 'exactBid':
      return showdowns.some((round) => stoodUp(round) && round.count === calledBid(round).quantity);
    // Bid a face you have none of, see it raised, and lose no die that round.
    case 'bluffThrough':
      return showdowns.some((round) => bluffedThrough(rules, round));
    // Be doubted on a bid that is true only thanks to wild ones.
    case 'savedByOnes':
      return showdowns.some((round) => stoodUp(round) && neededOnes(round));
    // Lose no die.
    case 'unscathed':
      return showdowns.every(({ loser }) => loser !== PLAYER);
    // Bid aces, and lose no die that round.
    case 'aceBid':
      return showdowns.some(
        ({ bids, loser }) =>
          loser !== PLAYER && bids.some(({ seat, face }) => seat === PLAYER && face === 1),
      );
    // Take someone's last die by calling liar.
    case 'knockout':
      return showdowns.some(
        (round) => caughtLiar(round) && round.hands[calledBid(round).seat]?.length === 1,
      );
    // Win the showdown of a palifico round, as its bidder or its caller.
    case 'winPalifico':
      return showdowns.some(
        (round) => round.palificoRound && (stoodUp(round) || caughtLiar(round)),
      );
    // Call spot on rightly.
    case 'spotOn':
      return showdowns.some(({ caller, loser }) => caller === PLAYER && loser === null);
    // Win the last round with one die.
    case 'lastDie':
      return showdowns.at(-1)?.hands[PLAYER]?.length === 1;
  }
}
