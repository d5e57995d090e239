import { total } from '@shared/core/total'

/** How many lines some text takes, at so many letters to a line. */
export const linesOf = (text: string, letters: number): number =>
  total(text.split('\n').map((line) => Math.max(1, Math.ceil(line.length / letters))))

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
 * is never a stray. Heights are estimates in millimetres, since a page cannot be measured until it
 * is printed.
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
