import { verdictOf } from '../soak/ledger';
import { startProxy, type Call, type Fault } from '../soak/proxy';
import { grouped, printTable } from '../trials/figures';
import { coldStart, lambdaEnv, startInstance, type Deployment } from '../stage/processes';
import { assertObeyed, type Stage } from '../stage/stage';

const HEALTHY_TURNS = 200;

/** What befalls the first read, and every call after it. */
const OUTAGES: Readonly<Record<string, readonly [Fault | undefined, Fault]>> = {
  'Throttled reads': ['throttled', 'throttled'],
  'Throttled from the write on': [undefined, 'throttled'],
  'A 500 to every call': ['error500', 'error500'],
  'A missing table': ['missingTable', 'missingTable'],
  'A silent server': ['silence', 'silence'],
  'A stalled body': ['stalledBody', 'stalledBody'],
  'Silent from the write on': [undefined, 'silence'],
  'Stalled from the write on': [undefined, 'stalledBody'],
};

async function throughProxy<Result>(
  { endpoint, bundle }: Stage,
  faultFor: (call: Call) => Fault | undefined,
  run: (deployment: Deployment) => Promise<Result>,
): Promise<Result> {
  const proxy = await startProxy(endpoint, { faultFor });
  return run({ ...bundle, env: lambdaEnv(proxy.endpoint, bundle.folder) }).finally(proxy.close);
}

export async function benchOutages(stage: Stage): Promise<void> {
  const rows: string[][] = [];
  for (const [name, [first, later]] of Object.entries(OUTAGES)) {
    const event = await stage.nextMove(await stage.seat());
    let calls = 0;
    const faultFor = (): Fault | undefined => (calls++ === 0 ? first : later);
    const { ms, reply } = await throughProxy(stage, faultFor, (bundle) => coldStart(bundle, event));
    rows.push([name, `\`${verdictOf(reply)}\``, grouped(ms)]);
  }
  printTable('A move during an outage, from process start', ['Fault', 'Reply', 'ms'], rows);
}

export async function benchCalls(stage: Stage): Promise<void> {
  const player = await stage.seat();
  const calls = { read: 0, write: 0 };
  const count = ({ operation }: Call): undefined => void calls[operation]++;
  await throughProxy(stage, count, async (bundle) => {
    const instance = startInstance(bundle);
    try {
      for (let turn = 0; turn < HEALTHY_TURNS; turn++) {
        assertObeyed(await instance.invoke(await stage.nextMove(player)));
      }
    } finally {
      await instance.stop();
    }
  });
  const row = [HEALTHY_TURNS, calls.read, calls.write].map(grouped);
  printTable('Calls to DynamoDB', ['Healthy turns', 'Reads', 'Writes'], [row]);
}
