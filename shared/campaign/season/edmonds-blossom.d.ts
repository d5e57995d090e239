declare module 'edmonds-blossom' {
  /** A matching of the greatest weight. Gives each vertex's partner, or -1 for one that has none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[]
}
