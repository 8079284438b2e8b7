export { createPerformer, type Performer, type PerformerParts } from './perform.ts';
export { type RunnerParts, runTask } from './run-task.ts';
export { startWorker, type Worker, type WorkerOptions } from './worker.ts';
