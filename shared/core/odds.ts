/** The chance of exactly 0, 1, … `dice` successes, when each die succeeds with chance `each`. */
export function binomial(dice: number, each: number): number[] {
  let chances = [1]
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = chances
    chances = [...before, 0].map((same, n) => same * (1 - each) + (before[n - 1] ?? 0) * each)
  }
  return chances
}

/** Rounds for reading, but never calls a mere near-certainty 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 100 && chance < 1 - 1e-12) return '>99%'
  if (rounded === 0 && chance > 1e-12) return '<1%'
  return `${rounded}%`
}
