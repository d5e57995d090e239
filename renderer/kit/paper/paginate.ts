import type { VNode } from 'vue'
import { total } from '@shared/core/total'
import { PAGE_MM, type Measure } from './fit'

function fill<Item>(items: Item[], heightOf: (item: Item) => number, room: number): Item[][] {
  const pages: Item[][] = []
  for (const item of items) {
    const page = pages.at(-1)
    if (page && total([...page, item].map(heightOf)) <= room) page.push(item)
    else pages.push([item])
  }
  return pages
}

/**
 * Deals items onto as few pages as will hold them, and as evenly as it can, so that the last page
 * is never a stray.
 */
export function paginate<Item>(
  items: Item[],
  heightOf: (item: Item) => number,
  room: number,
): Item[][] {
  const pages = fill(items, heightOf, room)
  if (pages.length < 2) return pages
  const share = total(items.map(heightOf)) / pages.length
  const isEnough = (size: number) =>
    total(items.slice(0, size).map(heightOf)) >= share &&
    fill(items.slice(size), heightOf, room).length < pages.length
  let size = pages[0]?.length ?? 1
  while (size > 1 && isEnough(size - 1)) size -= 1
  return [items.slice(0, size), ...paginate(items.slice(size), heightOf, room)]
}

/** The same, for the pages that `draw` makes. */
export function measuredPages<Item>(
  items: Item[],
  draw: (items: Item[]) => VNode,
  measure: Measure,
) {
  const frame = measure(draw([]))
  const heights = new Map(items.map((item) => [item, measure(draw([item])) - frame]))
  return paginate(items, (item) => heights.get(item) ?? 0, PAGE_MM - frame)
}
