import { stream } from '../../lambda/rules/random';
import { loadModel, recognitionFor } from '../../simulator/model';
import { createRoughAlexa, RATES } from '../../simulator/rough-alexa';

const [model, { numbers }] = [loadModel('en-US'), recognitionFor('en-US')];
const NEVER = Object.fromEntries(Object.keys(RATES).map((distortion) => [distortion, 0]));

test.each(Object.keys(RATES))('%s changes what the skill is sent', (distortion) => {
  const lines = ['four fives', 'okay four fives', 'four fives then', 'liar'];
  const sent = (rates) => lines.map(createRoughAlexa(model, numbers, stream('1'), rates));
  expect(sent({ ...NEVER, [distortion]: 1 })).not.toEqual(sent(NEVER));
});
