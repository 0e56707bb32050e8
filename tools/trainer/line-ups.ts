import { pick, type Random } from '../../lambda/rules/random';
import { DEFAULT_RULES, MAX_DICE, RULE_SETS } from '../../lambda/rules/rule-sets';
import type { Rules, RuleSet } from '../../lambda/rules/rule-sets';
import { bayesianReader } from '../arena/bayesian-reader';
import type { Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';
import type { Model } from './model';

/** A slant on the network's play, so that it meets opponents of its own strength with habits. */
export interface Quirks {
  /** Multiplies the scores: high plays the top move, low plays erratically. */
  readonly sharpness: number;
  /** Added to a bid's score for each die held of its face. */
  readonly candour: number;
  /** Added to the score of calling liar. */
  readonly suspicion: number;
}

export const KINDS = ['learner', 'threshold', 'reader', 'frozen'] as const;

export type Entrant =
  | { readonly kind: 'learner'; readonly quirks: Quirks }
  | { readonly kind: 'frozen'; readonly model: Model }
  | { readonly kind: 'threshold' | 'reader'; readonly play: Player };

export interface LineUp {
  readonly rules: Rules;
  readonly entrants: readonly Entrant[];
}

const NO_QUIRKS: Quirks = { sharpness: 1, candour: 0, suspicion: 0 };
const LEARNER: Entrant = { kind: 'learner', quirks: NO_QUIRKS };

function between(least: number, most: number, random: Random): number {
  return least + (most - least) * random();
}

function quirkyLearner(random: Random): Entrant {
  const quirks = {
    sharpness: pick([0.3, 0.5, 1, 10, 10], random),
    candour: pick([-0.7, 0, 0, 0, 1, 2], random),
    suspicion: between(-2, 2, random),
  };
  return { kind: 'learner', quirks };
}

function anyThreshold(random: Random): Entrant {
  const threshold = pick([0.25, 0.4, 0.4, between(0.15, 0.6, random)], random);
  const style = { whim: pick([0, 0.1, 0.1, 0.1, 0.25], random), opensBlind: random() < 0.25 };
  return { kind: 'threshold', play: thresholdBot(threshold, style) };
}

function anyReader(random: Random, rewards = [1, 1, 0.5, 0]): Entrant {
  const play = bayesianReader({
    threshold: between(0.3, 0.5, random),
    softness: between(0.03, 0.15, random),
    favour: between(1.4, 3.5, random),
    comparesFaces: random() < 0.6,
    doubt: between(0, 0.4, random),
    reward: pick(rewards, random),
    foresight: pick([0, 0, 0.2, 0.5], random),
  });
  return { kind: 'reader', play };
}

/** At a large table another seat's loss is worth little, so these readers play safer. */
function crowdReader(random: Random): Entrant {
  return anyReader(random, [0, 0, 0, 0.3, 0.5]);
}

export interface Fixture {
  /** Its share of the tables. */
  readonly share: number;
  readonly rules: (random: Random) => Rules;
  readonly opponents: (random: Random) => Entrant[];
  /** No seat is ever read, which is how the network sees a move that it judges. */
  readonly amongStrangers?: true;
}

function anyRules(...sets: readonly RuleSet[]): Fixture['rules'] {
  return (random) => ({
    set: pick(sets, random),
    palifico: random() < 0.4,
    calza: random() < 0.3,
    dice: random() < 0.93 ? MAX_DICE : pick([2, 3, 4], random),
  });
}

function plainRules(random: Random): Rules {
  return { ...DEFAULT_RULES, set: pick(RULE_SETS, random) };
}

const EVENLY = anyRules(...RULE_SETS);
const MOSTLY_DUDO = anyRules(...RULE_SETS, 'dudo');
const SELDOM_WILD = anyRules(...RULE_SETS, 'classic', 'dudo');

export const DUEL_FIXTURES: readonly Fixture[] = [
  { share: 0.25, rules: EVENLY, opponents: () => [LEARNER] },
  { share: 0.2, rules: EVENLY, opponents: () => [LEARNER], amongStrangers: true },
  { share: 0.2, rules: EVENLY, opponents: (random) => [quirkyLearner(random)] },
  { share: 0.2, rules: SELDOM_WILD, opponents: (random) => [anyThreshold(random)] },
  { share: 0.15, rules: SELDOM_WILD, opponents: (random) => [anyReader(random)] },
];

type Draw = (random: Random) => Entrant;

function several(draw: Draw, counts = [2, 2, 3, 3, 3, 3, 3, 4, 5]): Fixture['opponents'] {
  return (random) => Array.from({ length: pick(counts, random) }, () => draw(random));
}

function mostlyAlike(draw: Draw): Fixture['opponents'] {
  return (random) => {
    const one = draw(random);
    return several(random() < 0.7 ? () => one : draw)(random);
  };
}

/** `exploiters` grows as training goes on. Until it has one, the learner takes their seats. */
export function crowdFixtures(exploiters: readonly Entrant[]): Fixture[] {
  const learner: Draw = () => LEARNER;
  const exploiter: Draw = (random) => (exploiters.length > 0 ? pick(exploiters, random) : LEARNER);
  const anyKind = [learner, quirkyLearner, quirkyLearner, crowdReader, anyThreshold];
  const anyone: Draw = (random) => pick(anyKind, random)(random);
  const withExploiter: Fixture['opponents'] = (random) => [
    exploiter(random),
    ...several(learner, [1, 2])(random),
  ];
  return [
    { share: 0.17, rules: MOSTLY_DUDO, opponents: several(learner) },
    { share: 0.09, rules: EVENLY, opponents: several(learner), amongStrangers: true },
    { share: 0.05, rules: plainRules, opponents: withExploiter },
    { share: 0.05, rules: plainRules, opponents: withExploiter, amongStrangers: true },
    { share: 0.38, rules: SELDOM_WILD, opponents: mostlyAlike(anyThreshold) },
    { share: 0.16, rules: MOSTLY_DUDO, opponents: mostlyAlike(crowdReader) },
    { share: 0.1, rules: MOSTLY_DUDO, opponents: several(anyone) },
  ];
}

/** Tables of three and four, with the target in every seat but the learner's. */
export function exploiterFixtures(target: Entrant): Fixture[] {
  const half = { share: 0.5, rules: plainRules, opponents: several(() => target, [2, 3]) };
  return [half, { ...half, amongStrangers: true }];
}

/** `place`, from 0 to 1, fixes a table's kind, so that each kind keeps its share of rounds. */
export function fixtureAt(fixtures: readonly Fixture[], place: number): Fixture {
  let covered = 0;
  return fixtures.find(({ share }) => (covered += share) > place) ?? fixtures[0]!;
}

export function drawLineUp({ rules, opponents }: Fixture, random: Random): LineUp {
  return { rules: rules(random), entrants: [LEARNER, ...opponents(random)] };
}
