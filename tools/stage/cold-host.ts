// Answers one event and nothing else, so that as little as possible is timed besides the handler.
import { writeSync } from 'node:fs';

const REPLY_PIPE = 3;
const [, , file = '', event = ''] = process.argv;

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is an argument.
void require(file)
  .handler(JSON.parse(event), {})
  .then((reply: unknown) => {
    const { user, system } = process.cpuUsage();
    const files = Object.keys(require.cache).filter((loaded) => loaded !== __filename);
    writeSync(REPLY_PIPE, JSON.stringify({ reply, cpuMs: (user + system) / 1000, files }));
    process.exit();
  });
