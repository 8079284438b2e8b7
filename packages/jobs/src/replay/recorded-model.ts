import type { SceneRun } from '@golare/store';
import type { ModelClient, ModelFailure, PromptFiles } from '@golare/voice';

/** A model that answers what the real one did, or null if the run had none. */
export function recordedModel(run: SceneRun, prompts: PromptFiles): ModelClient | null {
  const replies = [...(run.wording?.replies ?? [])];
  if (replies.length === 0 && !run.labelling) return null;
  return {
    prompts,
    async write<T>() {
      // Changed code may ask more often than the run did.
      const { text, failure, masked } = replies.shift() ?? { failure: 'deadline' };
      if (failure) return { failure: failure as ModelFailure };
      // The guards cannot judge a reply that has lost its quotes, so it stays refused.
      return masked ? { failure: 'malformed' } : { value: text as T };
    },
    labelLines: async () => new Map(run.labelling?.labels.map(({ id, ...label }) => [id, label])),
    noteRejection: () => undefined,
    describeModel: () => Promise.reject(new Error('A recorded model has no server')),
  };
}
