import {
  POLICY_LAYERS,
  scoresOf,
  unpackNetwork,
  type Network,
} from '../../lambda/bots/hard/network';
import { policyMix } from '../../lambda/bots/hard/policy';
import { stream } from '../../lambda/rules/random';
import { TRAINING_LAYERS } from '../../tools/trainer/critic';
import { backward, BATCH_STEP, createModel, forward, type Model } from '../../tools/trainer/model';
import { climb, createOptimiser, packLinks } from '../../tools/trainer/optimiser';
import { orthogonalise } from '../../tools/trainer/orthogonalise';
import { COURSES, startTraining } from '../../tools/trainer/training';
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
  const optimiser = createOptimiser(model);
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
  const training = startTraining({ ...COURSES[0], steps, stopsAt: 1, tables: 48 }, seed);
  for (let step = 0; step < steps; step++) training.step();
  return training.networks();
}

test('the same seed trains the same weights, and another seed others', () => {
  expect(trained('a', 2)).toEqual(trained('a', 2));
  expect(trained('a', 2)).not.toEqual(trained('b', 2));
});

test('a later course keeps what was learnt while its critic catches up', () => {
  const learnt = trained('a', 1);
  const training = startTraining({ ...COURSES[1], tables: 8 }, 'b', learnt);
  training.step();
  const { crowd, duel } = training.networks();
  expect(duel).toBeUndefined();
  for (const [link, { weights }] of Object.entries(learnt.crowd)) {
    expect(crowd[link].weights).toBe(weights);
  }
});

test('a little training teaches when to call', () => {
  const [untrained, taught] = [1, 30].map((steps) => unpackNetwork(trained('a', steps).duel));
  const chanceOfCalling = (network: Network, bid: string): number => {
    const { moves, weights } = policyMix(network, position([2, 2, 4, 4, 6], [5], [bid]), []);
    return weights[moves.findIndex(({ move }) => move === 'liar')]!;
  };
  expect(chanceOfCalling(taught!, '4x5')).toBeGreaterThan(2 * chanceOfCalling(untrained!, '4x5'));
  expect(chanceOfCalling(taught!, '4x5')).toBeGreaterThan(2 * chanceOfCalling(taught!, '1x1'));
});
