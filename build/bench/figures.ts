export const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN
export const median = (values: number[]) => percentile(values, 0.5)

export const FRAME_MS = 1000 / 60
const shown = (value: number, unit: string) => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`
export const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`)

export function heading() {
  row('figure', 'measured', 'floor', 'result', 'limit', 'holds')
  row(...Array(6).fill('---'))
}

/** What Safehouse took, beside what it is measured against. */
type Pair = [value: number, floor: number]

function report(name: string, pair: Pair, unit: string, verdict: string[], holds: boolean) {
  row(name, ...pair.map((value) => shown(value, unit)), ...verdict, holds ? 'yes' : 'NO')
  if (!holds) process.exitCode = 1
}

/** `most` must hold even where all is drawn in software. A lower `aim` is only printed. */
export function reportRatio(name: string, pair: Pair, unit: string, most: number, aim?: number) {
  const ratio = pair[0] / pair[1]
  const limit = aim ? `${most}× (aim ${aim}×)` : `${most}×`
  report(name, pair, unit, [`${ratio.toFixed(2)}×`, limit], ratio <= most)
}

const signed = (ms: number) => `${ms < 0 ? '' : '+'}${shown(ms, 'ms')}`

export function reportExtra(name: string, pair: Pair, most: number, aim?: number) {
  const limit = aim ? `${signed(most)} (aim ${signed(aim)})` : signed(most)
  const extra = pair[0] - pair[1]
  report(name, pair, 'ms', [signed(extra), limit], extra <= most)
}

/** A figure that has no target. */
export function reportOnly(name: string, [value, floor]: Pair) {
  row(name, shown(value, 'ms'), shown(floor, 'ms'), signed(value - floor), 'none', '')
}

/** Samples each subject in turn, so that a change in the machine's load falls on all alike. */
export async function interleaved<Name extends string, Sample>(
  rounds: number,
  subjects: Record<Name, () => Sample | Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const samples = {} as Record<Name, Sample[]>
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(subjects) as Name[]) {
      samples[name] = [...(samples[name] ?? []), await subjects[name]()]
    }
  }
  return samples
}
