import type { Effects, TaskRecord } from '@golare/store';

/** One thing that a task stores or sends, or a step on its way there. */
export interface TaskEffect {
  readonly kind:
    | 'reading'
    | 'counter'
    | 'context'
    | 'whisper'
    | 'excerpts'
    | 'remark'
    | 'prompt'
    | 'reply'
    | 'message'
    | 'picture'
    | 'task';
  readonly key: string;
  readonly value: unknown;
  /** How far a stored message or task has come. */
  readonly status?: string;
}

export function rowsAsEffects<Row>(
  kind: TaskEffect['kind'],
  rows: readonly (Row | undefined)[] = [],
  describe: (row: Row) => [key: unknown, value: unknown, status?: string],
): TaskEffect[] {
  return rows.flatMap((row) => {
    if (row === undefined) return [];
    const [key, value, status] = describe(row);
    // The value goes through JSON, so that it compares equal to a stored one.
    return { kind, key: String(key), value: JSON.parse(JSON.stringify(value ?? null)), status };
  });
}

export function effectsOf(effects: Effects): TaskEffect[] {
  const { tally, context = [], reword } = effects;
  const values = context.flatMap((change) => Object.entries(change.values));
  return [
    ...rowsAsEffects('reading', tally?.readings, ({ id, reading }) => [id, reading]),
    ...rowsAsEffects('counter', tally?.counters, (sum) => [
      `${sum.gameId}/${sum.userId}/${sum.round}`,
      sum.counter,
    ]),
    ...rowsAsEffects('context', values, ([key, value]) => [key, value]),
    ...rowsAsEffects('whisper', effects.whispers, ({ key, plan }) => [key, plan]),
    ...rowsAsEffects('remark', [effects.remark], ({ key, plan }) => [key, plan]),
    ...rowsAsEffects('message', effects.messages, ({ key, content }) => [key, content.text]),
    ...rowsAsEffects('message', [reword], ({ key, text }) => [key, text]),
    ...rowsAsEffects('picture', [effects.picture], ({ key, png }) => [
      key,
      png && `${Buffer.byteLength(png, 'base64')} bytes`,
    ]),
    ...rowsAsEffects('task', effects.tasks, ({ key, payload }) => [key, payload]),
  ];
}

/** Lists what a finished task wrote, as far as it is still stored. */
export function storedEffects(record: TaskRecord): TaskEffect[] {
  if (!record.result) return [];
  const context = record.context ?? {};
  const current = record.result.wrote.context
    .filter(({ part, asOf }) => context[`${part}AsOf`] === asOf)
    .flatMap(({ keys }) => keys);
  return [
    ...rowsAsEffects('reading', record.lines, ({ id, reading }) => [id, reading]),
    ...rowsAsEffects('context', current, (key) => [key, context[key]]),
    ...rowsAsEffects('whisper', record.whispers, ({ key, plan }) => [key, plan]),
    ...rowsAsEffects('remark', record.remarks, ({ key, plan }) => [key, plan]),
    ...rowsAsEffects('message', record.messages, ({ key, text, status }) => [key, text, status]),
    ...rowsAsEffects('task', record.tasks, (task) => [
      task.key,
      task.payload,
      `${task.status}, job ${task.id}`,
    ]),
  ];
}
