export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // Jest would leave a core idle, which on two cores doubles the time.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
