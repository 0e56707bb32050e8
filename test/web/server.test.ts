import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expectRefusal, useCommand } from '../command/processes';
import { position } from '../support/players';

const { folder, file, run, serve } = useCommand();
const AS_JSON = { 'Content-Type': 'application/json' };
const start = (hands) => ['--data', folder(), '--position', file(position(hands, '1:2x3'))];
let url;
beforeAll(async () => {
  ({ url } = await serve(start('12446 23356')));
});

// Not fetch, which will not send a Host header of the caller's choosing.
async function send(path, { method = 'POST', headers = AS_JSON, body = '', to = url } = {}) {
  const [response] = await once(request(to, { path, method, headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
const open = async (to = url) => JSON.parse((await send('/open', { to })).body);
const say = async (words, { shown }, to = url) =>
  JSON.parse((await send('/say', { to, body: JSON.stringify({ words, shown }) })).body);

test('serves the page on 127.0.0.1, under a policy that lets nothing else load', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { body, headers } = await send('/', { method: 'GET' });
  expect(body).toMatch(/<html lang="en-US">.*<title>Liar&#39;s Dice<\/title>/s);
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'(; [a-z-]+ '(self|none)')+$/,
  );
});

test.each(['/cli.js', '/../cli.js'])('does not serve %s', async (path) => {
  expect((await send(path, { method: 'GET' })).status).toBe(404);
});

test('refuses other host names and origins, bad bodies and big ones, and plays none', async () => {
  const before = await open();
  const { port } = new URL(url);
  const body = JSON.stringify({ words: 'liar', shown: before.shown });
  const status = async (headers, sent = body) =>
    (await send('/say', { headers: { ...AS_JSON, ...headers }, body: sent })).status;
  expect(await status({ Host: `game.example:${port}` })).toBe(403);
  expect(await status({ Origin: 'http://game.example' })).toBe(403);
  expect(await status({ Origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(await status({ Origin: 'null' })).toBe(403);
  expect(await status({ 'Content-Type': 'text/plain' })).toBe(400);
  expect(await status({}, body.slice(0, -1))).toBe(400);
  expect(await status({}, '{"words":4,"shown":""}')).toBe(400);
  expect(await status({}, body.padEnd(5000))).toBe(413);
  expect(await status({ 'Transfer-Encoding': 'chunked' }, body.padEnd(5000))).toBe(413);
  expect((await open()).table).toEqual(before.table);

  const local = { Host: `localhost:${port}`, Origin: `http://localhost:${port}` };
  expect((await send('/open', { headers: local })).status).toBe(200);
});

test('sends the same whatever the hidden dice, and plays a move sent twice at once only once', async () => {
  const other = (await serve(start('12446 11111'))).url;
  const opened = await open(other);
  const withoutIds = ({ shown, ...update }) => [update, JSON.parse(shown).reprompt];
  expect(withoutIds(opened)).toEqual(withoutIds(await open()));

  const closed = await say('stop', opened, other);
  const replies = await Promise.all([say('liar', closed, other), say('liar', closed, other)]);
  expect(replies[0]).toMatchObject({ notice: null });
  expect(replies[0].table.showdowns[0]).toMatchObject({ round: 1, caller: 0 });
  expect(replies[1]).toEqual(replies[0]);
});

test('a port in use gets one line', async () => {
  const { port } = new URL(url);
  const second = await run(['web', '--port', port, '--data', folder()]);
  expectRefusal(second, new RegExp(`Port ${port} is already in use.*--port`));
});
