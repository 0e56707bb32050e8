import type { Plugin } from 'esbuild';
import { copyData } from './data';
import { buildInChunks } from './chunks';

/** The skill uses this package's types. Its code is clients for Alexa's web services. */
const leaveOutServices: Plugin = {
  name: 'leave-out-services',
  setup(bundler) {
    bundler.onLoad({ filter: /ask-sdk-model.index\.js$/ }, () => ({
      contents: 'export const services = {};',
    }));
  },
};

/** test/lambda/loading.test.ts checks that what is left out here stays out. */
export async function buildLambda(outdir: string): Promise<void> {
  await buildInChunks('lambda/index.ts', outdir, {
    target: 'node20',
    mainFields: ['module', 'main'],
    // The package's index would run every module in it.
    alias: { 'ask-sdk-core': 'ask-sdk-core/dist/skill/SkillBuilders.js' },
    plugins: [leaveOutServices],
    logLevel: 'warning',
  });
  copyData(outdir);
}
