import type { Chart } from '@shared/core/report'

export const FRAME = { width: 560, height: 210, left: 34, right: 530, top: 10, bottom: 184 }
const MAX_TICKS = 5
const MAX_STEP_LABELS = 8

/** The smallest of 1, 2, 5, 10, 20… that covers a span in few enough ticks. */
function tickSize(span: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / MAX_TICKS)))
  return (
    [1, 2, 5].map((base) => base * power).find((size) => size * MAX_TICKS >= span) ?? 10 * power
  )
}

export function layOutChart({ steps, series }: Chart) {
  const values = series.flatMap((one) => one.values)
  const lowest = values.reduce((a, b) => Math.min(a, b), 0)
  const highest = values.reduce((a, b) => Math.max(a, b), 1)
  const size = tickSize(highest - lowest)
  const low = Math.floor(lowest / size)
  const high = Math.ceil(highest / size)
  const { left, right, top, bottom } = FRAME
  const x = (step: number) =>
    left + (right - left) * (steps.length > 1 ? step / (steps.length - 1) : 0.5)
  const y = (value: number) => bottom - ((bottom - top) * (value / size - low)) / (high - low)

  const longest = steps.reduce((most, step) => Math.max(most, step.length), 1)
  const room = Math.max(2, Math.min(MAX_STEP_LABELS, Math.floor(80 / longest)))
  const every = Math.ceil(steps.length / room)
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, n) => (low + n) * size).map((value) => ({
      value,
      y: y(value),
    })),
    labels: steps.flatMap((text, step) => (step % every ? [] : [{ text, x: x(step) }])),
    lines: series.map(({ name, values }) => ({
      name,
      final: values.at(-1) ?? 0,
      points: values.map((value, step) => ({ x: x(step), y: y(value) })),
    })),
  }
}
