import { once } from 'node:events';
import { Agent, createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** Faults that stop a call before it reaches the database. */
export const BLOCKING = ['throttled', 'error500', 'missingTable', 'reset', 'silence'] as const;
/** Faults that let a call take effect, and spoil its answer. */
export const SPOILING = ['lostReply', 'replyIs500', 'garbledReply', 'stalledBody'] as const;

/** A `late` call is never answered, and takes effect only when it is released. */
export type Fault = (typeof BLOCKING)[number] | (typeof SPOILING)[number] | 'late';

export interface Call {
  readonly operation: 'read' | 'write';
  /** The account, which ends the key of each of its items. Null for a club or a code. */
  readonly player: string | null;
}

/** Sends a late call on its way, and tells whether the database accepted it. */
export type Release = () => Promise<boolean>;

export interface Meddler {
  /** The call waits for this, so another request can be played in the gap. */
  readonly faultFor: (call: Call) => Fault | undefined | Promise<Fault | undefined>;
  /** Makes the caller give up on a call that will hear no more, so that it can be closed. */
  readonly onHang?: (call: Call) => void;
  readonly onLate?: (call: Call, release: Release) => void;
}

export interface Proxy {
  readonly endpoint: string;
  readonly close: () => Promise<void>;
}

interface Answer {
  readonly status: number;
  readonly body: string;
}

function failure(status: number, type: string, player: Call['player']): Answer {
  // The message quotes the key, as real ones can, to show that none reaches the log.
  const error = { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: `For ${player}` };
  return { status, body: JSON.stringify(error) };
}

function head(response: ServerResponse, { status, body }: Answer): ServerResponse {
  return response.writeHead(status, {
    'content-type': 'application/x-amz-json-1.0',
    'content-length': Buffer.byteLength(body),
  });
}

/** Stands on loopback between a DynamoDB client and its server, and breaks calls to order. */
export async function startProxy(upstream: string, meddler: Meddler): Promise<Proxy> {
  // An idle connection is dropped well before the server would close it under a request.
  const agent = new Agent({ keepAlive: true, timeout: 1000 });

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { headers } = incoming;
    const body = await text(incoming);
    const { Key, Item, ConsistentRead } = JSON.parse(body);
    const operation = String(headers['x-amz-target']).endsWith('GetItem') ? 'read' : 'write';
    const key = (Key ?? Item).id.S;
    const player = /^(club|code)\//.test(key) ? null : key.split('/').at(-1);
    const call: Call = { operation, player };
    const forward = async (): Promise<Answer> => {
      const sent = request(upstream, { method: 'POST', headers, agent }).end(body);
      const [answer] = await once(sent, 'response');
      return { status: answer.statusCode, body: await text(answer) };
    };
    const send = (answer: Answer): unknown => head(response, answer).end(answer.body);
    const hang = (): void => {
      if (!meddler.onHang) return;
      meddler.onHang(call);
      response.destroy();
    };

    // DynamoDB may answer such a read from the past. Dynalite never would, so it is made to.
    if (operation === 'read' && !ConsistentRead) return send({ status: 200, body: '{}' });

    switch (await meddler.faultFor(call)) {
      case undefined:
        return send(await forward());
      case 'throttled':
        return send(failure(400, 'ProvisionedThroughputExceededException', call.player));
      case 'missingTable':
        return send(failure(400, 'ResourceNotFoundException', call.player));
      case 'error500':
        return send(failure(500, 'InternalServerError', call.player));
      case 'reset':
        return response.destroy();
      case 'silence':
        return hang();
      case 'lostReply':
        await forward();
        return response.destroy();
      case 'replyIs500':
        await forward();
        return send(failure(500, 'InternalServerError', call.player));
      case 'garbledReply':
        await forward();
        return send({ status: 200, body: '<html>Bad gateway' });
      case 'stalledBody': {
        const answer = await forward();
        return head(response, answer).write(answer.body.slice(0, -1), () => setTimeout(hang, 2));
      }
      case 'late':
        meddler.onLate?.(call, async () => (await forward()).status === 200);
        return hang();
    }
  }

  const server = createServer((incoming, response) => void relay(incoming, response));
  // Otherwise an idle connection may close just as it is used: a fault that nobody ordered.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      agent.destroy();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
