// Jest makes an AsyncLocalStorage for each test file, and never disables it. Node 20 and 22 visit
// every enabled one for each new promise, so a worker would get slower with every file.
import { AsyncLocalStorage } from 'node:async_hooks';

const used = new Set();
const { run } = AsyncLocalStorage.prototype;

AsyncLocalStorage.prototype.run = function (...args) {
  used.add(this);
  return run.apply(this, args);
};

/** Disables the storages that have been used. One that is used again enables itself. */
export function disableStorages() {
  for (const storage of used) storage.disable();
  used.clear();
}
