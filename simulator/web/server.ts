import { serve, type ServerType } from '@hono/node-server';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { LocalSkill } from '../local-skill';
import { UserError } from '../user-error';
import { createRelay } from './relay';
import { createRoutes } from './routes';

export const DEFAULT_PORT = 5156;
const HOST = '127.0.0.1';

export async function listen(
  skill: LocalSkill,
  locale: string,
  port: number,
  built = join(__dirname, 'page'),
): Promise<{ server: ServerType; address: string }> {
  const { fetch } = createRoutes(createRelay(skill, locale), locale, built);
  const server = serve({ fetch, hostname: HOST, port });
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    throw new UserError(`Port ${port} ${problem}. Choose another with --port.`);
  });
  return { server, address: `http://${HOST}:${(server.address() as AddressInfo).port}/` };
}

/** Serves the browser table until the process is stopped. */
export async function serveTable(skill: LocalSkill, locale: string, port: number): Promise<void> {
  const { server, address } = await listen(skill, locale, port);
  console.log(`The table is at ${address}`);
  await once(server, 'close');
}
