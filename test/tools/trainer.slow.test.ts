import {
  packedNetwork,
  POLICY_LAYERS,
  scoresOf,
  unpackNetwork,
  type Network,
} from '../../lambda/bots/hard/network';
import { policyMix } from '../../lambda/bots/hard/policy';
import { stream } from '../../lambda/rules/random';
import { crowdCourse, duelCourse } from '../../tools/trainer/courses';
import { TRAINING_LAYERS } from '../../tools/trainer/critic';
import { takingsOf, trainExploiter } from '../../tools/trainer/exploiter';
import { drawLineUp } from '../../tools/trainer/line-ups';
import { backward, BATCH_STEP, createModel, forward, type Model } from '../../tools/trainer/model';
import { climb, createOptimiser, packLinks } from '../../tools/trainer/optimiser';
import { orthogonalise } from '../../tools/trainer/orthogonalise';
import { frozen, startTraining } from '../../tools/trainer/training';
import { position } from '../bots/positions';

function modelWithInputs(shape: typeof POLICY_LAYERS): Model {
  const random = stream('model');
  const model = createModel(shape, BATCH_STEP, random);
  for (const { from, rectified, values, slopes } of model.layers.values()) {
    if (from.length === 0) values.set(values.map(() => random() - 0.5));
    else if (!rectified) slopes.set(slopes.map(() => random() - 0.5));
  }
  return model;
}

test('the skill computes the same scores as the trainer', () => {
  const model = modelWithInputs(POLICY_LAYERS);
  const optimiser = createOptimiser(model, 1);
  climb(optimiser, () => 0);
  forward(model, 0, BATCH_STEP);
  const last = (name: string): Float32Array => {
    const { values, rows, width } = model.layers.get(name)!;
    return values.slice(-rows * width);
  };
  const network = unpackNetwork(packLinks(optimiser));
  const scores = scoresOf(network, { table: last('table'), faces: last('faces') });
  expect([...scores]).toEqual([...last('scores')].map((score) => expect.closeTo(score, 4)));
  expect(Math.max(...scores)).toBeGreaterThan(0.01);
});

test("each link's slopes match what a nudge to its weights does", () => {
  const model = modelWithInputs(TRAINING_LAYERS);
  const objective = (): number => {
    forward(model, 0, BATCH_STEP);
    return ['scores', 'worths'].reduce((total, name) => {
      const { values, slopes } = model.layers.get(name)!;
      return values.reduce((sum, value, cell) => sum + value * slopes[cell]!, total);
    }, 0);
  };
  const before = objective();
  backward(model, BATCH_STEP);
  for (const { weights, slopes } of model.links) {
    const saved = weights.slice();
    const steepness = slopes.reduce((sum, slope) => sum + slope * slope, 0);
    weights.set(saved.map((weight, cell) => weight + (0.001 * slopes[cell]!) / steepness));
    expect((objective() - before) / 0.001).toBeCloseTo(1, 1);
    weights.set(saved);
  }
});

test.each([
  [8, 16],
  [16, 8],
])('orthogonalising %i by %i evens out the directions', (rows, columns) => {
  const matrix = new Float32Array(rows * columns);
  const cells = Array.from({ length: 8 }, (_, unit) => unit * columns + ((unit + 1) % 8));
  cells.forEach((cell, unit) => (matrix[cell] = (unit + 1) ** 2));
  orthogonalise(matrix, rows, columns);
  expect(cells.filter((cell) => matrix[cell]! < 0.6 || matrix[cell]! > 1.3)).toEqual([]);
  expect(matrix.filter((value) => value !== 0)).toHaveLength(8);
});

function trained(seed: string, steps: number) {
  const training = startTraining(duelCourse(steps), stream(seed));
  for (let step = 0; step < steps; step++) training.step();
  return training.network();
}

test('the same seed trains the same weights, and another seed others', () => {
  expect(trained('a', 1)).toEqual(trained('a', 1));
  expect(trained('a', 1)).not.toEqual(trained('b', 1));
});

test('an exploiter starts as its target, and stays so while its critic catches up', () => {
  const target = trained('a', 1);
  const exploiter = trainExploiter(target, 1, stream('b'));
  for (const [link, { weights }] of Object.entries(target)) {
    expect(exploiter[link].weights).toBe(weights);
  }
});

test('the measure shows a network that can be beaten', () => {
  const takings = takingsOf(packedNetwork('crowd'), trained('a', 1), 6, stream('games'));
  const shares = takings.flatMap(({ shares }) => shares);
  expect(shares).toHaveLength(12);
  // A fair share averages 0.29.
  expect(shares.reduce((sum, share) => sum + share) / 12).toBeGreaterThan(0.4);
});

test('an exploiter that joins the population takes seats in a course already begun', () => {
  const exploiters = [];
  const { fixtures } = crowdCourse(1, exploiters);
  const seated = () => fixtures.flatMap((fixture) => drawLineUp(fixture, stream('a')).entrants);
  expect(seated().map(({ kind }) => kind)).not.toContain('frozen');
  exploiters.push(frozen(packedNetwork('crowd')));
  expect(seated().map(({ kind }) => kind)).toContain('frozen');
});

test('a little training teaches when to call', () => {
  const [untrained, taught] = [1, 20].map((steps) => unpackNetwork(trained('a', steps)));
  const chanceOfCalling = (network: Network, bid: string): number => {
    const { moves, weights } = policyMix(network, position([2, 2, 4, 4, 6], [5], [bid]), []);
    return weights[moves.findIndex(({ move }) => move === 'liar')]!;
  };
  expect(chanceOfCalling(taught!, '4x5')).toBeGreaterThan(2 * chanceOfCalling(untrained!, '4x5'));
  expect(chanceOfCalling(taught!, '4x5')).toBeGreaterThan(2 * chanceOfCalling(taught!, '1x1'));
});
