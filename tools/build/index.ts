import { writeFileSync } from 'node:fs';
import { buildLambda } from './lambda';
import { buildSimulator } from './simulator';

async function build(): Promise<void> {
  await buildLambda();
  await buildSimulator();
  // get-ready.mjs compares the sources with this.
  writeFileSync('dist/.built', '');
}

void build();
