import { pick, type Random } from '../../lambda/rules/random';
import { MAX_DICE, type Rules, type RuleSet } from '../../lambda/rules/rule-sets';
import { bayesianReader } from '../arena/bayesian-reader';
import type { Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';

/** A slant on the network's play, so that it meets opponents of its own strength with habits. */
export interface Quirks {
  /** Multiplies the scores: high plays the top move, low plays erratically. */
  readonly sharpness: number;
  /** Added to a bid's score for each die held of its face. */
  readonly candour: number;
  /** Added to the score of calling liar. */
  readonly suspicion: number;
}

export const KINDS = ['learner', 'threshold', 'reader'] as const;

export type Entrant =
  | { readonly kind: 'learner'; readonly quirks: Quirks }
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

function anyOpponent(random: Random): Entrant {
  const draw = random();
  if (draw < 0.55) return LEARNER;
  return draw < 0.85 ? quirkyLearner(random) : anyThreshold(random);
}

function several(counts: readonly number[], make: () => Entrant, random: Random): Entrant[] {
  return Array.from({ length: pick(counts, random) }, make);
}

export interface Fixture {
  /** Its share of the tables. */
  readonly share: number;
  readonly sets: readonly RuleSet[];
  readonly opponents: (random: Random) => Entrant[];
}

const EVENLY: readonly RuleSet[] = ['classic', 'wild', 'dudo'];
const MOSTLY_WILD: readonly RuleSet[] = ['classic', 'wild', 'wild', 'dudo'];
const SELDOM_WILD: readonly RuleSet[] = ['classic', 'classic', 'wild', 'dudo', 'dudo'];

/** Mostly two seats, and simple opponents. */
export const FIRST_FIXTURES: readonly Fixture[] = [
  { share: 0.44, sets: MOSTLY_WILD, opponents: () => [LEARNER] },
  { share: 0.13, sets: MOSTLY_WILD, opponents: (random) => [quirkyLearner(random)] },
  { share: 0.07, sets: SELDOM_WILD, opponents: (random) => [anyThreshold(random)] },
  { share: 0.07, sets: SELDOM_WILD, opponents: (random) => [anyReader(random)] },
  {
    share: 0.2,
    sets: SELDOM_WILD,
    opponents: (random) => {
      const alike = random() < 0.7 ? anyThreshold(random) : null;
      return several([2, 3, 3, 3, 4, 5], () => alike ?? anyThreshold(random), random);
    },
  },
  {
    share: 0.09,
    sets: EVENLY,
    opponents: (random) => several([2, 3, 3, 4, 5], () => anyOpponent(random), random),
  },
];

const MOSTLY_DUDO: readonly RuleSet[] = ['classic', 'wild', 'dudo', 'dudo'];
const CROWDS = [2, 3, 3, 3, 3, 4, 5];

/** At a large table another seat's loss is worth little, so these readers play safer. */
function crowdReader(random: Random): Entrant {
  return anyReader(random, [0, 0, 0, 0.3, 0.5]);
}

function alike(make: (random: Random) => Entrant): Fixture['opponents'] {
  return (random) => {
    const one = random() < 0.7 ? make(random) : null;
    return several(CROWDS, () => one ?? make(random), random);
  };
}

/** Large tables, at most of which the other seats infer hands from bids. */
export const CROWD_FIXTURES: readonly Fixture[] = [
  { share: 0.4, sets: MOSTLY_DUDO, opponents: alike(crowdReader) },
  { share: 0.35, sets: SELDOM_WILD, opponents: alike(anyThreshold) },
  {
    share: 0.25,
    sets: MOSTLY_DUDO,
    opponents: (random) =>
      several(CROWDS, () => pick([anyOpponent, anyOpponent, crowdReader], random)(random), random),
  },
];

/** A fresh table. `place`, from 0 to 1, fixes its kind, so each kind keeps its share of rounds. */
export function drawLineUp(fixtures: readonly Fixture[], place: number, random: Random): LineUp {
  let covered = 0;
  const fixture = fixtures.find(({ share }) => (covered += share) > place) ?? fixtures[0]!;
  const entrants = [LEARNER, ...fixture.opponents(random)];
  const rules = {
    set: pick(fixture.sets, random),
    palifico: random() < 0.4,
    calza: random() < 0.35,
    dice: random() < 0.93 ? MAX_DICE : pick([2, 3, 4], random),
  };
  return { rules, entrants };
}
