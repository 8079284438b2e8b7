// Runs the benchmarks from source, in this very process so that signals reach it.
import './install.mjs';

const { register } = await import('tsx/esm/api');
register();
await import('../packages/bench/src/main.ts');
