import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { faultsAgainst, OPERATIONS } from './smapi-schema';

/** A server on 127.0.0.1 for one test file. `answer` gives `{ status, headers, body }`. */
export function useServer(answer) {
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body } = await answer(request, await buffer(request));
    response.writeHead(status, headers).end(body);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close());
  return () => `http://127.0.0.1:${server.address().port}`;
}

/**
 * A stand-in for Amazon's skill management API. `answers` has a function for each operation, by its
 * name in ask-smapi-model. Routes and statuses come from there, and every body is held to its schema.
 */
export function useSmapi(answers) {
  const faults = [];
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  return useServer(async ({ method, url }, bytes) => {
    const operation = OPERATIONS.filter((it) => it.name in answers && it.method === method).find(
      ({ path }) => new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}(\\?|$)`).test(url),
    );
    if (!operation) {
      faults.push(`${method} ${url} is not served`);
      return { status: 404 };
    }
    const takes = operation.parameters?.find((parameter) => parameter.in === 'body');
    const given = takes && JSON.parse(bytes);
    if (takes) faults.push(...faultsAgainst(takes.schema, given));
    const [success] = Object.keys(operation.responses);
    const { status = success, headers, body } = await answers[operation.name](given, url);
    const { schema } = operation.responses[status];
    if (schema) faults.push(...faultsAgainst(schema, body));
    return {
      status: Number(status),
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
  });
}

/** Answers for a kind of job that is in progress when it is started, and `outcome` afterwards. */
export function job(outcome) {
  let result;
  return {
    async start(request) {
      result = await outcome(request);
      return { body: { id: 'job', status: 'IN_PROGRESS' } };
    },
    askAfter: () => ({ body: { id: 'job', ...result } }),
  };
}

/** What Amazon's simulator would report, with a player's device and the real skill behind it. */
export async function simulate({ device }, { input, session }) {
  const opens = session.mode === 'FORCE_NEW_SESSION';
  const { response } = await device.say(opens ? `Alexa, ${input.content}` : input.content);
  const invocations = response ? [{ invocationResponse: { body: { response } } }] : [];
  return { status: 'SUCCESSFUL', result: { skillExecutionInfo: { invocations } } };
}
