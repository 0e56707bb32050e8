import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const ACCESS_TOKEN = 'local';
const HOST = '127.0.0.1';
const TIME_ZONE = /^\/v2\/devices\/[^/]+\/settings\/System\.timeZone$/;

/** A stand-in for the service at which Alexa tells a skill a device's settings. */
export interface DeviceSettings {
  readonly timeZone: string;
  readonly endpoint: string;
  readonly close: () => void;
}

export async function serveSettings(timeZone: string): Promise<DeviceSettings> {
  const server = createServer(({ url = '', headers }, response) => {
    if (headers.authorization !== `Bearer ${ACCESS_TOKEN}`) response.writeHead(401).end();
    else if (!TIME_ZONE.test(url)) response.writeHead(404).end();
    else response.setHeader('content-type', 'application/json').end(JSON.stringify(timeZone));
  });
  await once(server.listen(0, HOST), 'listening');
  const { port } = server.address() as AddressInfo;
  return { timeZone, endpoint: `http://${HOST}:${port}`, close: () => server.close() };
}
