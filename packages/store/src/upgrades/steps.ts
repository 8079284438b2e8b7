/** Takes a stored value of one version and gives the next version, but for its `v`. */
export type UpgradeStep = (stored: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** Every game that was dealt before editions were stored has the first. A lobby has none yet. */
const addEdition: UpgradeStep = (state) => ({
  ...state,
  edition: Array.isArray(state.rounds) && state.rounds.length > 0 ? 1 : null,
});

/**
 * Every shape that is stored as JSON, with the steps from version 1 to today's. To change a shape,
 * add a step here and raise the `v` in its schema. A released step is never changed, and uses no
 * code that may change, since rows of every version can still be read.
 */
export const STEPS = {
  gameState: [addEdition],
  groupSettings: [],
  guzmanContext: [],
  /** A row of `player_counters`, as `{v, userId, round, counter}`. */
  counter: [],
  /** The plan of a whisper or a remark. */
  plan: [],
  /** The payload of a task. */
  work: [],
  /** What a task read and did. */
  run: [],
  /** The payload of a BullMQ job. */
  job: [],
  /** The content of an outbound message. */
  content: [],
  update: [],
  dialog: [],
} satisfies Record<string, readonly UpgradeStep[]>;

export type StoredShape = keyof typeof STEPS;
