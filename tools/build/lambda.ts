import { build, type Plugin } from 'esbuild';

/** Modules that Lambda would load and never use, each with all that is needed in its place. */
const STAND_INS: Readonly<Record<string, string>> = {
  // Lambda always puts its role's credentials in the environment.
  '@aws-sdk/credential-provider-node':
    "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
  // The skill uses this package's types. Its code is clients for Alexa's web services.
  'ask-sdk-model': 'export const services = {};',
};

const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup(bundler) {
    const namespace = 'stand-in';
    const filter = new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter, namespace }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: process.cwd(),
    }));
  },
};

export async function buildLambda(outfile = 'dist/lambda/index.js'): Promise<void> {
  await build({
    entryPoints: ['lambda/index.ts'],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    plugins: [leaveOutUnused],
    // One import() in the SDK would start Node's whole ES module loader.
    supported: { 'dynamic-import': false },
    // The client is pinned, so its notice about later releases would only clutter the log.
    define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
    logLevel: 'warning',
  });
}
