export type { Comparison } from './effects.ts';
export { type Listed, listJobs, type Shown, showJob } from './inspect.ts';
export { parseJobId } from './job-id.ts';
export { retryJobs } from './retry.ts';
export type { Selection } from './selection.ts';
