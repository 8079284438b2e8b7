export { type EffectComparison, isDifference } from './compare.ts';
export { type JobDetails, type ListedJob, listJobs, showJob } from './inspect.ts';
export { parseJobId } from './job-id.ts';
export { retryJobs } from './retry.ts';
export type { JobSelection } from './selection.ts';
