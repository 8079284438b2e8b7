// Jest's Node environment, with the language's built-ins within quick reach.
import { runInContext, runInNewContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Fake timers replace the first two, and no declaration may hide the others. */
const LEFT_ALONE = ['Date', 'Intl', 'Infinity', 'NaN'];
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && !LEFT_ALONE.includes(name),
);
const NAMES = [...BUILT_INS, 'Buffer', 'TextDecoder', 'TextEncoder'].join();

/**
 * Each read of a global such as `Math` leaves the sandbox and passes a proxy. A constant of the same
 * name is found first, and costs nothing. `sandboxInjectedGlobals` does this for CommonJS only.
 */
export default class QuickGlobalsEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${NAMES} } = globalThis;`, this.getVmContext());
  }
}
