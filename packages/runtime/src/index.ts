export * from './clock.ts';
export * from './logger.ts';
export * from './metrics.ts';
export * from './pause.ts';
export * from './pump.ts';
export * from './secure-random.ts';
export * from './settings.ts';
export type { Purpose } from './settings-conflicts.ts';
export * from './user-error.ts';
