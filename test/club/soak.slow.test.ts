import { meetInClubs } from '../../tools/soak/clubs';
import { checkReply } from '../support/alexa-limits';

test('under faults and races, no result is lost and no entry outlives its person', async () => {
  const seen = new Set();
  await meetInClubs({ count: (what) => seen.add(what), inspect: checkReply }, 'short', 250);
  expect([...seen]).toEqual(
    expect.arrayContaining(
      ['a race', 'full', 'a deal finished', 'a member erased'].map((what) => `club: ${what}`),
    ),
  );
}, 180_000);
