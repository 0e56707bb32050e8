// Answers one event and nothing else, so that as little as possible is timed besides the handler.
import { writeSync } from 'node:fs';

const REPLY_PIPE = 3;
const [, , file = '', event = ''] = process.argv;

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is an argument.
void require(file)
  .handler(JSON.parse(event), {})
  .then((reply: unknown) => {
    writeSync(REPLY_PIPE, JSON.stringify(reply));
    process.exit();
  });
