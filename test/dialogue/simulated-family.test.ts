import { LANGUAGE_CODES } from '../../lambda/languages';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { playEvening } from '../../tools/simulations/family/evening';
import { useDynamo } from '../support/players';

const { endpoint } = useDynamo();

test.each(LANGUAGE_CODES)('in %s, a careless family loses only the right dice', async (code) => {
  const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint()));
  const { fault, transcript, tally } = await playEvening(store, code, 1);
  expect(fault && [...transcript, fault].join('\n')).toBeNull();
  expect(tally.slips).toBeGreaterThan(0);
});
