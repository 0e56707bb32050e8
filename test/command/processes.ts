import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { bin } from '../../package.json';

export const ROOT = join(__dirname, '../..');
const COMMAND = join(ROOT, bin['liars-dice']);

/** Runs the built command for one test file, in a scratch home that is cleared away after it. */
export function useCommand() {
  const running = new Map();
  let home;
  beforeAll(() => {
    home = mkdtempSync(join(tmpdir(), 'liars-dice-'));
  });
  afterAll(async () => {
    await Promise.all([...running.values()].map((kill) => kill()));
    rmSync(home, { recursive: true, force: true });
  });

  const folder = () => mkdtempSync(join(home, 'data-'));

  function file(contents) {
    const path = join(folder(), 'position.json');
    const raw = typeof contents === 'string' || Buffer.isBuffer(contents);
    writeFileSync(path, raw ? contents : JSON.stringify(contents));
    return path;
  }

  function launch(args, command = COMMAND) {
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
    const child = spawn(process.execPath, [command, ...args], { cwd: home, env });
    const closed = once(child, 'close');
    const kill = () => (child.kill('SIGKILL'), closed);
    running.set(child, kill);
    // A command that refuses its flags leaves without reading its input.
    child.stdin.on('error', () => {});
    return { child, closed, kill, stderr: text(child.stderr) };
  }

  /** Pipes all the input in at once, and waits for the end. */
  async function run(args, input = '', command = COMMAND) {
    const { child, closed, stderr } = launch(args, command);
    child.stdin.end(input);
    const stdout = await text(child.stdout);
    const [status] = await closed;
    return { status, stdout, stderr: await stderr };
  }

  function start(args, command = COMMAND) {
    const launched = launch(args, command);
    const lines = createInterface({ input: launched.child.stdout })[Symbol.asyncIterator]();
    async function read() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`The command ended: ${await launched.stderr}`);
      return value;
    }
    return { ...launched, read };
  }

  /** A game over `--json`, a line at a time. */
  async function play(...args) {
    const { child, read, kill } = start(['--json', ...args]);
    const opening = JSON.parse(await read());
    async function say(line) {
      child.stdin.write(`${line}\n`);
      return JSON.parse(await read());
    }
    return { opening, say, kill };
  }

  async function serve(args, command = COMMAND) {
    const { read, kill } = start(['web', '--port', '0', ...args], command);
    const [url] = /http:\S+/.exec(await read());
    return { url, kill };
  }

  return { folder, file, run, start, play, serve };
}

export function jsonLines(stdout) {
  expect(stdout).toMatch(/\n$/);
  return stdout
    .slice(0, -1)
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** One line on standard error, nothing on standard output, and a failing status. */
export function expectRefusal({ status, stdout, stderr }, reason) {
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toMatch(reason);
  expect(stdout).toBe('');
  expect(status).toBe(1);
}
