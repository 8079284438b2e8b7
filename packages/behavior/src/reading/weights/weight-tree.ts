import type { Emit } from './features.ts';

/** The tones that need evidence. Neutral always scores zero, and so wins when none has any. */
export const MARKED_TONES = ['anklagande', 'defensiv', 'kaotisk'] as const;

/** What a feature adds to the score of each marked tone. */
export type WeightRow = readonly number[];

/** A language's `weights.json`, filed part by part of each feature's name. */
export interface WeightTree {
  row: WeightRow | undefined;
  branches: Map<string, WeightTree> | undefined;
}

export function compileWeights(rows: Iterable<[string, WeightRow]>): WeightTree {
  const root: WeightTree = { row: undefined, branches: undefined };
  for (const [feature, row] of rows) {
    let node = root;
    for (const part of feature.split(' ')) {
      node.branches ??= new Map();
      const branch = node.branches.get(part) ?? { row: undefined, branches: undefined };
      node.branches.set(part, branch);
      node = branch;
    }
    node.row = row;
  }
  return root;
}

export function sumRows(rows: Iterable<WeightRow>): number[] {
  let [accusing, defensive, chaotic] = [0, 0, 0];
  for (const row of rows) {
    accusing += row[0] ?? 0;
    defensive += row[1] ?? 0;
    chaotic += row[2] ?? 0;
  }
  return [accusing, defensive, chaotic];
}

function down(node: WeightTree | undefined, part: string | undefined): WeightTree | undefined {
  return part === undefined ? node : node?.branches?.get(part);
}

/** Each marked tone's score. A feature counts once, however often `emitAll` gives it. */
export function scoreFeatures(weights: WeightTree, emitAll: (emit: Emit) => void): number[] {
  const rows = new Set<WeightRow>();
  emitAll((first, second, third, fourth) => {
    const node = down(down(down(down(weights, first), second), third), fourth);
    if (node?.row) rows.add(node.row);
  });
  return sumRows(rows);
}
