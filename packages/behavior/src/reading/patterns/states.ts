import type { PatternNode } from './graph.ts';

/** All the nodes that the same labels lead to, so that a step is taken once for every pattern. */
export interface PatternState<Rule> {
  rules: Rule[];
  /** Where each label leads. It is worked out when first asked for, since most states never are. */
  edges(): ReadonlyMap<string, PatternState<Rule>>;
}

/** Gives the state that matching starts in. */
export function mergeNodes<Rule>(root: PatternNode<Rule>): PatternState<Rule> {
  type Node = PatternNode<Rule>;
  type State = PatternState<Rule>;
  const states = new Map<string, State>();

  function edgesFrom(nodes: Node[]): Map<string, State> {
    const ends = new Map<string, Node[]>();
    for (const [label, to] of nodes.flatMap(({ edges }) => [...edges])) {
      ends.set(label, [...(ends.get(label) ?? []), ...to]);
    }
    return new Map(Array.from(ends, ([label, to]) => [label, stateOf(to)]));
  }

  function stateOf(reached: Node[]): State {
    const nodes = [...new Set(reached)].sort((a, b) => a.id - b.id);
    const key = nodes.map(({ id }) => id).join();
    let edges: Map<string, State> | undefined;
    const state = states.get(key) ?? {
      rules: [...new Set(nodes.flatMap(({ rules }) => rules))],
      edges: () => (edges ??= edgesFrom(nodes)),
    };
    states.set(key, state);
    return state;
  }

  return stateOf([root]);
}
