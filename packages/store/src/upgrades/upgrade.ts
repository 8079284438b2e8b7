import { isObject } from '@golare/runtime';
import { z } from 'zod';
import { STEPS, type StoredShape, type UpgradeStep } from './steps.ts';

/** The version that this Golare writes. */
export function versionOf(shape: StoredShape): number {
  return STEPS[shape].length + 1;
}

/**
 * Runs the steps that a value has not had. One that has no version, or a newer one, is left as it
 * is for its schema to refuse.
 */
export function runSteps(steps: readonly UpgradeStep[], stored: unknown): unknown {
  if (!isObject(stored) || typeof stored.v !== 'number') return stored;
  const step = steps[stored.v - 1];
  return step ? runSteps(steps, { ...step({ ...stored }), v: stored.v + 1 }) : stored;
}

/** Brings a stored value up to today's version of its shape. */
export function upgrade(shape: StoredShape, stored: unknown): unknown {
  return runSteps(STEPS[shape], stored);
}

/** A schema that upgrades what it is given, and then parses it. */
export function upgraded<T>(shape: StoredShape, schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((stored) => upgrade(shape, stored), schema);
}

/** Upgrades a value that its reader will parse, so that one bad row cannot fail a whole call. */
export function upgradedUnparsed(shape: StoredShape): z.ZodType<unknown> {
  return upgraded(shape, z.unknown());
}
