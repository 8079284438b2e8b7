// Loaded into each service that is measured. On SIGUSR2 it prints what the process has used.
// The system's own peak will not do, since a child inherits it from the process that starts it.
let peakBytes = 0;
const look = () => {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
};
if (globalThis.gc) setInterval(look, 250).unref();

process.on('SIGUSR2', async () => {
  look();
  const { user, system } = process.cpuUsage();
  // Buffers are freed a turn after the collection that found them.
  globalThis.gc?.();
  await new Promise(setImmediate);
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const usage = { cpuMs: (user + system) / 1000, peakBytes, heldBytes: heapUsed + external };
  console.log(`usage ${JSON.stringify(usage)}`);
});
