import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Strength } from '../../lambda/bots/levels';
import { isBluff, showsTell } from '../../lambda/bots/tells';
import { DEFAULT_RULES, type RuleSet } from '../../lambda/rules/rule-sets';
import { sit, strangers, type Sitting } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { benchStream, company, shareWon, THRESHOLD_PLAYER } from './sitting';

/** A player's games against some of these characters, drawn afresh for each. */
export function sittings(
  player: Player,
  level: Strength,
  seats: number,
  games: number,
  from: readonly Character[] = CHARACTERS,
): Sitting[] {
  const random = benchStream('seats', seats, level, ...from);
  return Array.from({ length: games }, () => {
    const bots = company(seats - 1, random, from).map((character) => botAt(level, character));
    return sit(DEFAULT_RULES, [player, ...bots], random);
  });
}

/** How often Owl, whom `liars-dice bot` plays, beats Owl on another level. */
export function duelRate(level: Strength, other: Strength, set: RuleSet, games: number): number {
  const random = benchStream('duel', level, other, set);
  const players = [botAt(level, 'owl'), botAt(other, 'owl')];
  const reads = level === 'hard' ? strangers(2) : [];
  const rules = { ...DEFAULT_RULES, set };
  return shareWon(Array.from({ length: games }, () => sit(rules, players, random, reads)));
}

/** The bids in a game at four seats that could bring a tell, and the share that are bluffs. */
export function tellsOffered(
  level: Strength,
  games: number,
): { readonly perGame: number; readonly bluffs: number } {
  const random = benchStream('tells', level);
  let [tells, bluffs] = [0, 0];
  const overheard =
    (character: Character): Player =>
    (view, reads) => {
      const move = decide({ level, character }, view, reads, random);
      if (move.move === 'bid' && showsTell({ level, character }, view, move, random)) {
        tells++;
        bluffs += Number(isBluff(view, move));
      }
      return move;
    };
  for (let game = 0; game < games; game++) {
    sit(DEFAULT_RULES, [THRESHOLD_PLAYER, ...company(3, random).map(overheard)], random);
  }
  return { perGame: tells / games, bluffs: bluffs / tells };
}
