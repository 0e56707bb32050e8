import { readFileSync } from 'node:fs';
import type { PackedNetwork } from '../../lambda/bots/hard/network';
import type { Level } from '../../lambda/bots/levels';
import { stream, type Random } from '../../lambda/rules/random';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { tabulate, takingsOf, trainExploiter } from '../trainer/exploiter';
import { POLICY_LINKS } from '../trainer/optimiser';
import { bayesianReader } from './bayesian-reader';
import { readFlags, refuse } from './flags';
import { firstSeatWins, intervalOf } from './match';
import { castMember, type Player } from './player';
import { startProgress } from './progress';
import { anySleuth } from './sleuth';
import { soundnessTable } from './soundness';
import { thinkingTimes } from './thinking-time';
import { thresholdBot } from './threshold-bot';
import { tallyVerdicts } from './verdicts';

interface Contest {
  readonly name: string;
  readonly level: Level;
  readonly opponents: (random: Random) => readonly Player[];
  /** The share of games to win, in per cent. A rule set with no target is not played. */
  readonly targets: Partial<Record<RuleSet, number>>;
}

const USAGE =
  'npm run arena -- [--games N] [--seed S] ' +
  '[--only contests|soundness|exploiter|verdicts|thinking] [--exploit CROWD.json]';
/** In per cent. */
const TARGETS = { conceded: 55, overFairShare: 8, ownFaulted: 2, blundersFound: 90 };
const EXPLOITER_STEPS = 4000;
const THINKING_TARGET_MS = 25;
const GAMES_PER_TIMED_GAME = 20;
const GAMES_PER_JUDGED_GAME = 10;

const [DOUBTER, BELIEVER, READER] = [thresholdBot(0.4), thresholdBot(0.25), bayesianReader()];
const STEP_UP = { classic: 60, wild: 60, dudo: 60 };

const CONTESTS: readonly Contest[] = [
  {
    name: 'Hard v one threshold bot, T = 0.4',
    level: 'hard',
    opponents: () => [DOUBTER],
    targets: { classic: 92.4, dudo: 88.6 },
  },
  {
    name: 'Hard v three of them',
    level: 'hard',
    opponents: () => [DOUBTER, DOUBTER, DOUBTER],
    targets: { classic: 92.1, dudo: 83.9 },
  },
  {
    name: 'Hard v three with T = 0.25',
    level: 'hard',
    opponents: () => [BELIEVER, BELIEVER, BELIEVER],
    targets: { classic: 89.4, dudo: 81.1 },
  },
  {
    name: 'Hard v one Bayesian reader',
    level: 'hard',
    opponents: () => [READER],
    targets: { classic: 90.2, dudo: 84 },
  },
  {
    name: 'Hard v three sleuths',
    level: 'hard',
    opponents: (random) => [anySleuth(random), anySleuth(random), anySleuth(random)],
    targets: { dudo: 32 },
  },
  {
    name: 'Hard v three casual bots at the top of the dial',
    level: 'hard',
    opponents: (random) => [castMember(1, random), castMember(1, random), castMember(1, random)],
    targets: { dudo: 32 },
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

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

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

function printSoundness(): void {
  const rows = soundnessTable();
  console.log(`| Dice | ${RULE_SETS.join(' | ')} |\n| --- | --- | --- | --- |`);
  for (const { dice, shares } of rows) {
    console.log(`| ${dice.join('v')} | ${shares.map(percent).join(' | ')} |`);
  }
  const worst = Math.max(...rows.flatMap(({ shares }) => shares));
  const outcome = `target ${TARGETS.conceded}%, ${verdict(100 * worst <= TARGETS.conceded)}`;
  console.log(`A best response wins at most ${percent(worst)}% of rounds (${outcome})`);
}

function readNetwork(file: string): PackedNetwork {
  try {
    const network = JSON.parse(readFileSync(file, 'utf8')) as PackedNetwork;
    if (POLICY_LINKS.every((link) => network[link]?.weights)) return network;
  } catch (error) {
    if (error instanceof Error) console.error(error.message);
  }
  refuse(`${file} is not a network`);
}

function printExploiter(target: PackedNetwork, games: number, seed: string): void {
  const random = stream(seed, 'exploiter');
  const exploiter = trainExploiter(target, EXPLOITER_STEPS, random);
  const takings = takingsOf(exploiter, target, games, random);
  const leads = takings.flatMap(({ seats, shares }) => shares.map((share) => share - 1 / seats));
  const worst = Math.max(...leads);
  const outcome = `target ${TARGETS.overFairShare}, ${verdict(100 * worst <= TARGETS.overFairShare)}`;
  console.log(tabulate(takings));
  console.log(`An exploiter wins at most ${percent(worst)} points over a fair share (${outcome})`);
}

function printVerdicts(games: number, seed: string): void {
  const { own, planted } = tallyVerdicts(
    Math.ceil(games / GAMES_PER_JUDGED_GAME),
    stream(seed, 'verdicts'),
  );
  const [faulted, found] = [own.faulted / own.moves, planted.faulted / planted.moves];
  console.log(
    `The review faults ${percent(faulted)}% of ${own.moves} hard moves ` +
      `(target ${TARGETS.ownFaulted}%, ${verdict(100 * faulted <= TARGETS.ownFaulted)}) ` +
      `and ${percent(found)}% of ${planted.moves} planted blunders ` +
      `(target ${TARGETS.blundersFound}%, ${verdict(100 * found >= TARGETS.blundersFound)})`,
  );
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

const { games, seed, only, exploit } = readFlags(USAGE, {
  games: 2000,
  seed: '1',
  only: '',
  exploit: 'lambda/bots/data/crowd.json',
});
const target = readNetwork(exploit);
const PARTS = {
  // Timed before all else, so that the first reply is a cold one.
  thinking: () => console.log(describeThinking(games, seed)),
  contests: () => printContests(games, seed),
  verdicts: () => printVerdicts(games, seed),
  soundness: printSoundness,
  exploiter: () => printExploiter(target, games, seed),
};
const wanted = Object.entries(PARTS).filter(([name]) => name.includes(only));
if (wanted.length === 0) refuse(USAGE);
for (const [, print] of wanted) print();
