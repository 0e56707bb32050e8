import { hardMix } from '../../lambda/bots/hard/index';
import type { Level } from '../../lambda/bots/levels';
import { stream, type Random } from '../../lambda/rules/random';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { boundsOf, exploitabilityOf } from '../solver/best-response';
import { ENDGAMES, strategyOf } from '../solver/endgames';
import { bayesianReader } from './bayesian-reader';
import { readFlags } from './flags';
import { firstSeatWins, intervalOf } from './match';
import { castMember, type Player } from './player';
import { startProgress } from './progress';
import { thinkingTimes } from './thinking-time';
import { thresholdBot } from './threshold-bot';

interface Contest {
  readonly name: string;
  readonly level: Level;
  readonly opponents: (random: Random) => readonly Player[];
  /** The share of games to win, in per cent. A rule set with no target is not played. */
  readonly targets: Partial<Record<RuleSet, number>>;
}

const USAGE = 'npm run arena -- [--games N] [--seed S]';
const EXPLOITABILITY_TARGET = 0.002;
const THINKING_TARGET_MS = 25;
const GAMES_PER_TIMED_GAME = 100;

const [DOUBTER, BELIEVER, READER] = [thresholdBot(0.4), thresholdBot(0.25), bayesianReader()];
const STEP_UP = { classic: 60, wild: 60, dudo: 60 };

const CONTESTS: readonly Contest[] = [
  {
    name: 'Hard v one threshold bot, T = 0.4',
    level: 'hard',
    opponents: () => [DOUBTER],
    targets: { classic: 93, dudo: 85 },
  },
  {
    name: 'Hard v three of them',
    level: 'hard',
    opponents: () => [DOUBTER, DOUBTER, DOUBTER],
    targets: { classic: 85, dudo: 72 },
  },
  {
    name: 'Hard v three with T = 0.25',
    level: 'hard',
    opponents: () => [BELIEVER, BELIEVER, BELIEVER],
    targets: { classic: 75, dudo: 55 },
  },
  {
    name: 'Hard v one Bayesian reader',
    level: 'hard',
    opponents: () => [READER],
    targets: { classic: 60, dudo: 60 },
  },
  {
    name: 'Hard v normal',
    level: 'hard',
    opponents: (random) => [castMember('normal', random)],
    targets: STEP_UP,
  },
  {
    name: 'Normal v easy',
    level: 'normal',
    opponents: (random) => [castMember('easy', random)],
    targets: STEP_UP,
  },
];

function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'met' : 'MISSED';
}

function playContest(contest: Contest, set: RuleSet, games: number, seed: string): number {
  const random = stream(seed, contest.name, set);
  const bar = startProgress(`${contest.name}, ${set}`, games);
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const players = [castMember(contest.level, random), ...contest.opponents(random)];
    wins += Number(firstSeatWins({ ...DEFAULT_RULES, set }, players, random));
    bar.update(game);
  }
  bar.stop();
  return wins;
}

function printContests(games: number, seed: string): void {
  const percent = (share: number): string => (100 * share).toFixed(1);
  console.log('| Contest | Rules | Won | 95% interval | Target |\n| --- | --- | --- | --- | --- |');
  for (const contest of CONTESTS) {
    for (const set of RULE_SETS) {
      const target = contest.targets[set];
      if (target === undefined) continue;
      const wins = playContest(contest, set, games, seed);
      const interval = intervalOf(wins, games).map(percent).join(' to ');
      const outcome = `${target}%, ${verdict(100 * wins >= target * games)}`;
      console.log(
        `| ${contest.name} | ${set} | ${percent(wins / games)}% | ${interval} | ${outcome} |`,
      );
    }
  }
}

function describeExploitability(): string {
  const worst = Math.max(
    ...ENDGAMES.map((endgame) => {
      const strategy = strategyOf(endgame, (view) => hardMix(view, []));
      return exploitabilityOf(boundsOf(endgame.duel, strategy));
    }),
  );
  const outcome = `target ${EXPLOITABILITY_TARGET}, ${verdict(worst <= EXPLOITABILITY_TARGET)}`;
  return `Exploitability, worst of ${ENDGAMES.length} endgames: ${worst.toFixed(5)} (${outcome})`;
}

function describeThinking(games: number, seed: string): string {
  const random = stream(seed, 'thinking');
  const times = Array.from({ length: Math.ceil(games / GAMES_PER_TIMED_GAME) }, (_, game) =>
    thinkingTimes({ ...DEFAULT_RULES, set: RULE_SETS[game % RULE_SETS.length]! }, random),
  ).flat();
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
  return (
    `Five hard bots' thinking, ${times.length} replies: first ${times[0]!.toFixed(1)} ms, ` +
    `median ${at(0.5).toFixed(1)} ms, 99th percentile ${at(0.99).toFixed(1)} ms ` +
    `(target ${THINKING_TARGET_MS} ms, ${verdict(at(0.99) < THINKING_TARGET_MS)})`
  );
}

const { games, seed } = readFlags(USAGE, { games: 10_000, seed: '1' });
// Timed before all else, so that the first reply is a cold one.
const thinking = describeThinking(games, seed);
printContests(games, seed);
console.log(`\n${describeExploitability()}\n${thinking}`);
