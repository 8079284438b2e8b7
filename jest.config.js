import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/packages', '<rootDir>/services'],
  testMatch: ['**/*.test.ts'],
  // These install from the registry and need a git clone: `npm run test:release` runs them.
  testPathIgnorePatterns: ['/node_modules/', '/e2e/src/release/'],
  testEnvironment: '<rootDir>/scripts/jest/environment.mjs',
  setupFiles: ['<rootDir>/scripts/jest/setup.mjs'],
  testSequencer: '<rootDir>/scripts/jest/sequencer.mjs',
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } },
    ],
  },
  // Some files mostly wait for a real clock, and the extra worker uses the core meanwhile.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps much of each embedded database that it has opened.
  workerIdleMemoryLimit: '1GB',
  testTimeout: 120_000,
};
