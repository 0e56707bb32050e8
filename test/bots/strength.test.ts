import { stream } from '../../lambda/rules/random';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { bayesianReader } from '../../tools/arena/bayesian-reader';
import { firstSeatWins } from '../../tools/arena/match';
import { botAt } from '../../tools/arena/player';
import { thresholdBot } from '../../tools/arena/threshold-bot';

const PLAIN = thresholdBot(0.4);

// Each floor is about three deviations under the measured strength, so any seed should pass.
test.each([
  ['three threshold bots', 'dudo', [PLAIN, PLAIN, PLAIN], 0.74],
  ['one threshold bot', 'classic', [PLAIN], 0.84],
  ['one reader', 'classic', [bayesianReader()], 0.8],
])('hard beats %s in %s', (name, set, opponents, least) => {
  const random = stream('strength', name);
  const games = Array.from({ length: 80 }, () =>
    firstSeatWins({ ...DEFAULT_RULES, set }, [botAt('hard', 'owl'), ...opponents], random),
  );
  expect(games.filter(Boolean).length / games.length).toBeGreaterThanOrEqual(least);
});
