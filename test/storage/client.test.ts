import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient } from '../../lambda/storage/client';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const INPUT = { TableName: 'games', Item: { id: { S: 'José "🎲"' } } };
const credentials = { accessKeyId: 'local', secretAccessKey: 'local', sessionToken: 'local/+=' };
const received = [];
const server = createServer(async (request, response) => {
  const { method, url: path, headers } = request;
  received.push({ method, path, headers, body: await text(request) });
  response.end('{}');
});
let connection, sdk;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  connection = { endpoint, region: 'eu-west-1', credentials };
  sdk = new DynamoDBClient({ ...connection, defaultsMode: 'standard' });
  await createClient(connection)('PutItem', INPUT);
  await sdk.send(new PutItemCommand(INPUT));
});
afterAll(() => server.close().closeAllConnections());

test('a call is the request that the AWS SDK would make', () => {
  const [ours, theirs] = received.map(({ method, path, headers, body }) => [
    method,
    path,
    JSON.parse(body),
    ...['host', 'content-type', 'content-length', 'x-amz-target', 'x-amz-security-token'].map(
      (name) => headers[name],
    ),
  ]);
  expect(ours).toEqual(theirs);
});

// Dynalite checks only that there is a signature.
test('a call is signed as the AWS SDK would sign it', async () => {
  const [ours] = received;
  const { authorization, ...headers } = ours.headers;
  const time = headers['x-amz-date'].replace(/(....)(..)(..T..)(..)(..)/, '$1-$2-$3:$4:$5');
  const signer = await sdk.config.signer();
  const signed = await signer.sign(
    { ...ours, headers },
    { signingDate: time, unsignableHeaders: new Set(['x-amz-content-sha256']) },
  );
  expect(authorization).toBe(signed.headers.authorization);
});
