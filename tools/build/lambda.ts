import type { Plugin } from 'esbuild';
import { copyData } from './data';
import { buildInChunks } from './chunks';

/**
 * What the SDKs would load and never use in Lambda, each with all that is needed in its place.
 * docs/performance.md gives what they save, and test/lambda/loading.test.ts that they still do.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  // Lambda always puts its role's credentials in the environment.
  '@aws-sdk/credential-provider-node':
    "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
  // This is loaded to read ~/.aws, which Lambda does not have.
  'node:fs/promises': "export const readFile = () => Promise.reject(new Error('No AWS files'));",
  // The skill uses this package's types. Its code is clients for Alexa's web services.
  'ask-sdk-model': 'export const services = {};',
};

const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup(bundler) {
    const namespace = 'stand-in';
    const filter = new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`);
    bundler.onResolve({ filter }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace } : undefined,
    );
    bundler.onLoad({ filter, namespace }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: process.cwd(),
    }));
  },
};

export async function buildLambda(outdir: string): Promise<void> {
  await buildInChunks('lambda/index.ts', outdir, {
    target: 'node20',
    mainFields: ['module', 'main'],
    // The package's index would run every module in it.
    alias: { 'ask-sdk-core': 'ask-sdk-core/dist/skill/SkillBuilders.js' },
    plugins: [leaveOutUnused],
    // The client is pinned, so its notice about later releases would only clutter the log.
    define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
    logLevel: 'warning',
  });
  copyData(outdir);
}
