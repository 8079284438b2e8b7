export { sceneOf } from './analysis/scene.ts';
export { batchOfRun, lineIdsOf } from './recording/count-run.ts';
export { runTask, type TaskRunnerParts } from './run-task.ts';
export { createTaskHandler, type TaskHandler, type TaskHandlerParts } from './task-handler.ts';
export { countLines } from './tasks/count.ts';
export { type WorkerSeams, workerService } from './worker.ts';
