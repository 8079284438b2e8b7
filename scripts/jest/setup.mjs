// Runs in the sandbox before each test file, and points its imports at the shared modules.
import { jest } from '@jest/globals';

for (const [name, load] of globalThis.sharedModules) jest.unstable_mockModule(name, load);
