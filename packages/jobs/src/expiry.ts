import type { TaskRecord } from '@golare/store';

/** Such a task is done, but its stored run is the last one that failed. */
export function hasFailedUntilExpired({ result }: TaskRecord, stack: string | null): boolean {
  return result?.expired === true && stack !== null;
}
