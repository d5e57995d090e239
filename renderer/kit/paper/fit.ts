import { getCurrentInstance, onMounted, render, shallowRef, type VNode } from 'vue'

// Every sheet is fitted by measuring it. The print page has loaded its fonts before it draws, and
// it lays sheets out at the width of the narrower paper.

/** The height inside Letter's margins. With A4's width, what fits here fits on both. */
export const PAGE_MM = 245

/** In millimetres. */
export const heightOf = (element: Element): number =>
  (element.getBoundingClientRect().height * 25.4) / 96

/** The largest count from 1 to `max` that fits, or 0. If one fits, so must all smaller ones. */
export function largestThatFits(max: number, fits: (count: number) => boolean): number {
  let low = 0
  let high = max
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (fits(middle)) low = middle
    else high = middle - 1
  }
  return low
}

/** How tall something would be if it were drawn, in millimetres. */
export type Measure = (trial: VNode) => number

/** A layout that is worked out by drawing trial pieces of it. It is undefined until mounting. */
export function useMeasured<Layout>(layOut: (measure: Measure) => Layout) {
  const layout = shallowRef<Layout>()
  const appContext = getCurrentInstance()?.appContext ?? null
  onMounted(() => {
    const scratch = document.body.appendChild(document.createElement('div'))
    layout.value = layOut((trial) => {
      render(Object.assign(trial, { appContext }), scratch)
      const height = heightOf(scratch)
      // Each trial is mounted afresh, because an update would reach its slots only at the next tick.
      render(null, scratch)
      return height
    })
    scratch.remove()
  })
  return layout
}
