import { spellingsOf } from './word-index.ts';

/** A place in the graph of all patterns. Reaching it matches its `rules`. */
export interface PatternNode<Rule> {
  id: number;
  edges: Map<string, PatternNode<Rule>[]>;
  rules: Rule[];
}

export interface PatternGraph<Rule> {
  root: PatternNode<Rule>;
  /** Every label on an edge. */
  labels: Set<string>;
}

export interface PatternSource<Rule> {
  /** Named parts of patterns, written `{name}`. */
  parts: Record<string, string>;
  /** The names that may be written `<name>`. */
  terms: string[];
  patterns: [pattern: string, rule: Rule][];
}

/** A word or a term, or else a choice between sequences. An optional part has an empty one. */
type Element = string | Element[][];

const SYMBOL = /[()[\]|]|[^\s()[\]|]+/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']' };

function parse(pattern: string, source: PatternSource<unknown>): Element[][] {
  const symbols: string[] = [...(pattern.normalize().match(SYMBOL) ?? [])];
  const fault = (problem: string): Error => new Error(`Fix the pattern "${pattern}": ${problem}.`);

  function element(symbol: string): Element {
    if (symbol === '(' || symbol === '[') {
      return [...choices(CLOSERS[symbol]), ...(symbol === '[' ? [[]] : [])];
    }
    const name = symbol.slice(1, -1);
    const part = symbol.startsWith('{') ? source.parts[name] : undefined;
    if (part !== undefined) return parse(part, source);
    const isUnknown = symbol.startsWith('<')
      ? !source.terms.includes(name)
      : /^[{)\]]/.test(symbol);
    if (isUnknown) throw fault(`${symbol} is unknown here`);
    return symbol;
  }

  function choices(closer: string | undefined): Element[][] {
    const sequences: Element[][] = [[]];
    for (let symbol = symbols.shift(); symbol !== closer; symbol = symbols.shift()) {
      if (symbol === undefined) throw fault(`${closer} is missing`);
      if (symbol === '|') sequences.push([]);
      else sequences.at(-1)?.push(element(symbol));
    }
    return sequences;
  }

  return choices(undefined);
}

/** Joins patterns into one graph in which those that start alike share their first steps. */
export function compileGraph<Rule>(source: PatternSource<Rule>): PatternGraph<Rule> {
  type Node = PatternNode<Rule>;
  const labels = new Set<string>();
  const shared = new Map<Node, Map<string, Node>>();
  const shortcuts = new Map<Node, Node[]>();
  let count = 0;
  const newNode = (): Node => ({ id: count++, edges: new Map(), rules: [] });
  const addEdges = (from: Node, label: string, to: Node[]): void => {
    // A spread would leave room to grow in each of these many short lists, and triple their size.
    from.edges.set(label, from.edges.get(label)?.concat(to) ?? to);
  };

  function link(from: Node, element: Element, to: Node): void {
    if (typeof element === 'string') {
      for (const label of spellingsOf(element)) {
        labels.add(label);
        addEdges(from, label, [to]);
      }
      return;
    }
    for (const sequence of element) {
      if (sequence.length === 0) shortcuts.set(from, [...(shortcuts.get(from) ?? []), to]);
      sequence.reduce((node, each, at) => {
        const next = at === sequence.length - 1 ? to : newNode();
        link(node, each, next);
        return next;
      }, from);
    }
  }

  function step(from: Node, element: Element): Node {
    const steps = shared.get(from) ?? new Map<string, Node>();
    const key = JSON.stringify(element);
    const to = steps.get(key) ?? newNode();
    if (!steps.has(key)) link(from, element, to);
    shared.set(from, steps.set(key, to));
    return to;
  }

  /** A node before an optional part takes on what lies after it, so matching needs no look-ahead. */
  function flatten(node: Node): void {
    const ends = shortcuts.get(node) ?? [];
    shortcuts.delete(node);
    for (const end of ends) {
      flatten(end);
      node.rules.push(...end.rules);
      for (const [label, to] of end.edges) addEdges(node, label, to);
    }
  }

  const root = newNode();
  for (const [pattern, rule] of source.patterns) {
    for (const sequence of parse(pattern, source)) sequence.reduce(step, root).rules.push(rule);
  }
  for (const node of [...shortcuts.keys()]) flatten(node);
  return { root, labels };
}
