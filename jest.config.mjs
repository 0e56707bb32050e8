export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:slow` has these, and `npx jest` runs any test.
  testPathIgnorePatterns: process.env.npm_lifecycle_event === 'test' ? ['\\.slow\\.test'] : [],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // Reaching a global from Jest's sandbox is slow, and the bots do little but arithmetic.
  sandboxInjectedGlobals: ['Math'],
  // Jest would leave a core idle, which on two cores doubles the time.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
