export default {
  roots: ['<rootDir>/packages', '<rootDir>/services'],
  testMatch: ['**/*.test.ts'],
  // These install from the registry and need a git clone: `npm run test:release` runs them.
  testPathIgnorePatterns: ['/node_modules/', '/cli/src/release/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } },
    ],
  },
  testTimeout: 60_000,
};
