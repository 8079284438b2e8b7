export { sceneOf } from './analysis/scene.ts';
export { type RunnerParts, runTask } from './run-task.ts';
export { createTaskHandler, type TaskHandler, type TaskHandlerParts } from './task-handler.ts';
export { type WorkerSeams, workerService } from './worker.ts';
