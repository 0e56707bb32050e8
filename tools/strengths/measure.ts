// Rates the bots by how a panel of players fares against them, and writes the figures for the skill.
import { writeFileSync } from 'node:fs';
import type { Strength } from '../../lambda/bots/levels';
import { RUNGS, sizeOf, type Setting } from '../../lambda/bots/strengths';
import { stream } from '../../lambda/rules/random';
import { MAX_DICE, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { botAt } from '../arena/player';
import { startProgress } from '../arena/progress';
import { BLIND_PLAYER, HARD_PLAYER, PLAIN_PLAYER } from '../trials/sitting';
import { fit, lineThrough, type Trial } from './fit';
import { playFor } from './placing';

const FILE = 'lambda/bots/strengths.json';
const PANEL = {
  blind: BLIND_PLAYER,
  plain: PLAIN_PLAYER,
  sharp: botAt(1, 'owl'),
  hard: HARD_PLAYER,
};
/** Games for each member of the panel. Each bot at the table gives one result. */
const GAMES = { duel: 140, crowd: 80, throng: 40, withFewerDice: 10 };
const SEATS = { duel: 2, crowd: 3, throng: 6 };

function nameOf(set: RuleSet, size: string, level: Strength): string {
  return `${set} ${size} ${level}`;
}

function total<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

function trialsAt(setting: Setting, level: Strength): Trial[] {
  const { set, dice } = setting.rules;
  const bots = nameOf(set, sizeOf(setting), level);
  const games = dice === MAX_DICE ? GAMES[sizeOf(setting)] : GAMES.withFewerDice;
  return Object.entries(PANEL).map(([player, plays]) => {
    const random = stream('strengths', bots, dice, player);
    const placings = Array.from({ length: games }, () => playFor(plays, setting, level, random));
    return {
      ...{ player, bots, dice, size: sizeOf(setting), met: games * (setting.seats - 1) },
      outlasted: total(placings, ({ outlasted }) => outlasted),
      moves: total(placings, ({ chosen }) => chosen),
      cost: total(placings, ({ chosen, meanCost }) => chosen * meanCost),
    };
  });
}

const tables = RULE_SETS.flatMap((set) =>
  Object.values(SEATS).flatMap((seats) =>
    Array.from({ length: MAX_DICE }, (_, less) => ({ rules: { set, dice: less + 1 }, seats })),
  ),
);
const progress = startProgress('Tables', tables.length);
const trials = tables.flatMap((setting) => {
  progress.increment();
  return [...RUNGS, 'hard' as const].flatMap((level) => trialsAt(setting, level));
});
progress.stop();
const { ratings, skillShown } = fit(trials, 'plain');

/** Sorting evens out two neighbours that luck has put in the wrong order. */
function ladder(set: RuleSet, size: string): object {
  const rated = (level: Strength): number => ratings.get(nameOf(set, size, level))!;
  return { dial: RUNGS.map(rated).sort((one, other) => one - other), hard: rated('hard') };
}

/** How the panel's ratings fall as the average cost of their moves rises. */
function moves(size: string): object {
  const { atZero, slope } = lineThrough(
    Object.keys(PANEL).map((player) => {
      const own = trials.filter((trial) => trial.player === player && trial.size === size);
      const meanCost = total(own, ({ cost }) => cost) / total(own, ({ moves }) => moves);
      return [meanCost, ratings.get(player)!];
    }),
  );
  return { flawless: Math.round(atZero), perCost: Math.round(slope) };
}

function bySize(measure: (size: string) => object): object {
  return Object.fromEntries(Object.keys(SEATS).map((size) => [size, measure(size)]));
}

const measured = {
  moves: bySize(moves),
  skillShown: skillShown.map((share) => Number(share.toFixed(2))),
  ladders: Object.fromEntries(RULE_SETS.map((set) => [set, bySize((size) => ladder(set, size))])),
};
writeFileSync(FILE, `${JSON.stringify(measured, null, 2)}\n`);
console.table(Object.fromEntries(Object.keys(PANEL).map((name) => [name, ratings.get(name)])));
