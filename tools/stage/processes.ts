import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { buildSync } from 'esbuild';
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { LOCAL_SKILL_ID } from '../../simulator/envelopes';
import { LOCAL_TABLE } from '../../simulator/local-dynamo';
import type { Invocation } from './host';

/** A handler's file, the folder that holds the hosts, and all of its environment. */
export interface Deployment {
  readonly file: string;
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface Instance {
  readonly invoke: (event: unknown) => Promise<Invocation>;
  /** Ends the process, and gives all that it printed. */
  readonly stop: () => Promise<{ readonly stdout: string; readonly stderr: string }>;
}

export interface ColdStart {
  readonly reply: ResponseEnvelope;
  readonly ms: number;
  /** Over all threads. A busy machine disturbs this far less. */
  readonly cpuMs: number;
  /** Every file that was loaded. */
  readonly files: readonly string[];
}

/** What Lambda sets, with a local endpoint and dummy credentials. Nothing is inherited. */
export function lambdaEnv(endpoint: string, folder: string): NodeJS.ProcessEnv {
  return {
    HOME: folder,
    TABLE_NAME: LOCAL_TABLE,
    SKILL_ID: LOCAL_SKILL_ID,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_SESSION_TOKEN: 'local-session-token',
    AWS_ENDPOINT_URL_DYNAMODB: endpoint,
  };
}

export function buildHosts(folder: string): void {
  const entryPoints = ['host.ts', 'cold-host.ts'].map((file) => join(__dirname, file));
  buildSync({ entryPoints, outdir: folder, bundle: true, platform: 'node' });
}

export function startInstance({ file, folder, env }: Deployment): Instance {
  const child = fork(join(folder, 'host.js'), [file], { env, execArgv: [], silent: true });
  const printed = Promise.all([text(child.stdout as Readable), text(child.stderr as Readable)]);
  const waiting = new Map<number, (invocation: Invocation) => void>();
  let sent = 0;
  child.on('message', ({ id, ...invocation }: Invocation & { id: number }) => {
    waiting.get(id)?.(invocation);
    waiting.delete(id);
  });
  const ended = printed.then(([stdout, stderr]) => {
    for (const answer of waiting.values()) answer({ error: stderr, ms: NaN, residentBytes: NaN });
    return { stdout, stderr };
  });
  return {
    invoke: (event) =>
      new Promise((resolve) => {
        waiting.set(++sent, resolve);
        child.send({ id: sent, event }, () => {});
      }),
    stop() {
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}

/** Times a new process from before it is started until its first reply arrives. */
export async function coldStart(
  { file, folder, env }: Deployment,
  event: RequestEnvelope,
): Promise<ColdStart> {
  const args = [join(folder, 'cold-host.js'), file, JSON.stringify(event)];
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  const pipe = child.stdio[3] as Readable;
  const arrived = once(pipe, 'readable').then(() => performance.now() - started);
  const [ms, report, stderr] = await Promise.all([
    arrived,
    text(pipe),
    text(child.stderr as Readable),
    text(child.stdout as Readable),
  ]);
  if (!report) throw new Error(`${file} gave no reply: ${stderr}`);
  return { ms, ...JSON.parse(report) };
}
