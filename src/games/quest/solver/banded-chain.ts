/**
 * Finds the expected cost of leaving a Markov chain whose steps go only to nearby nodes. The elimination
 * never subtracts, so the answer stays precise even when the chance of leaving is tiny.
 */
export class BandedChain {
  private readonly width: number;
  private readonly links: Float64Array;
  private readonly leaving: Float64Array;
  private readonly costs: Float64Array;

  /** No link may go further than `back` nodes down or `ahead` nodes up. */
  constructor(
    private readonly nodes: number,
    private readonly back: number,
    private readonly ahead: number,
  ) {
    this.width = back + ahead;
    this.links = new Float64Array(this.rowOf(nodes) + nodes);
    this.leaving = new Float64Array(nodes);
    this.costs = new Float64Array(nodes);
  }

  link(from: number, to: number, chance: number): void {
    this.links[this.rowOf(from) + to]! += chance;
  }

  /** A step out of the chain, after which `cost` remains to be paid. */
  leave(from: number, chance: number, cost: number): void {
    this.leaving[from]! += chance;
    this.addCost(from, chance * cost);
  }

  addCost(node: number, cost: number): void {
    this.costs[node]! += cost;
  }

  /** The expected cost from each node. It overwrites the links, so call it only once. */
  solve(): Float64Array {
    const { nodes, links, costs } = this;
    for (let node = nodes - 1; node >= 0; node--) this.eliminate(node);
    for (let node = 0; node < nodes; node++) {
      const row = this.rowOf(node);
      for (let to = Math.max(0, node - this.back); to < node; to++)
        costs[node]! += links[row + to]! * costs[to]!;
    }
    return costs;
  }

  /** The link from `from` to `to` is at `links[rowOf(from) + to]`. */
  private rowOf(from: number): number {
    return from * this.width + this.back;
  }

  /** All higher nodes are gone already, so the node leads only down, out, or to itself. */
  private eliminate(node: number): void {
    const { links, leaving, costs } = this;
    const row = this.rowOf(node);
    const targets: number[] = [];
    let onward = leaving[node]!;
    for (let to = Math.max(0, node - this.back); to < node; to++) {
      if (links[row + to] === 0) continue;
      targets.push(to);
      onward += links[row + to]!;
    }
    for (const to of targets) links[row + to]! /= onward;
    leaving[node]! /= onward;
    costs[node]! /= onward;
    for (let from = Math.max(0, node - this.ahead); from < node; from++) {
      const fromRow = this.rowOf(from);
      const share = links[fromRow + node]!;
      if (share === 0) continue;
      for (let at = 0; at < targets.length; at++)
        links[fromRow + targets[at]!]! += share * links[row + targets[at]!]!;
      leaving[from]! += share * leaving[node]!;
      costs[from]! += share * costs[node]!;
    }
  }
}
