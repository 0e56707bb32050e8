import { soak } from '../../tools/soak/soak';
import { FAULTS } from '../../tools/soak/weather';
import { checkReply } from '../support/alexa-limits';

test('with every fault mixed in, no acknowledged move is lost and none is doubled', async () => {
  const tally = await soak({ seed: 'short', turns: 800, inspect: checkReply });
  expect([...tally.keys()]).toEqual(
    expect.arrayContaining([
      ...FAULTS.map((fault) => `fault: ${fault}`),
      ...['obeyed', 'unreachable', 'notSaved', 'unsure', 'movedOn', 'recovered', 'erased'].map(
        (verdict) => `reply: ${verdict}`,
      ),
      'request: delivered again',
      'race: other device',
      'alone: a move',
      'household: a move, in a house of several',
      'household: a person erased',
      'household: a race',
    ]),
  );
}, 180_000);
