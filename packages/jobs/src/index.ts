export { discardJobs } from './discard.ts';
export { type JobDetails, type ListedJob, showJob } from './inspect.ts';
export { type FoundJob, listJobs } from './list.ts';
export { type EffectComparison, isDifference } from './replay/compare.ts';
export { retryJobs } from './retry.ts';
export type { JobSelection } from './selection.ts';
export { type TimeWords, timeSpanOf } from './time-span.ts';
