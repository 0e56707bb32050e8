import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import { LEVELS, type Level } from '../../lambda/bots/levels';
import { menuOf, moveAt } from '../../lambda/bots/hard/menu';
import { chanceExact, chanceTrue, held, unseenDice } from '../../lambda/bots/odds';
import { sensibleMoves } from '../../lambda/bots/sensible';
import { legalBids, refuseBid } from '../../lambda/rules/bids';
import { pick, stream } from '../../lambda/rules/random';
import { standingBid, type Move, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES, RULE_SETS } from '../../lambda/rules/rule-sets';
import { refuseCall } from '../../lambda/rules/showdown';
import { firstSeatWins } from '../../tools/arena/match';
import { castMember } from '../../tools/arena/player';
import { anyPosition, position } from './positions';

function faultOf(view: View, move: Move): string | null {
  if (move.move === 'bid' ? refuseBid(view, move) : refuseCall(view, move.move)) return 'illegal';
  const standing = standingBid(view);
  if (standing && chanceTrue(view, standing) === 0) {
    return move.move === 'liar' ? null : 'let an impossible bid stand';
  }
  const isProven = standing !== null && held(view, standing.face) >= standing.quantity;
  if (move.move === 'bid') {
    // The solved opener of two wild dice against one may bluff its way out of a corner.
    const isSolvedBluff =
      view.rules.set === 'wild' && view.hand.length === 2 && unseenDice(view) === 1;
    const isCornered =
      (isProven || isSolvedBluff) && legalBids(view).every((bid) => chanceTrue(view, bid) === 0);
    return chanceTrue(view, move) === 0 && !isCornered ? 'bid the impossible' : null;
  }
  if (move.move === 'calza') return chanceExact(view, standing!) === 0 ? 'hopeless calza' : null;
  return isProven && legalBids(view).length > 0 ? 'called a proven bid' : null;
}

function movesOf(level: Level, character: Character, view: View, count: number): Move[] {
  const random = stream('moves');
  return Array.from({ length: count }, () => decide({ level, character }, view, [], random));
}

describe.each(LEVELS)('a bot on %s', (level) => {
  test('makes only legal, sane moves, whatever the table and the reads', () => {
    const random = stream('anywhere', level);
    const kinds = new Set<string>();
    const faults = Array.from({ length: 1200 }, () => {
      const { view } = anyPosition(random);
      const reads = view.dice.map(() =>
        Array.from({ length: pick([0, 3, 10], random) }, () => 100 * (random() - 0.5)),
      );
      const move = decide({ level, character: pick(CHARACTERS, random) }, view, reads, random);
      kinds.add(move.move);
      return { fault: faultOf(view, move), view, move };
    }).filter(({ fault }) => fault !== null);
    expect(faults).toEqual([]);
    expect([...kinds].sort()).toEqual(['bid', 'calza', 'liar']);
  });

  test('calls a wild overbid and lets a safe bid pass', () => {
    const kindsAfter = (bid: string): string[] =>
      movesOf(level, 'fox', position([1, 2, 3, 4, 6], [5, 5, 5], [bid]), 20).map(
        ({ move }) => move,
      );
    expect(new Set(kindsAfter('11x5'))).toEqual(new Set(['liar']));
    expect(new Set(kindsAfter('1x5'))).toEqual(new Set(['bid']));
  });

  test('makes no calza that is a long shot', () => {
    const view = position([2, 3], [5, 5, 5], ['8x5'], { calza: true });
    expect(movesOf(level, 'crow', view, 30)).not.toContainEqual({ move: 'calza' });
  });
});

test('the network is offered sensible moves only, and always one if any has hope', () => {
  const random = stream('menus');
  for (let count = 0; count < 400; count++) {
    const { view } = anyPosition(random);
    const menu = menuOf(view);
    const sensible = sensibleMoves(view).map((move) => JSON.stringify(move));
    const offered = menu.open.map((slot) => JSON.stringify(moveAt(menu, slot)));
    expect(offered.filter((move) => !sensible.includes(move))).toEqual([]);
    expect(offered.length).toBeGreaterThanOrEqual(sensible.length > 1 ? 2 : 0);
  }
});

describe.each(['easy', 'normal'] as const)('style on %s', (level) => {
  const share = (character: Character, view: View, holds: (move: Move) => boolean): number =>
    movesOf(level, character, view, 200).filter(holds).length / 200;
  const opening = position([2, 2, 4, 4, 6], [5, 5, 5]);

  test('a bluffer bids faces it lacks more than a counter does', () => {
    const isBluff = (move: Move): boolean => move.move === 'bid' && held(opening, move.face) === 0;
    expect(share('fox', opening, isBluff)).toBeGreaterThan(share('owl', opening, isBluff) + 0.15);
  });

  test('a reckless bot opens high twice as often as a timid one', () => {
    const isHigh = (move: Move): boolean => move.move === 'bid' && move.quantity > 2;
    expect(share('crow', opening, isHigh)).toBeGreaterThan(2 * share('rabbit', opening, isHigh));
  });
});

test('hard plays alike for every character', () => {
  const view = position([1, 2, 4, 4, 6], [5, 5], ['2x3', '3x3']);
  expect(movesOf('hard', 'fox', view, 20)).toEqual(movesOf('hard', 'rabbit', view, 20));
});

describe.each(RULE_SETS)('two seats under %s rules', (set) => {
  const rules = { ...DEFAULT_RULES, set };

  test.each([
    ['normal', 'easy', 300],
    ['hard', 'normal', 60],
  ] as const)('%s beats %s in 60%% of games', (level, below, games) => {
    const random = stream('levels', set);
    const wins = Array.from({ length: games }, () =>
      firstSeatWins(rules, [castMember(level, random), castMember(below, random)], random),
    );
    expect(wins.filter(Boolean).length / games).toBeGreaterThanOrEqual(0.6);
  });
});
