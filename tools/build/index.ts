import { rmSync, writeFileSync } from 'node:fs';
import { buildLambda } from './lambda';
import { buildSimulator } from './simulator';

async function build(): Promise<void> {
  // Whatever an earlier build left behind would be deployed too.
  rmSync('dist', { recursive: true, force: true });
  await buildLambda('dist/lambda');
  buildSimulator();
  // get-ready.mjs compares the sources with this.
  writeFileSync('dist/.built', '');
}

void build();
