export default {
  roots: ['<rootDir>/packages', '<rootDir>/services'],
  testMatch: ['**/*.test.ts'],
  // These install from the registry and need a git clone: `npm run test:release` runs them.
  testPathIgnorePatterns: ['/node_modules/', '/e2e/src/release/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } },
    ],
  },
  // The main process only waits, so it needs no core of its own.
  maxWorkers: '100%',
  // A worker keeps much of each embedded database that it has opened.
  workerIdleMemoryLimit: '1GB',
  testTimeout: 120_000,
};
