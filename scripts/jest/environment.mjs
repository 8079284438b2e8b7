// Jest's Node environment, with the shared modules and with the language's built-ins in quick reach.
import { runInContext, runInNewContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { disableStorages } from './async-storages.mjs';
import { sharedWith } from './shared-modules.mjs';

/** Fake timers replace the first two, and no declaration may hide the others. */
const LEFT_ALONE = ['Date', 'Intl', 'Infinity', 'NaN'];
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && !LEFT_ALONE.includes(name),
);
const NAMES = [...BUILT_INS, 'Buffer', 'TextDecoder', 'TextEncoder'].join();

export default class GolareEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    const sandbox = this.getVmContext();
    // An error is an `Error` on both sides, and a spy on `Date.now` reaches the shared modules.
    Object.setPrototypeOf(runInContext('Error.prototype', sandbox), Error.prototype);
    Object.assign(this.global, { Error, Date, sharedModules: sharedWith(context.testPath) });
    // Each read of a global such as `Math` passes a proxy. A constant of the same name is found
    // first, and costs nothing. `sandboxInjectedGlobals` does this for CommonJS only.
    runInContext(`const { ${NAMES} } = globalThis;`, sandbox);
  }

  async teardown() {
    disableStorages();
    await super.teardown();
  }
}
